/* Follows all readings of an answer side by side, each as a branch through the states.
 *
 * A branch is dropped only for going against the writer: a state or a time that is written beside a
 * move, or a boat or a crew that is not there. The rules are asked only to note where a branch
 * first goes wrong, and a branch that breaks them lives as long as any other. */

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
  FmBranches *result;
  GArray *next; /* the branches that the claim leaves */
  const FmClaim *claim;
  GError *error;     /* why a branch has ended at it */
  gboolean is_fatal; /* that leaves the answer unreadable, even if others go on */
} Follower;

static void
clear_branch (gpointer data)
{
  FmBranch *branch = data;

  fm_state_unref (branch->state);
  fm_state_unref (branch->before);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmBranch, clear_branch)

static FmBranch
copy_branch (const FmBranch *branch)
{
  fm_state_ref (branch->state);
  fm_state_ref (branch->before);
  return *branch;
}

static GArray *
new_branches (void)
{
  GArray *branches = g_array_new (FALSE, FALSE, sizeof (FmBranch));

  g_array_set_clear_func (branches, clear_branch);
  return branches;
}

static FmBranch
begin_branch (const FmQuery *query)
{
  return (FmBranch){ fm_state_ref (query->from), fm_state_ref (query->from),
                     .ending.is_at_goal = fm_query_is_goal (query, query->from) };
}

static void
free_footstep (gpointer data)
{
  g_clear_pointer (&((FmFootstep *) data)->move, fm_move_unref);
  g_free (data);
}

void
fm_branches_free (FmBranches *self)
{
  g_array_unref (self->branches);
  g_ptr_array_unref (self->footsteps);
  g_free (self->cause);
  g_free (self);
}

gboolean
fm_ending_equal (const FmEnding *a, const FmEnding *b)
{
  return a->n_crossings == b->n_crossings && a->fault_step == b->fault_step
         && (a->fault_step > 0
             || (a->elapsed == b->elapsed && a->score == b->score
                 && a->is_at_goal == b->is_at_goal));
}

static const FmMove *
get_last_move (const FmBranch *branch)
{
  return branch->last != NULL ? branch->last->move : NULL;
}

static gboolean
are_same_move (const FmMove *a, const FmMove *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->boat == b->boat && a->from == b->from && a->to == b->to && a->n_seats == b->n_seats
         && memcmp (a->seats, b->seats, a->n_seats * sizeof (FmSeat)) == 0;
}

