/* Every kind of rule is an expression, so blame needs to know none of them: it falls on the actors
 * that the true parts of the expression count. Inside count(), `own` blames only the copies for
 * which the test holds, which singles out the one wife whose husband is away. */

#include "fm-culprits.h"

typedef struct
{
  const FmSite *site;
  const FmState *state;
  const FmMove *move;
  GArray *culprits;
  gboolean is_pilot_only; /* inside pilot() */
} Finder;

static FmMarkSet
get_marks (const FmCensus *census, const FmSpread *spread)
{
  FmMarkSet marks = spread == census->pilot ? FM_MARK_PILOT : 0;

  for (guint i = 0; i < census->puzzle->n_counters; i++)
    marks |= spread->counters[i] > 0 ? FM_MARK_COUNTER (i) : 0;
  return marks;
}

/* Those of a census's @run who are of the @actors or have one of the @marks. */
static void
add_from_run (Finder *self, const FmRun *run, FmActorSet actors, FmMarkSet marks)
{
  const FmPuzzle *puzzle = self->site->puzzle;
  const FmGroup *group = &puzzle->groups[run->group];

  for (guint i = 0; i < group->n_members; i++)
    {
      const FmCulprit culprit = { puzzle->members[group->first_member + i].actor, run->first_copy,
                                  run->n_copies };
      const FmMarkSet own = get_marks (&self->site->census, &run->spreads[i]);

      if (run->spreads[i].at[self->site->place] > 0
          && (!self->is_pilot_only || (own & FM_MARK_PILOT) != 0)
          && (fm_actor_set_has (actors, culprit.actor) || (own & marks) != 0))
        g_array_append_val (self->culprits, culprit);
    }
}

static void
add_copies (Finder *self, FmActorSet actors, guint first_copy, guint n_copies)
{
  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    if (self->site->heads[actor] > 0)
      g_array_append_vals (self->culprits, &(FmCulprit){ actor, first_copy, n_copies }, 1);
}

static void
add_culprits (Finder *self, FmActorSet actors, FmMarkSet marks)
{
  if (!self->site->has_census)
    add_copies (self, actors, 0, G_MAXUINT);
  for (guint i = 0; self->site->has_census && i < self->site->census.n_runs; i++)
    add_from_run (self, &self->site->census.runs[i], actors, marks);
}

static FmActorSet
collect_own (const FmExpr *expr)
{
  if (expr == NULL)
    return (FmActorSet){ 0 };
  if (expr->op == FM_OP_OWN)
    return expr->set;
  return fm_actor_set_union (collect_own (expr->left), collect_own (expr->right));
}

static guint
count_at_site (const Finder *self, guint member, guint copy)
{
  if (self->move != NULL)
    return fm_move_count (self->move, member, copy);
  return fm_state_get_spread (self->state, member, copy)->at[self->site->place];
}

/* Asks the count of a site at which every copy of the party is like this one. */
static void
check_copies (Finder *self, const FmExpr *count, guint index, guint first_copy, guint n_copies)
{
  const FmPuzzle *puzzle = self->site->puzzle;
  const FmGroup *group = &puzzle->groups[index];
  g_auto (FmSite) site = { 0 };
  FmActorSet present = { 0 };

  if (group->party == FM_NO_PARTY || !fm_actor_set_has (count->set, group->party))
    return;

  fm_site_init (&site, puzzle);
  fm_site_begin_copies (&site, index, group->n_copies);
  for (guint member = group->first_member; member < group->first_member + group->n_members;
       member++)
    if (count_at_site (self, member, first_copy) > 0)
      {
        fm_site_add (&site, member, group->n_copies, count_at_site (self, member, first_copy));
        fm_actor_set_add (&present, puzzle->members[member].actor);
      }

  const FmExpr one_party = { FM_OP_COUNT, .set = fm_actor_set_of (group->party),
                             .left = count->left };
  FmSite alike = *self->site;
  alike.shares = site.shares;
  alike.counts = site.counts;
  if (fm_site_evaluate (&alike, &one_party) > 0)
    add_copies (self, fm_actor_set_intersect (present, collect_own (count->left)), first_copy,
                n_copies);
}

