/* States are told apart by their images in the merged puzzle. The first with each image stands for
 * the rest, and is expanded in the whole space. */

#include "fm-folded-space.h"

#include "fm-all-states.h"
#include "fm-merge.h"
#include "fm-state-table.h"

/* A folded state costs more than a whole one, so they have to be this many times fewer. */
#define MIN_GAIN 16
#define MAX_IMAGES (1 << 24)

typedef struct
{
  FmSpace space;
  FmSpace *whole;
  FmMerge *merge;
  FmStateBuilder image;
  FmStateTable *images;
  FmArray firsts;  /* for each number, its state in the whole space */
  FmArray numbers; /* for each of those states, its number plus 1; or 0 */
} FoldedSpace;

/* Whether states with one image differ only by swapping the @swappable. Three lions and two tigers
 * may merge into five cats, but there are more ways to choose two lions than two tigers. */
static gboolean
merges_only (const FmMerge *merge, FmActorSet swappable)
{
  const FmPuzzle *source = merge->source->puzzle;
  const FmPuzzle *merged = merge->query->puzzle;
  FmActorSet seen = { 0 };

  for (const FmMember *one = source->members; one < source->members + source->n_members; one++)
    {
      const guint image = merge->members[one->actor];
      const guint group = merged->members[image].group;

      if (one->number > 0 && !fm_merge_is_pooled (merged, image))
        return FALSE;
      if (!fm_actor_set_has (swappable, group)
          && (fm_actor_set_has (seen, image) || source->groups[one->group].n_copies > 1))
        return FALSE;
      fm_actor_set_add (&seen, image);
    }
  return TRUE;
}

static FmMerge *
merge_names (FmQuery *query, gboolean for_tallies)
{
  if (!fm_puzzle_has_traits (query->puzzle, FM_TRAIT_MEMORYLESS | FM_TRAIT_ROLES_ONLY))
    return NULL;

  g_autoptr (FmMerge) merge = fm_merge_new (query, FM_MERGE_EXACTLY);
  if (merge == NULL
      || !merges_only (merge,
                       fm_merge_find_swappable (merge, for_tallies ? merge->query->from : NULL)))
    return NULL;
  return g_steal_pointer (&merge);
}

gboolean
fm_folded_space_is_worthwhile (FmQuery *query, gboolean for_tallies)
{
  if (!fm_puzzle_has_traits (query->puzzle, FM_TRAIT_MEMORYLESS)
      || fm_all_states_count (query->puzzle, FM_ORDERED_STATES) <= FM_ORDERED_STATES)
    return FALSE;

  g_autoptr (FmMerge) merge = merge_names (query, for_tallies);
  if (merge == NULL)
    return FALSE;

  const guint32 needed = MIN_GAIN * fm_all_states_count (merge->query->puzzle, MAX_IMAGES);
  return fm_all_states_count (query->puzzle, needed) > needed;
}

static guint32
get_first (const FoldedSpace *self, guint32 state)
{
  return fm_array_at (&self->firsts, guint32, state);
}

static guint32
number_image (FoldedSpace *self, guint32 state)
{
  const FmState *source = self->whole->class->peek (self->whole, state);

  fm_budget_spend (self->space.budget, 50 + 8 * fm_state_count_spreads (source));
  fm_merge_project (self->merge, source, &self->image);
  fm_state_builder_sort (&self->image);

  const guint32 known = fm_state_table_look_up (self->images, &self->image.state);
  if (known != FM_NONE)
    return known;
  if (!fm_array_reserve (&self->firsts, 1) || fm_state_table_add_last (self->images) == FM_NONE)
    return FM_NONE;
  fm_array_at (&self->firsts, guint32, self->firsts.len++) = state;
  return self->space.size++;
}

