/* Each member of the source has an image in the merged puzzle. The copies of merged groups line up
 * one after another; plain actors pool into one count. */

#include "fm-merge.h"

#include "fm-asking.h"
#include "fm-cast.h"
#include "fm-rewrite.h"

#define PLACES_ONLY (FM_ASKS_OWN | FM_ASKS_HEADS | FM_ASKS_COPIES | FM_ASKS_ELSEWHERE)

/* Where the puzzle keeps each of its expressions, or NULL in place of one. */
static GPtrArray *
list_roots (FmPuzzle *puzzle)
{
  GPtrArray *roots = g_ptr_array_new ();

  for (guint i = 0; i < puzzle->n_rules; i++)
    g_ptr_array_add (roots, &puzzle->rules[i].broken);
  for (guint i = 0; i < puzzle->n_remembered; i++)
    g_ptr_array_add (roots, &puzzle->remembered[i]);
  for (guint i = 0; i < puzzle->n_changes; i++)
    {
      g_ptr_array_add (roots, &puzzle->changes[i].value);
      g_ptr_array_add (roots, &puzzle->changes[i].when);
    }
  for (guint i = 0; i < puzzle->n_boats; i++)
    g_ptr_array_add (roots, &puzzle->boats[i].trip_time);
  g_ptr_array_add (roots, &puzzle->goal);
  g_ptr_array_add (roots, &puzzle->most);
  return roots;
}

/* The copy still borrows its expressions. */
static FmPuzzle *
copy_lists (const FmPuzzle *source)
{
  FmPuzzle *puzzle = g_atomic_rc_box_new (FmPuzzle);

  *puzzle = *source;
  puzzle->distinct = FALSE;
  puzzle->groups = NULL;
  puzzle->members = NULL;
  puzzle->actors = g_memdup2 (source->actors, source->n_actors * sizeof (FmActor));
  puzzle->parties = g_memdup2 (source->parties, source->n_parties * sizeof (FmParty));
  puzzle->rules = g_memdup2 (source->rules, source->n_rules * sizeof (FmRule));
  puzzle->changes = g_memdup2 (source->changes, source->n_changes * sizeof (FmCounterChange));
  puzzle->remembered = g_memdup2 (source->remembered, source->n_remembered * sizeof (FmExpr *));
  return puzzle;
}

static void
copy_borrowed (FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) roots = list_roots (puzzle);

  for (guint i = 0; i < roots->len; i++)
    *(FmExpr **) roots->pdata[i] = fm_expr_copy (*(FmExpr **) roots->pdata[i]);
  for (guint i = 0; i < puzzle->n_changes; i++)
    {
      FmSelector *who = &puzzle->changes[i].who;

      who->terms = g_memdup2 (who->terms, who->n_terms * sizeof (FmTerm));
    }
}

/* Drops the last reference to a copy, which fm_puzzle_unref() must not. */
static void
free_puzzle (FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) roots = list_roots (puzzle);

  for (guint i = 0; i < roots->len; i++)
    fm_expr_free (*(FmExpr **) roots->pdata[i]);
  for (guint i = 0; i < puzzle->n_changes; i++)
    g_free (puzzle->changes[i].who.terms);
  g_free (puzzle->remembered);
  g_free (puzzle->changes);
  g_free (puzzle->rules);
  g_free (puzzle->parties);
  g_free (puzzle->actors);
  g_free (puzzle->groups);
  g_free (puzzle->members);
  g_atomic_rc_box_release (puzzle);
}

static void
relax (FmPuzzle *puzzle)
{
  static FmExpr no_time = { .op = FM_OP_NUMBER };
  const guint n_rules = puzzle->n_rules;

  puzzle->n_rules = 0;
  for (guint i = 0; i < n_rules; i++)
    if (fm_asking_is_within (puzzle, puzzle->rules[i].broken, PLACES_ONLY))
      puzzle->rules[puzzle->n_rules++] = puzzle->rules[i];
  if (!fm_asking_is_within (puzzle, puzzle->goal, PLACES_ONLY))
    puzzle->goal = NULL;
  for (FmBoat *boat = puzzle->boats; boat < puzzle->boats + puzzle->n_boats; boat++)
    {
      boat->max_weight = FM_NO_LIMIT;
      if (!fm_asking_is_within (puzzle, boat->trip_time, PLACES_ONLY | FM_ASKS_PROPERTIES))
        boat->trip_time = &no_time;
    }
  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      puzzle->actors[i].max_trips = FM_NO_LIMIT;
      puzzle->actors[i].counters = 0;
    }

  puzzle->n_remembered = puzzle->n_counters = puzzle->n_changes = 0;
  puzzle->uses_pilot = FALSE;
  puzzle->cycle = 1;
  puzzle->deadline = FM_NO_LIMIT;
  puzzle->most = NULL;
}

