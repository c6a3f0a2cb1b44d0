/* Two published theorems, on random input. */

#include "fm-solve.h"
#include "fm-test.h"

#define N_CASES 60
#define MAX_WALKERS 9
#define MAX_ITEMS 8

/* -1 where there is no solution. */
static gint64
find_least_time (const char *text, const char *settings)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, settings);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result = fm_solve (query, NULL);

  if (result->outcome == FM_OUTCOME_UNSOLVABLE)
    return -1;
  g_assert_cmpint (result->outcome, ==, FM_OUTCOME_SOLVED);
  return fm_path_get_elapsed (result->path, fm_path_get_length (result->path));
}

/* @t counts from 1, and is sorted. In the k-th plan, k pairs of the slowest cross together. */
static gint64
predict_bridge (const gint64 *t, gint64 n)
{
  gint64 least = G_MAXINT64;

  for (gint64 k = 0; k < n / 2; k++)
    {
      gint64 total = (n - 2 - k) * t[1] + (2 * k + 1) * t[2];

      for (gint64 i = 3; i <= n; i++)
        total += t[i];
      for (gint64 i = 1; i <= k; i++)
        total -= t[n + 1 - 2 * i];
      least = MIN (least, total);
    }
  return least;
}

static void
test_bridge (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < N_CASES; round++)
    {
      const int n = g_rand_int_range (rand, 2, MAX_WALKERS + 1);
      g_autoptr (GString) actors = g_string_new (NULL);
      gint64 t[MAX_WALKERS + 1] = { 0 };

      for (int i = 1; i <= n; i++)
        {
          t[i] = t[i - 1] + g_rand_int_range (rand, i == 1, g_rand_boolean (rand) ? 3 : 30);

          g_autofree char *line = g_strdup_printf (
              "  - {name: walker%d, rows: true, time: %" G_GINT64_FORMAT "}\n", i, t[i]);
          g_string_insert (actors, g_rand_boolean (rand) ? 0 : -1, line);
        }
      g_string_prepend (actors, "boat: {seats: 2}\nactors:\n");
      g_assert_cmpint (find_least_time (actors->str, NULL), ==, predict_bridge (t, n));
    }
}

/* Each of @conflicts has a bit for both of its items. */
static int
find_vertex_cover (const GArray *conflicts, int n_items)
{
  int least = n_items;

  for (guint cover = 0; cover < 1U << n_items; cover++)
    {
      guint covered = 0;

      while (covered < conflicts->len && (g_array_index (conflicts, guint, covered) & cover) != 0)
        covered++;
      if (covered == conflicts->len)
        least = MIN (least, __builtin_popcount (cover));
    }
  return least;
}

static char *
write_farm (GRand *rand, int n_items, GArray *conflicts)
{
  const int density = g_rand_int_range (rand, 10, 90);
  GString *text = g_string_new ("parameters: {room: 0}\nboat: {seats: room + 1}\n"
                                "actors:\n  - {name: farmer, rows: true}\n");

  for (int i = 0; i < n_items; i++)
    g_string_append_printf (text, "  - item%d\n", i);
  g_string_append (text, "rules:\n");
  for (int b = 1; b < n_items; b++)
    for (int a = 0; a < b; a++)
      if (b == 1 || g_rand_int_range (rand, 0, 100) < density)
        {
          const guint pair = 1U << a | 1U << b;

          g_array_append_val (conflicts, pair);
          g_string_append_printf (text, "  - {keep: item%d, away-from: item%d, unless: farmer}\n",
                                  a, b);
        }
  return g_string_free (text, FALSE);
}

static int
find_least_room (const char *text)
{
  for (int room = 0; room <= MAX_ITEMS; room++)
    {
      g_autofree char *settings = g_strdup_printf ("room=%d", room);

      if (find_least_time (text, settings) >= 0)
        return room;
    }
  g_assert_not_reached ();
}

static void
test_farmer (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint seen[2] = { 0 };

  for (guint round = 0; round < N_CASES; round++)
    {
      const int n_items = g_rand_int_range (rand, 2, MAX_ITEMS + 1);
      g_autoptr (GArray) conflicts = g_array_new (FALSE, FALSE, sizeof (guint));
      g_autofree char *text = write_farm (rand, n_items, conflicts);
      const int extra = find_least_room (text) - find_vertex_cover (conflicts, n_items);

      g_assert_true (extra == 0 || extra == 1);
      seen[extra]++;
    }
  g_assert_cmpuint (seen[0], >, 0);
  g_assert_cmpuint (seen[1], >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/theorems/bridge", test_bridge);
  g_test_add_func ("/theorems/farmer", test_farmer);
  return g_test_run ();
}
