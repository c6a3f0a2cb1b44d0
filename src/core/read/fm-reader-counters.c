/* The counters, which are read after the actors who have them, and the changes to them. */

#include "fm-reader-private.h"

#include "fm-number.h"
#include "fm-parser.h"

static void
add_holders (FmReader *self, const FmExcerpt *word, FmCounter *counter)
{
  const FmEntity *entity = fm_reader_resolve (self, word, FM_KINDS_OF_ACTORS, NULL);
  FmActorSet actors = entity != NULL ? entity->actors : (FmActorSet){ 0 };

  actors = fm_actor_set_subtract (actors, counter->holders);
  counter->holders = fm_actor_set_union (counter->holders, actors);
  for (guint index; fm_actor_set_pop (&actors, &index);)
    {
      FmActor *actor = &self->puzzle->actors[index];

      actor->counters |= FM_MARK_COUNTER (counter - self->puzzle->counters);
      if (actor->party != FM_NO_PARTY && actor->count != 1)
        fm_reader_report_word (
            self, word, "A party's member with a counter must have a count of 1, and “%s” has %u.",
            actor->name, actor->count);
    }
}

static void
check_start (FmReader *self, FmField field, FmDecimal start, const FmCounter *counter)
{
  const gint64 one = fm_decimal_get_one (start.decimals);
  g_autofree char *most = fm_number_format (counter->max);
  g_autofree char *found = fm_decimal_format_grouped (start.scaled, start.decimals);

  if (start.scaled % one != 0)
    fm_reader_report (self, field,
                      "The counter “%s” holds a whole number, so it cannot start at %s.",
                      counter->name, found);
  else if (start.scaled < 0 || start.scaled / one > counter->max)
    fm_reader_report (self, field,
                      "The counter “%s” goes from 0 to its “max” of %s, so it cannot start at %s.",
                      counter->name, most, found);
}

/* Those that actors give under `values`. */
static void
check_own_starts (FmReader *self, const FmCounter *counter, guint property)
{
  for (guint i = 0; i < self->values->len; i++)
    {
      const FmGivenValue *given = &g_array_index (self->values, FmGivenValue, i);

      if (given->property != property)
        continue;
      if (fm_actor_set_has (counter->holders, given->actor))
        check_start (self, given->field, given->value, counter);
      else
        fm_reader_refuse_key (
            self, given->field,
            fm_reader_print (
                self, "“%s” does not have the counter “%s”. Name it under that counter's “each”.",
                self->puzzle->actors[given->actor].name, counter->name));
    }
}

static void
declare_counter (FmReader *self, const FmNamedRecord *named)
{
  const guint index = self->puzzle->n_counters++;
  FmCounter *counter = &self->puzzle->counters[index];
  const char *name = named->name.text;

  counter->name = name != NULL ? fm_puzzle_keep (self->puzzle, name) : "";
  counter->is_shared = TRUE;
  if (name == NULL)
    return;

  const FmEntity *property = fm_scope_lookup (&self->properties, name);
  FmEntity *entity = fm_reader_declare (self, &named->name, FM_KIND_COUNTER, index);
  if (entity == NULL)
    return;
  entity->is_faulty = named->record.is_damaged;
  self->properties.is_damaged |= entity->is_faulty;
  if (property != NULL && property->index <= FM_PROPERTY_TIME)
    {
      fm_reader_report_word (self, &named->name,
                             "A counter cannot be called “%s”, which is a key of every actor.",
                             name);
      entity->is_faulty = TRUE;
    }
  else if (fm_reader_get (self, &named->record, "each").node != NULL)
    {
      if (property == NULL)
        property = fm_scope_add (&self->properties, FM_KIND_PROPERTY, counter->name,
                                 self->properties.entities->len);
      counter->is_shared = FALSE;
      counter->property = property->index;
      entity->marks = FM_MARK_COUNTER (index);
    }
}