/* Says with goals where the query ends. Returns whether they say all of it. */
static gboolean
aim (FmPuzzle *puzzle, const FmQuery *source)
{
  if (source->to == NULL)
    return TRUE;

  gboolean is_whole = source->to_memory == FM_MEMORY_NONE
                      || fm_puzzle_has_traits (source->puzzle, FM_TRAIT_MEMORYLESS);
  puzzle->goal = NULL;
  for (guint i = 0; i < puzzle->n_boats; i++)
    puzzle->boats[i].goal = source->to->boats[i];
  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      puzzle->actors[i].goal = fm_query_get_goal (source, i);
      is_whole &= puzzle->actors[i].goal != FM_ANY_PLACE;
    }
  return is_whole;
}

/* Those whom a state knows by name, or at least counts apart. */
static guint64
count_pieces (const FmPuzzle *puzzle)
{
  guint64 n_pieces = 0;

  for (guint i = 0; i < puzzle->n_groups; i++)
    n_pieces +=
        (guint64) puzzle->groups[i].n_members * (puzzle->distinct ? puzzle->groups[i].n_copies : 1);
  return n_pieces;
}

static gboolean
is_smaller (const FmPuzzle *merged, const FmPuzzle *source)
{
  return count_pieces (merged) < count_pieces (source)
         || (fm_cast_has_twins (source) && !fm_cast_has_twins (merged))
         || fm_puzzle_has_traits (merged, FM_TRAIT_MEMORYLESS)
                != fm_puzzle_has_traits (source, FM_TRAIT_MEMORYLESS);
}

static gboolean
rewrite (FmRewrite *draft, const FmQuery *source, FmMergeKind kind)
{
  const gboolean is_aimed = aim (draft->puzzle, source);

  if (kind == FM_MERGE_RELAXED)
    relax (draft->puzzle);
  copy_borrowed (draft->puzzle);
  if (kind == FM_MERGE_EXACTLY && !is_aimed)
    return FALSE;

  fm_rewrite_rules (draft->puzzle);
  if (fm_rewrite_parties (draft))
    fm_rewrite_rules (draft->puzzle);
  fm_rewrite_actors (draft);
  fm_cast_build (draft->puzzle);
  if (kind == FM_MERGE_EXACTLY)
    draft->puzzle->traits &= source->puzzle->traits;
  return is_smaller (draft->puzzle, source->puzzle);
}

static FmQuery *
start_merged (FmMerge *self, FmPuzzle *merged)
{
  g_auto (FmStateBuilder) image;

  fm_state_builder_init (&image, merged);
  fm_merge_project (self, self->source->from, &image);

  g_autoptr (FmState) start = fm_state_new (&image.state);
  return fm_query_new_between (merged, start, NULL, FM_MEMORY_NONE);
}

FmMerge *
fm_merge_new (FmQuery *source, FmMergeKind kind)
{
  FmRewrite draft = { .puzzle = copy_lists (source->puzzle) };
  guint member_of[FM_MAX_ACTORS] = { 0 };

  if (!rewrite (&draft, source, kind))
    {
      free_puzzle (draft.puzzle);
      return NULL;
    }

  FmMerge *self = g_new0 (FmMerge, 1);
  self->source = fm_query_ref (source);
  self->runs = g_array_new (FALSE, FALSE, sizeof (FmRun));
  for (guint i = 0; i < draft.puzzle->n_members; i++)
    member_of[draft.puzzle->members[i].actor] = i;
  for (guint i = 0; i < source->puzzle->n_actors; i++)
    {
      self->members[i] = member_of[draft.leaders[i]];
      self->first_copy[i] = draft.first_copy[i];
    }
  self->query = start_merged (self, draft.puzzle);
  return self;
}

