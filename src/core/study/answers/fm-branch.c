/* Follows all readings of an answer side by side, each as a trail through the states.
 *
 * A trail is dropped only for going against the writer: a state or a time that is written beside a
 * move, or a boat or a crew that is not there. The rules are asked only to note where a trail first
 * goes wrong, and a trail that breaks them lives as long as any other. */

#include "fm-branch.h"

#include "fm-cast.h"
#include "fm-judge.h"

/* When the banks beside a move are as written. */
typedef enum
{
  MOMENT_AFTER,
  MOMENT_DURING,
  MOMENT_BEFORE,
  N_MOMENTS,
} Moment;

typedef struct
{
  const FmAnswer *answer;
  const FmPuzzle *puzzle;
  FmTrails *result;
  GArray *next; /* the trails that the statement leaves */
  const FmStatement *statement;
  GError *error;     /* why a trail has ended at it */
  gboolean is_fatal; /* that leaves the answer unreadable, even if others go on */
} Follower;

static void
clear_trail (gpointer data)
{
  FmTrail *trail = data;

  fm_state_unref (trail->state);
  fm_state_unref (trail->before);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmTrail, clear_trail)

static FmTrail
copy_trail (const FmTrail *trail)
{
  fm_state_ref (trail->state);
  fm_state_ref (trail->before);
  return *trail;
}

static GArray *
new_trails (void)
{
  GArray *trails = g_array_new (FALSE, FALSE, sizeof (FmTrail));

  g_array_set_clear_func (trails, clear_trail);
  return trails;
}

static FmTrail
begin_trail (const FmQuery *query)
{
  return (FmTrail){ fm_state_ref (query->from), fm_state_ref (query->from),
                    .ending.is_at_goal = fm_query_is_goal (query, query->from) };
}

static void
free_footstep (gpointer data)
{
  g_clear_pointer (&((FmFootstep *) data)->move, fm_move_unref);
  g_free (data);
}

void
fm_trails_free (FmTrails *self)
{
  g_array_unref (self->trails);
  g_ptr_array_unref (self->footsteps);
  g_free (self->cause);
  g_free (self);
}

gboolean
fm_ending_equal (const FmEnding *a, const FmEnding *b)
{
  return a->n_crossings == b->n_crossings && a->fault_step == b->fault_step
         && (a->fault_step > 0 || (a->elapsed == b->elapsed && a->is_at_goal == b->is_at_goal));
}

static const FmMove *
get_last_move (const FmTrail *trail)
{
  return trail->last != NULL ? trail->last->move : NULL;
}

static gboolean
are_same_move (const FmMove *a, const FmMove *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->from == b->from && a->to == b->to && a->n_seats == b->n_seats
         && memcmp (a->seats, b->seats, a->n_seats * sizeof (FmSeat)) == 0;
}

/* Whether nothing that follows could tell them apart. */
static gboolean
are_alike (const FmTrail *a, const FmTrail *b)
{
  return fm_ending_equal (&a->ending, &b->ending) && a->strain == b->strain
         && a->is_lost == b->is_lost && a->cargo == b->cargo && a->restart == b->restart
         && a->doubt == b->doubt && a->trailing == b->trailing
         && (a->is_lost
             || (a->mistimed == b->mistimed && are_same_move (get_last_move (a), get_last_move (b))
                 && fm_state_equal (a->state, b->state)
                 && (a->last == b->last || !fm_cast_has_twins (a->state->puzzle))));
}

static void
keep (GArray *trails, const FmTrail *trail)
{
  for (guint i = 0; i < trails->len; i++)
    if (are_alike (&g_array_index (trails, FmTrail, i), trail))
      return;
  if (trails->len <= FM_MAX_TRAILS)
    g_array_append_vals (trails, (FmTrail[]){ copy_trail (trail) }, 1);
}

