#include "fm-class-jobs.h"

#include "fm-ref-counted.h"
#include "fm-teaching.h"

typedef struct
{
  FmResult *best;
  GArray *words;
  char *text;
  GArray *choices;
  GPtrArray *responses;
} Marking;

FmOpenClass *
fm_open_class_new (const char *path, FmClassColumns columns, FmResult *best)
{
  FmOpenClass *self = g_atomic_rc_box_new0 (FmOpenClass);

  *self = (FmOpenClass){ g_strdup (path), columns, fm_result_ref (best),
                         .inputs = g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (self->inputs, g_strdup (path));
  return self;
}

gpointer
fm_open_class_run (gpointer request, const FmLimits *limits, GError **error)
{
  FmOpenClass *self = request;

  if (g_file_test (self->path, G_FILE_TEST_IS_DIR))
    self->responses = fm_responses_read_folder (self->path, self->inputs, error);
  else
    self->sheet = fm_responses_read_sheet (self->path, error);
  if (self->sheet != NULL
      && fm_class_columns_find (&self->columns, self->sheet, self->best, limits))
    self->responses = fm_responses_from_sheet (self->sheet, &self->columns, self->best, limits);
  return self->responses != NULL || self->sheet != NULL ? self : NULL;
}

static void
clear_class (FmOpenClass *self)
{
  g_free (self->path);
  fm_result_unref (self->best);
  g_clear_pointer (&self->sheet, fm_sheet_unref);
  g_ptr_array_unref (self->inputs);
  g_clear_pointer (&self->responses, g_ptr_array_unref);
}

FM_DEFINE_REF_COUNTED (FmOpenClass, fm_open_class, clear_class)

gpointer
fm_marking_new_for_answer (FmResult *best, GArray *words, char *text, GArray *choices)
{
  Marking *self = g_new0 (Marking, 1);

  self->best = fm_result_ref (best);
  self->words = words != NULL ? g_array_ref (words) : NULL;
  self->text = text;
  self->choices = choices != NULL ? g_array_ref (choices) : NULL;
  return self;
}

static gpointer
share_response (gconstpointer response, gpointer user_data)
{
  return fm_response_ref ((FmResponse *) response);
}

gpointer
fm_marking_new_for_class (FmResult *best, GArray *words, GPtrArray *responses)
{
  Marking *self = fm_marking_new_for_answer (best, words, NULL, NULL);

  self->responses = g_ptr_array_copy (responses, share_response, NULL);
  return self;
}

gpointer
fm_marking_run_answer (gpointer marking, const FmLimits *limits, GError **error)
{
  const Marking *self = marking;
  const FmHints hints = fm_teaching_get_hints (self->words, self->choices);

  return fm_verify (self->best, self->text, -1, &hints, limits, error);
}

gpointer
fm_marking_run_class (gpointer marking, const FmLimits *limits, GError **error)
{
  const Marking *self = marking;

  return fm_class_mark (self->responses, self->best, self->words, limits, error);
}

void
fm_marking_free (gpointer marking)
{
  Marking *self = marking;

  fm_result_unref (self->best);
  g_clear_pointer (&self->words, g_array_unref);
  g_free (self->text);
  g_clear_pointer (&self->choices, g_array_unref);
  g_clear_pointer (&self->responses, g_ptr_array_unref);
  g_free (self);
}
