#include "fm-examples.h"
#include "fm-field.h"
#include "fm-name.h"
#include "fm-sentences.h"
#include "fm-test.h"

static void
assert_same_actor (const FmActor *a, const FmActor *b)
{
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->symbol, ==, b->symbol);
  g_assert_cmpstrv (a->tags, b->tags);
  g_assert_cmpuint (a->count, ==, b->count);
  g_assert_cmpint (a->rows, ==, b->rows);
}

/* The statement is made from everything that is solved. */
static void
assert_same_puzzle (const FmPuzzle *a, const FmPuzzle *b)
{
  g_autofree char *first = fm_say_puzzle (a);
  g_autofree char *second = fm_say_puzzle (b);

  g_assert_cmpstr (first, ==, second);
  g_assert_cmpstr (a->title, ==, b->title);
  g_assert_cmpstr (a->story, ==, b->story);
  g_assert_cmpint (a->objective, ==, b->objective);
  g_assert_cmpmem (a->routes, FM_MAX_PLACES, b->routes, FM_MAX_PLACES);
  g_assert_cmpuint (a->n_actors, ==, b->n_actors);
  for (guint i = 0; i < a->n_actors; i++)
    assert_same_actor (&a->actors[i], &b->actors[i]);
  g_assert_cmpuint (a->n_rules, ==, b->n_rules);
  for (guint i = 0; i < a->n_rules; i++)
    g_assert_true (fm_expr_equal (a->rules[i].broken, b->rules[i].broken));
}

static FmPuzzle *
read_file (const char *path)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return fm_test_puzzle (text, NULL);
}

static void
test_typed (gconstpointer path)
{
  g_autoptr (FmPuzzle) typed = read_file (path);
  g_autoptr (FmPuzzle) clean =
      read_file (g_test_get_filename (G_TEST_DIST, "core/cases/clean.river", NULL));

  assert_same_puzzle (typed, clean);
}

static void
check_as_windows_saves (const char *text, const char *charset)
{
  g_autoptr (GString) marked = g_string_new ("\uFEFF");
  gsize size = 0;

  g_string_append (marked, text);
  g_string_replace (marked, "\n", "\r\n", 0);

  g_autofree char *bytes = g_convert (marked->str, -1, charset, "UTF-8", NULL, &size, NULL);
  g_autoptr (FmPuzzle) saved = fm_puzzle_new_from_text (bytes, (gssize) size, NULL, NULL);
  g_autoptr (FmPuzzle) clean = fm_test_puzzle (text, NULL);
  g_assert_nonnull (clean->story);
  assert_same_puzzle (saved, clean);
}

static void
test_examples_in_every_encoding (void)
{
  g_auto (GStrv) names = fm_examples_list ();

  g_assert_true (g_strv_contains ((const char *const *) names, "lions-and-wildebeest"));
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GBytes) text = fm_examples_lookup (*name);

      check_as_windows_saves (g_bytes_get_data (text, NULL), "UTF-8");
      check_as_windows_saves (g_bytes_get_data (text, NULL), "UTF-16LE");
      check_as_windows_saves (g_bytes_get_data (text, NULL), "UTF-16BE");
    }
  g_assert_null (fm_examples_lookup ("no-such-puzzle"));
}

static void
test_defaults (void)
{
  g_autoptr (FmPuzzle) puzzle =
      fm_test_puzzle ("actors: [{name: man, rows: true}, goat, wolf]", NULL);
  const FmActor *goat = &puzzle->actors[1];

  g_assert_cmpstr (puzzle->title, ==, "test");
  g_assert_cmpstrv (puzzle->places, ((const char *[]){ "west", "east", NULL }));
  g_assert_cmpint (puzzle->objective, ==, FM_OBJECTIVE_CROSSINGS);
  g_assert_cmpint (puzzle->boats[0].seats, ==, FM_NO_LIMIT);
  g_assert_cmpuint (puzzle->boats[0].goal, ==, FM_ANY_PLACE);
  g_assert_cmpstr (goat->plural, ==, "goats");
  g_assert_cmpstr (puzzle->actors[2].plural, ==, "wolves");
  g_assert_true (goat->count == 1 && !goat->rows && goat->start == 0 && goat->goal == 1);
}

static void
test_any_time_makes_time_the_objective (void)
{
  g_autoptr (FmPuzzle) zero = fm_test_puzzle ("actors: {name: a, rows: on, time: 0}", NULL);
  g_autoptr (FmPuzzle) trip =
      fm_test_puzzle ("actors: {name: a, rows: on, count: 9, time: 1000000000}\n"
                      "boat: {seats: 2, trip-time: sum(time)}",
                      NULL);

  g_assert_cmpint (zero->objective, ==, FM_OBJECTIVE_TIME);
  g_assert_cmpint (trip->objective, ==, FM_OBJECTIVE_TIME);
}