static void
note_error (Follower *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

static void
contradict (Follower *self, const char *cause)
{
  note_error (self, g_error_new_literal (FM_ERROR, FM_ERROR_INPUT, cause));
}

static void
note_doubt (FmTrail *trail, const FmStatement *statement, FmDoubt doubt)
{
  if (doubt == FM_DOUBT_NONE || trail->ending.fault_step > 0)
    return;
  if (doubt == FM_DOUBT_SLIGHT)
    {
      trail->suspect = statement;
      trail->suspect_step = trail->ending.n_crossings;
    }
  else if (doubt == FM_DOUBT_TRAILING)
    trail->trailing = trail->trailing != NULL ? trail->trailing : statement;
  else if (trail->doubt == NULL)
    trail->doubt = statement;
}

static void
add_footstep (Follower *self, FmTrail *trail, const FmStatement *statement, FmMove *move)
{
  FmFootstep *footstep = g_new (FmFootstep, 1);

  *footstep = (FmFootstep){ trail->last, statement, move != NULL ? fm_move_ref (move) : NULL };
  g_ptr_array_add (self->result->footsteps, footstep);
  fm_budget_take (self->answer->budget,
                  sizeof *footstep + FM_MOVE_SIZE (move != NULL ? move->n_seats : 0));
  trail->last = footstep;
  trail->ending.n_crossings++;
}

/* A crossing that cannot be made may show that something before it was misread. */
static void
lose (FmTrail *trail, const FmStatement *statement)
{
  const gboolean is_mirrored = statement->is_sided && trail->ending.n_crossings == 0
                               && statement->course.to == trail->state->boat;

  if (trail->suspect != NULL && trail->ending.n_crossings <= trail->suspect_step + 1)
    note_doubt (trail, trail->suspect, FM_DOUBT_GRAVE);
  if (is_mirrored || (trail->was_done && statement->has_verb))
    note_doubt (trail, statement, FM_DOUBT_GRAVE);
  trail->strain++;
  trail->is_lost = TRUE;
}

static void
make_move (Follower *self, FmTrail *trail, const FmStatement *statement, FmMove *move)
{
  FmEnding *ending = &trail->ending;
  FmState *state = trail->state;
  FmState moved = *state;

  if (!trail->is_lost && !fm_state_has_crew (state, move))
    lose (trail, statement);
  if (ending->fault_step == 0 && fm_judge_move (state, move).kind != FM_FAULT_NONE)
    ending->fault_step = ending->n_crossings + 1;
  if (!trail->is_lost && self->answer->lexicon->is_timed
      && __builtin_add_overflow (ending->elapsed, fm_judge_time (state, move), &ending->elapsed))
    ending->elapsed = G_MAXINT64;
  add_footstep (self, trail, statement, move);

  moved.boat = move->to;
  fm_state_unref (trail->before);
  trail->before = state;
  trail->state =
      fm_state_has_crew (state, move) ? fm_state_apply (state, move) : fm_state_new (&moved);
  ending->is_at_goal = fm_query_is_goal (self->answer->query, trail->state);
  trail->was_done |= ending->is_at_goal;
  trail->cargo = NULL;
}

/* After a fault, an unclear crossing is only counted. */
static void
fail (Follower *self, const FmTrail *trail, const FmStatement *statement, GError *error,
      GArray *into)
{
  g_auto (FmTrail) lost = copy_trail (trail);

  if (trail->ending.fault_step == 0)
    {
      note_error (self, error);
      return;
    }
  g_error_free (error);
  add_footstep (self, &lost, statement, NULL);
  lost.is_lost = TRUE;
  lost.cargo = NULL;
  keep (into, &lost);
}

static void
try_crew (Follower *self, const FmTrail *trail, const FmStatement *statement,
          const FmCrossing *crew, GArray *into)
{
  g_auto (FmTrail) next = copy_trail (trail);
  GError *error = NULL;
  g_autoptr (FmMove) move = fm_crossing_resolve (crew, trail->state, &next.picked, &error);

  if (move == NULL)
    {
      self->is_fatal |= trail->ending.fault_step == 0 && trail->strain == 0;
      fail (self, trail, statement, error, into);
      return;
    }
  /* Once it has had to turn "back" round, a trail may not do the same to "across". */
  next.strain += trail->strain > 0 && !trail->is_lost && statement->is_outward && !crew->is_return
                 && move->to == self->puzzle->boat.start;
  make_move (self, &next, statement, move);
  keep (into, &next);
}

static gboolean
goes_back_from_home (const FmCrossing *course, const FmState *state)
{
  return course->is_return && course->direction == 0 && course->to == FM_ANY_PLACE
         && course->from == FM_ANY_PLACE && state->boat == state->puzzle->boat.start;
}

/* "Returns", with the boat at the start, shows that a crossing is missing, or means "crosses once
 * more". In "takes the goat back across" it is the latter. */
static void
try_ways (Follower *self, const FmTrail *trail, const FmStatement *statement, FmCrossing *crew,
          GArray *into)
{
  if (goes_back_from_home (crew, trail->state) && !(statement->is_outward && statement->has_object))
    {
      g_auto (FmTrail) strained = copy_trail (trail);
      FmCrossing homeward = *crew;

      homeward.to = trail->state->boat;
      try_crew (self, trail, statement, &homeward, into);
      strained.strain++;
      if (!trail->is_lost && trail->last != NULL)
        try_crew (self, &strained, statement, crew, into);
    }
  else
    try_crew (self, trail, statement, crew, into);
}

static void
cross (Follower *self, const FmTrail *trail, const FmStatement *statement, const FmStatement *cargo,
       GArray *into)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) crews =
      fm_list_crews (self->answer, statement, cargo, trail->state, get_last_move (trail), &error);

  if (crews == NULL)
    fail (self, trail, statement, error, into);
  for (guint i = 0; crews != NULL && i < (trail->is_lost ? 1 : crews->len); i++)
    try_ways (self, trail, statement, crews->pdata[i], into);
}

