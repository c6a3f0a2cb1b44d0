#include "fm-stars.h"

#include "fm-english.h"
#include "fm-sentences.h"

FmEffort
fm_effort_measure (const FmPath *path)
{
  const guint length = fm_path_get_length (path);
  const gboolean is_timed = fm_path_get_puzzle (path)->objective == FM_OBJECTIVE_TIME;

  return (FmEffort){ fm_path_get_score (path), is_timed ? fm_path_get_elapsed (path, length) : 0,
                     length };
}

FmShortfall
fm_effort_compare (FmEffort self, FmEffort best)
{
  if (self.score < best.score)
    return FM_SHORTFALL_SCORE;
  if (self.time > best.time)
    return FM_SHORTFALL_TIME;
  return self.crossings > best.crossings ? FM_SHORTFALL_CROSSINGS : FM_SHORTFALL_NONE;
}

char *
fm_effort_say (FmEffort self, const FmPuzzle *puzzle)
{
  g_autofree char *cost = fm_say_cost (puzzle, self.crossings, self.time);

  if (puzzle->most == NULL)
    return g_steal_pointer (&cost);

  g_autofree char *score = fm_decimal_format_grouped (self.score, puzzle->most->decimals);
  return g_strdup_printf ("%s, with a score of %s", cost, score);
}

guint
fm_stars_count (FmShortfall shortfall, guint n_hints)
{
  const int lost = (shortfall != FM_SHORTFALL_NONE && shortfall != FM_SHORTFALL_UNKNOWN)
                   + (n_hints > 0) + (n_hints > FM_FEW_HINTS);

  return MAX (1, FM_MAX_STARS - lost);
}

const char *
fm_stars_say_praise (guint n_stars)
{
  static const char *const praise[FM_MAX_STARS] = { "You did it!", "Well done!", "Perfect!" };

  return praise[CLAMP (n_stars, 1, FM_MAX_STARS) - 1];
}

char *
fm_stars_say (FmShortfall shortfall, const char *effort, const char *best, const char *hints)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "Solved in %s, ", effort);
  if (hints != NULL)
    g_string_append_printf (text, "helped by %s.", hints);
  else
    g_string_append (text, "without a hint.");

  if (shortfall == FM_SHORTFALL_NONE)
    g_string_append (text, hints != NULL ? " Can you do the same by yourself?"
                                         : " Nobody can do better!");
  else if (shortfall != FM_SHORTFALL_UNKNOWN)
    g_string_append_printf (text, " It can be done in %s.", best);
  return g_string_free (text, FALSE);
}

char *
fm_stars_award (const FmPath *game, const FmPath *best, guint n_hints, guint *n_stars)
{
  const FmPuzzle *puzzle = fm_path_get_puzzle (game);
  const FmEffort effort = fm_effort_measure (game);
  const FmEffort least = best != NULL ? fm_effort_measure (best) : effort;
  const FmShortfall shortfall =
      best != NULL ? fm_effort_compare (effort, least) : FM_SHORTFALL_UNKNOWN;
  g_autofree char *effort_text = fm_effort_say (effort, puzzle);
  g_autofree char *best_text = fm_effort_say (least, puzzle);
  g_autofree char *hints = g_strdup_printf ("%u hint%s", n_hints, fm_english_s (n_hints));

  *n_stars = fm_stars_count (shortfall, n_hints);
  return fm_stars_say (shortfall, effort_text, best_text, n_hints > 0 ? hints : NULL);
}
