#include "fm-class-marks.h"

#include "fm-escape.h"
#include "fm-file-writer.h"
#include "fm-teaching.h"

#define RESPONSES_A_REPORT 100

static FmMark *
mark_response (const FmResponse *response, const FmResult *best, const GArray *words,
               const FmLimits *limits, GError **error)
{
  const FmHints hints = fm_teaching_get_hints (words, response->choices);
  gsize length = 0;
  const char *text = g_bytes_get_data (response->text, &length);
  FmMark *mark = fm_verify (best, text, (gssize) length, &hints, limits, error);

  if (mark != NULL && response->refusal != NULL)
    {
      g_free (mark->reason);
      mark->reason = g_strdup (response->refusal);
      mark->grade = FM_GRADE_UNREADABLE;
      mark->step = 0;
    }
  return mark;
}

GPtrArray *
fm_class_mark (const GPtrArray *responses, const FmResult *best, const GArray *words,
               const FmLimits *limits, GError **error)
{
  g_autoptr (GPtrArray) marks = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_mark_free);
  FmLimits step = fm_limits_for_step (limits, 0);

  for (guint i = 0; i < responses->len; i++)
    {
      FmMark *mark = mark_response (responses->pdata[i], best, words, &step, error);

      if (mark == NULL)
        return NULL;
      g_ptr_array_add (marks, mark);
      /* A move is kept twice: among the readings, and as a notation. */
      step.held += fm_path_get_size (mark->path) + 2 * FM_MOVE_SIZE (2) * mark->crossings;
      if (limits != NULL && limits->progress != NULL && i % RESPONSES_A_REPORT == 0)
        limits->progress (i, responses->len, limits->progress_data);
    }
  return g_steal_pointer (&marks);
}

gboolean
fm_mark_get_time (const FmMark *mark, FmDecimal *time)
{
  if (mark->grade >= FM_GRADE_ILLEGAL
      || fm_path_get_puzzle (mark->path)->objective != FM_OBJECTIVE_TIME)
    return FALSE;
  *time = (FmDecimal){ fm_path_get_elapsed (mark->path, fm_path_get_length (mark->path)),
                       fm_path_get_puzzle (mark->path)->time_decimals };
  return TRUE;
}

static void
write_number (FILE *stream, gboolean is_known, gint64 number)
{
  if (is_known)
    fprintf (stream, "%" G_GINT64_FORMAT, number);
  fputc (',', stream);
}

static void
write_row (FILE *stream, const FmResponse *response, const FmMark *mark)
{
  FmDecimal time = { 0 };
  const gboolean has_time = fm_mark_get_time (mark, &time);
  g_autofree char *time_text = fm_decimal_format (time.scaled, time.decimals);

  fm_escape_write_cell (stream, response->name);
  fprintf (stream, ",%s,", fm_grade_to_string (mark->grade));
  write_number (stream, mark->grade != FM_GRADE_UNREADABLE, mark->crossings);
  fprintf (stream, "%s,", has_time ? time_text : "");
  write_number (stream, mark->step > 0, mark->step);
  fm_escape_write_cell (stream, mark->reason);
  fputs ("\r\n", stream);
}

gboolean
fm_class_save_marks (const GPtrArray *responses, const GPtrArray *marks, const char *path,
                     const char *const *inputs, GError **error)
{
  g_autoptr (FmFileWriter) writer = fm_file_writer_new (path, 0666, inputs, error);

  if (writer == NULL)
    return FALSE;

  FILE *stream = fm_file_writer_get_stream (writer);
  fputs (FM_MARKS_HEADER, stream);
  for (guint i = 0; i < responses->len; i++)
    write_row (stream, responses->pdata[i], marks->pdata[i]);
  return fm_file_writer_commit (writer, error);
}
