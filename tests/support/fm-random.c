/* Most doodlees break a rule at the start or go nowhere, so the plain solver sifts them: it keeps
 * those that take some crossings, and a few of the rest. */

#include "fm-random.h"

#include "fm-doodle.h"
#include "fm-plain.h"
#include "fm-test.h"

#define MAX_STATES 600

/* What a puzzle uses at all; each actor then has its own chance of using it. */
typedef struct
{
  gboolean weights;
  gboolean times;
  gboolean trips;
  gboolean scattered;
} Features;

typedef struct
{
  guint kind;
  guint count;
  gboolean is_red;
  char fields[128];
} Kind;

static Kind
draw_kind (FmDoodle *self, const Features *features, guint count, gboolean may_tire)
{
  Kind kind = { self->n_kinds++, count, fm_doodle_chance (self, 25), "" };
  g_autoptr (GString) fields = g_string_new (NULL);

  if (kind.kind == 0 || fm_doodle_chance (self, 55))
    g_string_append (fields, ", rows: true");
  if (features->weights)
    g_string_append_printf (fields, ", weight: %u", fm_doodle_below (self, 4));
  if (features->times)
    g_string_append_printf (fields, ", time: %u", fm_doodle_below (self, 7));
  if (features->trips && may_tire && fm_doodle_chance (self, 50))
    g_string_append_printf (fields, ", max-trips: %u", fm_doodle_below (self, 5));
  if (fm_doodle_chance (self, 25))
    {
      g_string_append_printf (fields, ", values: {worth: %d}", (int) fm_doodle_below (self, 6) - 2);
      self->has_worth = TRUE;
    }
  self->has_red = self->has_red || kind.is_red;
  g_strlcpy (kind.fields, fields->str, sizeof kind.fields);
  return kind;
}

static void
write_place (FmDoodle *self, const char *before, const char *after, guint percent_any)
{
  if (fm_doodle_chance (self, percent_any))
    g_string_append_printf (self->text, "%sany%s", before, after);
  else
    g_string_append_printf (self->text, "%splace%u%s", before,
                            fm_doodle_below (self, self->n_places), after);
}

static void
write_actor (FmDoodle *self, const Features *features, const Kind *kind, const char *indent)
{
  g_string_append_printf (self->text, "%s- {name: actor%u, tags: [kind%u%s], count: %u%s", indent,
                          self->n_actors++, kind->kind, kind->is_red ? ", red" : "", kind->count,
                          kind->fields);
  if (features->scattered && fm_doodle_chance (self, 35))
    write_place (self, ", start: ", "", 0);
  if (features->scattered && fm_doodle_chance (self, 25))
    write_place (self, ", goal: ", "", 40);
  g_string_append (self->text, "}\n");
}

static guint
draw_count (FmDoodle *self, guint most)
{
  if (fm_doodle_chance (self, 3))
    return 0;
  return 1 + fm_doodle_below (self, MIN (most, 3));
}

/* Both write one entry, or several that are alike, and return how many individuals that makes. */
static guint
write_actors (FmDoodle *self, const Features *features, guint room)
{
  const Kind kind = draw_kind (self, features, draw_count (self, room), TRUE);
  guint size = 0;

  do
    {
      write_actor (self, features, &kind, "  ");
      size += kind.count;
    }
  while (kind.count > 0 && size + kind.count <= room && fm_doodle_chance (self, 35));
  return size;
}

static guint
write_parties (FmDoodle *self, const Features *features, guint room)
{
  const FmDoodleParty party = { self->n_kinds, fm_doodle_chance (self, 15) ? 1 : 2 };
  Kind kinds[2];
  guint width = 0;
  guint size = 0;

  for (guint i = 0; i < party.n_kinds; i++)
    {
      const guint count = width + 3 <= room && fm_doodle_chance (self, 20) ? 2 : 1;

      kinds[i] = draw_kind (self, features, count, count == 1);
      width += count;
    }
  do
    {
      const guint count = draw_count (self, (room - size) / width);

      g_string_append_printf (self->text, "  - party: party%u\n    count: %u\n    members:\n",
                              self->n_parties, count);
      self->parties[self->n_parties++] = party;
      for (guint i = 0; i < party.n_kinds; i++)
        write_actor (self, features, &kinds[i], "      ");
      size += count * width;
    }
  while (size + width <= room && self->n_parties < FM_DOODLE_MAX && fm_doodle_chance (self, 60));
  return size;
}

