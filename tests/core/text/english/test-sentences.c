#include "fm-notation.h"
#include "fm-sentences.h"
#include "fm-test.h"

#define CAST                                                  \
  "places: [west, mill, east]\n"                              \
  "boat: {cycle: 2}\n"                                        \
  "actors:\n"                                                 \
  "  - {name: Alice, rows: yes, values: {gold: 5}}\n"         \
  "  - {name: wolf, plural: wolves, count: 4, tags: beast}\n" \
  "  - {name: owl, tags: beast}\n"                            \
  "  - party: family\n"                                       \
  "    count: 2\n"                                            \
  "    members: [{name: parent, count: 2}, {name: girl}]\n"

static void
test_moves (void)
{
  static const char *const cases[][5] = {
    { "lions-and-wildebeest", NULL, "* 3W3L | -", "2L", "2 lions cross to the east bank." },
    { "lions-and-wildebeest", NULL, "- | 3W3L *", "WL", "1 wildebeest and 1 lion return." },
    { "lions-and-wildebeest", "--distinct", "* 3W3L | -", "L#1 L#3",
      "Lions #1 and #3 cross to the east bank." },
    { "fox-goat-cabbage", NULL, "FC | MG *", "M", "The man returns alone." },
    { "fox-goat-cabbage", NULL, "* MFGC | -", "MG", "The man takes the goat to the east bank." },
    { "fox-goat-cabbage", NULL, "FC | MG *", "MG", "The man brings the goat back." },
    { "lions-and-island", NULL, "* 4W4L | - | -", "2L > island", "2 lions go to the island." },
    { "bridge-and-torch", NULL, "WM | GB *", "G",
      "The girl returns alone with the torch, taking 1 time unit." },
    { "jealous-couples", "n=50", "* 50H50W | -", "W#1-40",
      "Wives #1 to #40 cross to the east bank." },
    { "guards-and-stars", NULL, "* 3G6S | -", "G#1 2S#2",
      "Guard #1 and 2 stars of entourage #2 cross to the east bank." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (cases[i][0], cases[i][1]);
      g_autoptr (FmState) state = fm_notation_read_state (puzzle, cases[i][2], NULL, NULL);
      g_autoptr (FmMove) move = fm_notation_read_move (state, cases[i][3], NULL);
      g_autofree char *sentence = fm_say_move (state, move);

      g_assert_cmpstr (sentence, ==, cases[i][4]);
    }
}

static void
test_rules (void)
{
  static const char *const cases[][2] = {
    { "{keep: owl, away-from: [Alice, wolf], unless: parent}",
      "The owl must never be with Alice or a wolf unless a parent is there." },
    { "{keep: [wolf, owl], away-from: girl, where: mill}",
      "At the mill, neither a wolf nor the owl may be with a girl." },
    { "{keep: beast, away-from: beast, where: aboard}",
      "In the boat, no beast may be with another beast." },
    { "{keep: girl, with: own parent}", "Each girl must always be with one of her own parents." },
    { "{keep: everyone, with: everyone, where: ashore}", "At every place, nobody may be alone." },
    { "{keep: [wolf, owl], from-outnumbering: parent}",
      "The parents must never be outnumbered by the wolves and the owl together." },
    { "never: everyone = 0", "Someone must be present." },
    { "never: 2 < wolf", "At most two wolves may be present." },
    { "never: wolf >= girl", "There must be fewer wolves than girls." },
    { "never: wolf in (1, 3)", "The number of wolves present must not be 1 or 3." },
    { "never: wolf > 2 and not (Alice or parent >= 2)",
      "If more than two wolves are present and Alice is not present, at least two parents must be "
      "present." },
    { "never: (owl or not wolf) and turn",
      "If the owl is present or no wolf is present, the turn must be 0." },
    { "never: wolf mod 2 = 1 or owl and boat",
      "The remainder of the number of wolves present divided by 2 must not be 1; likewise, if the "
      "owl is present, the boat must not be there." },
    { "never: count(family, own parent = 1 and not own girl) > 1",
      "There may be at most one family in which exactly one of its parents is present and the girl "
      "is not present." },
    { "never: (wolf + 1) * 2 > sum(gold)",
      "(The number of wolves present plus 1) times 2 must be at most the total gold there." },
    { "never: (wolf > 0) + (girl > 0) > 1",
      "At most one of these kinds (wolves and girls) may be present." },
    { "{never: previous(wolf) and wolf, where: aboard}",
      "From the second crossing on, if the crew before included a wolf, no wolf may be aboard." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (CAST "rules:\n  - ", cases[i][0], NULL);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
      g_autofree char *sentence = fm_say_rule (puzzle, 0);

      g_assert_cmpstr (sentence, ==, cases[i][1]);
    }
}

static void
test_breach_names_those_present (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example ("market-day", NULL);
  g_autoptr (FmState) start = fm_state_new_start (puzzle);
  g_autoptr (FmMove) move = fm_notation_read_move (start, "farmer, 2 wolves", NULL);
  const FmFault fault = fm_judge_move (start, move);
  g_autofree char *sentence = fm_say_fault (start, move, &fault);

  g_assert_cmpstr (sentence, ==, "A goat is with a cabbage on the west bank, without the farmer.");
}

static void
test_statement (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example ("jealous-couples", NULL);
  g_autofree char *statement = fm_say_puzzle (puzzle);

  g_assert_cmpstr (statement, ==,
                   "Three couples must cross a river from the west bank to the east bank. Each "
                   "couple consists of a husband and a wife.\n\n"
                   "The boat holds at most two at a time. Any of them can row, but the boat never "
                   "travels empty.\n\n"
                   "No wife may be with another husband unless her own husband is there. This rule "
                   "holds on both banks and in the boat. Everyone gets off after each crossing.\n\n"
                   "How can it be done in the fewest crossings?");
}

/* Two puzzles that differ must not be told in the same words. */
static void
test_statement_tells_everything (void)
{
  static const char *const variants[][3] = {
    { "", "", "" },
    { "routes: [[west, mill], [mill, east]]", "", "" },
    { "routes: [[west, mill], [west, east]]", "", "" },
    { "objective: time", "", "" },
    { "objective: time", "trip-time: everyone", "" },
    { "objective: time", "", "time: 2" },
    { "", "seats: 0", "" },
    { "", "seats: 2", "" },
    { "", "min-crew: 2", "" },
    { "", "max-weight: 2", "" },
    { "", "start: mill", "" },
    { "", "goal: mill", "" },
    { "", "cycle: 3", "" },
    { "", "picture: bridge", "" },
    { "", "", "count: 0" },
    { "", "", "count: 2" },
    { "", "", "rows: yes" },
    { "", "", "weight: 2" },
    { "", "", "values: {gold: 2}" },
    { "", "", "start: mill" },
    { "", "", "goal: mill" },
    { "", "", "goal: any" },
    { "", "", "max-trips: 0" },
    { "", "", "max-trips: 2" },
    { "rules: [never: pet > 1]", "", "tags: pet" },
    { "rules: [{never: pet > 1, where: aboard}]", "", "tags: pet" },
    { "rules: [{never: pet > 1, where: ashore}]", "", "tags: pet" },
    { "rules: [{never: pet > 1, where: with-boat}]", "", "tags: pet" },
    { "rules: [{never: pet > 1, where: without-boat}]", "", "tags: pet" },
    { "rules: [{never: pet > 1, where: mill}]", "", "tags: pet" },
    { "rules: [never: pet > 1]", "", "tags: stray" },
  };
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "places: [west, mill, east]\n%s\nboat: {%s}\n"
          "actors: [{name: man, rows: yes}, {name: cat, tags: pet}, {name: dog, %s}]",
          variants[i][0], variants[i][1], variants[i][2]);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);

      if (!g_hash_table_add (told, fm_say_puzzle (puzzle)))
        g_error ("the statement leaves something out of:\n%s", text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/moves", test_moves);
  g_test_add_func ("/sentences/rules", test_rules);
  g_test_add_func ("/sentences/breach-names-those-present", test_breach_names_those_present);
  g_test_add_func ("/sentences/statement", test_statement);
  g_test_add_func ("/sentences/statement-tells-everything", test_statement_tells_everything);
  return g_test_run ();
}