static void
test_symbols (void)
{
  static const char *const expected[] = { "Wo", "Wol", "A", "W", "B", "É", "N", "Ж" };
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (
      "actors: [wolf, wolf cub, wo, {name: man, symbol: W, rows: on}, 狼, e\u0301lan, 2nd, жук]",
      NULL);

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpstr (puzzle->actors[i].symbol, ==, expected[i]);
}

static void
test_symbols_never_run_out (void)
{
  g_autoptr (GString) text = g_string_new ("actors:\n- {name: 人, rows: true}\n");

  for (guint i = 1; i < FM_MAX_ACTORS; i++)
    g_string_append_printf (text, "- 羊%u\n", i);

  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text->str, NULL);
  g_assert_cmpstr (puzzle->actors[25].symbol, ==, "Z");
  g_assert_cmpstr (puzzle->actors[26].symbol, ==, "Aa");
  g_assert_cmpstr (puzzle->actors[127].symbol, ==, "Dx");
}

static gint64
evaluate (const char *expression)
{
  g_autofree char *text = g_strconcat (
      "parameters: {n: 7}\n"
      "boat: {cycle: 2}\n"
      "actors:\n"
      "- {name: max, count: 2, rows: true, weight: 5, values: {debt: -3}}\n"
      "- {name: far away, start: east, weight: 100}\n"
      "- {party: couple, count: 3, members: [husband, {name: wife, tags: lady, weight: 2}]}\n"
      "rules:\n"
      "  never: ",
      expression, NULL);
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
  g_autoptr (FmState) start = fm_state_new_start (puzzle);
  g_auto (FmSite) site;

  fm_site_init (&site, puzzle);
  fm_judge_fill_place (&site, start, 0);
  return fm_site_evaluate (&site, puzzle->rules[0].broken);
}