void
fm_merge_free (FmMerge *self)
{
  FmPuzzle *merged = self->query->puzzle;

  fm_query_unref (self->query);
  free_puzzle (merged);
  fm_query_unref (self->source);
  g_array_unref (self->runs);
  g_free (self);
}

gboolean
fm_merge_is_pooled (const FmPuzzle *merged, guint member)
{
  const FmActor *actor = fm_cast_get_actor (merged, member);

  return actor->party == FM_NO_PARTY && !fm_actor_has_memory (actor);
}

/* The spreads of the image's run that is like @wanted, which is made if it is new. */
static FmSpread *
find_spreads (FmMerge *self, FmRun wanted, FmStateBuilder *image)
{
  const FmRun *runs = (const FmRun *) self->runs->data;
  guint i = self->runs->len;

  while (i > 0
         && (runs[i - 1].group > wanted.group
             || (runs[i - 1].group == wanted.group && runs[i - 1].first_copy > wanted.first_copy)))
    i--;
  if (i > 0 && runs[i - 1].group == wanted.group && runs[i - 1].first_copy == wanted.first_copy)
    return (FmSpread *) runs[i - 1].spreads;

  FmSpread *spreads = fm_state_builder_take_spreads (image, wanted.group);
  memset (spreads, 0, image->state.puzzle->groups[wanted.group].n_members * sizeof (FmSpread));
  wanted.spreads = spreads;
  g_array_insert_val (self->runs, i, wanted);
  return spreads;
}

static void
project_spread (FmMerge *self, const FmRun *run, guint actor, const FmSpread *spread,
                FmStateBuilder *image)
{
  const FmPuzzle *merged = image->state.puzzle;
  const guint member = self->members[actor];
  const guint group = merged->members[member].group;
  const gboolean pooled = fm_merge_is_pooled (merged, member);
  const FmRun wanted = { group, pooled ? 0 : self->first_copy[actor] + run->first_copy,
                         pooled ? 1 : run->n_copies, NULL };
  FmSpread *sum = find_spreads (self, wanted, image) + member - merged->groups[group].first_member;

  for (guint place = 0; place < merged->n_places; place++)
    sum->at[place] += (pooled ? run->n_copies : 1) * spread->at[place];
  if (fm_cast_get_actor (merged, member)->max_trips != FM_NO_LIMIT)
    sum->trips = spread->trips;
  if (merged->n_counters > 0)
    memcpy (sum->counters, spread->counters, sizeof sum->counters);
}

void
fm_merge_project (FmMerge *self, const FmState *state, FmStateBuilder *image)
{
  const FmPuzzle *source = state->puzzle;
  const FmPuzzle *merged = image->state.puzzle;
  const gsize n_spreads = fm_state_count_spreads (state);

  fm_state_builder_begin (image, n_spreads, n_spreads);
  memcpy (image->state.boats, state->boats, sizeof state->boats);
  if (merged->n_counters > 0)
    memcpy (image->state.counters, state->counters, sizeof state->counters);
  image->state.elapsed = merged->deadline != FM_NO_LIMIT ? state->elapsed : 0;
  image->state.turn = merged->cycle > 1 ? state->turn : 0;
  image->state.previous = merged->n_remembered > 0 ? state->previous : NULL;

  g_array_set_size (self->runs, 0);
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    for (guint i = 0; i < source->groups[run->group].n_members; i++)
      project_spread (self, run, source->members[source->groups[run->group].first_member + i].actor,
                      &run->spreads[i], image);
  for (guint i = 0; i < self->runs->len; i++)
    {
      const FmRun *run = &g_array_index (self->runs, FmRun, i);

      fm_state_builder_add_run (image, run->group, run->n_copies, run->spreads);
    }
}

