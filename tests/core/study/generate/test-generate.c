#include "fm-characters.h"
#include "fm-plain-invention.h"
#include "fm-plain.h"
#include "fm-surprise.h"
#include "fm-test.h"

static const FmInvention *
get (const GPtrArray *inventions, guint index)
{
  return inventions->pdata[index];
}

static guint
find_renamed (const FmSelector *selector, const guint *renaming, guint n_actors)
{
  guint actors = 0;

  for (guint i = 0; i < n_actors && selector->n_terms > 0; i++)
    if (fm_actor_set_has (selector->terms[0].actors, i))
      actors |= 1U << renaming[i];
  return actors;
}

/* A number for all that a rule says, with the actors renumbered. */
static guint64
encode_rule (const FmPuzzle *puzzle, guint index, const guint *renaming)
{
  const FmRule *rule = &puzzle->rules[index];
  const guint64 kept = find_renamed (&rule->keep, renaming, puzzle->n_actors);
  const guint64 other = find_renamed (&rule->other, renaming, puzzle->n_actors);
  const guint64 unless = find_renamed (&rule->unless, renaming, puzzle->n_actors);
  const guint64 pair = rule->kind == FM_RULE_AWAY_FROM ? kept | other : kept << 8 | other;

  return pair << 24 | unless << 16 | rule->where.with_boat << 8 | rule->kind;
}

static gboolean
has_same_rules (const FmPuzzle *a, const FmPuzzle *b, const guint *renaming)
{
  static const guint same[] = { 0, 1, 2, 3, 4, 5, 6, 7 };
  guint n_matched = 0;

  for (guint i = 0; i < a->n_rules; i++)
    for (guint j = 0; j < b->n_rules; j++)
      n_matched += encode_rule (a, i, renaming) == encode_rule (b, j, same);
  return n_matched == a->n_rules && n_matched == b->n_rules;
}

/* Tries every way of renaming the actors from @next on into those that are not yet @taken. */
static gboolean
can_rename (const FmPuzzle *a, const FmPuzzle *b, guint *renaming, guint next, guint taken)
{
  if (next == a->n_actors)
    return has_same_rules (a, b, renaming);
  for (renaming[next] = 0; renaming[next] < b->n_actors; renaming[next]++)
    if ((taken >> renaming[next] & 1) == 0
        && a->actors[next].count == b->actors[renaming[next]].count
        && a->actors[next].rows == b->actors[renaming[next]].rows
        && can_rename (a, b, renaming, next + 1, taken | 1U << renaming[next]))
      return TRUE;
  return FALSE;
}

static gboolean
is_renaming (const FmInvention *a, const FmInvention *b)
{
  const FmPuzzle *first = a->analysis->query->puzzle;
  const FmPuzzle *second = b->analysis->query->puzzle;
  guint renaming[8] = { 0 };

  return first->n_actors == second->n_actors && first->boats[0].seats == second->boats[0].seats
         && can_rename (first, second, renaming, 0, 0);
}

static void
confirm_figures (const FmInvention *invention)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (invention->text, NULL);
  g_autoptr (FmPlain) plain = fm_plain_solve (puzzle, NULL);

  g_assert_cmpuint (invention->analysis->crossings, ==, plain->crossings);
  g_assert_cmpint (mpz_cmp (invention->analysis->n_solutions, plain->n_solutions), ==, 0);
}

static gboolean
is_honest_person (const FmSelector *selector)
{
  const FmCharacter *character = fm_character_recognise (selector->terms[0].name);

  return character != NULL
         && (character->kinds & (FM_CHARACTER_PERSON | FM_CHARACTER_THIEF)) == FM_CHARACTER_PERSON;
}

static void
confirm_story (const FmPuzzle *puzzle, const FmRequest *request)
{
  g_auto (GStrv) lines = g_strsplit (puzzle->story, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 2);
  g_assert_cmpuint (puzzle->n_places, ==, (request->extras & FM_EXTRA_ISLAND) != 0 ? 3 : 2);
  g_assert_cmpint (puzzle->boats[0].max_weight != FM_NO_LIMIT, ==,
                   (request->extras & FM_EXTRA_WEIGHTS) != 0);
  g_assert_cmpint (puzzle->objective == FM_OBJECTIVE_TIME, ==,
                   (request->extras & FM_EXTRA_TIMES) != 0);
  for (const FmRule *rule = puzzle->rules; rule < puzzle->rules + puzzle->n_rules; rule++)
    g_assert_false (is_honest_person (&rule->keep) && is_honest_person (&rule->other));
}

static void
test_request (gconstpointer data)
{
  const FmRequest *request = data;
  g_autoptr (GPtrArray) inventions = fm_generate (request, NULL, NULL);

  g_assert_cmpuint (inventions->len, ==, request->count);
  for (guint i = 0; i < inventions->len; i++)
    {
      g_assert_true (get (inventions, i)->meets_request);
      g_assert_cmpuint (get (inventions, i)->analysis->query->puzzle->n_rules, >, 0);
      fm_plain_assert_invention (get (inventions, i)->text, request);
      confirm_figures (get (inventions, i));
      confirm_story (get (inventions, i)->analysis->query->puzzle, request);
      for (guint j = 0; j <= i; j++)
        g_assert_cmpint (is_renaming (get (inventions, i), get (inventions, j)), ==, i == j);
    }
}

