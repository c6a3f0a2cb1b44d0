#include "fm-reading.h"

#include "fm-field.h"

FmReading *
fm_reading_new (char *text, FmOutline *likely, const FmPuzzleOptions *options)
{
  FmReading *self = g_atomic_rc_box_new0 (FmReading);

  self->text = text;
  if (likely != NULL && g_str_equal (fm_outline_get_text (likely), text))
    self->outline = fm_outline_ref (likely);
  self->name = g_strdup (options->name);
  self->folder = g_strdup (options->folder);
  self->distinct = options->distinct;
  self->problems = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_problem_free);
  return self;
}

FmReading *
fm_reading_ref (FmReading *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FmReading *self = data;

  g_free (self->text);
  g_free (self->name);
  g_free (self->folder);
  g_clear_pointer (&self->outline, fm_outline_unref);
  g_clear_pointer (&self->puzzle, fm_puzzle_unref);
  g_ptr_array_unref (self->problems);
}

void
fm_reading_unref (FmReading *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
fm_reading_run (FmReading *self)
{
  const FmPuzzleOptions options = { .name = self->name,
                                    .folder = self->folder,
                                    .distinct = self->distinct };
  g_autoptr (GPtrArray) problems = NULL;
  FmProblem *problem = NULL;

  if (self->outline == NULL)
    self->outline = fm_outline_new (self->text, -1, &problem);
  if (self->outline == NULL)
    {
      g_ptr_array_add (self->problems, problem);
      return;
    }
  self->puzzle = fm_puzzle_new (self->outline, &options, &problems);
  if (self->puzzle == NULL)
    g_ptr_array_extend_and_steal (self->problems, g_steal_pointer (&problems));
}

const char *
fm_reading_get_title (const FmReading *self)
{
  const FmNode *title = self->outline != NULL ? fm_field_find (self->outline, "title") : NULL;

  return title == NULL || fm_node_is_absent (title) ? NULL : title->text;
}
