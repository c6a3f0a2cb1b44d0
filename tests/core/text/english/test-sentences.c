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
      "The girl returns alone with the torch, taking 1 minute." },
    { "rope-ferry", NULL, "1F1D2H | 1N *", "N",
      "The neighbour crosses alone to the west bank, taking 2 minutes." },
    { "jealous-couples", "n=50", "* 50H50W | -", "W#1-40",
      "Wives #1 to #40 cross to the east bank." },
    { "guards-and-stars", NULL, "* 3G6S | -", "G#1 2S#2",
      "Guard #1 and 2 stars of entourage #2 drive to the east stop." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (cases[i][0], cases[i][1]);
      g_autoptr (FmState) state = fm_notation_read_state (puzzle, cases[i][2], NULL, NULL);
      g_autoptr (FmMove) move = fm_test_read_move (state, cases[i][3], NULL);
      g_autofree char *sentence = fm_say_move (state, move);

      g_assert_cmpstr (sentence, ==, cases[i][4]);
    }
}

static void
assert_takes (char *actual, const char *expected)
{
  g_assert_cmpstr (actual, ==, expected);
  g_free (actual);
}

static FmPuzzle *
new_puzzle (const char *actors, const char *rest)
{
  g_autofree char *text = g_strdup_printf ("actors: [%s]\n%s", actors, rest);

  return fm_test_puzzle (text, NULL);
}

/* Both what is said and what was typed must read back as the same move. */
static void
test_names_in_moves (void)
{
  static const char *const cases[][4] = {
    { "{name: missionary, count: 3, rows: yes}, {name: wolf, count: 3, rows: yes}", "",
      "2 missionarys, 2 wolfs", "2 missionaries and 2 wolves cross to the east bank." },
    { "{name: man, count: 2, rows: yes}, {name: sheep, count: 2}", "", "2 mans, 2 sheeps",
      "2 men take 2 sheep to the east bank." },
    { "{name: cannibals, count: 3, rows: yes}", "", "2 cannibalss",
      "2 cannibals cross to the east bank." },
    { "{name: cannibals, count: 3, rows: yes}", "", "1 cannibals",
      "1 cannibal crosses alone to the east bank." },
    { "{name: cannibals, count: 1, rows: yes}", "", "cannibals",
      "The cannibal crosses alone to the east bank." },
    { "{name: you, rows: yes}, corn", "", "you, corn", "You take the corn to the east bank." },
    { "{name: You, rows: yes}", "", "you", "You cross alone to the east bank." },
    { "{name: James, rows: yes}, You, beans, my dog", "", "james, you, beans, my dog",
      "James takes you, the beans and my dog to the east bank." },
    { "{name: mother, rows: yes}, {name: daughter, count: 2}, {name: elf, count: 2}", "",
      "mother, daughter, elf", "The mother takes a daughter and an elf to the east bank." },
    { "{name: mother, rows: yes}, {name: son, count: 2, rows: yes}", "", "son",
      "A son crosses alone to the east bank." },
    { "{name: man, rows: yes}, {name: hay, count: 3}, {name: the ox, count: 2}", "",
      "man, hay, 2 oxen", "The man takes a load of hay and 2 oxen to the east bank." },
    { "{name: man, rows: yes}, {name: corn, plural: sacks of corn, count: 2}", "", "man, corn",
      "The man takes a sack of corn to the east bank." },
    { "{name: Banks, rows: yes}", "", "banks", "Banks crosses alone to the east bank." },
    { "{name: man, rows: yes}, {name: goat, count: 2}", "places: [A, B]", "man, goat",
      "The man takes 1 goat to B." },
    { "{name: me, rows: yes}, goat", "", "me, goat", "I take the goat to the east bank." },
    { "{name: you, rows: yes}, I", "", "you, I", "You take me to the east bank." },
    { "{name: I, rows: yes}, II", "", "I, II", "I takes II to the east bank." },
    { "{name: man, rows: yes}, goat", "places: [market, home]", "man, goat",
      "The man takes the goat home." },
    { "{name: man, rows: yes}", "places: [market, home]", "man", "The man goes home alone." },
    { "{name: man, rows: yes}", "places: [market, Ann’s home]", "man",
      "The man crosses alone to Ann’s home." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmPuzzle) puzzle = new_puzzle (cases[i][0], cases[i][1]);
      g_autoptr (FmState) start = fm_state_new_start (puzzle);

      for (guint column = 2; column < 4; column++)
        {
          g_autoptr (GError) error = NULL;
          g_autoptr (FmMove) move = fm_test_read_move (start, cases[i][column], &error);

          g_assert_no_error (error);
          assert_takes (fm_say_move (start, move), cases[i][3]);
        }
    }
}

