/* The parameters, and the values that the caller sets them to. */

#include "fm-reader-private.h"

static void
read_parameter (FmReader *self, FmField field, const FmExcerpt *name)
{
  FmPuzzle *puzzle = self->puzzle;
  FmEntity *entity = fm_reader_declare (self, name, FM_ENTITY_PARAMETER, puzzle->n_parameters);
  FmParameter parameter = { 0 };

  if (entity == NULL)
    return;
  if (field.node == NULL)
    fm_reader_report (self, field, "The parameter “%s” needs a whole number.", name->text);
  entity->is_faulty = !fm_reader_get_number (self, field, &parameter.value);
  parameter.name = g_strdup (name->text);
  puzzle->parameters[puzzle->n_parameters++] = parameter;
}

static void
read_parameters (FmReader *self, FmField field)
{
  if (field.node == NULL)
    return;
  if (field.node->kind != FM_NODE_MAPPING)
    {
      fm_reader_report (self, field, "“parameters” takes names with numbers, such as “{n: 3}”.");
      self->names.is_damaged = TRUE;
      return;
    }
  self->puzzle->parameters = g_new (FmParameter, field.node->n_children);
  for (guint i = 0; i < field.node->n_children; i++)
    {
      FmExcerpt name;
      const FmField value = fm_reader_get_entry (self, field, field.node->children[i], &name);

      read_parameter (self, value, &name);
    }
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
override_parameter (FmReader *self, FmField field, const FmParameter *override)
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
      FmExcerpt key;

      entity->is_faulty = TRUE;
      fm_reader_report (
          self, fm_reader_get_entry (self, field, fm_node_lookup (field.node, name), &key),
          "“%s” is set too large. The limit is 1,000,000,000 either side of 0.", name);
    }
  else
    self->puzzle->parameters[entity->index].value = override->value;
}

void
fm_reader_read_parameters (FmReader *self, FmField field, const FmPuzzleOptions *options)
{
  read_parameters (self, field);
  for (guint i = 0; i < options->n_overrides; i++)
    override_parameter (self, field, &options->overrides[i]);
}
