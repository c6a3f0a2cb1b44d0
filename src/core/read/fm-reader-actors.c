#include "fm-reader-private.h"

#include "fm-cast.h"
#include "fm-symbols.h"

typedef struct
{
  FmReader *reader;
  FmPuzzle *puzzle;
  FmActorSet counted; /* those that have a `count` */
  gboolean is_over_limit;
} Cast;

static void read_entries (Cast *self, FmField field, guint party);

static void
note_damage (Cast *self)
{
  self->reader->names.is_damaged = TRUE;
  self->reader->properties.is_damaged = TRUE;
  self->reader->may_have_rower = TRUE;
}

static gboolean
has_room (Cast *self, FmField field)
{
  if (self->puzzle->n_actors < FM_MAX_ACTORS)
    return TRUE;
  if (!self->is_over_limit)
    fm_reader_report (self->reader, field,
                      "There are too many actors. The limit is %d entries; use “count” for copies.",
                      FM_MAX_ACTORS);
  self->is_over_limit = TRUE;
  note_damage (self);
  return FALSE;
}

/* With the plain keys of its @record. @name is NULL where the file lacks it. */
static FmActor *
add_actor (Cast *self, const FmRecord *record, const FmExcerpt *name, guint party)
{
  const guint index = self->puzzle->n_actors;
  FmActor *actor = &self->puzzle->actors[index];
  FmEntity *entity =
      name != NULL ? fm_reader_declare (self->reader, name, FM_KIND_ACTOR, index) : NULL;

  if (entity != NULL)
    fm_actor_set_add (&entity->actors, index);
  fm_actor_set_add (&self->reader->everyone.actors, index);
  *actor = (FmActor){
    .name = name != NULL ? fm_puzzle_keep (self->puzzle, name->text) : "",
    .tags = g_new0 (char *, 1),
    .party = party,
    .path = fm_puzzle_keep (self->puzzle, record->field.path),
  };
  fm_reader_fill (self->reader, record, actor);
  if (fm_reader_get (self->reader, record, "count").node != NULL)
    fm_actor_set_add (&self->counted, index);
  if (actor->plural == NULL)
    actor->plural = fm_phrases_plural (self->puzzle->texts, actor->name);
  self->puzzle->n_actors++;
  return actor;
}

static void
read_tags (Cast *self, FmField field, guint actor)
{
  const guint n_problems = self->reader->problems->len;
  g_autoptr (GArray) words = fm_reader_get_words (self->reader, field);
  g_autoptr (GStrvBuilder) tags = g_strv_builder_new ();

  self->reader->names.is_damaged |= self->reader->problems->len > n_problems;
  for (guint i = 0; i < words->len; i++)
    {
      const FmExcerpt *word = &g_array_index (words, FmExcerpt, i);
      FmEntity *tag = fm_reader_declare (self->reader, word, FM_KIND_TAG, 0);

      if (tag != NULL && !fm_actor_set_has (tag->actors, actor))
        {
          fm_actor_set_add (&tag->actors, actor);
          g_strv_builder_add (tags, tag->name);
        }
    }
  g_strfreev (self->puzzle->actors[actor].tags);
  self->puzzle->actors[actor].tags = g_strv_builder_end (tags);
}

static void
read_value (Cast *self, FmField field, guint actor, guint property)
{
  FmGivenValue value = { actor, property, .field = field };

  if (fm_reader_get_decimal (self->reader, field, &value.value))
    g_array_append_val (self->reader->values, value);
}

static void
read_property (Cast *self, const FmNamedField *entry, guint actor)
{
  const FmExcerpt *name = &entry->name;
  const FmField field = entry->value;
  FmScope *scope = &self->reader->properties;
  FmEntity *property = fm_scope_lookup (scope, name->text);

  if (property == NULL)
    property = fm_reader_declare (self->reader, name, FM_KIND_PROPERTY, scope->entities->len);

  if (property->index <= FM_PROPERTY_TIME)
    fm_reader_report_word (self->reader, name,
                           "“%s” is a key of the actor itself. Move it out of “values”.",
                           property->name);
  else if (fm_actor_set_has (property->actors, actor))
    fm_reader_report_word (self->reader, name, "The key “%s” is here twice.", name->text);
  else if (field.node == NULL)
    fm_reader_report (self->reader, field, "The property “%s” needs a value.", name->text);
  else
    read_value (self, field, actor, property->index);
  fm_actor_set_add (&property->actors, actor);
}

