#include "fm-sample.h"

#include "fm-cast.h"
#include "fm-notation.h"
#include "fm-wording.h"

/* Seats the first at @boat who is no @other; if that is NULL, the first who can take it alone. */
static gboolean
find_seat (const FmState *state, guint boat, const FmActor *other, FmSeat *seat)
{
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      const FmGroup *group = &state->puzzle->groups[run->group];

      for (guint i = 0; i < group->n_members; i++)
        {
          const FmActor *actor = fm_cast_get_actor (state->puzzle, group->first_member + i);

          *seat = (FmSeat){ group->first_member + i, run->first_copy, 1 };
          if (run->spreads[i].at[state->boats[boat]] > 0
              && (other != NULL ? actor != other
                                : actor->rows || !state->puzzle->boats[boat].rowed))
            return TRUE;
        }
    }
  return FALSE;
}

FmMove *
fm_sample_choose (const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;

  for (guint boat = 0; boat < puzzle->n_boats; boat++)
    {
      const int to = g_bit_nth_lsf (puzzle->routes[state->boats[boat]], -1);
      FmSeat seats[2];

      if (to < 0 || !find_seat (state, boat, NULL, &seats[0]))
        continue;

      const gboolean is_pair =
          puzzle->boats[boat].seats > 1
          && find_seat (state, boat, fm_cast_get_actor (puzzle, seats[0].member), &seats[1]);
      return fm_move_new_full (puzzle, &(FmMove){ boat, state->boats[boat], (guint) to,
                                                  is_pair ? 2 : 1, seats, seats[0] });
    }
  return NULL;
}

char *
fm_sample_write_names (const FmPuzzle *puzzle, const FmMove *sample)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sample->n_seats; i++)
    {
      const guint actor = puzzle->members[sample->seats[i].member].actor;
      const FmNoun noun = fm_wording_actor (&wording, actor);
      g_autofree char *name = fm_notation_name_seat (puzzle, &sample->seats[i]);

      g_string_append_printf (text, "%s%s%s", i > 0 ? ", " : "",
                              noun.count == 1 ? puzzle->actors[actor].name : noun.one,
                              name + strlen (puzzle->actors[actor].name));
      if (sample->seats[i].member == sample->pilot.member
          && fm_mention_needs_pilot (puzzle, sample))
        g_string_append_printf (text, " (%s)", fm_wording_get_vessel (&wording)->driver);
    }
  if (puzzle->n_boats > 1)
    g_string_append_printf (text, " by %s", puzzle->boats[sample->boat].name);
  if (puzzle->routes[sample->from] != 1U << sample->to)
    g_string_append_printf (text, " to %s", fm_wording_place (&wording, sample->to));
  return g_string_free (text, FALSE);
}
