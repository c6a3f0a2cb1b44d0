#include "fm-reader-private.h"

#include "fm-english.h"
#include "fm-shorten.h"
#include "fm-slips.h"

/* Enough for any real puzzle, and few enough that a huge one is still refused at once. */
#define MAX_SUGGESTIONS 300
#define MAX_SHOWN 60

/* In the order of the bits of FmKinds. */
static const char *const kind_names[] = { "actor",    "tag",     "party", "parameter", "place",
                                          "property", "counter", "boat",  "turn" };

static const char *
name_kind (FmKinds kinds)
{
  return kind_names[g_bit_nth_lsf (kinds, -1)];
}

static const char *
describe_kind (FmReader *self, FmKinds kinds)
{
  return fm_reader_print (self, "%s %s", fm_english_article (name_kind (kinds)), name_kind (kinds));
}

void
fm_scope_init (FmScope *self)
{
  *self = (FmScope){
    .by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .entities = g_ptr_array_new_with_free_func (g_free),
  };
}

void
fm_scope_clear (FmScope *self)
{
  g_clear_pointer (&self->by_name, g_hash_table_unref);
  g_clear_pointer (&self->entities, g_ptr_array_unref);
}

FmEntity *
fm_scope_add (FmScope *self, FmKinds kind, const char *name, guint index)
{
  FmEntity *entity = g_new (FmEntity, 1);

  *entity = (FmEntity){ .kind = kind, .name = name, .index = index };
  g_ptr_array_add (self->entities, entity);
  g_hash_table_insert (self->by_name, fm_name_fold (name), entity);
  return entity;
}

FmEntity *
fm_scope_lookup (const FmScope *self, const char *name)
{
  g_autofree char *folded = fm_name_fold (name);

  return g_hash_table_lookup (self->by_name, folded);
}

static FmScope *
get_scope (FmReader *self, FmKinds kinds)
{
  if (kinds == FM_KIND_PLACE)
    return &self->places;
  return kinds == FM_KIND_PROPERTY ? &self->properties : &self->names;
}

gboolean
fm_reader_has_name (FmReader *self, FmKinds kinds, const char *name)
{
  const FmEntity *entity = fm_scope_lookup (get_scope (self, kinds), name);

  return entity != NULL && (entity->kind & kinds) != 0;
}

/* Quotes say that a name is meant, and so does a key of its own. */
static char *
find_slip (const FmExcerpt *word, FmKinds kind)
{
  const FmValueType type = kind == FM_KIND_TURN ? FM_VALUE_NAMES : word->field.schema->type;

  if (word->field.node->style != FM_STYLE_PLAIN
      || (type != FM_VALUE_NAMES && type != FM_VALUE_PAIRS && type != FM_VALUE_RECORDS))
    return NULL;
  return fm_slips_check_item (word->text, kind, word->is_wrapped);
}

/* Why @word cannot be declared as a @kind; NULL if it can. */
static char *
check_name (FmReader *self, const FmExcerpt *word, FmKinds kind)
{
  g_autofree char *slip = find_slip (word, kind);
  g_autofree char *fault = fm_name_check (word->text);
  g_autofree char *name = fm_shorten (word->text, MAX_SHOWN);
  const char quote = strpbrk (name, "\"\\") != NULL ? '\'' : '"';

  if (slip == NULL)
    return g_steal_pointer (&fault);
  self->has_slips = TRUE;
  if (fault != NULL)
    return g_strdup_printf ("“%s” %s.", name, slip);
  if (kind == FM_KIND_ACTOR && strpbrk (name, "[]{}:?") == NULL
      && g_unichar_isalnum (g_utf8_get_char (name)))
    return g_strdup_printf ("“%s” %s, or “{name: %s}” if that is its name.", name, slip, name);
  return g_strdup_printf ("“%s” %s, or %c%s%c, in quotes, if that is its name.", name, slip, quote,
                          name, quote);
}

FmEntity *
fm_reader_declare (FmReader *self, const FmExcerpt *word, FmKinds kind, guint index)
{
  FmScope *scope = get_scope (self, kind);
  FmEntity *entity = fm_scope_lookup (scope, word->text);

  if (entity == NULL)
    {
      g_autofree char *fault = check_name (self, word, kind);

      if (fault != NULL)
        fm_reader_report_word (self, word, "%s", fault);
      scope->is_damaged |= fault != NULL;
      return fm_scope_add (scope, kind, fm_puzzle_keep (self->puzzle, word->text), index);
    }
  if ((kind == FM_KIND_TAG || kind == FM_KIND_TURN) && entity->kind == kind)
    return entity;

  fm_reader_report_word (self, word, "The name “%s” is already taken by %s.", word->text,
                         describe_kind (self, entity->kind));
  entity->is_faulty = TRUE;
  scope->is_damaged = TRUE;
  return NULL;
}

