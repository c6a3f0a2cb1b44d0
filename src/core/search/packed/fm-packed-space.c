/* The space of packed states, where a successor is one addition away. If an array over all keys is
 * small, a state's key is its number, and the rules are asked about it once. Otherwise states are
 * numbered in a hash index as they are found.
 *
 * Invariant, while a state is expanded: the sites hold who is at each of its places. */

#include "fm-packed-space.h"

#include "fm-index.h"
#include "fm-packing.h"

#define MAX_RANKED ((guint64) 1 << 27)
/* What the searches keep for each number, at most. */
#define BYTES_PER_RANK 32
#define N_REJECTED 8192

typedef struct
{
  FmSpace space;
  FmPacking *packing;
  const FmPuzzle *puzzle;
  gboolean is_ranked;
  gboolean has_rules_ashore;
  gboolean is_plain; /* nothing is hashed or judged */
  gsize rule_work;
  FmIndex index;
  FmArray keys;      /* of hashed states */
  FmArray verdicts;  /* the first rule broken, or the number of rules, plus 1; 0 if not judged */
  guint64 *rejected; /* the keys, plus 1, of unsafe states that were met lately */
  FmSite sites[FM_MAX_PLACES];
} PackedSpace;

/* One crossing from the state that is being expanded. */
typedef struct
{
  const FmPackedCrew *crew;
  guint from;
  guint to;
  guint places; /* a bit mask of those that may break a rule afterwards */
} Crossing;

static guint64
get_key (const PackedSpace *self, guint32 state)
{
  return self->is_ranked ? state : fm_array_at (&self->keys, guint64, state);
}

static void
fill_sites (PackedSpace *self, const FmUnpacked *state)
{
  const FmPacking *packing = self->packing;

  for (guint place = 0; place < self->puzzle->n_places; place++)
    {
      FmSite *site = &self->sites[place];

      site->boats = FALSE;
      for (guint i = 0; i < packing->n_units; i++)
        site->heads[packing->units[i].actor] = 0;
      for (guint i = 0; i < packing->n_units; i++)
        site->heads[packing->units[i].actor] += state->at[place][i];
    }
}

static void
move_crew (PackedSpace *self, const FmPackedCrew *crew, guint from, guint to)
{
  const FmLoad *loads = fm_packing_get_loads (self->packing, crew);

  for (guint i = 0; i < crew->n_loads; i++)
    {
      const guint actor = self->packing->units[loads[i].unit].actor;

      self->sites[from].heads[actor] -= loads[i].count;
      self->sites[to].heads[actor] += loads[i].count;
    }
}

static guint
judge (PackedSpace *self, const Crossing *crossing)
{
  guint rule = self->puzzle->n_rules;

  if (!self->has_rules_ashore || !fm_budget_spend (self->space.budget, self->rule_work))
    return rule;
  move_crew (self, crossing->crew, crossing->from, crossing->to);
  self->sites[crossing->to].boats = 1;
  for (guint places = crossing->places; places != 0 && rule > 0; places &= places - 1)
    rule = fm_site_find_broken (&self->sites[__builtin_ctz (places)], rule);
  self->sites[crossing->to].boats = 0;
  move_crew (self, crossing->crew, crossing->to, crossing->from);
  return rule;
}

static guint32
get_rule (FmSpace *space, guint32 state)
{
  const PackedSpace *self = (PackedSpace *) space;
  const guint rule =
      self->has_rules_ashore ? fm_array_at (&self->verdicts, guint16, state) - 1U : FM_NONE;

  return rule < self->puzzle->n_rules ? rule : FM_NONE;
}

static guint32
number_ranked (PackedSpace *self, guint64 key, const Crossing *crossing)
{
  if (self->has_rules_ashore && fm_array_at (&self->verdicts, guint16, key) == 0)
    fm_array_at (&self->verdicts, guint16, key) = judge (self, crossing) + 1;
  return key;
}

