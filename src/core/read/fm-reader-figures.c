/* Checks `figures`, which fm-saved-figure.c reads. A key that names no state is no fault: it may
 * name one again after the next edit. */

#include "fm-reader-private.h"

#include "fm-field.h"
#include "fm-saved-figure.h"

static void
check_name (FmReader *self, const FmRecord *record, GHashTable *names)
{
  const FmField field = fm_reader_get (self, record, "name");
  FmExcerpt word;

  if (field.node == NULL && !record->is_damaged)
    fm_reader_report (self, field, "A figure needs a name, such as “name: book”.");
  else if (fm_reader_get_text (self, record, "name", &word)
           && !g_hash_table_add (names, fm_name_fold (word.text)))
    fm_reader_report (self, field, "There is already a figure called “%s”.", word.text);
}

static void
check_options (FmReader *self, const FmRecord *record, const FmPuzzleOptions *options)
{
  const FmSection *section = record->section;
  const FmField around = fm_reader_get (self, record, "around");
  FmExcerpt word;

  for (const FmKey *key = section->keys; key < section->keys + section->n_keys; key++)
    if (fm_saved_figure_is_option (key->name) && fm_reader_get_text (self, record, key->name, &word)
        && options->check_export_option != NULL)
      {
        g_autofree char *fault = options->check_export_option (key->name, word.text);

        if (fault != NULL)
          fm_reader_report (self, word.field, "%s", fault);
      }
  if (around.node != NULL && fm_reader_get (self, record, "states").node != NULL)
    fm_reader_report (self, around, "“around” and “states” each choose the states. Keep one.");
}

static void
check_frame (FmReader *self, FmField field)
{
  double width;
  double height;

  if (field.node != NULL
      && (!fm_saved_figure_parse_pair (field.node, &width, &height) || MIN (width, height) < 1))
    fm_reader_report (self, field, "“frame” takes a width and a height, such as “[900, 600]”.");
}

static void
check_adjustment (FmReader *self, FmField field, FmAdjustmentKind kind)
{
  const FmNode *node = field.node;
  FmExcerpt word;
  double x;
  double y;

  if (kind == FM_ADJUSTMENT_POSITION && !fm_saved_figure_parse_pair (node, &x, &y))
    fm_reader_report (self, field,
                      "A position is two numbers, across and down, such as “[120, 40]”. The limit "
                      "is 10,000,000 either side of 0.");
  else if (kind != FM_ADJUSTMENT_POSITION && fm_reader_get_word (self, field, &word)
           && kind == FM_ADJUSTMENT_NOTE && g_utf8_strlen (word.text, -1) > FM_MAX_NOTE)
    fm_reader_report (self, field, "This note is too long. The limit is %d characters.",
                      FM_MAX_NOTE);
  else if (kind == FM_ADJUSTMENT_NOTE && node->parent->style == FM_STYLE_FLOW
           && node->span.start == node->span.end)
    fm_reader_report (self, field, "Inside {…} a comma ends a note. Put the note in quotes.");
}

static void
check_adjustments (FmReader *self, FmField field, FmAdjustmentKind kind)
{
  static const char *const examples[] = {
    "states with positions, such as {\"* 2A | 0A\": [120, 40]}",
    "states with texts, such as {\"* 2A | 0A\": Start here}",
    "a list of states, such as [\"* 2A | 0A\"]",
  };
  const FmNode *list = field.node;

  if (list == NULL)
    return;
  if ((list->kind == FM_NODE_MAPPING) == (kind == FM_ADJUSTMENT_HIDDEN))
    fm_reader_report (self, field, "“%s” takes %s.", field.key, examples[kind]);
  else if (list->n_children > FM_MAX_ADJUSTMENTS)
    fm_reader_report (self, field, "“%s” has too many entries. The limit is 2,000.", field.key);
  else
    for (guint i = 0; i < list->n_children; i++)
      {
        field.node = list->children[i];
        field.mark = field.node->key != NULL && fm_node_is_absent (field.node) ? field.node->key
                                                                               : field.node;
        check_adjustment (self, field, kind);
      }
}

void
fm_reader_check_figures (FmReader *self, FmField field, const FmPuzzleOptions *options)
{
  if (fm_node_count_items (field.node) > FM_MAX_FIGURES)
    {
      fm_reader_report (self, field, "There are too many figures. The limit is %d.",
                        FM_MAX_FIGURES);
      return;
    }

  g_autoptr (GArray) items = fm_reader_get_items (self, field);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < items->len; i++)
    {
      const FmRecord record =
          fm_reader_open (self, g_array_index (items, FmField, i), &fm_figure_section);

      check_name (self, &record, names);
      check_options (self, &record, options);
      check_frame (self, fm_reader_get (self, &record, "frame"));
      for (guint kind = 0; kind < FM_N_ADJUSTMENT_KINDS; kind++)
        check_adjustments (self, fm_reader_get (self, &record, fm_adjustment_keys[kind]), kind);
    }
}