/* "Fetches the fox and brings the goat back" leaves the fox's crossing unsaid. */
static void
cross_with_cargo (Follower *self, const FmTrail *trail, GArray *into)
{
  g_auto (FmTrail) next = copy_trail (trail);

  note_doubt (&next, trail->cargo, trail->cargo->is_taking ? FM_DOUBT_NONE : FM_DOUBT_GRAVE);
  cross (self, &next, trail->cargo, NULL, into);
}

/* Those whom a load puts aboard, besides who loads them. */
static FmActorSet
get_loaded (const Follower *self, const FmStatement *load)
{
  FmActorSet actors = { 0 };

  for (guint i = 0; i < load->n_who; i++)
    {
      const FmWho *who = fm_answer_get_who (self->answer, load, i);

      if (who->is_subject && load->has_object)
        continue;
      if (who->kind == FM_WHO_NAMED)
        fm_actor_set_add (&actors, who->mention.actor);
      else
        actors = fm_actor_set_union (actors, who->among);
    }
  return actors;
}

/* A pronoun or a missing subject names nobody. */
static gboolean
names_cargo (const Follower *self, const FmTrail *trail, const FmStatement *statement)
{
  FmActorSet named = get_loaded (self, statement);

  if (trail->cargo == NULL)
    return FALSE;
  if (statement->says == FM_SAYS_CROSSING && fm_answer_names_crew (self->answer, statement))
    named = fm_actor_set_union (named, fm_answer_get_actors (self->answer, statement));
  return !fm_actor_set_is_empty (fm_actor_set_intersect (get_loaded (self, trail->cargo), named));
}

static gboolean
starts_elsewhere (const FmCrossing *course, const FmState *state)
{
  return goes_back_from_home (course, state) || course->to == state->boat
         || (course->direction < 0 && state->boat == 0);
}