#define YOUR_CAST                                                                           \
  "{party: team, members: [{name: you, rows: yes, max-trips: 1}, {name: owl, count: 2}]}, " \
  "{name: corn, tags: food}, {name: beans, tags: food}, {name: geese, count: 2, tags: animals}"

static void
test_names_in_rules (void)
{
  static const char *const cases[][2] = {
    { "{keep: geese, away-from: corn, unless: you}",
      "No goose may be with the corn unless you are there." },
    { "{keep: owl, away-from: you, unless: [corn, beans]}",
      "No owl may be with you unless the corn or the beans are there." },
    { "{keep: you, with: own owl}", "You must always be with one of your own owls." },
    { "{keep: owl, with: own you}", "Each owl must always be with you." },
    { "{keep: animals, away-from: food}", "No animal may be with a load of food." },
    { "never: beans and not you", "If the beans are present, you must be present." },
    { "never: geese > you",
      "The number of geese present must be at most (1 if you are present, otherwise 0)." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *rules = g_strconcat ("rules:\n  - ", cases[i][0], NULL);
      g_autoptr (FmPuzzle) puzzle = new_puzzle (YOUR_CAST, rules);

      assert_takes (fm_say_rule (puzzle, 0), cases[i][1]);
    }
}

static void
test_names_in_faults (void)
{
  static const char *const cases[][3] = {
    { "* Y(1) 2O C B 2G | -", "you", "You have already made 1 crossing, and may make no more." },
    { "* 2O C B 2G | Y", "you", "You are not on the west bank." },
    { "* Y 2O C 2G | B", "you, beans", "The beans are not on the west bank." },
    { "* Y 2O C B G | G", "you, 2 geese", "There is only 1 goose on the west bank." },
    { "* Y 2O C B 2G | -", "you, beans", "You are with the beans in Noah’s boat." },
  };
  g_autoptr (FmPuzzle) puzzle = new_puzzle (
      YOUR_CAST,
      "boat: {name: Noah’s boat}\nrules: [{keep: you, away-from: beans, where: aboard}]");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmState) state = fm_notation_read_state (puzzle, cases[i][0], NULL, NULL);
      g_autoptr (FmMove) move = fm_test_read_move (state, cases[i][1], NULL);
      const FmFault fault = fm_judge_move (state, move);

      assert_takes (fm_say_fault (state, move, &fault), cases[i][2]);
    }
}