static void
write_cast (FmDoodle *self, const Features *features)
{
  const guint size = 3 + fm_doodle_below (self, self->n_places == 2 ? 5 : 6 - self->n_places);

  g_string_append (self->text, "actors:\n");
  for (guint used = 0; used < size;)
    if (size - used >= 2 && self->n_parties < FM_DOODLE_MAX && fm_doodle_chance (self, 35))
      used += write_parties (self, features, size - used);
    else
      used += write_actors (self, features, size - used);
}

static void
write_places (FmDoodle *self)
{
  g_string_append (self->text, "places: [place0");
  for (guint i = 1; i < self->n_places; i++)
    g_string_append_printf (self->text, ", place%u", i);
  g_string_append (self->text, "]\n");
  if (self->n_places == 2 || fm_doodle_chance (self, 40))
    return;

  g_string_append (self->text, "routes:\n");
  for (guint to = 1; to < self->n_places; to++)
    for (guint from = 0; from < to; from++)
      if (to == 1 || fm_doodle_chance (self, from + 1 == to ? 90 : 25))
        g_string_append_printf (self->text, "  - [place%u, place%u]\n", from, to);
}

static void
write_boat (FmDoodle *self, const Features *features)
{
  static const char *const seats[] = { "2", "2", "2", "2", "3", "3", "n + 1", "2 * n - 2", "null" };

  g_string_append_printf (self->text, "boat:\n  seats: %s\n",
                          seats[fm_doodle_below (self, G_N_ELEMENTS (seats))]);
  if (fm_doodle_chance (self, 10))
    g_string_append (self->text, "  min-crew: 2\n");
  if (features->weights && fm_doodle_chance (self, 70))
    g_string_append_printf (self->text, "  max-weight: %u\n", 2 + fm_doodle_below (self, 4));
  if (features->scattered && fm_doodle_chance (self, 30))
    write_place (self, "  start: ", "\n", 0);
  if (fm_doodle_chance (self, 15))
    write_place (self, "  goal: ", "\n", 20);
  if (self->has_cycle)
    g_string_append_printf (self->text, "  cycle: %u\n", 2 + fm_doodle_below (self, 3));
  if (fm_doodle_chance (self, features->times ? 35 : 5))
    fm_doodle_write_trip_time (self);
}

static char *
doodle (GRand *rand)
{
  static const guint places[] = { 2, 2, 2, 2, 2, 2, 3, 3, 3, 4 };
  FmDoodle self = { .rand = rand, .text = g_string_new (NULL) };
  Features features;

  features.weights = fm_doodle_chance (&self, 35);
  features.times = fm_doodle_chance (&self, 30);
  features.trips = fm_doodle_chance (&self, 18);
  features.scattered = fm_doodle_chance (&self, 40);
  self.has_cycle = fm_doodle_chance (&self, 12);
  self.n_places = places[fm_doodle_below (&self, G_N_ELEMENTS (places))];

  g_string_append_printf (self.text, "parameters: {n: %u}\n", 1 + fm_doodle_below (&self, 3));
  if (fm_doodle_chance (&self, 8))
    g_string_append_printf (self.text, "objective: %s\n", features.times ? "crossings" : "time");
  write_places (&self);
  write_cast (&self, &features);
  write_boat (&self, &features);
  g_string_append (self.text, "rules:\n");
  for (guint n = fm_doodle_chance (&self, 5) ? 0 : 1 + fm_doodle_below (&self, 3); n > 0; n--)
    fm_doodle_write_rule (&self);
  return g_string_free (self.text, FALSE);
}

/* How often a doodle like this is kept, in percent. */
static int
rate (const FmPlain *plain)
{
  gboolean is_hindered = FALSE;

  for (guint i = 0; i < plain->nodes->len; i++)
    {
      const FmPlainNode *node = plain->nodes->pdata[i];

      for (guint j = 0; j < node->links->len; j++)
        is_hindered = is_hindered || g_array_index (node->links, FmPlainLink, j).faults != 0;
    }
  if (plain->crossings >= 3)
    return is_hindered ? 100 : 15;
  return plain->nodes->len > 6 ? 20 : 3;
}

static gboolean
fits (const char *text, const char *settings, int *rating)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, settings);
  g_autoptr (FmPlain) plain =
      fm_plain_solve (puzzle, &(FmPlainOptions){ .max_states = MAX_STATES });

  if (plain != NULL)
    *rating = rate (plain);
  return plain != NULL;
}

char *
fm_random_puzzle (GRand *rand)
{
  for (;;)
    {
      g_autofree char *text = doodle (rand);
      int rating;

      if (fits (text, NULL, &rating) && g_rand_int_range (rand, 0, 100) < rating
          && fits (text, "--distinct", &rating))
        return g_steal_pointer (&text);
    }
}