/* The checksum pins what a seed means, so a machine or a compiler that differs fails here. */
static void
test_same_seed (void)
{
  g_autoptr (GPtrArray) first =
      fm_generate (&(FmRequest){ 7, 5, 9, FALSE, .count = 3 }, NULL, NULL);
  g_autoptr (GPtrArray) other =
      fm_generate (&(FmRequest){ 8, 5, 9, FALSE, .count = 1 }, NULL, NULL);
  g_autofree char *all =
      g_strconcat (get (first, 0)->text, get (first, 1)->text, get (first, 2)->text, NULL);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, all, -1);

  g_assert_cmpstr (checksum, ==, "b3a4db613a348f9d7012fe0df6ee8f7f3d39e0fa");
  g_assert_cmpstr (get (first, 0)->text, !=, get (other, 0)->text);
}

static void
test_out_of_reach (void)
{
  g_autoptr (GPtrArray) inventions =
      fm_generate (&(FmRequest){ 1, 3, 99, FALSE, .count = 2 }, NULL, NULL);

  g_assert_cmpuint (inventions->len, ==, 1);
  g_assert_false (get (inventions, 0)->meets_request);
  fm_plain_assert_invention (get (inventions, 0)->text,
                             &(FmRequest){ .n_actors = 3, .min_crossings = 3 });
}

static void
test_own_cast (void)
{
  g_autoptr (FmPuzzle) cast = fm_test_puzzle ("actors: [{name: 'Dr: No', rows: yes}, {name: elf, "
                                              "count: 2, picture: 🧝}, rabbit, carrot]\n",
                                              NULL);
  g_autoptr (FmPuzzle) crowd = fm_test_example ("lions-and-wildebeest", "n=500");
  const FmRequest request = { 1, 5, 7, .count = 1, .cast = cast };
  g_autoptr (GPtrArray) inventions = fm_generate (&request, NULL, NULL);
  const FmPuzzle *puzzle = get (inventions, 0)->analysis->query->puzzle;
  g_autoptr (GError) error = NULL;

  fm_plain_assert_invention (get (inventions, 0)->text, &request);
  g_assert_cmpstr (puzzle->actors[0].name, ==, "Dr: No");
  g_assert_cmpstr (puzzle->actors[1].picture, ==, "🧝");
  g_assert_false (puzzle->actors[3].rows);
  g_assert_null (fm_generate (&(FmRequest){ .count = 1, .cast = crowd }, NULL, &error));
  g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
}

/* Even from one seed, and with as few as four actors. Each is what its own seed gives. */
static void
test_surprises_differ (void)
{
  g_autoptr (GPtrArray) surprises =
      g_ptr_array_new_with_free_func ((GDestroyNotify) fm_invention_unref);
  const char *seen[7] = { NULL };
  FmRequest request = { .seed = 1 };

  fm_request_set_level (&request, FM_LEVEL_EASY);
  for (guint i = 0; i + 1 < G_N_ELEMENTS (seen); i++)
    {
      g_ptr_array_add (surprises, fm_surprise (&request, FM_LEVEL_EASY, seen, NULL, NULL));
      seen[i] = get (surprises, i)->fingerprint;
      for (guint j = 0; j < i; j++)
        g_assert_false (is_renaming (get (surprises, i), get (surprises, j)));
    }
  request.seed = get (surprises, 5)->seed;

  g_autoptr (GPtrArray) again = fm_generate (&request, NULL, NULL);
  g_assert_cmpstr (get (again, 0)->text, ==, get (surprises, 5)->text);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (fm_generate (&(FmRequest){ 1, 7, 99, FALSE, .count = 1 },
                              &(FmLimits){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_every_character_has_a_sprite (void)
{
  for (guint i = 0; i < FM_N_CHARACTERS; i++)
    {
      g_autofree char *name = g_strconcat (fm_characters[i].name, ".svg", NULL);
      g_autofree char *path =
          g_test_build_filename (G_TEST_DIST, "..", "data", "sprites", name, NULL);

      g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
    }
}

int
main (int argc, char **argv)
{
  static const FmRequest seven = { 1, 7, 13, FALSE, .count = 5 };
  static const FmRequest unique = { 2, 7, 13, TRUE, .count = 2 };
  static const FmRequest many = { 3, 4, 5, FALSE, .count = 12 };
  static const FmRequest any_length = { 4, 6, 0, FALSE, .count = 2 };
  static const FmRequest extras = {
    5, 5, 9, FALSE, 2, .extras = FM_EXTRA_ISLAND | FM_EXTRA_WEIGHTS | FM_EXTRA_TIMES
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/generate/seven", &seven, test_request);
  g_test_add_data_func ("/generate/unique", &unique, test_request);
  g_test_add_data_func ("/generate/many-of-few", &many, test_request);
  g_test_add_data_func ("/generate/any-length", &any_length, test_request);
  g_test_add_data_func ("/generate/extras", &extras, test_request);
  g_test_add_func ("/generate/own-cast", test_own_cast);
  g_test_add_func ("/generate/surprises-differ", test_surprises_differ);
  g_test_add_func ("/generate/same-seed", test_same_seed);
  g_test_add_func ("/generate/out-of-reach", test_out_of_reach);
  g_test_add_func ("/generate/cancel", test_cancel);
  g_test_add_func ("/generate/sprites", test_every_character_has_a_sprite);
  return g_test_run ();
}