static void
test_first_person (void)
{
  g_autoptr (FmPuzzle) puzzle = new_puzzle (
      "{name: me, rows: yes, weight: 7, values: {gold: 2}, goal: any}, {name: owl, count: 2, goal: "
      "any}, {name: hen, goal: any}",
      "rules: [{keep: owl, away-from: hen, unless: me}, {keep: me, from-outnumbering: owl}, "
      "{keep: hen, with: me}, {never: 'not me and sum(gold, me) > hen'}]");
  g_autoptr (FmState) state = fm_notation_read_state (puzzle, "* M | 2O H", NULL, NULL);
  const FmFault fault = fm_judge_state (state);

  assert_takes (
      fm_say_puzzle (puzzle),
      "I, two owls and a hen are on the west bank. All of us may end up anywhere. The gold is 2 "
      "for me and 0 for the rest.\n\n"
      "The boat has room for everyone. I weigh 7 and the rest 0. Only I can row.\n\n"
      "No owl may be with the hen unless I am there. The owls must never be outnumbered by me. "
      "The hen must always be with me. If I am not present, (my gold if I am present, otherwise "
      "0) must be at most the number of hens present. These rules hold on both banks and in the "
      "boat. Everyone gets off after each crossing.\n\n"
      "How can it be done in the fewest crossings?");
  assert_takes (fm_say_state (state),
                "I am on the west bank, with the boat.\n2 owls and the hen are on the east bank.");
  assert_takes (fm_say_fault (state, NULL, &fault),
                "An owl is with the hen on the east bank, without me.");
}

static void
test_names_in_statement (void)
{
  g_autoptr (FmPuzzle) puzzle =
      new_puzzle ("{name: you, rows: yes, weight: 7, goal: any}, {name: corn, goal: any}, "
                  "{name: owl, goal: any}, {name: cannibals, count: 3, goal: any}",
                  "");

  assert_takes (
      fm_say_puzzle (puzzle),
      "You, the corn, an owl and three cannibals are on the west bank. All of you may end "
      "up anywhere.\n\n"
      "The boat has room for everyone. You weigh 7 and the rest 0. Only you can row.\n\n"
      "How can it be done in the fewest crossings?");
}

static void
test_ends (void)
{
  g_autoptr (FmPuzzle) puzzle = new_puzzle (
      "{name: man, rows: yes, max-trips: 3}, {party: couples, count: 3, members: [husband, wife]}",
      "boat: {cycle: 2}\nrules: [{never: previous(wife) > 2, where: aboard}]");
  FmMemory memory;
  g_autoptr (FmState) from =
      fm_notation_read_state (puzzle, "* M(1) 2H2W | 1H1W; turn 1; prev 1", NULL, NULL);
  g_autoptr (FmState) to =
      fm_notation_read_state (puzzle, "2H2W | M 1H1W *; [H|W] [W|H]", &memory, NULL);
  g_autoptr (FmQuery) own = fm_query_new (puzzle);
  g_autoptr (FmQuery) query = fm_query_new_between (puzzle, from, to, memory);

  assert_takes (fm_say_ends (own), NULL);
  assert_takes (
      fm_say_ends (query),
      "This is how things stand at the start. The man, 2 husbands and 2 wives are on the west "
      "bank, "
      "with the boat. A husband and a wife are on the east bank. No couple is split. The man has "
      "made one crossing. It is turn 1. On the latest crossing, the number of wives aboard was 1. "
      "The next crossing is therefore not the first.\n\n"
      "This is how things must stand in the end. 2 husbands and 2 wives are on the west bank. The "
      "man, a husband and a wife are on the east bank, with the boat. In one couple, the husband "
      "is "
      "on the west bank and the wife is on the east bank. In one other couple, the wife is on the "
      "west bank and the husband is on the east bank. No other couple is split.");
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
  g_autoptr (FmMove) move = fm_test_read_move (start, "farmer, 2 wolves", NULL);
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
  g_test_add_func ("/sentences/names-in-moves", test_names_in_moves);
  g_test_add_func ("/sentences/names-in-rules", test_names_in_rules);
  g_test_add_func ("/sentences/names-in-faults", test_names_in_faults);
  g_test_add_func ("/sentences/names-in-statement", test_names_in_statement);
  g_test_add_func ("/sentences/first-person", test_first_person);
  g_test_add_func ("/sentences/ends", test_ends);
  g_test_add_func ("/sentences/rules", test_rules);
  g_test_add_func ("/sentences/breach-names-those-present", test_breach_names_those_present);
  g_test_add_func ("/sentences/statement", test_statement);
  g_test_add_func ("/sentences/statement-tells-everything", test_statement_tells_everything);
  return g_test_run ();
}
