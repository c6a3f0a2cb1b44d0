#include "fm-hints.h"

#include "fm-cast.h"
#include "fm-sentences.h"
#include "fm-stars.h"

FmStanding
fm_hint_find_standing (const FmPath *path, const FmResult *onward, const FmResult *best)
{
  if (best->outcome == FM_OUTCOME_UNSOLVABLE)
    return FM_STANDING_HOPELESS;
  if (onward->path == NULL)
    return onward->outcome == FM_OUTCOME_UNSOLVABLE ? FM_STANDING_DEAD_END : FM_STANDING_UNKNOWN;
  if (best->path == NULL)
    return FM_STANDING_ON_TRACK;

  const FmEffort past = fm_effort_measure (path);
  FmEffort whole = fm_effort_measure (onward->path);

  whole.crossings += past.crossings;
  whole.time += MIN (past.time, G_MAXINT64 - whole.time);

  const FmShortfall shortfall = fm_effort_compare (whole, fm_effort_measure (best->path));
  if (shortfall == FM_SHORTFALL_NONE)
    return FM_STANDING_ON_TRACK;
  return shortfall == FM_SHORTFALL_SCORE ? FM_STANDING_LOWER_SCORE : FM_STANDING_DETOUR;
}

const char *
fm_hint_say_standing (FmStanding standing)
{
  static const char *const sentences[FM_N_STANDINGS] = {
    [FM_STANDING_ON_TRACK] = "You are on the right track.",
    [FM_STANDING_DETOUR] = "You can still get there, but this is the long way round.",
    [FM_STANDING_LOWER_SCORE] = "You can still finish, but not with the best score.",
    [FM_STANDING_DEAD_END] = "This is a dead end. Take a move back.",
    [FM_STANDING_HOPELESS] = "This is a dead end, as every way is: the puzzle has no solution.",
    [FM_STANDING_UNKNOWN] = "The search for a hint stopped before it found one.",
  };

  return sentences[standing];
}

/* Somebody who rows has to go anyway, so a passenger tells more. */
int
fm_hint_find_subject (const FmState *state, const FmMove *move)
{
  const FmSeat *subject = NULL;

  for (guint i = 0; move != NULL && i < move->n_seats; i++)
    if (subject == NULL || fm_cast_get_actor (state->puzzle, subject->member)->rows)
      subject = &move->seats[i];
  return subject != NULL ? (int) state->puzzle->members[subject->member].actor : -1;
}

char *
fm_hint_say_nudge (const FmState *state, const FmMove *move)
{
  const int subject = fm_hint_find_subject (state, move);

  if (move == NULL)
    return g_strdup ("Think about whether there is anything left to gain.");
  if (subject < 0)
    return g_strdup ("Think about whether anybody has to go at all.");

  g_autofree char *name = fm_say_object (state->puzzle, subject);
  return g_strdup_printf ("Think about %s.", name);
}

char *
fm_hint_say_crew (const FmState *state, const FmMove *move)
{
  return move != NULL ? fm_say_move (state, move)
                      : g_strdup ("It gets no better from here: finish now.");
}