/* Whether nothing that follows could tell them apart. */
static gboolean
are_alike (const FmBranch *a, const FmBranch *b)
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
keep (GArray *branches, const FmBranch *branch)
{
  for (guint i = 0; i < branches->len; i++)
    if (are_alike (&g_array_index (branches, FmBranch, i), branch))
      return;
  if (branches->len <= FM_MAX_BRANCHES)
    g_array_append_vals (branches, (FmBranch[]){ copy_branch (branch) }, 1);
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
note_doubt (FmBranch *branch, const FmClaim *claim, FmDoubt doubt)
{
  if (doubt == FM_DOUBT_NONE || branch->ending.fault_step > 0)
    return;
  if (doubt == FM_DOUBT_SLIGHT)
    {
      branch->suspect = claim;
      branch->suspect_step = branch->ending.n_crossings;
    }
  else if (doubt == FM_DOUBT_TRAILING)
    branch->trailing = branch->trailing != NULL ? branch->trailing : claim;
  else if (branch->doubt == NULL)
    branch->doubt = claim;
}

static void
add_footstep (Follower *self, FmBranch *branch, const FmClaim *claim, FmMove *move)
{
  FmFootstep *footstep = g_new (FmFootstep, 1);

  *footstep = (FmFootstep){ branch->last, claim, move != NULL ? fm_move_ref (move) : NULL };
  g_ptr_array_add (self->result->footsteps, footstep);
  fm_budget_take (self->answer->budget,
                  sizeof *footstep + FM_MOVE_SIZE (move != NULL ? move->n_seats : 0));
  branch->last = footstep;
  branch->ending.n_crossings++;
}

/* A crossing that cannot be made may show that something before it was misread. */
static void
lose (FmBranch *branch, const FmClaim *claim)
{
  const gboolean is_mirrored = claim->is_sided && branch->ending.n_crossings == 0
                               && claim->course.to == branch->state->boats[0];

  if (branch->suspect != NULL && branch->ending.n_crossings <= branch->suspect_step + 1)
    note_doubt (branch, branch->suspect, FM_DOUBT_GRAVE);
  if (is_mirrored || (branch->was_done && claim->has_verb))
    note_doubt (branch, claim, FM_DOUBT_GRAVE);
  branch->strain++;
  branch->is_lost = TRUE;
}

static void
make_move (Follower *self, FmBranch *branch, const FmClaim *claim, FmMove *move)
{
  FmEnding *ending = &branch->ending;
  FmState *state = branch->state;
  FmState moved = *state;

  if (!branch->is_lost && !fm_state_has_crew (state, move))
    lose (branch, claim);
  if (ending->fault_step == 0 && fm_judge_move (state, move).kind != FM_FAULT_NONE)
    ending->fault_step = ending->n_crossings + 1;
  if (!branch->is_lost && self->answer->lexicon->is_timed
      && __builtin_add_overflow (ending->elapsed, fm_judge_time (state, move), &ending->elapsed))
    ending->elapsed = G_MAXINT64;
  add_footstep (self, branch, claim, move);

  moved.boats[move->boat] = move->to;
  fm_state_unref (branch->before);
  branch->before = state;
  branch->state =
      fm_state_has_crew (state, move) ? fm_state_apply (state, move) : fm_state_new (&moved);
  ending->is_at_goal = fm_query_is_goal (self->answer->query, branch->state);
  ending->score = ending->is_at_goal ? fm_state_get_score (branch->state) : 0;
  branch->was_done |= ending->is_at_goal;
  branch->cargo = NULL;
}

/* After a fault, an unclear crossing is only counted. */
static void
fail (Follower *self, const FmBranch *branch, const FmClaim *claim, GError *error, GArray *into)
{
  g_auto (FmBranch) lost = copy_branch (branch);

  if (branch->ending.fault_step == 0)
    {
      note_error (self, error);
      return;
    }
  g_error_free (error);
  add_footstep (self, &lost, claim, NULL);
  lost.is_lost = TRUE;
  lost.cargo = NULL;
  keep (into, &lost);
}

/* Whether "back" or "across" must be turned round for the writer to mean @move. */
static gboolean
is_strained (const Follower *self, const FmBranch *branch, const FmClaim *claim,
             const FmCrossing *crew, const FmMove *move)
{
  const guint home = self->puzzle->boats[0].start;

  if (self->puzzle->n_boats > 1)
    return crew->boat == 0 && crew->is_return && move->from == home
           && self->puzzle->boats[move->boat].start == home;
  /* Once it has had to turn "back" round, a branch may not do the same to "across". */
  return branch->strain > 0 && !branch->is_lost && claim->is_outward && !crew->is_return
         && move->to == home;
}

static void
try_crew (Follower *self, const FmBranch *branch, const FmClaim *claim, const FmCrossing *crew,
          GArray *into)
{
  FmActorSet picked = branch->picked;
  GError *error = NULL;
  g_autoptr (GPtrArray) moves = fm_crossing_list_moves (crew, branch->state, &picked, &error);

  if (moves == NULL)
    {
      self->is_fatal |= branch->ending.fault_step == 0 && branch->strain == 0;
      fail (self, branch, claim, error, into);
      return;
    }
  for (guint i = 0; i < (branch->ending.fault_step > 0 ? 1 : moves->len); i++)
    {
      g_auto (FmBranch) next = copy_branch (branch);

      next.picked = picked;
      next.strain += is_strained (self, branch, claim, crew, moves->pdata[i]);
      make_move (self, &next, claim, moves->pdata[i]);
      keep (into, &next);
    }
}

/* Where the boat of @course is; FM_ANY_PLACE if it does not say which of several. */
static guint
find_boat (const FmCrossing *course, const FmState *state)
{
  return course->boat > 0 || state->puzzle->n_boats == 1 ? state->boats[MAX (course->boat, 1) - 1]
                                                         : FM_ANY_PLACE;
}

/* A boat that began on the far side may go "back" either way. */
static gboolean
goes_back_from_home (const FmCrossing *course, const FmState *state)
{
  const guint home = state->puzzle->boats[0].start;

  return course->is_return && course->direction == 0 && course->to == FM_ANY_PLACE
         && course->from == FM_ANY_PLACE && find_boat (course, state) == home
         && state->puzzle->boats[MAX (course->boat, 1) - 1].start == home;
}

/* "Returns", with the boat at the start, shows that a crossing is missing, or means "crosses once
 * more". In "takes the goat back across" it is the latter. */
static void
try_ways (Follower *self, const FmBranch *branch, const FmClaim *claim, FmCrossing *crew,
          GArray *into)
{
  if (goes_back_from_home (crew, branch->state) && !(claim->is_outward && claim->has_object))
    {
      g_auto (FmBranch) strained = copy_branch (branch);
      FmCrossing homeward = *crew;

      homeward.to = find_boat (crew, branch->state);
      try_crew (self, branch, claim, &homeward, into);
      strained.strain++;
      if (!branch->is_lost && branch->last != NULL)
        try_crew (self, &strained, claim, crew, into);
    }
  else
    try_crew (self, branch, claim, crew, into);
}

static void
cross (Follower *self, const FmBranch *branch, const FmClaim *claim, const FmClaim *cargo,
       GArray *into)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) crews =
      fm_list_crews (self->answer, claim, cargo, branch->state, get_last_move (branch), &error);

  if (crews == NULL)
    fail (self, branch, claim, error, into);
  for (guint i = 0; crews != NULL && i < (branch->is_lost ? 1 : crews->len); i++)
    try_ways (self, branch, claim, crews->pdata[i], into);
}

