/* Most doodles break a rule at the start or go nowhere, so the plain solver sifts them: it keeps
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

/* One of @n whole numbers from @least on, perhaps with decimals. */
static const char *
draw_quantity (FmDoodle *self, guint least, guint n)
{
  const guint whole = least + fm_doodle_below (self, n);
  g_autofree char *text = g_strdup_printf ("%u%s", whole, fm_doodle_draw_decimals (self));

  return g_intern_string (text);
}

static Kind
draw_kind (FmDoodle *self, const Features *features, guint count, gboolean may_tire)
{
  Kind kind = { self->n_kinds++, count, fm_doodle_chance (self, 25), "" };
  g_autoptr (GString) fields = g_string_new (NULL);

  if (kind.kind == 0 || fm_doodle_chance (self, 55))
    g_string_append (fields, ", rows: true");
  if (features->weights)
    g_string_append_printf (fields, ", weight: %s", draw_quantity (self, 0, 4));
  if (features->times)
    g_string_append_printf (fields, ", time: %s", draw_quantity (self, 0, 7));
  if (features->trips && may_tire && fm_doodle_chance (self, 50))
    g_string_append_printf (fields, ", max-trips: %u", fm_doodle_below (self, 5));
  if (fm_doodle_chance (self, 25))
    {
      g_string_append_printf (fields, ", values: {worth: %d}", (int) fm_doodle_below (self, 6) - 2);
      self->has_worth = TRUE;
    }
  self->may_have_moods |= (guint32) may_tire << kind.kind;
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
  if (fm_doodle_adds (self, 15))
    g_string_append (self->text, ", goal: any");
  else if (features->scattered && fm_doodle_chance (self, 25))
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
write_route (FmDoodle *self, guint from, guint to)
{
  if (!fm_doodle_adds (self, 50))
    {
      g_string_append_printf (self->text, "  - [place%u, place%u]\n", from, to);
      return;
    }

  const gboolean is_one_way = fm_doodle_chance (self, 60);
  const guint n_ways = is_one_way && (self->n_places == 2 || fm_doodle_chance (self, 40)) ? 2 : 1;
  for (guint i = 0; i < n_ways; i++)
    g_string_append_printf (self->text, "  - {from: place%u, to: place%u, one-way: %s, time: %s}\n",
                            i == 0 ? from : to, i == 0 ? to : from, is_one_way ? "yes" : "no",
                            fm_doodle_chance (self, 50) ? draw_quantity (self, 0, 3) : "null");
}

static void
write_places (FmDoodle *self)
{
  g_string_append (self->text, "places: [place0");
  for (guint i = 1; i < self->n_places; i++)
    g_string_append_printf (self->text, ", place%u", i);
  g_string_append (self->text, "]\n");
  if ((self->n_places == 2 || fm_doodle_chance (self, 40)) && !fm_doodle_adds (self, 20))
    return;

  g_string_append (self->text, "routes:\n");
  for (guint to = 1; to < self->n_places; to++)
    for (guint from = 0; from < to; from++)
      if (to == 1 || fm_doodle_chance (self, from + 1 == to ? 90 : 25))
        write_route (self, from, to);
}

static void
write_boat (FmDoodle *self, const Features *features)
{
  static const char *const seats[] = { "2", "2", "2", "2", "3", "3", "n + 1", "2 * n - 2", "null" };

  g_string_append_printf (self->text, "  seats: %s\n",
                          seats[fm_doodle_below (self, G_N_ELEMENTS (seats))]);
  if (fm_doodle_adds (self, 25))
    g_string_append_printf (self->text, "  rowed: false\n  min-crew: %u\n",
                            fm_doodle_below (self, 2));
  else if (fm_doodle_chance (self, 10))
    g_string_append (self->text, "  min-crew: 2\n");
  if (features->weights && fm_doodle_chance (self, 70))
    g_string_append_printf (self->text, "  max-weight: %s\n", draw_quantity (self, 2, 4));
  if (features->scattered && fm_doodle_chance (self, 30))
    write_place (self, "  start: ", "\n", 0);
  if (fm_doodle_chance (self, 15))
    write_place (self, "  goal: ", "\n", 20);
  if (self->has_turn_names)
    g_string_append (self->text, "  cycle: [day, night, day]\n");
  else if (self->has_cycle)
    g_string_append_printf (self->text, "  cycle: %u\n", 2 + fm_doodle_below (self, 3));
  if (fm_doodle_chance (self, features->times ? 35 : 5))
    fm_doodle_write_trip_time (self);
}

static void
write_boats (FmDoodle *self, const Features *features)
{
  g_string_append (self->text, self->n_boats > 0 ? "boats:\n" : "boat:\n");
  for (guint i = 0; i < MAX (self->n_boats, 1); i++)
    {
      if (self->n_boats > 0)
        g_string_append_printf (self->text, "- name: boat%u\n", i);
      write_boat (self, features);
    }
}

static void
write_counter (FmDoodle *self)
{
  const guint most = 1 + fm_doodle_below (self, 3);

  g_string_append_printf (self->text, "    max: %u\n    start: %u\n", most,
                          fm_doodle_below (self, most + 1));
}

static void
write_counters (FmDoodle *self)
{
  if (self->n_moods == 0 && !self->has_fuel)
    return;
  g_string_append (self->text, "counters:\n");
  for (guint i = 0; i < self->n_moods; i++)
    {
      g_string_append_printf (self->text, "  - name: mood%u\n    each:\n    - kind%d\n", i,
                              g_bit_nth_msf (self->may_have_moods, -1));
      for (guint kind = 0; kind < self->n_kinds; kind++)
        if ((self->may_have_moods >> kind & 1) != 0 && fm_doodle_chance (self, 60))
          g_string_append_printf (self->text, "    - kind%u\n", kind);
      write_counter (self);
    }
  if (self->has_fuel)
    {
      g_string_append (self->text, "  - name: fuel\n");
      write_counter (self);
    }
  g_string_append (self->text, "changes:\n");
  for (guint n = 1 + fm_doodle_below (self, 3); n > 0; n--)
    fm_doodle_write_change (self);
}

/* Once the cast is known. */
static void
choose_additions (FmDoodle *self, const Features *features)
{
  self->has_pilot = fm_doodle_adds (self, 30);
  self->has_deadline = fm_doodle_adds (self, features->times ? 40 : 5);
  self->has_turn_names = self->has_cycle && fm_doodle_adds (self, 60);
  self->has_fuel = fm_doodle_adds (self, 20);
  if (self->may_have_moods != 0 && fm_doodle_adds (self, 35))
    self->n_moods = fm_doodle_chance (self, 20) ? 2 : 1;
  if (!self->has_cycle && fm_doodle_adds (self, 30))
    self->n_boats = fm_doodle_chance (self, 70) ? 2 : 1 + fm_doodle_below (self, 3);
  if (self->has_deadline)
    g_string_append_printf (self->text, "deadline: %s\n", draw_quantity (self, 5, 16));
}

static char *
doodle (GRand *rand, gboolean has_additions)
{
  static const guint places[] = { 2, 2, 2, 2, 2, 2, 3, 3, 3, 4 };
  FmDoodle self = { .rand = rand, .text = g_string_new (NULL), .has_additions = has_additions };
  Features features;

  features.weights = fm_doodle_chance (&self, 35);
  features.times = fm_doodle_chance (&self, 30);
  features.trips = fm_doodle_chance (&self, 18);
  features.scattered = fm_doodle_chance (&self, 40);
  self.has_cycle = fm_doodle_chance (&self, 12);
  self.has_decimals = fm_doodle_adds (&self, 40);
  self.n_places = places[fm_doodle_below (&self, G_N_ELEMENTS (places))];

  g_string_append_printf (self.text, "parameters: {n: %u}\n", 1 + fm_doodle_below (&self, 3));
  if (fm_doodle_chance (&self, 8))
    g_string_append_printf (self.text, "objective: %s\n", features.times ? "crossings" : "time");
  write_places (&self);
  write_cast (&self, &features);
  choose_additions (&self, &features);
  write_boats (&self, &features);
  write_counters (&self);
  fm_doodle_write_goals (&self);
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

/* A product of several quantities may have more decimals than the format allows. */
static gboolean
is_too_fine (const char *text)
{
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (text, -1, NULL, &problems);

  return puzzle == NULL
         && strstr (((const FmProblem *) problems->pdata[0])->message, "a product") != NULL;
}

static char *
sift (GRand *rand, gboolean has_additions)
{
  for (;;)
    {
      g_autofree char *text = doodle (rand, has_additions);
      int rating;

      if (!(has_additions && is_too_fine (text)) && fits (text, NULL, &rating)
          && g_rand_int_range (rand, 0, 100) < rating && fits (text, "--distinct", &rating))
        return g_steal_pointer (&text);
    }
}

char *
fm_random_puzzle (GRand *rand)
{
  return sift (rand, FALSE);
}

char *
fm_random_puzzle_with_additions (GRand *rand)
{
  return sift (rand, TRUE);
}
