/* The properties, each scaled for its finest value, and the units that they are said in. */

#include "fm-reader-private.h"

static void
store_properties (FmReader *self)
{
  const GPtrArray *entities = self->properties.entities;
  FmPuzzle *puzzle = self->puzzle;

  puzzle->n_properties = entities->len;
  puzzle->properties = g_new (FmProperty, entities->len);
  for (guint i = 0; i < entities->len; i++)
    puzzle->properties[i] =
        (FmProperty){ ((const FmEntity *) entities->pdata[i])->name, .counter = FM_NO_COUNTER };
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (!puzzle->counters[i].is_shared)
      puzzle->properties[puzzle->counters[i].property].counter = i;

  for (guint i = 0; i < self->values->len; i++)
    {
      const FmGivenValue *given = &g_array_index (self->values, FmGivenValue, i);
      FmProperty *property = &puzzle->properties[given->property];

      if (property->counter == FM_NO_COUNTER)
        property->decimals = MAX (property->decimals, given->value.decimals);
    }
}

void
fm_reader_store_values (FmReader *self)
{
  FmPuzzle *puzzle = self->puzzle;

  store_properties (self);
  for (FmActor *actor = puzzle->actors; actor < puzzle->actors + puzzle->n_actors; actor++)
    {
      actor->values = g_new0 (gint64, puzzle->n_properties);
      for (guint i = 0; i < puzzle->n_counters; i++)
        if ((actor->counters & FM_MARK_COUNTER (i)) != 0)
          actor->values[puzzle->counters[i].property] = puzzle->counters[i].start;
    }
  for (guint i = 0; i < self->values->len; i++)
    {
      const FmGivenValue *given = &g_array_index (self->values, FmGivenValue, i);

      puzzle->actors[given->actor].values[given->property] =
          fm_decimal_rescale (given->value, puzzle->properties[given->property].decimals);
    }
}

static void
read_unit (FmReader *self, const FmNamedField *entry)
{
  FmPuzzle *puzzle = self->puzzle;
  const FmEntity *named = fm_scope_lookup (&self->names, entry->name.text);
  const gboolean is_counter = named != NULL && named->kind == FM_KIND_COUNTER;
  const char **unit = is_counter ? &puzzle->counters[named->index].unit : NULL;
  FmExcerpt word;

  if (!is_counter || !puzzle->counters[named->index].is_shared)
    {
      const FmEntity *property = fm_reader_resolve (self, &entry->name, FM_KIND_PROPERTY, NULL);

      unit = property != NULL ? &puzzle->properties[property->index].unit : NULL;
    }
  if (unit == NULL || !fm_reader_get_word (self, entry->value, &word))
    return;
  if (*unit != NULL)
    fm_reader_report_word (self, &entry->name, "The key “%s” is here twice.", entry->name.text);
  else if (strpbrk (word.text, ":\n") != NULL)
    fm_reader_report_word (
        self, &word, "A unit is a word or a sign, such as “min” or “kg”, not “%s”.", word.text);
  *unit = fm_puzzle_keep (puzzle, word.text);
  if (is_counter)
    puzzle->counters[named->index].unit = *unit;
}

void
fm_reader_read_units (FmReader *self, FmField field)
{
  g_autoptr (GArray) entries =
      fm_reader_get_entries (self, field, "{time: min, weight: kg}", &self->properties);

  for (guint i = 0; i < entries->len; i++)
    read_unit (self, &g_array_index (entries, FmNamedField, i));
}
