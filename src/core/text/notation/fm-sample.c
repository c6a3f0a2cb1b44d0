#include "fm-sample.h"

#include "fm-cast.h"
#include "fm-notation.h"
#include "fm-wording.h"

/* Seats the first at the boat who is no @other, or the first rower if that is NULL. */
static gboolean
find_seat (const FmState *state, const FmActor *other, FmSeat *seat)
{
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    {
      const FmGroup *group = &state->puzzle->groups[run->group];

      for (guint i = 0; i < group->n_members; i++)
        {
          const FmActor *actor = fm_cast_get_actor (state->puzzle, group->first_member + i);

          *seat = (FmSeat){ group->first_member + i, run->first_copy, 1 };
          if (run->spreads[i].at[state->boats[0]] > 0
              && (other != NULL ? actor != other : actor->rows))
            return TRUE;
        }
    }
  return FALSE;
}

FmMove *
fm_sample_choose (const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;
  const int to = g_bit_nth_lsf (puzzle->routes[state->boats[0]], -1);
  FmSeat seats[2];

  if (to < 0 || !find_seat (state, NULL, &seats[0]))
    return NULL;

  const gboolean is_pair =
      puzzle->boats[0].seats > 1
      && find_seat (state, fm_cast_get_actor (puzzle, seats[0].member), &seats[1]);
  return fm_move_new (puzzle, state->boats[0], (guint) to, seats, is_pair ? 2 : 1);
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
    }
  if (puzzle->routes[sample->from] != 1U << sample->to)
    g_string_append_printf (text, " to %s", fm_wording_place (&wording, sample->to));
  return g_string_free (text, FALSE);
}
