#include "fm-search-formats.h"

#include "fm-figure-formats.h"
#include "fm-search-tables.h"
#include "fm-search-tree.h"

static FmLesson *
learn (const FmExport *export, GError **error)
{
  return fm_lesson_new (export->query, &export->options.search, &export->limits, error);
}

static gboolean
is_tex (const FmExport *export)
{
  return g_str_equal (export->format->extension, "tex");
}

gboolean
fm_make_search_tree (const FmExport *export, GError **error)
{
  FmExport own = *export;
  g_autoptr (FmLesson) lesson =
      !is_tex (export) || fm_export_choose_text_style (&own, error) ? learn (export, error) : NULL;

  if (lesson == NULL)
    return FALSE;

  const guint last = fm_trace_get_last_step (lesson->traces[own.options.algorithm]);
  const FmMoment moment = { lesson, own.options.algorithm,
                            .step = own.options.steps > 0 ? MIN (own.options.steps, last) : last };
  const FmWalkStop stops[] = { { 0, 0 } }; /* for the legend to have room for the answer */
  g_autoptr (FmWalk) sample = fm_walk_new_take (g_memdup2 (stops, sizeof stops), 1, 1, 1);
  const FmFigureLook look = fm_export_get_look (export, sample);
  const FmFitting fitting = fm_export_get_fitting (export, &look);
  g_autoptr (FmFigureLayout) layout =
      fm_search_tree_fit (&moment, FM_TREE_ALONE, &fitting, export->limits.cancellable, error);
  if (layout == NULL)
    return FALSE;

  g_autoptr (FmWalk) answer = fm_search_tree_find_answer (layout->figure);
  if (is_tex (export) && export->preview == FM_PREVIEW_NONE)
    return fm_figure_write_tikz (layout, answer, export, error);
  return fm_figure_write_picture (layout, answer, export, error);
}

gboolean
fm_make_search_steps (const FmExport *export, GError **error)
{
  FmExport own = *export;
  g_autoptr (FmLesson) lesson =
      fm_export_choose_text_style (&own, error) ? learn (export, error) : NULL;

  if (lesson == NULL)
    return FALSE;

  const FmLabels labels = own.options.style.labels;
  const FmMoment moment = { lesson, own.options.algorithm,
                            .notation = fm_labels_get_notation (labels),
                            .is_numbered = labels == FM_LABELS_NUMBERS };
  g_autoptr (FmTable) table =
      fm_search_table_of_steps (&moment, is_tex (export) ? FM_TABLE_TEX : FM_TABLE_CSV, error);
  return table != NULL && fm_table_export (table, export, error);
}

gboolean
fm_make_search_scores (const FmExport *export, GError **error)
{
  g_autoptr (FmLesson) lesson = learn (export, error);

  if (lesson == NULL)
    return FALSE;

  const FmMoment moment = { lesson, .algorithm = export->options.algorithm };
  g_autoptr (FmTable) table =
      fm_search_table_of_scores (&moment, is_tex (export) ? FM_TABLE_TEX : FM_TABLE_CSV);
  return fm_table_export (table, export, error);
}
