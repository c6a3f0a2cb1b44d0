#include "fm-game.h"

#include "fm-sentences.h"

struct FmGame
{
  FmQuery *query;
  FmPath *history; /* the path, and after it the moves that were taken back */
  FmPath *path;
  FmState *state;
  FmMove *crew;
  FmFault fault;
};

FmGame *
fm_game_new (FmQuery *query)
{
  FmGame *self = g_new0 (FmGame, 1);

  self->query = fm_query_ref (query);
  self->history = fm_path_new (query->from);
  fm_game_seek (self, 0);
  return self;
}

void
fm_game_free (FmGame *self)
{
  fm_move_unref (self->crew);
  fm_state_unref (self->state);
  fm_path_unref (self->path);
  fm_path_unref (self->history);
  fm_query_unref (self->query);
  g_free (self);
}

FmQuery *
fm_game_get_query (const FmGame *self)
{
  return self->query;
}

FmPath *
fm_game_get_path (const FmGame *self)
{
  return self->path;
}

FmState *
fm_game_get_state (const FmGame *self)
{
  return self->state;
}

FmMove *
fm_game_get_crew (const FmGame *self)
{
  return self->crew;
}

FmGameStatus
fm_game_get_status (const FmGame *self)
{
  if (self->fault.kind != FM_FAULT_NONE)
    return FM_GAME_BROKEN;
  return fm_query_is_goal (self->query, self->state) ? FM_GAME_WON : FM_GAME_ON;
}

/* Once a move is made, only a rule can be at fault, and its words need no move. */
char *
fm_game_say_fault (const FmGame *self)
{
  return fm_say_fault (self->state, NULL, &self->fault);
}

guint
fm_game_count_waiting (const FmGame *self, guint member, guint copy)
{
  return fm_state_get_spread (self->state, member, copy)->at[self->state->boats[0]]
         - fm_move_count (self->crew, member, copy);
}

static void
list_run (const FmGame *self, const FmRun *run, FmActorSet actors, GArray *choices, guint most)
{
  const FmPuzzle *puzzle = self->query->puzzle;
  const FmGroup *group = &puzzle->groups[run->group];
  const guint n_copies =
      puzzle->distinct ? run->n_copies : MIN (run->n_copies, self->crew->n_seats + 2);

  for (guint copy = run->first_copy; copy < run->first_copy + n_copies; copy++)
    for (guint i = 0; i < group->n_members && choices->len < most; i++)
      {
        const FmSeat seat = { group->first_member + i, copy, 1 };

        if (fm_actor_set_has (actors, puzzle->members[seat.member].actor)
            && fm_game_count_waiting (self, seat.member, copy) > 0)
          g_array_append_val (choices, seat);
      }
}

GArray *
fm_game_list_choices (const FmGame *self, FmActorSet actors, gboolean aboard, guint most)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (FmSeat));

  for (guint i = 0; !aboard && i < self->state->n_runs; i++)
    list_run (self, &self->state->runs[i], actors, choices, most);
  for (guint i = 0; aboard && i < self->crew->n_seats && choices->len < most; i++)
    {
      const FmSeat seat = { self->crew->seats[i].member, self->crew->seats[i].copy, 1 };

      if (fm_actor_set_has (actors, self->query->puzzle->members[seat.member].actor))
        g_array_append_val (choices, seat);
    }
  return choices;
}

void
fm_game_set_crew (FmGame *self, FmMove *crew)
{
  fm_move_ref (crew);
  fm_move_unref (self->crew);
  self->crew = crew;
}

/* The crew, with @change in place of its seat. */
static FmMove *
change_crew (const FmGame *self, FmSeat change)
{
  const FmMove *crew = self->crew;
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (FmSeat));

  g_array_append_val (seats, change);
  for (guint i = 0; i < crew->n_seats; i++)
    if (crew->seats[i].member != change.member || crew->seats[i].copy != change.copy)
      g_array_append_val (seats, crew->seats[i]);
  return fm_move_new (self->query->puzzle, crew->from, crew->to, &g_array_index (seats, FmSeat, 0),
                      seats->len);
}

static gboolean
refuse (const FmGame *self, const FmMove *crew, const FmFault *fault, GError **error)
{
  g_autofree char *reason = fm_say_fault (self->state, crew, fault);

  return FM_REFUSE (error, "%s", reason);
}