static const char *
find_nearest (FmReader *self, const char *word, FmKinds kinds, const char *const *others)
{
  const GPtrArray *entities = get_scope (self, kinds)->entities;
  const FmActor *actors = self->puzzle->actors;
  const guint n_plurals = kinds & FM_KIND_ACTOR ? self->puzzle->n_actors : 0;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < MIN (entities->len, MAX_SUGGESTIONS); i++)
    {
      const FmEntity *entity = entities->pdata[i];

      if (kinds & entity->kind)
        g_ptr_array_add (names, (gpointer) entity->name);
    }
  for (guint i = 0; i < n_plurals; i++)
    g_ptr_array_add (names, (gpointer) actors[i].plural);
  if (kinds & FM_KIND_TAG)
    g_ptr_array_add (names, (gpointer) self->everyone.name);
  for (; others != NULL && *others != NULL; others++)
    g_ptr_array_add (names, (gpointer) *others);

  const char *nearest =
      names->len > 0 ? fm_name_nearest (word, (const char *const *) names->pdata) : NULL;
  for (guint i = 0; i < n_plurals; i++)
    if (nearest == actors[i].plural)
      return actors[i].name;
  return nearest;
}

/* For a word that would be right somewhere else; NULL for any other. */
static const char *
explain_misplaced (FmReader *self, const char *word, FmKinds kinds)
{
  static const char *const functions[] = { "at", "from", "to", NULL };
  const gboolean is_term = (kinds & FM_KIND_PARAMETER) != 0;
  const int truth = fm_schema_parse_boolean (word);

  if (kinds == FM_KIND_PROPERTY && fm_reader_has_name (self, FM_KIND_COUNTER, word))
    return "is a shared counter. Its name alone is its value";
  if (is_term && truth >= 0)
    return truth ? "is no number. Write “1”" : "is no number. Write “0”";
  if (!is_term || (kinds & FM_KIND_ACTOR) == 0)
    return NULL;
  if (fm_reader_has_name (self, FM_KIND_PLACE, word))
    return fm_reader_print (self, "is a place. Say whom to count there, as in “at(%s, everyone)”",
                            word);
  if (fm_reader_has_name (self, FM_KIND_PROPERTY, word))
    return fm_reader_print (self, "is a property. Write “sum(%s)”, “max(%s)” or “min(%s)”", word,
                            word, word);
  return fm_name_find (word, functions) >= 0 ? "needs brackets after it, with a place in them"
                                             : NULL;
}

static void
report_unknown (FmReader *self, const FmExcerpt *word, FmKinds kinds, const char *const *others)
{
  const char *noun = kinds & FM_KIND_ACTOR ? "name" : name_kind (kinds);

  if (get_scope (self, kinds)->is_damaged || self->has_slips || fm_reader_is_full (self))
    return;

  g_autofree char *slip = find_slip (word, 0);
  const char *explanation = explain_misplaced (self, word->text, kinds);
  if (explanation != NULL)
    fm_reader_report_word (self, word, "“%s” %s.", word->text, explanation);
  else if (slip != NULL)
    fm_reader_report_word (self, word, "Unknown %s “%s”. It %s.", noun, word->text, slip);
  else
    fm_reader_report_word (
        self, word, "Unknown %s “%s”.%s", noun, word->text,
        fm_reader_suggest (self, find_nearest (self, word->text, kinds, others)));
}

/* A name that the file declares hides "pilot". */
static const FmEntity *
look_up (FmReader *self, const char *name, FmKinds kinds)
{
  const FmScope *scope = get_scope (self, kinds);
  const FmEntity *entity = fm_scope_lookup (scope, name);

  if (entity != NULL || scope != &self->names)
    return entity;
  if (fm_name_equal (name, self->everyone.name))
    return &self->everyone;
  if ((kinds & FM_KINDS_SELECTING) != FM_KINDS_SELECTING || !fm_name_equal (name, self->pilot.name))
    return NULL;
  fm_reader_need_format_2 (self);
  self->puzzle->uses_pilot = TRUE;
  return &self->pilot;
}

/* Where only individuals will do. */
static gboolean
is_misplaced_counter (const FmEntity *entity, FmKinds kinds)
{
  return kinds == FM_KINDS_SELECTING && entity->kind == FM_KIND_COUNTER && entity->marks == 0;
}

const FmEntity *
fm_reader_resolve (FmReader *self, const FmExcerpt *word, FmKinds kinds, const char *const *others)
{
  const FmEntity *entity = look_up (self, word->text, kinds);

  if (entity == NULL)
    report_unknown (self, word, kinds, others);
  else if (entity->is_faulty)
    return NULL;
  else if (is_misplaced_counter (entity, kinds))
    fm_reader_report_word (self, word,
                           "“%s” is a shared counter, so it picks out nobody. Give it “each”, or "
                           "compare it in an expression.",
                           word->text);
  else if (kinds & entity->kind)
    return entity;
  else
    fm_reader_report_word (
        self, word, "“%s” is %s, but %s is needed here.", word->text,
        entity == &self->everyone ? "the whole cast" : describe_kind (self, entity->kind),
        kinds & FM_KIND_ACTOR ? "an actor or a tag" : describe_kind (self, kinds));
  return NULL;
}

void
fm_reader_get_place (FmReader *self, FmField field, gint64 *place)
{
  const char *const *any = field.schema->words;
  FmExcerpt word;

  if (*place == FM_LAST_PLACE)
    *place = self->puzzle->n_places - 1;
  if (!fm_reader_get_word (self, field, &word))
    return;
  if (!fm_name_equal (word.text, "any"))
    {
      const FmEntity *entity = fm_reader_resolve (self, &word, FM_KIND_PLACE, any);

      if (entity != NULL)
        *place = entity->index;
    }
  else if (any != NULL)
    *place = FM_ANY_PLACE;
  else
    fm_reader_report (self, field, "“%s” must be one place. Only a goal may be “any”.", field.key);
}