guint32
fm_folded_space_fold (FmSpace *space, guint32 state)
{
  FoldedSpace *self = (FoldedSpace *) space;

  if (state == FM_NONE || !fm_array_cover (&self->numbers, self->whole->size))
    return FM_NONE;

  guint32 *number = &fm_array_at (&self->numbers, guint32, state);
  if (*number == 0)
    *number = number_image (self, state) + 1;
  return *number - 1;
}

static guint32
add (FmSpace *space, const FmState *state)
{
  FmSpace *whole = ((FoldedSpace *) space)->whole;

  return fm_folded_space_fold (space, whole->class->add (whole, state));
}

static gboolean
expand (FmSpace *space, guint32 state, FmSteps steps)
{
  const FoldedSpace *self = (FoldedSpace *) space;
  FmSpace *whole = self->whole;

  space->steps.len = 0;
  if (!whole->class->expand (whole, get_first (self, state), steps))
    return FALSE;
  for (gsize i = 0; i < whole->steps.len; i++)
    {
      FmStep step = *fm_space_get_step (whole, i);

      step.state = fm_folded_space_fold (space, step.state);
      if (space->budget->stop != FM_STOP_NONE || !fm_array_append (&space->steps, FmStep, step))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_goal (FmSpace *space, guint32 state)
{
  const FoldedSpace *self = (FoldedSpace *) space;

  return self->whole->class->is_goal (self->whole, get_first (self, state));
}

static guint32
get_rule (FmSpace *space, guint32 state)
{
  const FoldedSpace *self = (FoldedSpace *) space;

  return self->whole->class->get_rule (self->whole, get_first (self, state));
}

static const FmState *
peek (FmSpace *space, guint32 state)
{
  const FoldedSpace *self = (FoldedSpace *) space;

  return self->whole->class->peek (self->whole, get_first (self, state));
}

static void
clear (FmSpace *space)
{
  FoldedSpace *self = (FoldedSpace *) space;

  fm_array_clear (&self->firsts);
  fm_array_clear (&self->numbers);
  fm_state_table_free (self->images);
  fm_state_builder_clear (&self->image);
  fm_merge_free (self->merge);
}

FmSpace *
fm_folded_space_new (FmSpace *whole, gboolean for_tallies)
{
  static const FmSpaceClass class = { add, expand, is_goal, get_rule, peek, NULL, clear };
  FmMerge *merge = merge_names (whole->query, for_tallies);

  if (merge == NULL)
    return NULL;

  FoldedSpace *self = fm_space_alloc (sizeof (FoldedSpace), &class, whole->query, whole->budget);
  self->whole = whole;
  self->merge = merge;
  self->images = fm_state_table_new (merge->query->puzzle, whole->budget);
  self->firsts = self->numbers = FM_ARRAY (guint32, whole->budget);
  fm_state_builder_init (&self->image, merge->query->puzzle);
  return &self->space;
}

gboolean
fm_folded_space_tally (FmSpace *space, gint64 *n_states, gint64 *n_transitions)
{
  FoldedSpace *self = (FoldedSpace *) space;
  const FmActorSet swappable = fm_merge_find_swappable (self->merge, self->merge->query->from);

  *n_states = *n_transitions = 0;
  for (guint32 i = 0; i < space->size && expand (space, i, FM_STEPS_VALID); i++)
    {
      fm_state_table_read (self->images, i, &self->image);

      const gint64 n_alike =
          (gint64) fm_merge_count_sources (&self->image.state, swappable, FM_MERGE_MAX_SOURCES);
      *n_states += n_alike;
      if (*n_states >= (gint64) FM_MERGE_MAX_SOURCES
          || (gint64) space->steps.len > (G_MAXINT64 - *n_transitions) / n_alike)
        {
          space->budget->n_states = (guint64) *n_states;
          return fm_budget_stop (space->budget, FM_STOP_STATES);
        }
      *n_transitions += n_alike * (gint64) space->steps.len;
    }
  return space->budget->stop == FM_STOP_NONE;
}
