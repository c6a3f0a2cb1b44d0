#include "fm-saved-figure.h"

#include "fm-field.h"
#include "fm-ref-counted.h"

const char *const fm_adjustment_keys[] = { "positions", "notes", "hidden" };

static char *
dup_text (const FmNode *scalar)
{
  const FmSlice slice = fm_name_trim (scalar->text);

  return g_strndup (scalar->text + slice.start, slice.end - slice.start);
}

static gboolean
parse_coordinate (const char *text, double *value)
{
  char *end;

  *value = g_ascii_strtod (text, &end);
  return *end == '\0' && ABS (*value) <= FM_MAX_COORDINATE;
}

gboolean
fm_saved_figure_parse_pair (const FmNode *node, double *x, double *y)
{
  g_auto (GStrv) words = fm_node_get_words (node);

  return g_strv_length (words) == 2 && fm_node_count_items (node) == 2
         && parse_coordinate (words[0], x) && parse_coordinate (words[1], y);
}

gboolean
fm_saved_figure_is_option (const char *key)
{
  return fm_section_find (&fm_figure_section, key)->flags == FM_KEY_EXPORT_OPTION;
}

static void
clear_adjustment (gpointer data)
{
  FmAdjustment *self = data;

  g_free (self->key);
  g_free (self->note);
}

static GArray *
read_adjustments (const FmNode *list, FmAdjustmentKind kind)
{
  GArray *adjustments = g_array_new (FALSE, TRUE, sizeof (FmAdjustment));

  g_array_set_clear_func (adjustments, clear_adjustment);
  if (fm_node_is_absent (list))
    return adjustments;
  g_array_set_size (adjustments, list->kind == FM_NODE_SCALAR ? 1 : list->n_children);
  for (guint i = 0; i < adjustments->len; i++)
    {
      const FmNode *node = list->kind == FM_NODE_SCALAR ? list : list->children[i];
      FmAdjustment *it = &g_array_index (adjustments, FmAdjustment, i);

      it->key = dup_text (kind == FM_ADJUSTMENT_HIDDEN ? node : node->key);
      if (kind == FM_ADJUSTMENT_POSITION)
        fm_saved_figure_parse_pair (node, &it->x, &it->y);
      else if (kind == FM_ADJUSTMENT_NOTE && !fm_node_is_absent (node))
        it->note = g_strdelimit (dup_text (node), "\t\r\n", ' ');
    }
  return adjustments;
}

static GStrv
read_options (const FmNode *record)
{
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();

  for (guint i = 0; i < record->n_children; i++)
    {
      const FmNode *node = record->children[i];
      const char *name = fm_schema_get_key (node)->name;
      g_autofree char *text =
          fm_saved_figure_is_option (name) && !fm_node_is_absent (node) ? dup_text (node) : NULL;

      if (text != NULL)
        g_strv_builder_add_many (options, name, text, NULL);
    }
  return g_strv_builder_end (options);
}

FmSavedFigure *
fm_saved_figure_new (const FmOutline *outline, guint index)
{
  const FmNode *list = fm_field_find (outline, "figures");

  if (index >= fm_node_count_items (list))
    return NULL;

  const FmNode *record = fm_node_get_item (list, index);
  FmSavedFigure *self = g_atomic_rc_box_new0 (FmSavedFigure);

  self->name = dup_text (fm_node_lookup (record, "name"));
  self->options = read_options (record);
  fm_saved_figure_parse_pair (fm_node_lookup (record, "frame"), &self->width, &self->height);
  for (guint kind = 0; kind < FM_N_ADJUSTMENT_KINDS; kind++)
    self->adjustments[kind] =
        read_adjustments (fm_node_lookup (record, fm_adjustment_keys[kind]), kind);
  return self;
}

static void
clear (FmSavedFigure *self)
{
  g_free (self->name);
  g_strfreev (self->options);
  for (guint kind = 0; kind < FM_N_ADJUSTMENT_KINDS; kind++)
    g_array_unref (self->adjustments[kind]);
}

FM_DEFINE_REF_COUNTED (FmSavedFigure, fm_saved_figure, clear)

GStrv
fm_saved_figure_list_names (const FmOutline *outline)
{
  const FmNode *list = fm_field_find (outline, "figures");
  GStrv names = g_new0 (char *, fm_node_count_items (list) + 1);

  for (guint i = 0; i < fm_node_count_items (list); i++)
    names[i] = dup_text (fm_node_lookup (fm_node_get_item (list, i), "name"));
  return names;
}

/* The index of the first child from @index on that counts. */
static guint
skip_figures (const FmNode *node, guint index)
{
  while (node->parent == NULL && node->kind == FM_NODE_MAPPING && index < node->n_children
         && fm_name_find (node->children[index]->key->text,
                          (const char *[]){ "figures", "format", NULL })
                >= 0)
    index++;
  return index;
}

static gboolean
say_the_same (const FmNode *a, const FmNode *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (a->kind != b->kind || a->style != b->style || g_strcmp0 (a->text, b->text) != 0
      || !say_the_same (a->key, b->key))
    return FALSE;

  guint i = skip_figures (a, 0);
  guint j = skip_figures (b, 0);
  while (i < a->n_children && j < b->n_children && say_the_same (a->children[i], b->children[j]))
    {
      i = skip_figures (a, i + 1);
      j = skip_figures (b, j + 1);
    }
  return i == a->n_children && j == b->n_children;
}

gboolean
fm_outline_equal_but_for_figures (const FmOutline *a, const FmOutline *b)
{
  return say_the_same (fm_outline_get_root (a), fm_outline_get_root (b));
}