/* "Fetches the fox and brings the goat back" leaves the fox's crossing unsaid. */
static void
cross_with_cargo (Follower *self, const FmBranch *branch, GArray *into)
{
  g_auto (FmBranch) next = copy_branch (branch);

  note_doubt (&next, branch->cargo, branch->cargo->is_taking ? FM_DOUBT_NONE : FM_DOUBT_GRAVE);
  cross (self, &next, branch->cargo, NULL, into);
}

/* Those whom a load puts aboard, besides who loads them. */
static FmActorSet
get_loaded (const Follower *self, const FmClaim *load)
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
names_cargo (const Follower *self, const FmBranch *branch, const FmClaim *claim)
{
  FmActorSet named = get_loaded (self, claim);

  if (branch->cargo == NULL)
    return FALSE;
  if (claim->says == FM_SAYS_CROSSING && fm_answer_names_crew (self->answer, claim))
    named = fm_actor_set_union (named, fm_answer_get_actors (self->answer, claim));
  return !fm_actor_set_is_empty (fm_actor_set_intersect (get_loaded (self, branch->cargo), named));
}

static gboolean
starts_elsewhere (const FmCrossing *course, const FmState *state)
{
  const guint place = find_boat (course, state);

  return goes_back_from_home (course, state) || (place != FM_ANY_PLACE && course->to == place)
         || (course->direction < 0 && place == 0);
}