static void
test_expressions (void)
{
  static const struct
  {
    const char *text;
    gint64 value;
  } cases[] = {
    { "1 + 2 * 3", 7 },
    { "n - 2 - 1", 4 },
    { "-n / 2", -4 },
    { "-wife mod 5", 2 },
    { "12 / 2 * 3", 18 },
    { "1 or 0 and 0", 1 },
    { "not wife = 2", 1 },
    { "not 0 and 0", 0 },
    { "(wife == 3) + (wife != 3) + (wife <= 3) + (wife >= 4)", 2 },
    { "not wife - 4 in (-1, 0)", 0 },
    { "wife in (n, husband)", 1 },
    { "n in (1, 2 + 5)", 1 },
    { "n + 93 in (1,100,200)", 1 },
    { "everyone + far_away + boat + turn", 9 },
    { "max * max (weight)", 10 },
    { "sum(weight) + sum(weight, lady) + sum(debt)", 16 },
    { "min(debt) + max(debt) + min(weight, far_away)", -3 },
    { "count(couple, own lady and own everyone = 2)", 3 },
    { "count(couple, 1)", 3 },
    { "0.1 + 0.2 = 0.3", 1 },
    { "wife * 0.5 / 1 + -wife * 0.5 / 1", -1 },
    { "wife / 0.25", 12 },
    { "wife mod 1.25 = 0.5", 1 },
    { "wife * 0.5 in (1, 1.50)", 1 },
    { "2.50 * 2", 50 },
    { "1000000000 * 1000000000 * wife / 1000000000", 3000000000 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (evaluate (cases[i].text), ==, cases[i].value);
    }
}

static void
test_decimals (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (
      "actors: [{name: man, rows: true, weight: 80.5, time: 2}, {name: boy, weight: 40.0}]\n"
      "boat: {max-weight: 120.499, trip-time: max(time) * 1.5}\n"
      "routes: {from: west, to: east, time: 1.25}\n"
      "deadline: 12.125",
      NULL);
  g_autofree char *plain = fm_decimal_format (-1234500, 3);
  g_autofree char *grouped = fm_decimal_format_grouped (123400000, 5);
  g_autofree char *small = fm_decimal_format (-5, 6);

  g_assert_cmpint (puzzle->actors[1].values[FM_PROPERTY_WEIGHT], ==, 400);
  g_assert_cmpint (puzzle->boats[0].max_weight, ==, 1204);
  g_assert_cmpuint (puzzle->time_decimals, ==, 2);
  g_assert_cmpint (puzzle->route_times[1][0], ==, 125);
  g_assert_cmpint (puzzle->deadline, ==, 1212);
  g_assert_cmpstr (plain, ==, "-1234.5");
  g_assert_cmpstr (grouped, ==, "1,234");
  g_assert_cmpstr (small, ==, "-0.000005");
}

static void
test_names_hide_new_words (void)
{
  g_autoptr (FmPuzzle) puzzle =
      fm_test_puzzle ("parameters: {duration: 2}\n"
                      "actors: [{name: pilot, rows: true}, elapsed, to]\n"
                      "rules: [{keep: to, with: pilot}, never: pilot + elapsed + to > duration]",
                      NULL);

  g_assert_false (puzzle->uses_pilot);
  g_assert_cmpuint (puzzle->least_format, ==, 1);
  g_assert_cmpint (puzzle->traits, ==, FM_TRAITS_ALL);
}

static void
test_disabled_rule_leaves_no_trace (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (
      "actors: {name: man, rows: true}\n"
      "rules: [{never: previous(pilot) or to(east), where: aboard, enabled: off}, never: man]",
      NULL);
  g_autoptr (FmState) start = fm_state_new_start (puzzle);

  g_assert_true (puzzle->rules[0].is_disabled);
  g_assert_cmpuint (puzzle->n_remembered, ==, 0);
  g_assert_cmpint (puzzle->traits, ==, FM_TRAITS_ALL);
  g_assert_cmpuint (fm_judge_state (start).rule, ==, 1);
}

/* The fault of the man's crossing. */
static FmFault
judge_crossing (const char *keys)
{
  g_autofree char *text =
      g_strconcat ("actors: [boy, {name: man, rows: true, time: 2.5}]\n", keys, NULL);
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
  g_autoptr (FmState) start = fm_state_new_start (puzzle);
  g_autoptr (FmMove) move = fm_move_new (puzzle, 0, 1, &(FmSeat){ 1, 0, 1 }, 1);

  return fm_judge_move (start, move);
}

static void
test_faults_say_what_happened (void)
{
  const FmFault late = judge_crossing ("deadline: 2.499");
  const FmFault brief = judge_crossing ("counters: [fuel, {name: sick, each: everyone}]\n"
                                        "changes:\n"
                                        "- {change: fuel, by: +1}\n"
                                        "- {change: sick, by: -3, where: east}\n"
                                        "- {change: sick, to: 0, where: east}");

  g_assert_cmpint (judge_crossing ("deadline: 2.5").kind, ==, FM_FAULT_NONE);
  g_assert_cmpint (late.kind, ==, FM_FAULT_DEADLINE);
  g_assert_cmpint (late.value, ==, 25);
  g_assert_cmpint (brief.kind, ==, FM_FAULT_COUNTER);
  g_assert_cmpuint (brief.counter, ==, 1);
  g_assert_cmpuint (brief.change, ==, 1);
  g_assert_cmpuint (brief.place, ==, 1);
  g_assert_cmpuint (brief.seat.member, ==, 1);
  g_assert_cmpint (brief.value, ==, -3);
}

static void
test_previous_is_remembered_once (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (
      "actors: {name: man, rows: true}\n"
      "rules: [{never: previous(man) > previous(MAN) + previous(boat), where: aboard}, never: man]",
      NULL);

  g_assert_cmpuint (puzzle->n_remembered, ==, 2);
  g_assert_cmpint (puzzle->remembered[0]->op, ==, FM_OP_HEADS);
  g_assert_cmpint (puzzle->remembered[1]->op, ==, FM_OP_BOAT);
  g_assert_true (puzzle->rules[0].looks_back && !puzzle->rules[1].looks_back);
}

static void
test_names_that_are_no_slips (void)
{
  static const char *const names[] = {
    "R2D2",        "C-3PO",    "Agent 007",  "Room 101", "goat 2",   "4x4",           "2nd mate",
    "3D printer",  "Robot X1", "Malcolm X",  "box2",     "Two Face", "seven of nine", "floor -1",
    "12:30 train", "Mr. Fox",  "goat (old)", "Jean-Luc", "50% off",  "O'Brien",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "places:\n- 10 Downing Street\n- %s\nactors:\n- %s\n- {name: man, rows: true}", names[i],
          names[i]);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);

      g_assert_cmpstr (puzzle->actors[0].name, ==, names[i]);
      g_assert_cmpstr (puzzle->places[1], ==, names[i]);
    }
}

static void
test_quotes_or_a_key_say_it_is_meant (void)
{
  g_autoptr (FmPuzzle) puzzle =
      fm_test_puzzle ("actors: [{name: 3 lions, rows: true}, 'goat x2', “a - b”, \"Null\"]\n"
                      "boat: {seats: null}\n"
                      "rules: {keep: 3 lions, with: [goat x2, a - b], unless: 'Null'}",
                      NULL);

  g_assert_cmpstr (puzzle->actors[0].name, ==, "3 lions");
  g_assert_cmpstr (puzzle->rules[0].other.terms[0].name, ==, "goat x2");
  g_assert_cmpstr (puzzle->rules[0].other.terms[1].name, ==, "a - b");
  g_assert_cmpstr (puzzle->rules[0].unless.terms[0].name, ==, "Null");
}