gboolean
fm_game_board (FmGame *self, guint member, guint copy, GError **error)
{
  const FmSeat seat = { member, copy, fm_move_count (self->crew, member, copy) + 1 };
  g_autoptr (FmMove) crew = change_crew (self, seat);

  if (fm_game_count_waiting (self, member, copy) == 0)
    return refuse (self, crew, &(FmFault){ FM_FAULT_ABSENT, .place = FM_ABOARD, .seat = seat },
                   error);
  if ((gint64) fm_move_get_size (crew) > self->query->puzzle->boats[0].seats)
    return refuse (self, crew, &(FmFault){ FM_FAULT_TOO_MANY, .place = FM_ABOARD }, error);
  fm_game_set_crew (self, crew);
  return TRUE;
}

void
fm_game_go_ashore (FmGame *self, guint member, guint copy)
{
  const guint count = fm_move_count (self->crew, member, copy);
  g_autoptr (FmMove) crew = change_crew (self, (FmSeat){ member, copy, MAX (count, 1) - 1 });

  fm_game_set_crew (self, crew);
}

void
fm_game_set_destination (FmGame *self, guint place)
{
  g_autoptr (FmMove) crew = fm_move_new (self->query->puzzle, self->crew->from, place,
                                         self->crew->seats, self->crew->n_seats);

  g_return_if_fail (place != self->state->boats[0]);
  fm_game_set_crew (self, crew);
}

gboolean
fm_game_check_crew (const FmGame *self, GError **error)
{
  const FmFault fault = fm_judge_move (self->state, self->crew);

  if (self->fault.kind != FM_FAULT_NONE)
    return refuse (self, NULL, &self->fault, error);
  if (fault.kind != FM_FAULT_NONE && fault.kind != FM_FAULT_RULE)
    return refuse (self, self->crew, &fault, error);
  return TRUE;
}

gboolean
fm_game_cross (FmGame *self, GError **error)
{
  const guint n_moves = fm_path_get_length (self->path);

  if (!fm_game_check_crew (self, error))
    return FALSE;
  fm_path_unref (self->history);
  self->history = fm_path_new_prefix (self->path, n_moves);
  fm_path_append (self->history, self->crew);
  fm_game_seek (self, n_moves + 1);
  return TRUE;
}

guint
fm_game_count_undone (const FmGame *self)
{
  return fm_path_get_length (self->history) - fm_path_get_length (self->path);
}

/* The next place along that a route leads to, or else the nearest one back. */
static guint
guess_destination (const FmState *state)
{
  const gulong routes = state->puzzle->routes[state->boats[0]];
  const int ahead = g_bit_nth_lsf (routes, (int) state->boats[0]);

  if (routes == 0)
    return state->boats[0] == 0 ? 1 : 0;
  return ahead >= 0 ? ahead : g_bit_nth_msf (routes, (int) state->boats[0]);
}

static FmFault
judge_last_move (const FmPath *path)
{
  const guint n_moves = fm_path_get_length (path);
  g_autoptr (FmState) before = fm_path_dup_state (path, MAX (n_moves, 1) - 1);

  return n_moves > 0 ? fm_judge_move (before, fm_path_get_move (path, n_moves - 1))
                     : fm_judge_state (before);
}

void
fm_game_seek (FmGame *self, guint n_moves)
{
  g_return_if_fail (n_moves <= fm_path_get_length (self->history));

  g_clear_pointer (&self->path, fm_path_unref);
  g_clear_pointer (&self->state, fm_state_unref);
  g_clear_pointer (&self->crew, fm_move_unref);
  self->path = fm_path_new_prefix (self->history, n_moves);
  self->fault = judge_last_move (self->path);
  self->state = fm_path_dup_state (self->path, n_moves);
  self->crew = fm_move_new (self->query->puzzle, self->state->boats[0],
                            guess_destination (self->state), NULL, 0);
}

FmQuery *
fm_game_ask (const FmGame *self)
{
  return fm_query_new_between (self->query->puzzle, self->state, self->query->to,
                               self->query->to_memory);
}

FmMove *
fm_game_dup_hint (const FmGame *self, const FmResult *answer)
{
  if (self->fault.kind != FM_FAULT_NONE || answer->path == NULL
      || fm_path_get_length (answer->path) == 0)
    return NULL;

  g_autoptr (FmState) next = fm_path_dup_state (answer->path, 1);
  return fm_judge_find_move (self->state, next);
}
