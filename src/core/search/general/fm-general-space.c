/* Each successor is made in a state builder, has its interchangeable copies sorted, and is numbered
 * in a table of states, in the order of discovery.
 *
 * Invariant: every state in the table is canonical, and has been judged once. */

#include "fm-general-space.h"

#include "fm-moves.h"
#include "fm-state-table.h"

/* Making, sorting and looking up a successor, in steps of the budget. */
#define WORK_PER_SUCCESSOR 80

typedef struct
{
  guint32 step; /* its place among the steps, if the step there leads to it */
  guint16 rule; /* the number of rules if it breaks none */
  guint16 is_goal;
} Note;

typedef struct
{
  FmSpace space;
  FmPuzzle *puzzle;
  FmStateTable *table;
  FmArray notes;
  FmMoves moves;
  FmStateBuilder source;
  FmJudge judge;
  gboolean judges_crews_once; /* whatever their route */
  gsize rule_work;
} GeneralSpace;

static Note *
get_note (const GeneralSpace *self, guint32 state)
{
  return &fm_array_at (&self->notes, Note, state);
}

static guint32
rule_or_none (const GeneralSpace *self, guint rule)
{
  return rule < self->puzzle->n_rules ? rule : FM_NONE;
}

/* FM_NONE for an unsafe state that is not to be kept, as on failure. */
static guint32
number_state (GeneralSpace *self, const FmState *state, gboolean keep_unsafe)
{
  const guint32 known = fm_state_table_look_up (self->table, state);

  if (known != FM_NONE)
    return known;

  const Note note = {
    .rule = fm_judge_find_broken (&self->judge.place, state),
    .is_goal = fm_query_is_goal (self->space.query, state),
  };
  if ((note.rule < self->puzzle->n_rules && !keep_unsafe) || !fm_array_reserve (&self->notes, 1)
      || fm_state_table_add_last (self->table) == FM_NONE)
    return FM_NONE;
  *get_note (self, self->notes.len++) = note;
  return self->space.size++;
}

static guint32
add (FmSpace *space, const FmState *state)
{
  GeneralSpace *self = (GeneralSpace *) space;

  fm_budget_spend (space->budget, self->rule_work);
  return number_state (self, state, TRUE);
}

/* Different crews of interchangeable copies can lead to one state. The best of them stands for the
 * transition, in its own place in the order. */
static void
add_step (GeneralSpace *self, FmStep step)
{
  FmArray *steps = &self->space.steps;
  Note *note = get_note (self, step.state);

  if (note->step < steps->len && fm_array_at (steps, FmStep, note->step).state == step.state)
    {
      FmStep *rival = &fm_array_at (steps, FmStep, note->step);

      if (step.rule < rival->rule || (step.rule == rival->rule && step.time >= rival->time))
        return;
      rival->state = FM_NONE;
    }
  if (fm_array_append (steps, FmStep, step))
    note->step = steps->len - 1;
}

static void
drop_beaten_steps (FmArray *steps)
{
  gsize n_kept = 0;

  for (gsize i = 0; i < steps->len; i++)
    if (fm_array_at (steps, FmStep, i).state != FM_NONE)
      fm_array_at (steps, FmStep, n_kept++) = fm_array_at (steps, FmStep, i);
  steps->len = n_kept;
}

/* Lands the current move, whose crew is filled. Returns whether it reached a goal. */
static gboolean
land (GeneralSpace *self, guint rule_so_far, gboolean keep_invalid)
{
  FmJudge *judge = &self->judge;
  const gint64 time = self->puzzle->objective == FM_OBJECTIVE_TIME ? judge->crew.duration : 0;

  fm_budget_spend (self->space.budget, WORK_PER_SUCCESSOR);
  if (fm_judge_land (judge, &self->source.state, &self->moves.move).kind != FM_FAULT_NONE)
    return FALSE;
  fm_state_builder_sort (&judge->next);

  const guint32 next = number_state (self, &judge->next.state, keep_invalid);
  if (next == FM_NONE)
    return FALSE;

  const guint32 rule = rule_or_none (self, MIN (rule_so_far, get_note (self, next)->rule));
  if (rule == FM_NONE || keep_invalid)
    add_step (self, (FmStep){ next, rule, time });
  return rule == FM_NONE && get_note (self, next)->is_goal;
}