static void
follow_with_cargo (Follower *self, const FmTrail *trail)
{
  const FmStatement *statement = self->statement;
  const gboolean is_named = names_cargo (self, trail, statement);
  const gboolean is_turned =
      starts_elsewhere (&statement->course, trail->state) && !(is_named && statement->is_outward);

  if (!is_turned && (is_named || (!statement->has_object && !statement->is_alone)))
    {
      cross (self, trail, statement, is_named && statement->has_object ? NULL : trail->cargo,
             self->next);
      return;
    }

  g_autoptr (GArray) between = new_trails ();
  cross_with_cargo (self, trail, between);
  for (guint i = 0; i < between->len; i++)
    cross (self, &g_array_index (between, FmTrail, i), statement, NULL, self->next);
}

static gboolean
is_echo (const Follower *self, const FmTrail *trail)
{
  const FmStatement *statement = self->statement;
  const FmMove *last = get_last_move (trail);

  if (!statement->may_echo || last == NULL
      || (goes_back_from_home (&statement->course, trail->before)
          && !trail->last->statement->course.is_return))
    return FALSE;

  g_autoptr (GPtrArray) crews =
      fm_list_crews (self->answer, statement, NULL, trail->before, last, NULL);
  for (guint i = 0; crews != NULL && i < crews->len; i++)
    {
      g_autoptr (FmMove) move = fm_crossing_resolve (crews->pdata[i], trail->before, NULL, NULL);

      if (move != NULL && move->n_seats == last->n_seats && (trail->is_lost || move->to == last->to)
          && memcmp (move->seats, last->seats, last->n_seats * sizeof (FmSeat)) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
follow_crossing (Follower *self, FmTrail *trail)
{
  const FmStatement *statement = self->statement;

  if (trail->cargo == NULL && is_echo (self, trail))
    {
      keep (self->next, trail);
      return;
    }
  if (statement->is_optional)
    keep (self->next, trail);
  if (statement->may_begin && trail->last != NULL)
    {
      g_auto (FmTrail) fresh = begin_trail (self->answer->query);

      fresh.strain = trail->strain;
      fresh.restart = trail->restart != NULL && !fm_ending_equal (&trail->earlier, &trail->ending)
                          ? trail->restart
                          : statement;
      fresh.earlier =
          fresh.restart == statement ? trail->ending : (FmEnding){ .n_crossings = G_MAXUINT };
      cross (self, &fresh, statement, NULL, self->next);
    }
  if (statement->may_echo)
    note_doubt (trail, statement, FM_DOUBT_SLIGHT);
  if (trail->cargo != NULL)
    follow_with_cargo (self, trail);
  else
    cross (self, trail, statement, NULL, self->next);
}

static gboolean
has_just_crossed (const Follower *self, const FmTrail *trail)
{
  const FmMove *last = get_last_move (trail);
  const FmActorSet loaded = get_loaded (self, self->statement);

  for (guint i = 0; last != NULL && i < last->n_seats; i++)
    if (fm_actor_set_has (loaded, self->puzzle->members[last->seats[i].member].actor))
      return TRUE;
  return FALSE;
}

static void
follow_load (Follower *self, FmTrail *trail)
{
  if (trail->cargo != NULL && !names_cargo (self, trail, self->statement))
    {
      self->is_fatal = TRUE;
      contradict (self, "it loads the boat twice with no crossing between");
      return;
    }
  if (!self->statement->may_be_done || !has_just_crossed (self, trail))
    trail->cargo = self->statement;
  keep (self->next, trail);
}

static gboolean
is_any_at_boat (const FmTrail *trail, FmActorSet actors)
{
  for (guint actor = 0; fm_actor_set_pop (&actors, &actor);)
    if (fm_state_count (trail->state, actor, trail->state->boat) > 0)
      return TRUE;
  return FALSE;
}

static void
follow_drop (Follower *self, FmTrail *trail)
{
  const FmStatement *statement = self->statement;

  if (names_cargo (self, trail, statement))
    {
      cross_with_cargo (self, trail, self->next);
      return;
    }
  /* "drops the fox on the other side" may be all that is said of a crossing. */
  if (is_any_at_boat (trail, get_loaded (self, statement)) && !has_just_crossed (self, trail))
    note_doubt (trail, statement, statement->has_way ? FM_DOUBT_GRAVE : FM_DOUBT_SLIGHT);
  keep (self->next, trail);
}

static gboolean
holds (const Follower *self, const FmTrail *trail, Moment moment)
{
  return fm_banks_hold (self->answer, self->statement,
                        moment == MOMENT_BEFORE ? trail->before : trail->state,
                        moment == MOMENT_DURING ? get_last_move (trail) : NULL);
}

static void
follow_banks (Follower *self, FmTrail *trail)
{
  const FmStatement *banks = self->statement;
  const gboolean is_beside = banks->is_beside && !banks->is_loose;
  gboolean is_true = trail->is_lost || trail->last == NULL
                     || fm_banks_are_crew (self->answer, banks, get_last_move (trail));

  if (is_true || (banks->is_loose && trail->cargo != NULL))
    {
      keep (self->next, trail);
      return;
    }
  for (Moment moment = 0; moment < N_MOMENTS; moment++)
    {
      const guint bit = is_beside ? 1U << moment : 0;
      const gboolean may_hold = moment != MOMENT_BEFORE || banks->is_beside || banks->is_loose;

      if (may_hold && (trail->mistimed & bit) == 0 && holds (self, trail, moment))
        is_true = TRUE;
      else if (moment == MOMENT_BEFORE)
        trail->mistimed |= bit;
    }
  if (is_true)
    keep (self->next, trail);
  else
    contradict (self, "this is not how things stand after the crossing before it");
}

static void
follow_state (Follower *self, FmTrail *trail)
{
  const FmStatement *banks = self->statement;
  GError *error = NULL;

  if ((banks->state == NULL && banks->listed == 0)
      || ((trail->last == NULL || banks->state == NULL) && holds (self, trail, MOMENT_AFTER)
          && (banks->state == NULL || fm_state_equal (banks->state, trail->state))))
    {
      keep (self->next, trail);
      return;
    }

  g_autoptr (FmMove) move =
      trail->is_lost ? NULL : fm_banks_find_move (self->answer, banks, trail->state, &error);
  if (move == NULL)
    {
      fail (self, trail, banks,
            error != NULL ? error : g_error_new_literal (FM_ERROR, FM_ERROR_INPUT, ""), self->next);
      return;
    }
  make_move (self, trail, banks, move);
  keep (self->next, trail);
}

static void
follow (Follower *self, const FmTrail *from)
{
  const FmStatement *statement = self->statement;
  g_auto (FmTrail) trail = copy_trail (from);

  note_doubt (&trail, statement, statement->doubt);
  if (statement->says == FM_SAYS_BANKS && self->answer->lists_states)
    follow_state (self, &trail);
  else if (statement->says == FM_SAYS_BANKS)
    follow_banks (self, &trail);
  else if (statement->says == FM_SAYS_CROSSING && !self->answer->lists_states)
    follow_crossing (self, &trail);
  else if (statement->says == FM_SAYS_LOAD && !self->answer->lists_states)
    follow_load (self, &trail);
  else if (statement->says == FM_SAYS_DROP)
    follow_drop (self, &trail);
  else if (statement->says != FM_SAYS_UNCLEAR)
    keep (self->next, &trail);
}

typedef gboolean (*Test) (const FmTrail *trail, gconstpointer data);

/* Keeps only the trails that pass, unless none does. */
static void
prefer (GArray *trails, Test passes, gconstpointer data)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < trails->len && trails->len > 1; i++)
    has_any |= passes (&g_array_index (trails, FmTrail, i), data);
  for (guint i = trails->len; has_any && i-- > 0;)
    if (!passes (&g_array_index (trails, FmTrail, i), data))
      g_array_remove_index (trails, i);
}

static gboolean
has_strain (const FmTrail *trail, gconstpointer strain)
{
  return trail->strain == *(const guint *) strain;
}

static gboolean
is_on_time (const FmTrail *trail, gconstpointer statement)
{
  const gint64 duration = ((const FmStatement *) statement)->duration;

  return trail->is_lost || get_last_move (trail) == NULL || trail->last->statement != statement
         || duration == trail->ending.elapsed
         || duration == fm_judge_time (trail->before, get_last_move (trail));
}

static gboolean
is_chosen (const FmTrail *trail, gconstpointer data)
{
  const FmChoice *choice = data;
  g_autofree char *notation =
      fm_footstep_write_line (trail->last, trail->state->puzzle, choice->line);

  return g_str_equal (notation, choice->notation);
}

static void
narrow (GArray *trails, const FmStatement *statement)
{
  guint least = G_MAXUINT;

  for (guint i = 0; i < trails->len; i++)
    least = MIN (least, g_array_index (trails, FmTrail, i).strain);
  prefer (trails, has_strain, &least);
  if (statement->says == FM_SAYS_CROSSING && statement->duration != FM_NO_DURATION)
    prefer (trails, is_on_time, statement);
}

/* Makes the trails that the statement has left the present ones, unless it is a problem. */
static gboolean
advance (Follower *self)
{
  FmTrails *result = self->result;
  g_autoptr (GError) error = g_steal_pointer (&self->error);
  g_autoptr (GArray) next = self->next;

  self->next = new_trails ();
  if (next->len == 0 || next->len > FM_MAX_TRAILS || self->is_fatal)
    {
      result->problem = self->statement;
      result->cause = g_strdup (error != NULL ? error->message : NULL);
      if (next->len > FM_MAX_TRAILS)
        {
          g_free (result->cause);
          result->cause = g_strdup ("by here it could mean too many things; write the names");
        }
      return FALSE;
    }
  narrow (next, self->statement);
  g_array_unref (result->trails);
  result->trails = g_steal_pointer (&next);
  return TRUE;
}

/* An answer that ends with "fetches the goat" may mean that it crosses. */
static void
follow_last_cargo (Follower *self, const FmTrail *trail)
{
  if (trail->cargo == NULL || !trail->cargo->is_taking)
    keep (self->next, trail);
  if (trail->cargo != NULL)
    cross (self, trail, trail->cargo, NULL, self->next);
}

FmTrails *
fm_trails_follow (const FmAnswer *answer, const FmHints *hints)
{
  FmTrails *result = g_new (FmTrails, 1);
  Follower self = { answer, answer->puzzle, result, .next = new_trails () };
  const guint n_statements = answer->statements->len;
  g_auto (FmTrail) first = begin_trail (answer->query);

  *result =
      (FmTrails){ new_trails (), .footsteps = g_ptr_array_new_with_free_func (free_footstep) };
  keep (result->trails, &first);
  for (guint i = 0; i < n_statements && result->problem == NULL && fm_budget_poll (answer->budget);
       i++)
    {
      self.statement = fm_answer_get (answer, i);
      answer->budget->n_states = g_array_index (result->trails, FmTrail, 0).ending.n_crossings;
      for (guint j = 0; j < result->trails->len; j++)
        follow (&self, &g_array_index (result->trails, FmTrail, j));
      if (advance (&self) && i + 1 == n_statements)
        {
          for (guint j = 0; j < result->trails->len; j++)
            follow_last_cargo (&self, &g_array_index (result->trails, FmTrail, j));
          advance (&self);
        }
    }
  for (guint i = 0; hints != NULL && i < hints->n_choices; i++)
    prefer (result->trails, is_chosen, &hints->choices[i]);
  g_array_unref (self.next);
  return result;
}