/* Seats as many of @wanted as @run has at @place, and takes them off it. */
static void
board_from_run (const FmMerge *self, const FmRun *run, guint place, FmSeat *wanted, GArray *seats)
{
  const FmPuzzle *source = self->source->puzzle;
  const FmGroup *group = &source->groups[run->group];
  const gboolean pooled = fm_merge_is_pooled (self->query->puzzle, wanted->member);

  for (guint i = 0; i < group->n_members; i++)
    {
      const guint actor = source->members[group->first_member + i].actor;
      const guint on_hand = run->spreads[i].at[place];
      const guint first = pooled ? run->first_copy : wanted->copy - self->first_copy[actor];
      const guint n_copies = pooled ? run->n_copies : 1;

      if (on_hand == 0 || self->members[actor] != wanted->member
          || first - run->first_copy >= run->n_copies)
        continue;
      for (guint copy = first; copy < first + n_copies && wanted->count > 0; copy++)
        {
          const FmSeat seat = { group->first_member + i, copy, MIN (on_hand, wanted->count) };

          g_array_append_val (seats, seat);
          wanted->count -= seat.count;
        }
    }
}

FmMove *
fm_merge_lift (const FmMerge *self, const FmState *state, const FmMove *move)
{
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (FmSeat));
  FmMove lifted = *move;

  for (guint i = 0; i < move->n_seats; i++)
    {
      const guint first = seats->len;
      FmSeat wanted = move->seats[i];

      for (guint j = 0; j < state->n_runs && wanted.count > 0; j++)
        board_from_run (self, &state->runs[j], move->from, &wanted, seats);
      if (move->pilot.count > 0 && move->pilot.member == wanted.member
          && move->pilot.copy == wanted.copy)
        lifted.pilot = (FmSeat){ g_array_index (seats, FmSeat, first).member,
                                 g_array_index (seats, FmSeat, first).copy, 1 };
    }
  lifted.seats = (const FmSeat *) seats->data;
  lifted.n_seats = seats->len;
  return fm_move_new_full (state->puzzle, &lifted);
}

FmActorSet
fm_merge_find_swappable (const FmMerge *self, const FmState *image)
{
  const FmPuzzle *source = self->source->puzzle;
  const FmPuzzle *merged = self->query->puzzle;
  FmActorSet fixed = { 0 };

  for (const FmMember *one = source->members; one < source->members + source->n_members; one++)
    if ((!source->distinct && source->groups[one->group].n_copies > 1)
        || (one->size > 1 && fm_merge_is_pooled (merged, self->members[one->actor])))
      fm_actor_set_add (&fixed, merged->members[self->members[one->actor]].group);

  for (guint r = 0; image != NULL && r < image->n_runs; r++)
    {
      const FmRun *run = &image->runs[r];
      const guint first = merged->groups[run->group].first_member;

      if (run->first_copy > 0)
        fm_actor_set_add (&fixed, run->group);
      for (guint i = 0; i < merged->groups[run->group].n_members; i++)
        for (guint place = 0; place < merged->n_places; place++)
          if (run->spreads[i].at[place] % merged->members[first + i].size != 0)
            fm_actor_set_add (&fixed, run->group);
    }
  return fm_actor_set_subtract (FM_EVERYONE, fixed);
}

/* @ways times the ways to choose @n more after @n_before, or @enough. */
static guint64
choose (guint64 ways, guint n_before, guint n, guint64 enough)
{
  for (guint64 i = 1; i <= MIN (n, n_before) && ways < enough; i++)
    ways = ways * (MAX (n, n_before) + i) / i;
  return MIN (ways, enough);
}

guint64
fm_merge_count_sources (const FmState *image, FmActorSet swappable, guint64 enough)
{
  const FmPuzzle *merged = image->puzzle;
  guint64 ways = 1;

  for (const FmRun *run = image->runs; run < image->runs + image->n_runs; run++)
    {
      const gboolean pooled = fm_merge_is_pooled (merged, merged->groups[run->group].first_member);

      if (!fm_actor_set_has (swappable, run->group))
        continue;
      ways = choose (ways, run->first_copy, run->n_copies, enough);
      for (guint place = 0, n_before = 0; pooled && place < merged->n_places; place++)
        {
          ways = choose (ways, n_before, run->spreads->at[place], enough);
          n_before += run->spreads->at[place];
        }
    }
  return ways;
}
