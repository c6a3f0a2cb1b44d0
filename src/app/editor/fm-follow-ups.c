#include "fm-follow-ups.h"

#include "fm-field.h"
#include "fm-reader.h"

/* The form has shown this unit all along. It goes into English sentences, so is not translated. */
static void
give_deadline_a_unit (FmEdit *edit)
{
  if (fm_field_find (fm_edit_get_origin (edit), "deadline") == NULL
      && fm_field_find (fm_edit_get_outline (edit), "deadline") != NULL
      && fm_field_find (fm_edit_get_outline (edit), "units/time") == NULL)
    fm_edit_set_text (edit, "units/time", "minutes");
}

static char *
dup_counter_field (const FmOutline *outline, guint counter, const char *key)
{
  g_autofree char *path = g_strdup_printf ("counters/%u/%s", counter, key);

  return fm_field_get_text (outline, path);
}

static gboolean
is_changed (const FmEdit *edit, guint counter, const char *key)
{
  g_autofree char *old = dup_counter_field (fm_edit_get_origin (edit), counter, key);
  g_autofree char *new = dup_counter_field (fm_edit_get_outline (edit), counter, key);

  return g_strcmp0 (old, new) != 0;
}

/* A tank that starts full stays full when it gets another size. */
static void
keep_full (FmEdit *edit, const FmPuzzle *before, guint counter)
{
  g_autofree char *max = dup_counter_field (fm_edit_get_outline (edit), counter, "max");
  g_autofree char *start = g_strdup_printf ("counters/%u/start", counter);

  if (before->counters[counter].start == before->counters[counter].max && max != NULL
      && is_changed (edit, counter, "max") && !is_changed (edit, counter, "name")
      && !is_changed (edit, counter, "start"))
    fm_edit_set_text (edit, start, max);
}

static void
raise_format (FmEdit *edit)
{
  g_autoptr (FmPuzzle) after = fm_puzzle_new (fm_edit_get_outline (edit), NULL, NULL);

  if (after != NULL && after->least_format > 1)
    fm_edit_declare_format (edit);
}

void
fm_follow_ups_make (FmEdit *edit, const FmPuzzle *before)
{
  if (fm_edit_get_outline (edit) == fm_edit_get_origin (edit))
    return;
  give_deadline_a_unit (edit);
  for (guint i = 0; before != NULL && i < before->n_counters; i++)
    keep_full (edit, before, i);
  if (before == NULL || before->least_format < 2)
    raise_format (edit);
}
