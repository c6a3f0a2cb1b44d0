/* The parameters, and the values that the caller sets them to. */

#include "fm-reader-private.h"

static void
read_parameter (FmReader *self, const FmNamedField *entry)
{
  const guint index = self->puzzle->n_parameters++;
  FmParameter *parameter = &self->puzzle->parameters[index];
  FmEntity *entity = fm_reader_declare (self, &entry->name, FM_KIND_PARAMETER, index);

  *parameter = (FmParameter){ .name = fm_puzzle_keep (self->puzzle, entry->name.text) };
  if (entity == NULL)
    return;
  if (entry->value.node == NULL)
    fm_reader_report (self, entry->value, "The parameter “%s” needs a whole number.",
                      parameter->name);
  entity->is_faulty = !fm_reader_get_number (self, entry->value, &parameter->value);
}

static const char *
suggest_parameter (FmReader *self, const char *name)
{
  const FmPuzzle *puzzle = self->puzzle;
  g_autofree const char **names = g_new0 (const char *, puzzle->n_parameters + 1);

  for (guint i = 0; i < puzzle->n_parameters; i++)
    names[i] = puzzle->parameters[i].name;

  const char *nearest = fm_name_nearest (name, names);
  g_autofree char *list = g_strjoinv (", ", (GStrv) names);
  if (nearest != NULL)
    return fm_reader_suggest (self, nearest);
  return *list != '\0' ? fm_reader_print (self, " It has “%s”.", list) : " It has none.";
}

static void
override_parameter (FmReader *self, FmField field, const GArray *entries,
                    const FmParameter *override)
{
  g_autofree char *name = g_utf8_make_valid (override->name, -1);
  FmEntity *entity = fm_scope_lookup (&self->names, name);

  if (entity == NULL)
    {
      if (!self->names.is_damaged)
        fm_reader_report (self, field, "The puzzle has no parameter “%s” to set.%s", name,
                          suggest_parameter (self, name));
    }
  else if (override->value < -FM_MAX_NUMBER || override->value > FM_MAX_NUMBER)
    {
      entity->is_faulty = TRUE;
      fm_reader_report (self, g_array_index (entries, FmNamedField, entity->index).value,
                        "“%s” is set too large. The limit is 1,000,000,000 either side of 0.",
                        name);
    }
  else
    self->puzzle->parameters[entity->index].value = override->value;
}

void
fm_reader_read_parameters (FmReader *self, FmField field, const FmPuzzleOptions *options)
{
  g_autoptr (GArray) entries = fm_reader_get_entries (self, field, "{n: 3}", &self->names);

  self->puzzle->parameters = g_new (FmParameter, entries->len);
  for (guint i = 0; i < entries->len; i++)
    read_parameter (self, &g_array_index (entries, FmNamedField, i));
  for (guint i = 0; i < options->n_overrides; i++)
    override_parameter (self, field, entries, &options->overrides[i]);
}
