#include "fm-suggestion.h"

#include "fm-ref-counted.h"

FmSuggestion *
fm_suggestion_new (const FmVariants *variants, FmChange *const *changes, guint n_changes,
                   const FmOptimum *optimum, const FmLimits *limits)
{
  FmSuggestion *self = g_atomic_rc_box_new0 (FmSuggestion);
  GString *text = g_string_new (NULL);

  self->conditions = g_new0 (char *, n_changes + 1);
  for (guint i = 0; i < n_changes; i++)
    {
      self->conditions[i] = g_strdup (changes[i]->condition);
      fm_english_append_sentence (text, changes[i]->condition);
    }
  self->text = g_string_free (text, FALSE);
  self->edit = fm_changes_make_edit (changes, n_changes, variants);
  self->query = fm_variants_make_query (variants, self->edit, NULL);
  self->optimum = *optimum;
  self->optimum.solutions = g_strdup (optimum->solutions);
  self->difficulty = fm_difficulty_find (self->query, limits);
  return self;
}

static void
clear (FmSuggestion *self)
{
  g_strfreev (self->conditions);
  g_free (self->text);
  fm_edit_free (self->edit);
  fm_query_unref (self->query);
  fm_optimum_clear (&self->optimum);
}

FM_DEFINE_REF_COUNTED (FmSuggestion, fm_suggestion, clear)

char *
fm_suggestion_say_figures (const FmSuggestion *self)
{
  g_autofree char *cost = fm_optimum_say (&self->optimum, self->query->puzzle);
  g_autofree char *solutions = fm_optimum_say_solutions (&self->optimum);

  return g_strjoin (", ", cost, solutions, fm_level_get_name (self->difficulty.level), NULL);
}
