/* Each state is the bit at its packed key. A crossing adds a constant to the key, so it moves all
 * the frontier's states in a word at once: mask those that have the crew, shift, and merge them
 * into another word. Words without a frontier are skipped.
 *
 * Every valid transition can be undone, so the search spreads from the goals, and neighbours'
 * depths differ by at most one. A state's depth modulo 3 is then enough to walk on from the start,
 * each time with the first crew that gets nearer.
 *
 * Invariant, between levels: the frontier holds just the safe states at the current depth, and
 * every state at that depth or less has its depth in the two planes. */

#include "fm-bitmap.h"

#include "fm-bitmap-crews.h"
#include "fm-bitmap-rules.h"

/* Fewer states to a word than this are no quicker than one at a time. */
#define MIN_LANES 16
/* Each level reads every word, and there are a few levels for each individual. */
#define MAX_WORDS_TIMES_CAST ((guint64) 1 << 31)
#define BYTES_PER_WORD (sizeof (Planes) + 3 * sizeof (guint64) + 1)

/* Together, 1 plus the depth modulo 3; 0 for a state that has not been seen. */
typedef struct
{
  guint64 ones;
  guint64 twos;
} Planes;

typedef struct
{
  FmPacking *packing;
  FmBudget *budget;
  gsize n_words;
  FmBitmapCrews *crews;
  FmBitmapRules *rules; /* NULL without rules ashore */
  guint64 n_states;
  guint64 moved[64]; /* by low part, for the word that is being expanded */
  guint64 *arrivals; /* by set of low parts, likewise */

  FmArray planes;
  FmArray frontier;
  FmArray reached; /* from the frontier, seen before or not */
  FmArray unsafe;
  FmArray is_judged;
} Bitmap;

static FmPacking *
pack (FmQuery *query, FmBudget *budget)
{
  return query->puzzle->objective == FM_OBJECTIVE_CROSSINGS ? fm_packing_new (query, TRUE, budget)
                                                            : NULL;
}

static gsize
count_words (const FmPacking *packing)
{
  return packing->n_placements / 64 * packing->puzzle->n_places;
}

gboolean
fm_bitmap_is_worthwhile (FmQuery *query, FmBudget *budget)
{
  g_autoptr (FmPacking) packing = pack (query, budget);
  guint64 n_individuals = 0;

  if (packing == NULL || packing->n_low < MIN_LANES)
    return FALSE;
  for (guint i = 0; i < packing->n_units; i++)
    n_individuals += packing->units[i].size;
  return count_words (packing) * packing->n_low > FM_ORDERED_STATES
         && count_words (packing) <= MAX_WORDS_TIMES_CAST / MAX (n_individuals, 1);
}

