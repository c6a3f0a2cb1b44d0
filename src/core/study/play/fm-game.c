#include "fm-game.h"

#include "fm-cast.h"
#include "fm-sentences.h"

struct FmGame
{
  FmQuery *query;
  FmPath *history; /* the path, and after it the moves that were taken back */
  FmPath *path;
  FmState *state;
  FmMove *crew;
  FmFault fault;
  FmFault refusal;
  gboolean is_finished;

  guint n_hints;
  guint n_grades;  /* that have been given or passed over since the last move */
  guint warned_at; /* the length of the path when the player was told of straying, or 0 */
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
  if (self->query->puzzle->most != NULL)
    return self->is_finished ? FM_GAME_WON : FM_GAME_ON;
  return fm_query_is_goal (self->query, self->state) ? FM_GAME_WON : FM_GAME_ON;
}

gboolean
fm_game_can_finish (const FmGame *self)
{
  return fm_game_get_status (self) == FM_GAME_ON && fm_query_is_goal (self->query, self->state);
}

void
fm_game_finish (FmGame *self)
{
  g_return_if_fail (fm_game_can_finish (self));

  self->is_finished = TRUE;
}

FmFault
fm_game_get_fault (const FmGame *self)
{
  return self->fault.kind != FM_FAULT_NONE ? self->fault : self->refusal;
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
  return fm_state_get_spread (self->state, member, copy)->at[self->crew->from]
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

/* @fields may borrow from the crew that they replace. */
static void
set_crew (FmGame *self, const FmMove *fields)
{
  FmMove *crew = fm_move_new_full (self->query->puzzle, fields);

  g_clear_pointer (&self->crew, fm_move_unref);
  self->crew = crew;
  self->refusal.kind = FM_FAULT_NONE;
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

  FmMove fields = *crew;
  fields.seats = &g_array_index (seats, FmSeat, 0);
  fields.n_seats = seats->len;
  if (change.count == 0 && change.member == crew->pilot.member && change.copy == crew->pilot.copy)
    fields.pilot = (FmSeat){ 0 };
  return fm_move_new_full (self->query->puzzle, &fields);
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
    self->refusal = (FmFault){ FM_FAULT_ABSENT, .place = FM_ABOARD, .seat = seat };
  else if ((gint64) fm_move_get_size (crew) > self->query->puzzle->boats[crew->boat].seats)
    self->refusal = (FmFault){ FM_FAULT_TOO_MANY, .place = FM_ABOARD };
  else
    set_crew (self, crew);
  return self->refusal.kind == FM_FAULT_NONE || refuse (self, crew, &self->refusal, error);
}

void
fm_game_go_ashore (FmGame *self, guint member, guint copy)
{
  const guint count = fm_move_count (self->crew, member, copy);
  g_autoptr (FmMove) crew = change_crew (self, (FmSeat){ member, copy, MAX (count, 1) - 1 });

  set_crew (self, crew);
}

void
fm_game_set_destination (FmGame *self, guint place)
{
  FmMove fields = *self->crew;

  g_return_if_fail (place != fields.from);
  fields.to = place;
  set_crew (self, &fields);
}

/* The next place along that a route leads to, or else the nearest one back. */
static guint
guess_destination (const FmPuzzle *puzzle, guint from)
{
  const gulong routes = puzzle->routes[from];
  const int ahead = g_bit_nth_lsf (routes, (int) from);

  if (routes == 0)
    return from == 0 ? 1 : 0;
  return ahead >= 0 ? ahead : g_bit_nth_msf (routes, (int) from);
}

static FmMove
get_empty_boat (const FmState *state, guint boat)
{
  return (FmMove){ .boat = boat,
                   .from = state->boats[boat],
                   .to = guess_destination (state->puzzle, state->boats[boat]) };
}

void
fm_game_set_boat (FmGame *self, guint boat)
{
  const gboolean takes_crew =
      self->state->boats[boat] == self->crew->from
      && (gint64) fm_move_get_size (self->crew) <= self->query->puzzle->boats[boat].seats;
  FmMove fields = takes_crew ? *self->crew : get_empty_boat (self->state, boat);

  fields.boat = boat;
  set_crew (self, &fields);
}

void
fm_game_set_pilot (FmGame *self, guint member, guint copy)
{
  FmMove fields = *self->crew;

  g_return_if_fail (fm_move_count (self->crew, member, copy) > 0);
  fields.pilot = (FmSeat){ member, copy, 1 };
  set_crew (self, &fields);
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
    {
      self->refusal = fm_judge_move (self->state, self->crew);
      return FALSE;
    }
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

static gboolean
can_sail (const FmState *state, guint boat)
{
  FmActorSet rowers = fm_cast_get_rowers (state->puzzle);
  gboolean has_rower = FALSE;

  for (guint actor; fm_actor_set_pop (&rowers, &actor);)
    has_rower |= fm_state_count (state, actor, state->boats[boat]) > 0;
  return has_rower || !state->puzzle->boats[boat].rowed;
}

/* The one that was last used, or failing that the next that could set out. */
static guint
guess_boat (const FmGame *self)
{
  const guint n_boats = self->query->puzzle->n_boats;
  const guint n_moves = fm_path_get_length (self->path);
  const guint last = n_moves > 0 ? fm_path_get_move (self->path, n_moves - 1)->boat : 0;

  for (guint i = 0; i < n_boats; i++)
    if (can_sail (self->state, (last + i) % n_boats))
      return (last + i) % n_boats;
  return last;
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
  self->path = fm_path_new_prefix (self->history, n_moves);
  self->fault = judge_last_move (self->path);
  self->state = fm_path_dup_state (self->path, n_moves);
  set_crew (self, (FmMove[]){ get_empty_boat (self->state, guess_boat (self)) });
  self->is_finished = FALSE;
  self->n_grades = 0;
  if (n_moves < self->warned_at)
    self->warned_at = 0;
}

void
fm_game_restart (FmGame *self)
{
  if (self->n_hints > 0)
    {
      fm_path_unref (self->history);
      self->history = fm_path_new (self->query->from);
    }
  self->n_hints = 0;
  fm_game_seek (self, 0);
}

FmQuery *
fm_game_ask (const FmGame *self)
{
  return fm_query_new_between (self->query->puzzle, self->state, self->query->to,
                               self->query->to_memory);
}

guint
fm_game_count_hints (const FmGame *self)
{
  return self->n_hints;
}

void
fm_game_add_hint (FmGame *self)
{
  self->n_hints++;
}

/* One who has been told of straying and goes on all the same is not told again. */
static FmHintGrade
advance_grade (FmGame *self, FmStanding standing)
{
  const gboolean is_news = standing != FM_STANDING_ON_TRACK && self->warned_at == 0;
  const FmHintGrade last = standing == FM_STANDING_DEAD_END ? FM_HINT_STANDING : FM_HINT_CREW;
  const FmHintGrade first = is_news || last == FM_HINT_STANDING ? FM_HINT_STANDING : FM_HINT_NUDGE;
  const FmHintGrade grade = CLAMP (self->n_grades, first, last);

  if (is_news)
    self->warned_at = fm_path_get_length (self->path);
  self->n_hints += grade >= self->n_grades;
  self->n_grades = grade + 1;
  return grade;
}

FmHint
fm_game_take_hint (FmGame *self, const FmResult *onward, const FmResult *best)
{
  const FmStanding standing = fm_hint_find_standing (self->path, onward, best);
  const char *verdict = fm_hint_say_standing (standing);
  const gboolean is_helpless = standing == FM_STANDING_HOPELESS || standing == FM_STANDING_UNKNOWN;
  const FmHintGrade grade = is_helpless ? FM_HINT_STANDING : advance_grade (self, standing);

  if (grade == FM_HINT_STANDING)
    return (FmHint){ g_strdup (verdict), standing, -1 };

  g_autoptr (FmState) next =
      fm_path_get_length (onward->path) > 0 ? fm_path_dup_state (onward->path, 1) : NULL;
  g_autoptr (FmMove) move = next != NULL ? fm_judge_find_move (self->state, next) : NULL;
  if (grade == FM_HINT_CREW)
    {
      if (move != NULL)
        set_crew (self, move);
      return (FmHint){ fm_hint_say_crew (self->state, move), standing, -1 };
    }

  g_autofree char *nudge = fm_hint_say_nudge (self->state, move);
  const gboolean is_praised =
      standing == FM_STANDING_ON_TRACK && fm_path_get_length (self->path) > 0;
  if (move != NULL && move->from != self->crew->from)
    fm_game_set_boat (self, move->boat);
  return (FmHint){ is_praised ? g_strjoin (" ", verdict, nudge, NULL) : g_strdup (nudge), standing,
                   fm_hint_find_subject (self->state, move) };
}