/* FM_NONE for an unsafe state that is not to be kept, as on failure. */
static guint32
number_hashed (PackedSpace *self, guint64 key, const Crossing *crossing, gboolean keep_unsafe)
{
  const guint32 hash = fm_index_hash (key);
  guint64 *rejected = &self->rejected[hash % N_REJECTED];
  FmSlot *slot = NULL;

  if ((*rejected == key + 1 && !keep_unsafe) || !fm_index_reserve (&self->index))
    return FM_NONE;
  while ((slot = fm_index_probe (&self->index, hash, slot))->successor != 0)
    if (fm_array_at (&self->keys, guint64, slot->successor - 1) == key)
      return slot->successor - 1;

  const guint rule = judge (self, crossing);
  if (rule < self->puzzle->n_rules && !keep_unsafe)
    {
      *rejected = key + 1;
      return FM_NONE;
    }
  if (!fm_array_append (&self->keys, guint64, key)
      || !fm_array_append (&self->verdicts, guint16, rule + 1))
    return FM_NONE;
  self->space.size++;
  return fm_index_fill (&self->index, slot, hash);
}

static guint32
number_state (PackedSpace *self, guint64 key, const Crossing *crossing, gboolean keep_unsafe)
{
  return self->is_ranked ? number_ranked (self, key, crossing)
                         : number_hashed (self, key, crossing, keep_unsafe);
}

static guint
mask_all_places (const PackedSpace *self)
{
  return (1U << self->puzzle->n_places) - 1;
}

static guint32
add (FmSpace *space, const FmState *state)
{
  PackedSpace *self = (PackedSpace *) space;
  const guint64 key = fm_packing_pack (self->packing, state);
  const Crossing staying = { &(FmPackedCrew){ 0 }, state->boats[0], state->boats[0],
                             mask_all_places (self) };
  FmUnpacked unpacked;

  if (self->is_ranked && self->has_rules_ashore && !fm_array_cover (&self->verdicts, space->size))
    return FM_NONE;
  fm_packing_unpack (self->packing, key, &unpacked);
  fill_sites (self, &unpacked);
  return number_state (self, key, &staying, TRUE);
}

/* One route, and nothing to hash or judge. This is the inner loop of a large lowest-cost search, so
 * the tables are fetched once: the compiler cannot tell that writing a step leaves them alone. */
static gsize
list_plain_steps (const FmPacking *packing, guint64 key, guint from, FmStep *steps)
{
  const gsize n_places = packing->puzzle->n_places;
  const guint64 *leaving = (const guint64 *) packing->offsets.data + from;
  const guint64 *arriving =
      (const guint64 *) packing->offsets.data + __builtin_ctz (packing->puzzle->routes[from]);
  const FmPackedCrew *crews = packing->crews.data;
  FmStep *step = steps;
  guint i;

  for (FmCrewFilterIter iter = fm_crew_filter_iterate (&packing->filter);
       fm_crew_filter_iter_next (&iter, &i);)
    *step++ =
        (FmStep){ key - leaving[i * n_places] + arriving[i * n_places], FM_NONE, crews[i].cost };
  return step - steps;
}

static gsize
list_steps (PackedSpace *self, guint32 state, guint from, gboolean keep_invalid, FmStep *steps)
{
  const FmPacking *packing = self->packing;
  const guint64 key = get_key (self, state);
  const guint32 source_rule = get_rule (&self->space, state);
  const guint also_unsafe = source_rule != FM_NONE ? mask_all_places (self) : 0;
  FmStep *step = steps;
  guint index;

  for (FmCrewFilterIter iter = fm_crew_filter_iterate (&packing->filter);
       fm_crew_filter_iter_next (&iter, &index);)
    for (guint left = self->puzzle->routes[from]; left != 0; left &= left - 1)
      {
        const guint to = __builtin_ctz (left);
        const Crossing crossing = { fm_packing_get_crew (packing, index), from, to,
                                    1U << from | 1U << to | also_unsafe };
        const guint32 next = number_state (self, fm_packing_cross (packing, key, index, from, to),
                                           &crossing, keep_invalid);

        if (next == FM_NONE)
          continue;

        const guint32 ashore = get_rule (&self->space, next);
        *step = (FmStep){ next, MIN (MIN (source_rule, ashore), crossing.crew->rule),
                          crossing.crew->cost };
        step += step->rule == FM_NONE || keep_invalid;
      }
  return step - steps;
}