static void
read_properties (Cast *self, FmField field, guint actor)
{
  g_autoptr (GArray) entries =
      fm_reader_get_entries (self->reader, field, "{money: 300}", &self->reader->properties);

  for (guint i = 0; i < entries->len; i++)
    read_property (self, &g_array_index (entries, FmNamedField, i), actor);
}

static void
read_symbol (Cast *self, FmField field, FmActor *actor)
{
  FmExcerpt word;

  if (!fm_reader_get_word (self->reader, field, &word))
    return;

  g_autofree char *symbol = fm_symbols_parse (word.text);
  const FmActor *holder = symbol != NULL ? fm_symbols_find (self->puzzle, symbol) : NULL;
  if (symbol == NULL)
    fm_reader_report (self->reader, field,
                      "A symbol is a capital letter and any small ones, such as “W” or “Wo”.");
  else if (holder != NULL)
    fm_reader_report (self->reader, field, "The symbol “%s” is already taken by “%s”.", symbol,
                      holder->name);
  else
    actor->symbol = fm_puzzle_keep (self->puzzle, symbol);
}

/* A faulty `rows` may have been meant as true. */
static gboolean
may_row (FmField rows)
{
  return rows.node != NULL
         && (rows.node->text == NULL || fm_schema_parse_boolean (rows.node->text) != 0);
}

static void
read_actor (Cast *self, FmField field, guint party)
{
  FmReader *reader = self->reader;
  const guint index = self->puzzle->n_actors;
  const FmRecord record = fm_reader_open (reader, field, &fm_actor_section);
  const FmField name_field = fm_reader_get (reader, &record, "name");
  const FmField time = fm_reader_get (reader, &record, "time");
  FmExcerpt name;
  const gboolean has_name = fm_reader_get_text (reader, &record, "name", &name);

  if (name_field.node == NULL && !record.is_damaged)
    fm_reader_report (reader, name_field, "This actor needs a “name”.");
  if (record.is_damaged)
    note_damage (self);
  reader->names.is_damaged |= !has_name;
  reader->has_times |= time.node != NULL;
  self->reader->may_have_rower |= may_row (fm_reader_get (reader, &record, "rows"));

  FmActor *actor = add_actor (self, &record, has_name ? &name : NULL, party);
  read_tags (self, fm_reader_get (reader, &record, "tags"), index);
  read_value (self, fm_reader_get (reader, &record, "weight"), index, FM_PROPERTY_WEIGHT);
  read_value (self, time, index, FM_PROPERTY_TIME);
  read_properties (self, fm_reader_get (reader, &record, "values"), index);
  read_symbol (self, fm_reader_get (reader, &record, "symbol"), actor);
  if (actor->max_trips != FM_NO_LIMIT && party != FM_NO_PARTY && actor->count != 1)
    fm_reader_report (reader, fm_reader_get (reader, &record, "max-trips"),
                      "A party's member with “max-trips” must have a count of 1.");
}

static void
read_bare_names (Cast *self, FmField field, guint party)
{
  const FmRecord defaults = { .field = field, .section = &fm_actor_section };
  g_autoptr (GArray) words = fm_reader_get_words (self->reader, field);

  for (guint i = 0; i < words->len && has_room (self, field); i++)
    add_actor (self, &defaults, &g_array_index (words, FmExcerpt, i), party);
}