static void
read_counter (FmReader *self, const FmRecord *record, FmCounter *counter, gboolean is_sound)
{
  const guint n_problems = self->problems->len;
  g_autoptr (GArray) words = fm_reader_get_some_words (self, fm_reader_get (self, record, "each"));
  const FmEntity *property = fm_scope_lookup (&self->properties, counter->name);

  fm_reader_fill (self, record, counter);
  for (guint i = 0; i < words->len && !counter->is_shared; i++)
    add_holders (self, &g_array_index (words, FmExcerpt, i), counter);
  if (self->problems->len > n_problems || !is_sound)
    return;
  check_start (self, fm_reader_get (self, record, "start"), (FmDecimal){ counter->start, 0 },
               counter);
  if (property != NULL && property->index > FM_PROPERTY_TIME)
    check_own_starts (self, counter, property->index);
}

void
fm_reader_read_counters (FmReader *self, FmField field)
{
  g_autoptr (GArray) records =
      fm_reader_get_named_records (self, field, "counter", FM_MAX_COUNTERS);
  const FmNamedRecord *named = (const FmNamedRecord *) records->data;

  for (guint i = 0; i < records->len; i++)
    declare_counter (self, &named[i]);
  for (guint i = 0; i < records->len; i++)
    read_counter (self, &named[i].record, &self->puzzle->counters[i],
                  !named[i].record.is_damaged && !self->names.is_damaged);
}

static const FmEntity *
read_subject (FmReader *self, const FmRecord *record)
{
  const FmField field = fm_reader_get (self, record, "change");
  FmExcerpt name;

  if (fm_reader_get_text (self, record, "change", &name))
    return fm_reader_resolve (self, &name, FM_KIND_COUNTER, NULL);
  if (field.node == NULL && !record->is_damaged)
    fm_reader_report (self, field, "This change needs “change”, to name its counter.");
  return NULL;
}

static void
read_value (FmReader *self, const FmRecord *record, FmCounterChange *change)
{
  const FmField to = fm_reader_get (self, record, "to");
  const FmField by = fm_reader_get (self, record, "by");
  const FmField field = to.node != NULL ? to : by;

  if (to.node != NULL)
    fm_reader_refuse_key (self, by,
                          "A change cannot have both “to” and “by”. Make it two changes.");
  else if (by.node == NULL && !record->is_damaged)
    fm_reader_report (self, record->field,
                      "This change needs “to”, the new value, or “by”, what is added.");

  change->is_relative = to.node == NULL;
  change->value = fm_parser_parse_field (self, field, FM_USE_CHANGE);
  if (change->value != NULL && change->value->decimals > 0)
    fm_reader_report (
        self, field,
        "A counter holds a whole number, but this has decimals. “(…) / 1” drops them.");
}

static void
read_who (FmReader *self, FmField field, const FmEntity *counter, FmCounterChange *change)
{
  g_autoptr (GArray) words = fm_reader_get_some_words (self, field);

  if (counter != NULL && counter->marks == 0)
    fm_reader_refuse_key (self, field,
                          fm_reader_print (self,
                                           "“who” does not go with the shared counter “%s”. Use "
                                           "“when”, or give the counter “each”.",
                                           counter->name));
  else
    change->who = fm_reader_get_selector (self, words, FALSE);
}

static FmCounterChange
read_change (FmReader *self, FmField field)
{
  const FmRecord record = fm_reader_open (self, field, &fm_change_section);
  const FmEntity *counter = read_subject (self, &record);
  FmCounterChange change = { .counter = counter != NULL ? counter->index : 0 };

  read_value (self, &record, &change);
  read_who (self, fm_reader_get (self, &record, "who"), counter, &change);
  change.when = fm_parser_parse_field (self, fm_reader_get (self, &record, "when"), FM_USE_CHANGE);
  change.where = fm_reader_get_where (self, fm_reader_get (self, &record, "where"),
                                      (FmWhere){ .aboard = TRUE });
  return change;
}

void
fm_reader_read_changes (FmReader *self, FmField field)
{
  g_autoptr (GArray) items = fm_reader_get_limited_items (self, field, FM_MAX_CHANGES);
  FmPuzzle *puzzle = self->puzzle;

  puzzle->changes = g_new (FmCounterChange, items->len);
  for (guint i = 0; i < items->len; i++)
    puzzle->changes[puzzle->n_changes++] = read_change (self, g_array_index (items, FmField, i));
}
