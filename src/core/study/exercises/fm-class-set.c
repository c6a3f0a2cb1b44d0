#include "fm-class-set.h"

/* In points: more than lie between any two puzzles that have a grade. */
#define STEP_BETWEEN_LEVELS 1e6

typedef struct
{
  FmCollectionItem *item;
  FmLevel level;
  double rank;
} Candidate;

static int
compare_cb (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Candidate *) a)->rank - ((const Candidate *) b)->rank;

  return (difference > 0) - (difference < 0);
}

GPtrArray *
fm_class_set_choose (const FmCollection *collection, guint count, const FmLimits *limits,
                     FmLevelRange *levels)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Candidate));
  GPtrArray *items = g_ptr_array_new ();
  guint first = 0;

  for (guint i = 0; i < collection->n_items; i++)
    {
      FmCollectionItem *item = &collection->items[i];
      const FmDifficulty it = fm_difficulty_find (item->query, limits);
      /* Those without a grade are nothing like each other either. */
      const double rank = it.level != FM_LEVEL_UNKNOWN ? it.level * STEP_BETWEEN_LEVELS + it.points
                                                       : -10 * STEP_BETWEEN_LEVELS * (i + 1);

      g_array_append_vals (list, &(Candidate){ item, it.level, rank }, 1);
      g_ptr_array_add (items, item);
    }
  g_array_sort (list, compare_cb);

  const Candidate *sorted = (const Candidate *) list->data;
  for (guint i = 1; i + count <= list->len; i++)
    if (sorted[i + count - 1].rank - sorted[i].rank
        < sorted[first + count - 1].rank - sorted[first].rank)
      first = i;
  for (guint i = 0; i < list->len; i++)
    if (i < first || i >= first + count)
      g_ptr_array_remove (items, sorted[i].item);
  *levels = (FmLevelRange){ sorted[first].level, sorted[first + count - 1].level };
  return items;
}
