#include "fm-export.h"

#include "fm-analysis.h"
#include "fm-budget.h"
#include "fm-file-writer.h"
#include "fm-puzzle-files.h"

const char *const fm_view_names[] = {
  "graph", "scene",      "storyboard", "worksheet", "booklet",         "search",
  "tree",  "comparison", "animation",  "automaton", "automaton-table", "automaton-tuple",
  "page",  "exercise",   "sweep",      NULL,
};

static gboolean
find_first_solution (FmExport *self, GError **error)
{
  g_autoptr (FmResult) result = fm_solve (self->query, &self->limits);

  if (g_cancellable_set_error_if_cancelled (self->limits.cancellable, error))
    return FALSE;
  if (result->outcome == FM_OUTCOME_LIMIT)
    {
      g_propagate_error (error, g_error_copy (result->error));
      return FALSE;
    }
  self->path = result->path != NULL ? fm_path_ref (result->path) : NULL;
  return TRUE;
}

static gboolean
find_later_solution (FmExport *self, GError **error)
{
  g_autoptr (FmAnalysis) analysis =
      fm_analyse (self->query, FM_ANALYSE_SOLUTIONS, &self->limits, error);

  if (analysis == NULL)
    return FALSE;
  self->path = fm_analysis_dup_solution_ui (analysis, self->options.solution - 1);
  if (self->path != NULL)
    return TRUE;

  g_autofree char *count = fm_analysis_format_count (analysis);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "there is no solution %" G_GUINT64_FORMAT ": the number of optimal ones is %s",
               self->options.solution, count);
  return FALSE;
}

static gboolean
find_solution (FmExport *self, GError **error)
{
  self->path = NULL;
  if (self->query == NULL || !(self->format->options & FM_OPTIONS_SOLUTION)
      || self->options.solution == 0)
    return TRUE;
  if (!(self->options.solution == 1 ? find_first_solution : find_later_solution) (self, error))
    return FALSE;
  self->limits.held += self->path != NULL ? fm_path_get_size (self->path) : 0;
  return TRUE;
}

const char *
fm_export_get_title (const FmExport *self)
{
  return self->collection != NULL ? self->collection->title : self->query->puzzle->title;
}

gboolean
fm_export_get_item (const FmExport *self, guint index, FmExport *item, GError **error)
{
  const FmCollectionItem *source = &self->collection->items[index];

  *item = *self;
  item->collection = NULL;
  item->query = source->query;
  item->puzzle_file = source->path;
  if (find_solution (item, error))
    return TRUE;

  g_autofree char *name = g_filename_display_name (source->name);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
check_subject (const FmExport *self, GError **error)
{
  if (self->collection == NULL)
    return TRUE;
  if (self->format->options & FM_OPTIONS_COLLECTION)
    return fm_collection_check (self->collection, error);
  return FM_REFUSE (
      error,
      "the %s is of one puzzle. A collection makes a web page (.html), a booklet (.pdf) or "
      "a class's exercises (--view exercise)",
      fm_view_names[self->format->view]);
}

static gboolean
write_to (const FmExport *self, FILE *stream, gsize max_size, GError **error)
{
  FmExport export = *self;

  export.options = fm_export_options_select (&self->options, self->format->options);
  export.stream = stream;
  export.max_size = max_size;

  const gboolean is_done = check_subject (self, error) && find_solution (&export, error)
                           && self->format->make (&export, error);
  g_clear_pointer (&export.path, fm_path_unref);
  return is_done && !g_cancellable_set_error_if_cancelled (self->limits.cancellable, error);
}

GBytes *
fm_export_make (const FmExport *self, GError **error)
{
  g_autofree char *contents = NULL;
  gsize length = 0;
  FILE *stream = open_memstream (&contents, &length);
  const gboolean is_done = write_to (self, stream, FM_DEFAULT_MAX_MEMORY / 2, error);

  fclose (stream);
  return is_done ? g_bytes_new_take (g_steal_pointer (&contents), length) : NULL;
}

static FmFileWriter *
open_file (const FmExport *self, const char *file_name, GError **error)
{
  g_autoptr (GPtrArray) inputs =
      self->collection != NULL ? fm_collection_list_files (self->collection)
                               : fm_puzzle_list_files (self->query->puzzle, self->puzzle_file);

  return fm_file_writer_new (file_name, 0666, (const char *const *) inputs->pdata, error);
}

gboolean
fm_export_check_file (const FmExport *self, const char *file_name, GError **error)
{
  g_autoptr (FmFileWriter) writer = open_file (self, file_name, error);

  return writer != NULL;
}

gboolean
fm_export_save (const FmExport *self, const char *file_name, GError **error)
{
  g_autoptr (FmFileWriter) writer = open_file (self, file_name, error);

  return writer != NULL && write_to (self, fm_file_writer_get_stream (writer), 0, error)
         && fm_file_writer_commit (writer, error);
}

gsize
fm_export_get_room (const FmExport *self)
{
  FmBudget budget;

  fm_budget_init (&budget, &self->limits);
  return budget.room;
}

gboolean
fm_export_hold (FmExport *self, gsize bytes, const char *way_out, GError **error)
{
  if (bytes > fm_export_get_room (self))
    {
      g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                   "limit reached: the export needs more memory than it may take. Choose %s",
                   way_out);
      return FALSE;
    }
  self->limits.held += bytes;
  return TRUE;
}

gboolean
fm_export_require_path (const FmExport *self, GError **error)
{
  if (self->path != NULL)
    return TRUE;
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "the %s needs a solution, and %s",
               fm_view_names[self->format->view],
               self->options.solution == 0 ? "none was chosen" : "the puzzle has none");
  return FALSE;
}