static void
check_census (Finder *self, const FmExpr *count)
{
  const FmCensus *census = &self->site->census;

  for (const FmRun *run = census->runs; run < census->runs + census->n_runs; run++)
    {
      const guint party = census->puzzle->groups[run->group].party;

      if (party != FM_NO_PARTY && fm_actor_set_has (count->set, party)
          && fm_site_test_copy (self->site, count->left, run->group, run->first_copy))
        add_from_run (self, run, collect_own (count->left), 0);
    }
}

static void
check_parties (Finder *self, const FmExpr *count)
{
  const FmMember *members = self->site->puzzle->members;

  for (guint i = 0; self->move != NULL && i < self->move->n_seats; i++)
    check_copies (self, count, members[self->move->seats[i].member].group,
                  self->move->seats[i].copy, 1);
  for (guint i = 0; self->move == NULL && i < self->state->n_runs; i++)
    check_copies (self, count, self->state->runs[i].group, self->state->runs[i].first_copy,
                  self->state->runs[i].n_copies);
}

/* Those who add nothing to a sum have no part in it. */
static void
add_contributors (Finder *self, const FmExpr *sum)
{
  const FmPuzzle *puzzle = self->site->puzzle;
  const guint counter = puzzle->properties[sum->value].counter;
  FmActorSet actors = sum->set;
  FmActorSet contributors = { 0 };

  for (guint actor; counter == FM_NO_COUNTER && fm_actor_set_pop (&actors, &actor);)
    if (puzzle->actors[actor].values[sum->value] != 0)
      fm_actor_set_add (&contributors, actor);
  add_culprits (self, contributors,
                counter != FM_NO_COUNTER ? FM_MARK_COUNTER (counter) : sum->marks);
}

/* @is_cause is set while @expr is true of the whole site, and is why the rule is broken. */
static void
examine (Finder *self, const FmExpr *expr, gboolean is_cause)
{
  if (expr == NULL || expr->op == FM_OP_AT
      || (is_cause && fm_site_evaluate (self->site, expr) == 0))
    return;

  if (expr->op == FM_OP_HEADS || expr->op == FM_OP_MAX || expr->op == FM_OP_MIN)
    add_culprits (self, expr->set, expr->marks);
  else if (expr->op == FM_OP_SUM)
    add_contributors (self, expr);
  else if (expr->op == FM_OP_COUNT)
    (self->site->has_census ? check_census : check_parties) (self, expr);

  Finder inner = *self;
  inner.is_pilot_only |= expr->op == FM_OP_PILOT;
  is_cause = is_cause && (expr->op == FM_OP_OR || expr->op == FM_OP_AND);
  examine (&inner, expr->left, is_cause);
  examine (&inner, expr->right, is_cause);
}

GArray *
fm_find_culprits (const FmState *state, const FmMove *move, const FmFault *fault)
{
  g_auto (FmSite) site = { 0 };
  Finder finder = { &site, state, move, g_array_new (FALSE, FALSE, sizeof (FmCulprit)), FALSE };

  fm_site_init (&site, state->puzzle);
  if (move != NULL)
    fm_judge_fill_crew (&site, state, move);
  else
    fm_judge_fill_place (&site, state,
                         fault->kind == FM_FAULT_RULE ? fault->place : state->boats[0]);

  if (fault->kind == FM_FAULT_RULE)
    examine (&finder, state->puzzle->rules[fault->rule].broken, TRUE);
  else if (fault->kind == FM_FAULT_TIRED
           || (fault->kind == FM_FAULT_COUNTER && fault->seat.count > 0))
    g_array_append_vals (
        finder.culprits,
        &(FmCulprit){ state->puzzle->members[fault->seat.member].actor, fault->seat.copy, 1 }, 1);
  else if (move != NULL)
    add_culprits (&finder, FM_EVERYONE, 0);
  return finder.culprits;
}
