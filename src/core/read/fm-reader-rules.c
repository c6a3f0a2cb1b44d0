#include "fm-reader-private.h"

#include "fm-compile.h"
#include "fm-parser.h"

#define EVERY_PLACE G_MAXUINT8

static gboolean
read_term (FmReader *self, FmExcerpt word, gboolean may_own, FmTerm *term)
{
  const char *rest = fm_name_skip_own (word.text);

  if (rest != NULL && (!may_own || *rest == '\0'))
    {
      fm_reader_report_word (self, &word, "%s",
                             may_own ? "“own” needs a name after it."
                                     : "“own” may stand only in “away-from”, “with” and their "
                                       "“unless”.");
      return FALSE;
    }
  if (rest != NULL)
    {
      word.slice.start += rest - word.text;
      word.text = rest;
    }

  const FmEntity *entity = fm_reader_resolve (self, &word, FM_KINDS_SELECTING, NULL);
  if (entity != NULL)
    *term = (FmTerm){ entity->name, rest != NULL, entity->actors, entity->marks };
  return entity != NULL;
}

GArray *
fm_reader_get_some_words (FmReader *self, FmField field)
{
  const guint n_problems = self->problems->len;
  GArray *words = fm_reader_get_words (self, field);

  if (field.node != NULL && words->len == 0 && self->problems->len == n_problems)
    fm_reader_report (self, field, "“%s” needs at least one name.", field.key);
  return words;
}

FmSelector
fm_reader_get_selector (FmReader *self, GArray *words, gboolean may_own)
{
  FmSelector selector = { g_new (FmTerm, words->len), 0 };

  for (guint i = 0; i < words->len; i++)
    if (read_term (self, g_array_index (words, FmExcerpt, i), may_own,
                   &selector.terms[selector.n_terms]))
      selector.n_terms++;
  return selector;
}

static void
add_site (FmReader *self, const FmExcerpt *word, FmWhere *where)
{
  /* In the order of the words of `where`. */
  static const FmWhere sites[] = {
    { FALSE, EVERY_PLACE, EVERY_PLACE },
    { TRUE, 0, 0 },
    { FALSE, EVERY_PLACE, 0 },
    { FALSE, 0, EVERY_PLACE },
  };
  const char *const *names = word->field.schema->words;
  const int index = fm_name_find (word->text, names);
  FmWhere site = { 0 };

  if (index >= 0)
    site = sites[index];
  else
    {
      const FmEntity *place = fm_reader_resolve (self, word, FM_KIND_PLACE, names);

      if (place != NULL)
        site.with_boat = site.without_boat = 1U << place->index;
    }
  where->aboard |= site.aboard;
  where->with_boat |= site.with_boat;
  where->without_boat |= site.without_boat;
}

FmWhere
fm_reader_get_where (FmReader *self, FmField field, FmWhere fallback)
{
  g_autoptr (GArray) words = fm_reader_get_some_words (self, field);
  FmWhere where = { 0 };

  if (field.node == NULL)
    return fallback;
  for (guint i = 0; i < words->len; i++)
    add_site (self, &g_array_index (words, FmExcerpt, i), &where);
  return where;
}

static void
ask_for_kind (FmReader *self, const FmRecord *record)
{
  g_autoptr (GString) list = g_string_new (NULL);
  const char *last = NULL;

  for (guint i = 0; i < record->section->n_keys; i++)
    if (record->section->keys[i].flags & FM_KEY_RULE_KIND)
      {
        if (last != NULL)
          g_string_append_printf (list, "%s“%s”", list->len > 0 ? ", " : "", last);
        last = record->section->keys[i].name;
      }
  fm_reader_report (self, record->field, "This rule needs one of %s and “%s”.", list->str, last);
}

/* The field that gives the rule its kind; an absent one if there is none. */
static FmField
read_kind (FmReader *self, const FmRecord *record, FmRuleKind *kind)
{
  FmField found = { 0 };

  for (guint i = 0; i < record->section->n_keys; i++)
    {
      if ((record->section->keys[i].flags & FM_KEY_RULE_KIND) == 0)
        continue;

      FmField field = fm_reader_get (self, record, record->section->keys[i].name);
      if (field.node != NULL && found.node == NULL)
        {
          found = field;
          *kind = field.schema->rule_kind;
        }
      else if (field.node != NULL)
        {
          field.mark = field.node->key;
          fm_reader_report (self, field,
                            "A rule cannot have both “%s” and “%s”. Make it two rules.", found.key,
                            field.key);
        }
    }
  if (found.node == NULL && !record->is_damaged)
    ask_for_kind (self, record);
  return found;
}

static void
refuse_beside_never (FmReader *self, FmField field)
{
  fm_reader_refuse_key (self, field,
                        fm_reader_print (self,
                                         "“%s” does not go with “never”. Say it in the expression.",
                                         field.key));
}

static FmUse
get_use (const FmRecord *record, const FmRule *rule)
{
  const gboolean is_for_crews = (rule->where.with_boat | rule->where.without_boat) == 0;

  return is_for_crews || record->is_damaged ? FM_USE_CREW_RULE : FM_USE_RULE;
}

static void
read_never (FmReader *self, const FmRecord *record, FmField field, FmRule *rule)
{
  FmExcerpt word;

  refuse_beside_never (self, fm_reader_get (self, record, "keep"));
  refuse_beside_never (self, fm_reader_get (self, record, "unless"));
  if (!fm_reader_get_word (self, field, &word))
    return;
  rule->never = fm_puzzle_keep (self->puzzle, word.text);
  rule->broken = fm_parser_parse (self, &word, get_use (record, rule), NULL);
}