static void
follow_with_cargo (Follower *self, const FmBranch *branch)
{
  const FmClaim *claim = self->claim;
  const gboolean is_named = names_cargo (self, branch, claim);
  const gboolean is_turned =
      starts_elsewhere (&claim->course, branch->state) && !(is_named && claim->is_outward);

  if (!is_turned && (is_named || (!claim->has_object && !claim->is_alone)))
    {
      cross (self, branch, claim, is_named && claim->has_object ? NULL : branch->cargo, self->next);
      return;
    }

  g_autoptr (GArray) between = new_branches ();
  cross_with_cargo (self, branch, between);
  for (guint i = 0; i < between->len; i++)
    cross (self, &g_array_index (between, FmBranch, i), claim, NULL, self->next);
}

static gboolean
is_echo (const Follower *self, const FmBranch *branch)
{
  const FmClaim *claim = self->claim;
  const FmMove *last = get_last_move (branch);

  if (!claim->may_echo || last == NULL
      || (goes_back_from_home (&claim->course, branch->before)
          && !branch->last->claim->course.is_return))
    return FALSE;

  g_autoptr (GPtrArray) crews =
      fm_list_crews (self->answer, claim, NULL, branch->before, last, NULL);
  for (guint i = 0; crews != NULL && i < crews->len; i++)
    {
      g_autoptr (FmMove) move = fm_crossing_resolve (crews->pdata[i], branch->before, NULL, NULL);

      if (move != NULL && move->boat == last->boat && move->n_seats == last->n_seats
          && (branch->is_lost || move->to == last->to)
          && memcmp (move->seats, last->seats, last->n_seats * sizeof (FmSeat)) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
follow_crossing (Follower *self, FmBranch *branch)
{
  const FmClaim *claim = self->claim;

  if (branch->cargo == NULL && is_echo (self, branch))
    {
      keep (self->next, branch);
      return;
    }
  if (claim->is_optional)
    keep (self->next, branch);
  if (claim->may_begin && branch->last != NULL)
    {
      g_auto (FmBranch) fresh = begin_branch (self->answer->query);

      fresh.strain = branch->strain;
      fresh.restart =
          branch->restart != NULL && !fm_ending_equal (&branch->earlier, &branch->ending)
              ? branch->restart
              : claim;
      fresh.earlier =
          fresh.restart == claim ? branch->ending : (FmEnding){ .n_crossings = G_MAXUINT };
      cross (self, &fresh, claim, NULL, self->next);
    }
  if (claim->may_echo)
    note_doubt (branch, claim, FM_DOUBT_SLIGHT);
  if (branch->cargo != NULL)
    follow_with_cargo (self, branch);
  else
    cross (self, branch, claim, NULL, self->next);
}

static gboolean
has_just_crossed (const Follower *self, const FmBranch *branch)
{
  const FmMove *last = get_last_move (branch);
  const FmActorSet loaded = get_loaded (self, self->claim);

  for (guint i = 0; last != NULL && i < last->n_seats; i++)
    if (fm_actor_set_has (loaded, self->puzzle->members[last->seats[i].member].actor))
      return TRUE;
  return FALSE;
}

static void
follow_load (Follower *self, FmBranch *branch)
{
  if (branch->cargo != NULL && !names_cargo (self, branch, self->claim))
    {
      self->is_fatal = TRUE;
      contradict (self, "it loads the boat twice with no crossing between");
      return;
    }
  if (!self->claim->may_be_done || !has_just_crossed (self, branch))
    branch->cargo = self->claim;
  keep (self->next, branch);
}

static gboolean
is_any_at_boat (const FmBranch *branch, FmActorSet actors)
{
  for (guint actor = 0; fm_actor_set_pop (&actors, &actor);)
    for (guint i = 0; i < branch->state->puzzle->n_boats; i++)
      if (fm_state_count (branch->state, actor, branch->state->boats[i]) > 0)
        return TRUE;
  return FALSE;
}

static void
follow_drop (Follower *self, FmBranch *branch)
{
  const FmClaim *claim = self->claim;

  if (names_cargo (self, branch, claim))
    {
      cross_with_cargo (self, branch, self->next);
      return;
    }
  /* "drops the fox on the other side" may be all that is said of a crossing. */
  if (is_any_at_boat (branch, get_loaded (self, claim)) && !has_just_crossed (self, branch))
    note_doubt (branch, claim, claim->has_way ? FM_DOUBT_GRAVE : FM_DOUBT_SLIGHT);
  keep (self->next, branch);
}

static gboolean
holds (const Follower *self, const FmBranch *branch, Moment moment)
{
  return fm_banks_hold (self->answer, self->claim,
                        moment == MOMENT_BEFORE ? branch->before : branch->state,
                        moment == MOMENT_DURING ? get_last_move (branch) : NULL);
}

static void
follow_banks (Follower *self, FmBranch *branch)
{
  const FmClaim *banks = self->claim;
  const gboolean is_beside = banks->is_beside && !banks->is_loose;
  gboolean is_true = branch->is_lost || branch->last == NULL
                     || fm_banks_are_crew (self->answer, banks, get_last_move (branch));

  if (is_true || (banks->is_loose && branch->cargo != NULL))
    {
      keep (self->next, branch);
      return;
    }
  for (Moment moment = 0; moment < N_MOMENTS; moment++)
    {
      const guint bit = is_beside ? 1U << moment : 0;
      const gboolean may_hold = moment != MOMENT_BEFORE || banks->is_beside || banks->is_loose;

      if (may_hold && (branch->mistimed & bit) == 0 && holds (self, branch, moment))
        is_true = TRUE;
      else if (moment == MOMENT_BEFORE)
        branch->mistimed |= bit;
    }
  if (is_true)
    keep (self->next, branch);
  else
    contradict (self, "this is not how things stand after the crossing before it");
}

static void
follow_state (Follower *self, FmBranch *branch)
{
  const FmClaim *banks = self->claim;
  GError *error = NULL;

  if ((banks->state == NULL && banks->listed == 0)
      || ((branch->last == NULL || banks->state == NULL) && holds (self, branch, MOMENT_AFTER)
          && (banks->state == NULL || fm_state_equal (banks->state, branch->state))))
    {
      keep (self->next, branch);
      return;
    }

  g_autoptr (GPtrArray) moves =
      branch->is_lost ? NULL : fm_banks_list_moves (self->answer, banks, branch->state, &error);
  if (moves == NULL)
    {
      fail (self, branch, banks,
            error != NULL ? error : g_error_new_literal (FM_ERROR, FM_ERROR_INPUT, ""), self->next);
      return;
    }
  for (guint i = 0; i < moves->len; i++)
    {
      g_auto (FmBranch) next = copy_branch (branch);

      make_move (self, &next, banks, moves->pdata[i]);
      keep (self->next, &next);
    }
}

static void
follow (Follower *self, const FmBranch *from)
{
  const FmClaim *claim = self->claim;
  g_auto (FmBranch) branch = copy_branch (from);

  note_doubt (&branch, claim, claim->doubt);
  if (claim->says == FM_SAYS_BANKS && self->answer->lists_states)
    follow_state (self, &branch);
  else if (claim->says == FM_SAYS_BANKS)
    follow_banks (self, &branch);
  else if (claim->says == FM_SAYS_CROSSING && !self->answer->lists_states)
    follow_crossing (self, &branch);
  else if (claim->says == FM_SAYS_LOAD && !self->answer->lists_states)
    follow_load (self, &branch);
  else if (claim->says == FM_SAYS_DROP)
    follow_drop (self, &branch);
  else if (claim->says != FM_SAYS_UNCLEAR)
    keep (self->next, &branch);
}

typedef gboolean (*Test) (const FmBranch *branch, gconstpointer data);

/* Keeps only the branches that pass, unless none does. */
static void
prefer (GArray *branches, Test passes, gconstpointer data)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < branches->len && branches->len > 1; i++)
    has_any |= passes (&g_array_index (branches, FmBranch, i), data);
  for (guint i = branches->len; has_any && i-- > 0;)
    if (!passes (&g_array_index (branches, FmBranch, i), data))
      g_array_remove_index (branches, i);
}

static gboolean
has_strain (const FmBranch *branch, gconstpointer strain)
{
  return branch->strain == *(const guint *) strain;
}

static gboolean
is_on_time (const FmBranch *branch, gconstpointer claim)
{
  const gint64 duration = ((const FmClaim *) claim)->duration;

  return branch->is_lost || get_last_move (branch) == NULL || branch->last->claim != claim
         || duration == branch->ending.elapsed
         || duration == fm_judge_time (branch->before, get_last_move (branch));
}

static gboolean
is_chosen (const FmBranch *branch, gconstpointer data)
{
  const FmChoice *choice = data;
  g_autofree char *notation =
      fm_footstep_write_line (branch->last, branch->state->puzzle, choice->line);

  return g_str_equal (notation, choice->notation);
}

static void
narrow (GArray *branches, const FmClaim *claim)
{
  guint least = G_MAXUINT;

  for (guint i = 0; i < branches->len; i++)
    least = MIN (least, g_array_index (branches, FmBranch, i).strain);
  prefer (branches, has_strain, &least);
  if (claim->says == FM_SAYS_CROSSING && claim->duration != FM_NO_DURATION)
    prefer (branches, is_on_time, claim);
}

/* Makes the branches that the claim has left the present ones, unless it is a problem. */
static gboolean
advance (Follower *self)
{
  FmBranches *result = self->result;
  g_autoptr (GError) error = g_steal_pointer (&self->error);
  g_autoptr (GArray) next = self->next;

  self->next = new_branches ();
  if (next->len == 0 || next->len > FM_MAX_BRANCHES || self->is_fatal)
    {
      result->problem = self->claim;
      result->cause = g_strdup (error != NULL ? error->message : NULL);
      if (next->len > FM_MAX_BRANCHES)
        {
          g_free (result->cause);
          result->cause = g_strdup ("by here it could mean too many things; write the names");
        }
      return FALSE;
    }
  narrow (next, self->claim);
  g_array_unref (result->branches);
  result->branches = g_steal_pointer (&next);
  return TRUE;
}

/* An answer that ends with "fetches the goat" may mean that it crosses. */
static void
follow_last_cargo (Follower *self, const FmBranch *branch)
{
  if (branch->cargo == NULL || !branch->cargo->is_taking)
    keep (self->next, branch);
  if (branch->cargo != NULL)
    cross (self, branch, branch->cargo, NULL, self->next);
}

FmBranches *
fm_branches_follow (const FmAnswer *answer, const FmHints *hints)
{
  FmBranches *result = g_new (FmBranches, 1);
  Follower self = { answer, answer->puzzle, result, .next = new_branches () };
  const guint n_claims = answer->claims->len;
  g_auto (FmBranch) first = begin_branch (answer->query);

  *result =
      (FmBranches){ new_branches (), .footsteps = g_ptr_array_new_with_free_func (free_footstep) };
  keep (result->branches, &first);
  for (guint i = 0; i < n_claims && result->problem == NULL && fm_budget_poll (answer->budget); i++)
    {
      self.claim = fm_answer_get (answer, i);
      answer->budget->n_states = g_array_index (result->branches, FmBranch, 0).ending.n_crossings;
      for (guint j = 0; j < result->branches->len; j++)
        follow (&self, &g_array_index (result->branches, FmBranch, j));
      if (advance (&self) && i + 1 == n_claims)
        {
          for (guint j = 0; j < result->branches->len; j++)
            follow_last_cargo (&self, &g_array_index (result->branches, FmBranch, j));
          advance (&self);
        }
    }
  for (guint i = 0; hints != NULL && i < hints->n_choices; i++)
    prefer (result->branches, is_chosen, &hints->choices[i]);
  g_array_unref (self.next);
  return result;
}