static void
read_party (Cast *self, FmField field)
{
  FmReader *reader = self->reader;
  const guint index = self->puzzle->n_parties;
  const FmRecord record = fm_reader_open (reader, field, &fm_party_section);
  const FmField name_field = fm_reader_get (reader, &record, "party");
  const FmField members = fm_reader_get (reader, &record, "members");
  FmParty party = { .first_actor = self->puzzle->n_actors };
  FmEntity *entity = NULL;
  FmExcerpt name = { .text = "" };

  fm_reader_fill (reader, &record, &party);
  if (fm_reader_get_text (reader, &record, "party", &name))
    entity = fm_reader_declare (reader, &name, FM_KIND_PARTY, index);
  else if (name_field.node == NULL && !record.is_damaged)
    fm_reader_report (reader, name_field, "This party needs a name, as in “party: couple”.");

  const guint n_problems = reader->problems->len;
  read_entries (self, members, index);
  party.n_actors = self->puzzle->n_actors - party.first_actor;
  if (party.n_actors == 0 && !record.is_damaged && reader->problems->len == n_problems)
    fm_reader_report (reader, members, "This party needs “members”.");
  if (entity == NULL || party.n_actors == 0 || record.is_damaged)
    note_damage (self);

  if (party.n_actors > 0)
    {
      party.name = fm_puzzle_keep (self->puzzle, name.text);
      self->puzzle->parties[self->puzzle->n_parties++] = party;
    }
  else if (entity != NULL)
    entity->is_faulty = TRUE;
}

static void
read_entry (Cast *self, FmField field, guint party)
{
  if (field.node->kind == FM_NODE_SCALAR)
    read_bare_names (self, field, party);
  else if (fm_section_choose (&fm_actor_section, field.node) == &fm_actor_section)
    read_actor (self, field, party);
  else if (party == FM_NO_PARTY)
    read_party (self, field);
  else
    {
      fm_reader_report (self->reader, field, "A party cannot be a member of another.");
      note_damage (self);
    }
}

static void
read_entries (Cast *self, FmField field, guint party)
{
  g_autoptr (GArray) items = fm_reader_get_items (self->reader, field);

  for (guint i = 0; i < items->len && has_room (self, g_array_index (items, FmField, i)); i++)
    read_entry (self, g_array_index (items, FmField, i), party);
}

/* Beside H, J or II, it is one of a series; beside “me”, it is somebody else. */
static gboolean
is_i_a_label (FmReader *reader)
{
  static const char *const others[] = { "H", "J", "II", "me" };
  gboolean has_other = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    has_other |= fm_reader_has_name (reader, FM_KIND_ACTOR, others[i]);
  return has_other && fm_reader_has_name (reader, FM_KIND_ACTOR, "I");
}

static void
store_nouns (Cast *self)
{
  const FmNounFlags flags = is_i_a_label (self->reader) ? FM_NOUN_NO_PRONOUN : 0;
  FmPuzzle *puzzle = self->puzzle;

  for (guint i = 0; i < puzzle->n_actors; i++)
    puzzle->actors[i].noun = fm_noun_new (
        puzzle->texts, puzzle->actors[i].name, puzzle->actors[i].plural, fm_cast_count (puzzle, i),
        fm_actor_set_has (self->counted, i) ? flags | FM_NOUN_COUNTED : flags);
}

void
fm_reader_read_actors (FmReader *self, FmField field)
{
  Cast cast = { .reader = self, .puzzle = self->puzzle };
  const guint n_problems = self->problems->len;

  self->puzzle->actors = g_new0 (FmActor, FM_MAX_ACTORS);
  self->puzzle->parties = g_new (FmParty, FM_MAX_ACTORS);
  fm_scope_add (&self->properties, FM_KIND_PROPERTY, "weight", FM_PROPERTY_WEIGHT);
  fm_scope_add (&self->properties, FM_KIND_PROPERTY, "time", FM_PROPERTY_TIME);
  read_entries (&cast, field, FM_NO_PARTY);
  fm_symbols_assign (self->puzzle);
  if (self->problems->len == 0)
    store_nouns (&cast);

  if (self->puzzle->n_actors == 0)
    {
      if (self->problems->len == n_problems && !self->names.is_damaged)
        fm_reader_report (self, field, "A puzzle needs “actors”: a list of those who cross.");
      note_damage (&cast);
    }
}