static gboolean
uses_own (const FmSelector *selector)
{
  for (guint i = 0; i < selector->n_terms; i++)
    if (selector->terms[i].own)
      return TRUE;
  return FALSE;
}

static const FmActor *
find_outside_parties (const FmPuzzle *puzzle, const FmSelector *selector)
{
  for (guint i = 0; i < selector->n_terms; i++)
    {
      FmActorSet actors = fm_actor_set_union (
          selector->terms[i].actors, fm_puzzle_get_bearers (puzzle, selector->terms[i].marks));

      for (guint actor; fm_actor_set_pop (&actors, &actor);)
        if (puzzle->actors[actor].party == FM_NO_PARTY)
          return &puzzle->actors[actor];
    }
  return NULL;
}

static void
read_keep (FmReader *self, const FmRecord *record, FmField other, FmRule *rule)
{
  const FmField keep = fm_reader_get (self, record, "keep");
  const gboolean may_own = other.node == NULL || (other.schema->flags & FM_KEY_TAKES_OWN) != 0;
  g_autoptr (GArray) kept = fm_reader_get_some_words (self, keep);
  g_autoptr (GArray) others = fm_reader_get_some_words (self, other);
  g_autoptr (GArray) excuses = fm_reader_get_words (self, fm_reader_get (self, record, "unless"));

  if (keep.node == NULL && other.node != NULL && !record->is_damaged)
    fm_reader_report (self, keep, "This rule needs “keep”, to say whom it is about.");
  rule->keep = fm_reader_get_selector (self, kept, FALSE);
  rule->other = fm_reader_get_selector (self, others, may_own);
  rule->unless = fm_reader_get_selector (self, excuses, may_own);

  const FmActor *outsider = find_outside_parties (self->puzzle, &rule->keep);
  if (outsider != NULL && (uses_own (&rule->other) || uses_own (&rule->unless)))
    fm_reader_report (self, keep,
                      "With “own”, everyone under “keep” must be in a party, and “%s” is not.",
                      outsider->name);
  else if (rule->keep.n_terms > 0)
    rule->broken = fm_compile_rule (self->puzzle, rule);
}

/* Values of previous() are numbered in the order of the text. */
static void
read_meaning (FmReader *self, const FmRecord *record, FmRule *rule)
{
  const FmField kind = read_kind (self, record, &rule->kind);
  const FmField when = fm_reader_get (self, record, "when");
  const gboolean is_when_first =
      when.node != NULL && kind.node != NULL && when.node->span.start < kind.node->span.start;
  FmExpr *condition =
      is_when_first ? fm_parser_parse_field (self, when, get_use (record, rule)) : NULL;

  if (rule->kind == FM_RULE_NEVER)
    read_never (self, record, kind, rule);
  else
    read_keep (self, record, kind, rule);
  if (!is_when_first)
    condition = fm_parser_parse_field (self, when, get_use (record, rule));

  rule->forbidden = rule->broken;
  rule->when = condition;
  if (condition != NULL)
    rule->broken = fm_expr_new (FM_OP_AND, condition, rule->broken);
  rule->looks_back = fm_expr_uses (rule->broken, FM_OP_PREVIOUS);
}

/* Checks it, but leaves no trace of it in what a state remembers or a crossing chooses. */
static void
read_disabled (FmReader *self, const FmRecord *record, FmRule *rule)
{
  GHashTable *remembered = self->remembered;
  const gboolean uses_pilot = self->puzzle->uses_pilot;

  self->remembered = g_hash_table_new_similar (remembered);
  read_meaning (self, record, rule);
  g_hash_table_unref (self->remembered);
  self->remembered = remembered;
  self->puzzle->uses_pilot = uses_pilot;

  fm_expr_free (rule->broken);
  rule->forbidden = rule->broken = fm_expr_new_number (0);
  rule->when = NULL;
  rule->where = (FmWhere){ 0 };
  rule->looks_back = FALSE;
}

static FmRule
read_rule (FmReader *self, FmField field)
{
  const FmRecord record = fm_reader_open (self, field, &fm_rule_section);
  FmRule rule = { .is_disabled =
                      !fm_reader_get_boolean (self, fm_reader_get (self, &record, "enabled")) };

  rule.where = fm_reader_get_where (self, fm_reader_get (self, &record, "where"),
                                    (FmWhere){ TRUE, EVERY_PLACE, EVERY_PLACE });
  fm_reader_fill (self, &record, &rule);
  if (rule.is_disabled)
    read_disabled (self, &record, &rule);
  else
    read_meaning (self, &record, &rule);
  return rule;
}

static void
store_remembered (FmReader *self)
{
  GHashTableIter iter;
  gpointer expr = NULL;
  gpointer index = NULL;

  self->puzzle->n_remembered = g_hash_table_size (self->remembered);
  self->puzzle->remembered = g_new (FmExpr *, self->puzzle->n_remembered);
  g_hash_table_iter_init (&iter, self->remembered);
  while (g_hash_table_iter_next (&iter, &expr, &index))
    self->puzzle->remembered[GPOINTER_TO_UINT (index)] = expr;
  g_hash_table_steal_all (self->remembered);
}

void
fm_reader_read_rules (FmReader *self, FmField field)
{
  g_autoptr (GArray) items = fm_reader_get_limited_items (self, field, FM_MAX_RULES);
  FmPuzzle *puzzle = self->puzzle;

  puzzle->rules = g_new (FmRule, items->len);
  for (guint i = 0; i < items->len; i++)
    puzzle->rules[puzzle->n_rules++] = read_rule (self, g_array_index (items, FmField, i));
  store_remembered (self);
}