static void
test_typographic_quotes (void)
{
  static const char *const stories[][2] = {
    { "“Hi”", "Hi" },
    { "“Note: #1, [a]” # c", "Note: #1, [a]" },
    { "‘The farmer’s dog, Rex’", "The farmer’s dog, Rex" },
    { "„Ja“", "Ja" },
    { "« Oui »", "Oui" },
    { "“Half\"", "Half" },
    { "“Help!” she said, “now, please”", "“Help!” she said, “now, please”" },
    { "\"So, “a, b”, c\"", "So, “a, b”, c" },
    { "'“Meant”'", "“Meant”" },
    { "|\n  “Yes, #1”\n", "“Yes, #1”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (stories); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "title: T\nstory: %s\nactors: [{name: “man”, rows: true}, farmer’s dog]\n"
          "rules: {keep: farmer's dog, with: man}",
          stories[i][0]);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);

      g_assert_cmpstr (puzzle->story, ==, stories[i][1]);
      check_as_windows_saves (text, "UTF-16BE");
    }
}

static void
assert_spans (const FmOutline *outline, FmSpan span, const char *expected)
{
  g_autofree char *found = g_utf8_substring (fm_outline_get_text (outline), span.start, span.end);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_spans (void)
{
  g_autoptr (FmOutline) outline = fm_outline_new (
      "\uFEFFtitle: 'é ''b'' c'\r\nActors:\r\n- [a, b]\r\n- goat\r\n# Why\r\nrules: {never: x}", -1,
      NULL);
  const FmNode *title = fm_field_find (outline, "title");

  assert_spans (outline, fm_field_find (outline, "actors")->span, "- [a, b]\r\n- goat");
  assert_spans (outline, fm_field_find (outline, "actors/0")->span, "[a, b]");
  assert_spans (outline, fm_field_find (outline, "rules/0/never")->span, "x");
  assert_spans (outline, fm_outline_locate (outline, title, (FmSlice){ 4, 8 }), "b'' c");
  g_assert_null (fm_field_find (outline, "actors/2"));
}

static void
test_names_compare_folded (void)
{
  static const char *const alike[][4] = {
    { "red fox", "red-fox", "Red_Fox", " red  fox " },
    { "red foxes", "red foxeS", "RED FOXES", "red\u00A0foxes" },
    { "red box", "red Box", "red--box", "red box " },
    { "café", "cafe\u0301", "CAFÉ", "cafÉ" },
    { "it's", "it’s", "It‘s", "it\u200B's" },
    { "cafe", "cafE", "Cafe", "cafe " },
    { "strasse", "straße", "STRASSE", "\u017Ftrasse" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (alike) * 4; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (alike) * 4; j++)
      g_assert_cmpint (fm_name_equal (alike[i / 4][i % 4], alike[j / 4][j % 4]), ==,
                       i / 4 == j / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fm_test_add_folder ("/reader/typed", "core/cases/typed", test_typed);
  g_test_add_func ("/reader/examples-in-every-encoding", test_examples_in_every_encoding);
  g_test_add_func ("/reader/defaults", test_defaults);
  g_test_add_func ("/reader/any-time-makes-time-the-objective",
                   test_any_time_makes_time_the_objective);
  g_test_add_func ("/reader/symbols", test_symbols);
  g_test_add_func ("/reader/symbols-never-run-out", test_symbols_never_run_out);
  g_test_add_func ("/reader/expressions", test_expressions);
  g_test_add_func ("/reader/decimals", test_decimals);
  g_test_add_func ("/reader/names-hide-new-words", test_names_hide_new_words);
  g_test_add_func ("/reader/disabled-rule-leaves-no-trace", test_disabled_rule_leaves_no_trace);
  g_test_add_func ("/reader/faults-say-what-happened", test_faults_say_what_happened);
  g_test_add_func ("/reader/previous-is-remembered-once", test_previous_is_remembered_once);
  g_test_add_func ("/reader/names-that-are-no-slips", test_names_that_are_no_slips);
  g_test_add_func ("/reader/quotes-or-a-key-say-it-is-meant", test_quotes_or_a_key_say_it_is_meant);
  g_test_add_func ("/reader/typographic-quotes", test_typographic_quotes);
  g_test_add_func ("/reader/spans", test_spans);
  g_test_add_func ("/reader/names-compare-folded", test_names_compare_folded);
  return g_test_run ();
}