static void
bitmap_clear (Bitmap *self)
{
  g_clear_pointer (&self->rules, fm_bitmap_rules_free);
  g_clear_pointer (&self->crews, fm_bitmap_crews_free);
  fm_array_clear (&self->planes);
  fm_array_clear (&self->frontier);
  fm_array_clear (&self->reached);
  fm_array_clear (&self->unsafe);
  fm_array_clear (&self->is_judged);
  g_free (self->arrivals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Bitmap, bitmap_clear)

static gboolean
prepare (Bitmap *self)
{
  self->crews = fm_bitmap_crews_new (self->packing);
  if (self->crews == NULL)
    return FALSE;

  self->arrivals = g_new (guint64, self->crews->low_sets->len);
  if (fm_space_has_rules_ashore (self->packing->puzzle))
    self->rules = fm_bitmap_rules_new (self->packing, self->crews->lanes, self->crews->real);

  return fm_array_cover (&self->planes, self->n_words)
         && fm_array_cover (&self->frontier, self->n_words)
         && fm_array_cover (&self->reached, self->n_words)
         && (self->rules == NULL
             || (fm_array_cover (&self->unsafe, self->n_words)
                 && fm_array_cover (&self->is_judged, self->n_words)));
}

static guint64
get_unsafe (Bitmap *self, gsize word)
{
  if (self->rules == NULL)
    return 0;
  if (!fm_array_at (&self->is_judged, guint8, word))
    {
      FmUnpacked unpacked;

      fm_packing_unpack (self->packing, word * 64, &unpacked);
      fm_array_at (&self->unsafe, guint64, word) =
          fm_bitmap_rules_find_unsafe (self->rules, &unpacked);
      fm_array_at (&self->is_judged, guint8, word) = TRUE;
    }
  return fm_array_at (&self->unsafe, guint64, word);
}

/* Makes the new and safe of the reached states the frontier. FALSE if there are none. */
static gboolean
settle (Bitmap *self, guint depth)
{
  const guint code = 1 + depth % 3;
  const guint64 n_before = self->n_states;
  guint64 *reached = self->reached.data;

  for (gsize word = 0; word < self->n_words && fm_budget_spend (self->budget, 1); word++)
    {
      if (reached[word] == 0)
        continue;

      Planes *planes = &fm_array_at (&self->planes, Planes, word);
      guint64 fresh = reached[word] & ~(planes->ones | planes->twos);

      reached[word] = 0;
      if (fresh == 0)
        continue;
      fresh &= ~get_unsafe (self, word);
      planes->ones |= (code & 1) != 0 ? fresh : 0;
      planes->twos |= (code & 2) != 0 ? fresh : 0;
      fm_array_at (&self->frontier, guint64, word) = fresh;
      self->n_states += __builtin_popcountll (fresh);
    }
  return self->n_states > n_before && self->budget->stop == FM_STOP_NONE;
}

/* Fills the arrivals: where @bits go, within a word, with each set of low parts. */
static void
move_low_parts (Bitmap *self, guint64 bits, guint from, guint to)
{
  const FmBitmapCrews *crews = self->crews;

  for (guint i = 0; i < crews->n_lows; i++)
    self->moved[i] = (bits & crews->lows[i].present[from]) >> crews->lows[i].offsets[from]
                                                                  << crews->lows[i].offsets[to];
  for (guint i = 0; i < crews->low_sets->len; i++)
    {
      guint64 arrived = 0;

      for (guint64 left = g_array_index (crews->low_sets, guint64, i); left != 0; left &= left - 1)
        arrived |= self->moved[__builtin_ctzll (left)];
      self->arrivals[i] = arrived;
    }
}

static void
expand_word (Bitmap *self, gsize word, guint64 bits, const FmUnpacked *unpacked)
{
  FmBitmapCrews *crews = self->crews;
  const FmHighCrew *highs = (const FmHighCrew *) crews->highs->data;
  const guint64 *arrivals = self->arrivals;
  const guint from = unpacked->boat;
  guint64 *reached = self->reached.data;
  guint i;

  fm_crew_filter_apply (&crews->filter, unpacked->at[from]);
  for (guint routes = self->packing->puzzle->routes[from]; routes != 0; routes &= routes - 1)
    {
      const guint to = __builtin_ctz (routes);

      move_low_parts (self, bits, from, to);
      for (FmCrewFilterIter iter = fm_crew_filter_iterate (&crews->filter);
           fm_crew_filter_iter_next (&iter, &i);)
        reached[word - highs[i].offsets[from] + highs[i].offsets[to]] |= arrivals[highs[i].low_set];
    }
}

/* Empties the frontier into the reached states. */
static void
expand_frontier (Bitmap *self)
{
  guint64 *frontier = self->frontier.data;
  FmUnpacked unpacked;

  for (gsize word = 0; word < self->n_words; word++)
    {
      const guint64 bits = frontier[word];

      if (!fm_budget_spend (self->budget, bits == 0 ? 1 : 64 + self->crews->highs->len / 4))
        return;
      if (bits == 0)
        continue;
      frontier[word] = 0;
      fm_packing_unpack (self->packing, word * 64, &unpacked);
      expand_word (self, word, bits, &unpacked);
    }
}

/* With three places or more, the digits of a key can add up to more than there are of a unit. */
static gboolean
is_real (const FmPacking *packing, const FmUnpacked *state)
{
  for (guint i = 0; i < packing->n_units; i++)
    if (state->at[0][i] > packing->units[i].size)
      return FALSE;
  return TRUE;
}

static gboolean
has_rower_at_boat (const FmPacking *packing, guint64 key)
{
  FmUnpacked state;

  fm_packing_unpack (packing, key, &state);
  for (guint i = 0; i < packing->n_units; i++)
    if (state.at[state.boat][i] > 0 && packing->puzzle->actors[packing->units[i].actor].rows)
      return TRUE;
  return FALSE;
}

/* Makes the goals the reached states. Returns whether a crossing can end at just one of them. */
static gboolean
reach_goals (Bitmap *self)
{
  guint64 lanes = 0;
  guint n_goals = 0;
  FmUnpacked unpacked;

  for (guint lane = 0; lane < self->packing->n_low; lane++)
    lanes |= (guint64) fm_packing_is_home (self->packing, &self->crews->lanes[lane], TRUE) << lane;
  lanes &= self->crews->real;
  for (gsize word = 0; word < self->n_words && fm_budget_spend (self->budget, 16); word++)
    {
      fm_packing_unpack (self->packing, word * 64, &unpacked);
      if (!fm_packing_is_home (self->packing, &unpacked, FALSE)
          || !is_real (self->packing, &unpacked))
        continue;
      fm_array_at (&self->reached, guint64, word) = lanes;
      for (guint64 rest = lanes; rest != 0 && n_goals < 2; rest &= rest - 1)
        n_goals += has_rower_at_boat (self->packing, word * 64 + __builtin_ctzll (rest));
    }
  return n_goals == 1;
}

static gboolean
is_at_depth (const Bitmap *self, guint64 key, guint depth)
{
  const Planes *planes = &fm_array_at (&self->planes, Planes, key / 64);

  return (planes->ones >> key % 64 & 1) + (planes->twos >> key % 64 & 1) * 2 == 1 + depth % 3;
}

static guint64
step_on (Bitmap *self, guint64 key, guint depth)
{
  FmPacking *packing = self->packing;
  FmUnpacked here;
  guint crew;

  fm_packing_unpack (packing, key, &here);
  fm_crew_filter_apply (&packing->filter, here.at[here.boat]);
  for (FmCrewFilterIter iter = fm_crew_filter_iterate (&packing->filter);
       fm_crew_filter_iter_next (&iter, &crew);)
    for (guint routes = packing->puzzle->routes[here.boat]; routes != 0; routes &= routes - 1)
      {
        const guint64 next =
            fm_packing_cross (packing, key, crew, here.boat, __builtin_ctz (routes));

        if (is_at_depth (self, next, depth - 1))
          return next;
      }
  g_assert_not_reached ();
}

static FmPath *
walk (Bitmap *self, guint64 key, guint depth)
{
  FmPath *path = fm_path_new (self->packing->query->from);

  for (; depth > 0; depth--)
    {
      const guint64 next = step_on (self, key, depth);

      fm_packing_extend (self->packing, path, key, next);
      key = next;
    }
  return path;
}

static FmPath *
search (Bitmap *self)
{
  const guint64 start = fm_packing_pack (self->packing, self->packing->query->from);

  if (!prepare (self))
    return NULL;

  /* A rival with a solution takes the budget's count for that of reachable states. */
  const gboolean counts = reach_goals (self);
  for (guint depth = 0; settle (self, depth); depth++)
    {
      if (counts)
        self->budget->n_states = self->n_states;
      if (is_at_depth (self, start, depth))
        return walk (self, start, depth);
      expand_frontier (self);
    }
  return NULL;
}

FmAttempt
fm_bitmap_solve (FmQuery *query, FmSolveFunc solve_smaller, FmBudget *budget)
{
  g_autoptr (FmPacking) packing = pack (query, budget);

  if (packing == NULL
      || count_words (packing) > MIN (budget->room / 8 * 7 / BYTES_PER_WORD, G_MAXINT32)
      || !fm_packing_list_crews (packing, FALSE))
    return (FmAttempt){ .applies = FALSE };

  g_auto (Bitmap) self = {
    .packing = packing,
    .budget = budget,
    .n_words = count_words (packing),
    .planes = FM_ARRAY (Planes, budget),
    .is_judged = FM_ARRAY (guint8, budget),
  };
  self.frontier = self.reached = self.unsafe = FM_ARRAY (guint64, budget);
  return (FmAttempt){ .applies = TRUE, .path = search (&self), .stands = TRUE };
}