static gboolean
expand (FmSpace *space, guint32 state, FmSteps steps)
{
  GeneralSpace *self = (GeneralSpace *) space;
  const FmState *source = &self->source.state;
  const guint source_rule = get_note (self, state)->rule;
  guint rule = source_rule;

  space->steps.len = 0;
  fm_state_table_read (self->table, state, &self->source);
  fm_moves_begin (&self->moves, source);

  const gsize work = self->source.n_spreads + self->rule_work;
  while (space->budget->stop == FM_STOP_NONE && fm_moves_next (&self->moves))
    {
      if (space->max_states > 0 && space->size > space->max_states)
        {
          space->budget->n_states = space->size;
          return fm_budget_stop (space->budget, FM_STOP_STATES);
        }
      if (self->moves.is_new_crew || !self->judges_crews_once)
        {
          fm_budget_spend (space->budget, work);
          fm_judge_fill_crew (&self->judge.crew, source, &self->moves.move);
          rule = fm_site_find_broken (&self->judge.crew, source_rule);
        }
      if (rule < self->puzzle->n_rules && steps != FM_STEPS_ALL)
        continue;
      if (land (self, rule, steps == FM_STEPS_ALL) && steps == FM_STEPS_UNTIL_GOAL)
        break;
    }
  fm_budget_spend (space->budget, work);
  drop_beaten_steps (&space->steps);
  return space->budget->stop == FM_STOP_NONE;
}

static gboolean
is_goal (FmSpace *space, guint32 state)
{
  return get_note ((GeneralSpace *) space, state)->is_goal;
}

static guint32
get_rule (FmSpace *space, guint32 state)
{
  const GeneralSpace *self = (GeneralSpace *) space;

  return rule_or_none (self, get_note (self, state)->rule);
}

static const FmState *
peek (FmSpace *space, guint32 state)
{
  GeneralSpace *self = (GeneralSpace *) space;

  fm_state_table_read (self->table, state, &self->source);
  return &self->source.state;
}

static gboolean
extend (FmSpace *space, FmPath *path, guint32 state, guint32 next)
{
  fm_path_append_move_to (path, peek (space, next));
  return fm_budget_poll (space->budget);
}

static void
clear (FmSpace *space)
{
  GeneralSpace *self = (GeneralSpace *) space;

  fm_state_table_free (self->table);
  fm_array_clear (&self->notes);
  fm_moves_clear (&self->moves);
  fm_state_builder_clear (&self->source);
  fm_judge_clear (&self->judge);
}

FmSpace *
fm_general_space_new (FmQuery *query, FmSteps steps, gboolean is_sparse, FmBudget *budget)
{
  static const FmSpaceClass class = { add, expand, is_goal, get_rule, peek, extend, clear };
  GeneralSpace *self = fm_space_alloc (sizeof (GeneralSpace), &class, query, budget);

  self->puzzle = query->puzzle;
  self->table = fm_state_table_new (self->puzzle, budget);
  self->notes = FM_ARRAY (Note, budget);
  fm_moves_init (&self->moves, self->puzzle, budget);
  fm_state_builder_init (&self->source, self->puzzle);
  fm_judge_init (&self->judge, self->puzzle);
  self->judges_crews_once =
      fm_puzzle_has_traits (self->puzzle, FM_TRAIT_ONE_BOAT | FM_TRAIT_LOCAL_RULES)
      && !self->puzzle->needs_census;
  self->rule_work = fm_space_measure_rules (self->puzzle);
  return &self->space;
}