static gboolean
expand (FmSpace *space, guint32 state, FmSteps steps)
{
  PackedSpace *self = (PackedSpace *) space;
  FmPacking *packing = self->packing;
  FmUnpacked unpacked;

  space->steps.len = 0;
  self->index.horizon = space->horizon;
  if (!fm_array_reserve (&space->steps, packing->crews.len * self->puzzle->n_places + 1))
    return FALSE;
  fm_packing_unpack (packing, get_key (self, state), &unpacked);
  fm_crew_filter_apply (&packing->filter, unpacked.at[unpacked.boat]);
  if (self->has_rules_ashore)
    fill_sites (self, &unpacked);

  space->steps.len =
      self->is_plain && __builtin_popcount (self->puzzle->routes[unpacked.boat]) == 1
          ? list_plain_steps (packing, state, unpacked.boat, space->steps.data)
          : list_steps (self, state, unpacked.boat, steps == FM_STEPS_ALL, space->steps.data);
  return fm_budget_spend (space->budget,
                          (gsize) packing->n_units * packing->filter.n_words + space->steps.len);
}

static gboolean
is_goal (FmSpace *space, guint32 state)
{
  const PackedSpace *self = (PackedSpace *) space;

  return fm_packing_is_goal (self->packing, get_key (self, state));
}

static const FmState *
peek (FmSpace *space, guint32 state)
{
  PackedSpace *self = (PackedSpace *) space;

  return fm_packing_peek (self->packing, get_key (self, state));
}

static gboolean
extend (FmSpace *space, FmPath *path, guint32 state, guint32 next)
{
  PackedSpace *self = (PackedSpace *) space;

  fm_packing_extend (self->packing, path, get_key (self, state), get_key (self, next));
  return fm_budget_spend (space->budget, (gsize) 16 * self->packing->filter.n_words);
}

static void
clear (FmSpace *space)
{
  PackedSpace *self = (PackedSpace *) space;

  for (guint place = 0; place < self->puzzle->n_places; place++)
    fm_site_clear (&self->sites[place]);
  fm_array_clear (&self->index.slots);
  fm_array_clear (&self->keys);
  g_free (self->rejected);
  fm_array_clear (&self->verdicts);
  fm_packing_free (self->packing);
}

/* An array costs a page for each state that lies alone on one, so it has to be small or well
 * filled. A herd's safe states are a thin line through its space; many small units fill theirs. */
static gboolean
suits_ranking (const FmPacking *packing)
{
  const guint64 size = packing->n_placements * packing->puzzle->n_places;

  return size <= MIN (MAX_RANKED, packing->budget->room / BYTES_PER_RANK)
         && (size <= 1 << 16 || !fm_space_has_rules_ashore (packing->puzzle)
             || (size <= 1 << 24 && packing->n_units >= 8));
}

FmSpace *
fm_packed_space_new (FmQuery *query, FmSteps steps, gboolean is_sparse, FmBudget *budget)
{
  static const FmSpaceClass class = { add, expand, is_goal, get_rule, peek, extend, clear };
  g_autoptr (FmPacking) packing = fm_packing_new (query, FALSE, budget);

  if (packing == NULL)
    return NULL;

  const gboolean is_ranked = !is_sparse && suits_ranking (packing);
  if (!fm_packing_list_crews (packing, steps == FM_STEPS_ALL))
    return NULL;

  PackedSpace *self = fm_space_alloc (sizeof (PackedSpace), &class, query, budget);
  self->puzzle = query->puzzle;
  self->is_ranked = is_ranked;
  self->has_rules_ashore = fm_space_has_rules_ashore (self->puzzle);
  self->is_plain =
      is_ranked && packing->crews.len > 0 && !self->has_rules_ashore && steps != FM_STEPS_ALL;
  self->rule_work = fm_space_measure_rules (self->puzzle);
  self->rejected = is_ranked ? NULL : g_new0 (guint64, N_REJECTED);
  self->index = fm_index_new (budget);
  self->keys = FM_ARRAY (guint64, budget);
  self->verdicts = FM_ARRAY (guint16, budget);
  self->space.size = is_ranked ? packing->n_placements * self->puzzle->n_places : 0;
  self->packing = g_steal_pointer (&packing);
  for (guint place = 0; place < self->puzzle->n_places; place++)
    {
      fm_site_init (&self->sites[place], self->puzzle);
      self->sites[place].place = place;
    }
  return &self->space;
}
