#include "fm-bitmap-crews.h"

/* A part of a crew is known by what it adds to a key at the second place. */
typedef struct
{
  guint low_of[64];    /* plus 1 */
  GHashTable *high_of; /* plus 1 */
  GArray *examples;    /* for each high part, a crew that has it */
  GArray *sets;        /* for each high part, its low parts */
} Cutter;

static void
list_lanes (FmBitmapCrews *self, const FmPacking *packing)
{
  for (guint lane = 0; lane < packing->n_low; lane++)
    {
      gboolean is_real = TRUE;

      /* Digits that put more of a unit at the later places than it has leave less than none. */
      fm_packing_unpack (packing, lane, &self->lanes[lane]);
      for (guint i = 0; i < packing->n_units; i++)
        is_real &= self->lanes[lane].at[0][i] <= packing->units[i].size;
      self->real |= (guint64) is_real << lane;
    }
}

static gboolean
has_low_part (const FmPacking *packing, const FmPackedCrew *crew, const guint32 *on_hand)
{
  const FmLoad *loads = fm_packing_get_loads (packing, crew);

  for (guint i = 0; i < crew->n_loads; i++)
    if (packing->units[loads[i].unit].is_low && loads[i].count > on_hand[loads[i].unit])
      return FALSE;
  return TRUE;
}

static guint64
get_offset (const FmPacking *packing, guint crew, guint place)
{
  return fm_packing_cross (packing, 0, crew, 0, place);
}

static guint
add_low (FmBitmapCrews *self, const FmPacking *packing, guint crew)
{
  FmLowCrew *low = &self->lows[self->n_lows];

  for (guint place = 0; place < packing->puzzle->n_places; place++)
    {
      low->offsets[place] = get_offset (packing, crew, place) % 64;
      for (guint lane = 0; lane < packing->n_low; lane++)
        if (has_low_part (packing, fm_packing_get_crew (packing, crew),
                          self->lanes[lane].at[place]))
          low->present[place] |= G_GUINT64_CONSTANT (1) << lane;
    }
  return ++self->n_lows;
}

static guint
add_high (FmBitmapCrews *self, Cutter *cutter, const FmPacking *packing, guint crew)
{
  FmHighCrew high = { 0 };

  for (guint place = 0; place < packing->puzzle->n_places; place++)
    high.offsets[place] = get_offset (packing, crew, place) / 64;
  g_array_append_val (self->highs, high);
  g_array_append_val (cutter->examples, crew);
  g_array_set_size (cutter->sets, self->highs->len);
  g_hash_table_insert (cutter->high_of, GUINT_TO_POINTER (high.offsets[1]),
                       GUINT_TO_POINTER (self->highs->len));
  return self->highs->len;
}

static void
cut_crew (FmBitmapCrews *self, Cutter *cutter, const FmPacking *packing, guint crew)
{
  const guint64 offset = get_offset (packing, crew, 1);
  guint high =
      GPOINTER_TO_UINT (g_hash_table_lookup (cutter->high_of, GUINT_TO_POINTER (offset / 64)));

  if (high == 0)
    high = add_high (self, cutter, packing, crew);
  if (cutter->low_of[offset % 64] == 0)
    cutter->low_of[offset % 64] = add_low (self, packing, crew);
  g_array_index (cutter->sets, guint64, high - 1) |= G_GUINT64_CONSTANT (1)
                                                     << (cutter->low_of[offset % 64] - 1);
}

static void
share_low_sets (FmBitmapCrews *self, GArray *sets)
{
  g_autoptr (GHashTable) low_set_of = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < sets->len; i++)
    {
      guint64 *set = &g_array_index (sets, guint64, i);

      if (!g_hash_table_contains (low_set_of, set))
        {
          g_hash_table_insert (low_set_of, set, GUINT_TO_POINTER (self->low_sets->len));
          g_array_append_val (self->low_sets, *set);
        }
      g_array_index (self->highs, FmHighCrew, i).low_set =
          GPOINTER_TO_UINT (g_hash_table_lookup (low_set_of, set));
    }
}

static gboolean
make_filter (FmBitmapCrews *self, const FmPacking *packing, const GArray *examples)
{
  guint32 most[FM_MAX_UNITS] = { 0 };

  for (guint i = 0; i < packing->n_units; i++)
    most[i] = packing->units[i].is_low ? 0 : packing->filter.most[i];
  if (!fm_crew_filter_init (&self->filter, packing->n_units, most, examples->len, packing->budget))
    return FALSE;

  for (guint i = 0; i < examples->len; i++)
    {
      const FmPackedCrew *crew = fm_packing_get_crew (packing, g_array_index (examples, guint, i));
      const FmLoad *loads = fm_packing_get_loads (packing, crew);

      for (guint j = 0; j < crew->n_loads; j++)
        if (!packing->units[loads[j].unit].is_low)
          fm_crew_filter_require (&self->filter, i, loads[j].unit, loads[j].count);
    }
  return TRUE;
}

FmBitmapCrews *
fm_bitmap_crews_new (const FmPacking *packing)
{
  g_autoptr (FmBitmapCrews) self = g_new0 (FmBitmapCrews, 1);
  g_autoptr (GHashTable) high_of = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) examples = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) sets = g_array_new (FALSE, TRUE, sizeof (guint64));
  Cutter cutter = { .high_of = high_of, .examples = examples, .sets = sets };

  self->highs = g_array_new (FALSE, FALSE, sizeof (FmHighCrew));
  self->low_sets = g_array_new (FALSE, FALSE, sizeof (guint64));
  list_lanes (self, packing);
  for (guint i = 0; i < packing->crews.len; i++)
    cut_crew (self, &cutter, packing, i);
  share_low_sets (self, sets);
  return make_filter (self, packing, examples) ? g_steal_pointer (&self) : NULL;
}

void
fm_bitmap_crews_free (FmBitmapCrews *self)
{
  g_array_unref (self->highs);
  g_array_unref (self->low_sets);
  fm_crew_filter_clear (&self->filter);
  g_free (self);
}
