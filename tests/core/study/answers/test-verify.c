#include "fm-notation.h"
#include "fm-test.h"
#include "fm-verify.h"

#define ISLAND "lions-and-island"
#define LIONS "lions-and-wildebeest"
#define FOX "fox-goat-cabbage"
#define FAMILY "family-and-thief"
#define LIONS_ANSWER "2L >, < 1L, 2L >, < 1L, 2W >, < 1W1L, 2W >, < 1L, 2L >, < 1L, 2L >"

static FmMark *
mark_bytes (const char *example, const char *text, gssize length)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) best = fm_solve (query, NULL);

  return fm_verify (best, text, length, NULL, NULL, NULL);
}

static FmMark *
expect_grade (const char *example, const char *text, FmGrade grade)
{
  FmMark *mark = mark_bytes (example, text, -1);

  if (mark->grade != grade)
    g_error ("%s, not %s (%s):\n%s", fm_grade_to_string (mark->grade), fm_grade_to_string (grade),
             mark->reason, text);
  return mark;
}

static void
test_forms (void)
{
  static const char *const answers[] = {
    "```json\n{\"moves\": [{\"crew\": {\"man\": 1.0, \"goat\": \"1\"}},\n"
    "\"M\", \"MC\", \"MG\", \"MF\", \"M\", \"MG\"]}\n```\n",
    "MG >, < M, MC >, < MG, MF >, < M, MG >",
    "mg->; <-m; mc->;\n<-mg; mf->; <-m; mg->.",
    "1. MG →, 2. ← M, 3. MC →, 4. ← MG, 5. MF →, 6. ← M, 7. MG →",
    "M, G\nM\nM C\nMG\nM+F\nM\nMG\n",
    "\xEF\xBB\xBF"
    "1) man, goat\r\n\r\n2) man\r\n3: Man, Cabbage\r\n4. goat, man <-\r\n"
    "(5) -> man & fox\r\nStep 6 man\r\n7 - man and goat\r\n",
    "Answer:\n```\n- `MG >`\n- `< M`\n- `MC >`\n- `< MG`\n* MF >\n• < M\n# last\nMG >\n```",
    "The man takes the goat across.\nThe man returns alone.\nMan rows the cabbage over.\n"
    "The man brings the goat back to the west bank.\nman with fox\nman goes back\nman, goat",
    "[0, 0, 0, 0]\n[1, 0, 1, 0]\n[0, 0, 1, 0]\n[1, 1, 1, 0]\n[0, 1, 0, 0]\n[1, 1, 0, 1]\n"
    "[0, 1, 0, 1]\n- | MFGC *",
    "* MFGC | -\nMG >\tFC | MG *\n< M\n* MFC | G\nMC >\n< MG\nMF >\n< M\nMG >",
    "[\"MG >\", \"man\", {\"crew\": {\"man\": 1, \"cabbage\": 1, \"fox\": 0}, \"to\": \"East\"},\n"
    " {\"notation\": \"< MG\"}, \"MF\", \"M\", \"MG\"]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_autoptr (FmMark) mark = expect_grade (FOX, answers[i], FM_GRADE_OPTIMAL);

      g_assert_cmpuint (mark->crossings, ==, 7);
    }
}

static void
test_utf16 (void)
{
  gsize length;
  g_autofree char *bytes = g_convert (LIONS_ANSWER, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
  g_autoptr (FmMark) mark = mark_bytes (LIONS, bytes, (gssize) length);

  g_assert_cmpint (mark->grade, ==, FM_GRADE_OPTIMAL);
}

static void
test_binary (void)
{
  static const char files[][13] = { "PK\3\4\24\0\6\0MG >", "MG >\0\0\0\0\0\0\0", "\1MG >MG >MG." };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (FmMark) mark = mark_bytes (FOX, files[i], sizeof files[i] - 1);

      g_assert_cmpint (mark->grade, ==, FM_GRADE_UNREADABLE);
      g_assert_nonnull (strstr (mark->reason, "not a text file"));
      g_assert_null (mark->problem);
    }
}

static void
test_grades (void)
{
  g_autoptr (FmMark) longer = expect_grade (LIONS, "1L >, < 1L, " LIONS_ANSWER, FM_GRADE_VALID);
  g_autoptr (FmMark) past = expect_grade (LIONS, LIONS_ANSWER ", < 1L, 1L >", FM_GRADE_VALID);
  g_autoptr (FmMark) left = expect_grade (LIONS, LIONS_ANSWER ", < 1L", FM_GRADE_INCOMPLETE);
  g_autoptr (FmMark) empty = expect_grade (LIONS, "\n", FM_GRADE_INCOMPLETE);
  g_autoptr (FmMark) slow =
      expect_grade ("bridge-and-torch", "GB >, < G, GW >, < G, GM >", FM_GRADE_VALID);

  g_assert_cmpstr (longer->reason, ==, "It takes 13 crossings, but 11 crossings will do.");
  g_assert_cmpuint (past->crossings, ==, 13);
  g_assert_cmpuint (fm_path_get_length (left->path), ==, 12);
  g_assert_cmpuint (empty->crossings, ==, 0);
  g_assert_true (g_str_has_prefix (slow->reason, "It takes 19 minutes and 5 crossings, but 17"));
}

static void
test_broken_rule (void)
{
  g_autoptr (FmMark) mark = expect_grade (LIONS, "1W1L >, < 1W, 1W1L >, < 9L", FM_GRADE_ILLEGAL);

  g_assert_cmpuint (mark->step, ==, 3);
  g_assert_cmpint (mark->fault.kind, ==, FM_FAULT_RULE);
  g_assert_cmpuint (mark->fault.rule, ==, 0);
  g_assert_cmpuint (mark->crossings, ==, 4);
  g_assert_cmpuint (fm_path_get_length (mark->path), ==, 3);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *example;
    const char *answer;
    guint step;
    const char *reason;
  } cases[] = {
    { LIONS, "3L >", 1, "The raft has 2 seats, too few for a crew of 3." },
    { LIONS, "2L >, 1L >", 2, "The raft is on the east bank, not on the west bank." },
    { LIONS, "2L >, < 1W", 2, "There are no wildebeest on the east bank." },
    { LIONS, "1L >, < 2L", 2, "There is only 1 lion on the east bank." },
    { LIONS, "Move 3 wildebeest", 1, "The raft has 2 seats, too few for a crew of 3." },
    { LIONS, "0L >", 1, "A crossing needs a crew of at least 1, not 0." },
    { FOX, "man, goat\nman goes right", 2, "The boat is on the east bank, not on the west bank." },
    { FOX, "man, goat, cabbage\nman\nman, fox", 1,
      "The boat has 2 seats, too few for a crew of 3." },
    { FOX, "goat", 1, "Nobody in the boat can row." },
    { FOX, "man, goat\nman, fox", 2, "The fox is not on the east bank." },
    { "adults-and-children", "adult, child", 1,
      "The crew weighs 150 kg, but the boat bears only 100 kg." },
    { "couples-and-island", "2W > east", 1, "No route leads from the west bank to the east bank." },
    { "jealous-couples", "W#1-2 >, < W#3", 2, "Wife #3 is not on the east bank." },
    { "jealous-couples", "W#1 W#1 >", 1, "Wife #1 is named twice." },
    { "jealous-couples", "H#1 W#2 >", 1,
      "A wife is with another husband in the boat, without her own husband." },
    { "tired-rowers", "H1 >, < H1, H1 >, < H1", 4,
      "Hiker #1 has already made 3 crossings, and may make no more." },
    { "humans-and-monkeys", "2H >", 1, "The monkeys outnumber the humans on the west bank." },
    { "four-soldiers", "T >", 1, "The timid soldier is alone in the boat." },
    { "square-loads", "two", 1, "The total weight aboard is not 1, 4, 9 or 16." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmMark) mark = expect_grade (cases[i].example, cases[i].answer, FM_GRADE_ILLEGAL);

      g_assert_cmpstr (mark->reason, ==, cases[i].reason);
      g_assert_cmpuint (mark->step, ==, cases[i].step);
    }
}

static void
test_never_guesses (void)
{
  static const struct
  {
    const char *example;
    const char *answer;
    guint line;
    guint column;
    const char *cause;
  } cases[] = {
    { FOX, "man, goat\n\n 2. man, goose", 3, 5, "“goose”" },
    { FOX, "man, goat\nman returns\nman returns", 3, 1, "“< M” or “M >”" },
    { FOX, "man, goat, man, man, fox", 1, 1, "several crossings" },
    { FOX, "man takes goat over, and brings fox", 1, 26, "several crossings" },
    { LIONS, "2 lions; 1 lion", 1, 10, "several crossings" },
    { LIONS, "lion, then wildebeest", 1, 12, "several crossings" },
    { LIONS, "a loin", 1, 3, "but “lion” is" },
    { LIONS, "lion, next the wildebeest", 1, 12, "several crossings" },
    { FOX, "MG →, ← M, MF", 1, 7, "several crossings" },
    { FOX, "* MFGC | -\n- | MFGC *", 2, 1, "No crossing leads" },
    { FOX, "MG >\nman | goat", 2, 7, "several crossings" },
    { FOX, "Solution 1 of 2\nMG >\nSolution 2 of 2\nMF >", 4, 1, "second solution" },
    { FOX, "{\"moves\": [\n\"MG >\" \"< M\"]}", 2, 1, "not valid JSON" },
    { FOX, "{\"moves\": []}\n{\"moves\": []}", 1, 1, "one answer at a time" },
    { FOX, "{\"status\": \"solved\"}", 1, 1, "no list" },
    { FOX, "[\"MG\", {\"crew\": {\"man\": 0.5}}]", 1, 1, "move 2" },
    { FOX, "[{\"crew\": {\"man\": 1}, \"to\": 3}]", 1, 1, "no place" },
    { "jealous-couples", "husband, wife", 1, 1, "which wife" },
    { "jealous-couples", "2 wives\nwife#3", 2, 1, "earlier crossing gave no numbers" },
    { FOX, "man left", 1, 1, "to or from there" },
    { FOX, "man, goat\nman returns, goat left", 2, 14, "to or from there" },
    { FOX, "Man takes goat. Man returns. Man and fox.", 1, 30, "give each a verb" },
    { FOX, "Mary Lee\nman, goat", 1, 1, "“Mary”" },
    { FOX, "1. man, goat\nMary Lee\n2. man", 2, 1, "“Mary”" },
    { FAMILY, "Father and mother cross and return", 1, 29, "who rows" },
    { FAMILY, "Father takes son and mother and officer return", 1, 1, "several crossings" },
    { FAMILY, "father, son 3", 1, 1, "no numbers" },
    { LIONS, "lion 2, wildebeest 1", 1, 1, "“1W1L >” or “1W2L >”" },
    { "couples-and-island", "2 wives to the right", 1, 1, "more than two places" },
    { ISLAND, "2 lions", 1, 1, "as in “to the east bank”" },
    { ISLAND, "2 lions to the island\nlion returns", 2, 1, "as in “to the west bank”" },
    { ISLAND, "2L >", 1, 1, "as in “> east”" },
    { ISLAND, "2L > east\n< 1L", 2, 1, "as in “island <”" },
    { LIONS, "2 lions cross (1W3L | 2W0L)", 1, 16, "not how things stand" },
    { LIONS, "L1 L2 >\n< L3", 2, 1, "own numbers" },
    { LIONS,
      "(3,3,1)\n(1,3,0)\n(2,3,1)\n(0,3,0)\n(1,3,1)\n(1,1,0)\n(2,2,1)\n(2,0,0)\n(3,0,1)\n(1,0,0)\n("
      "2,0,1)\n(0,0,0)",
      2, 1, "whose number" },
    { FOX, "man, goat\nOops\nman, fox", 2, 1, "takes something back" },
    { FOX, "man, fox, goat, cabbage\nman\nman, fox", 1, 1, "whether this is a crossing" },
    { LIONS, "2 lions cross\n2 vampires", 2, 1, "“vampires”" },
    { FOX, "man, goat\nman\nman or fox\nman, goat\nman, cabbage", 3, 1, "“MF >”" },
    { FOX, "MG\nM\nThe man crosses to the goat, fox\nMG\nMC", 3, 1, "“MF >”" },
    { FOX, "What a nice puzzle!", 1, 1, "No crossing" },
    { "tired-rowers", "2H >, < H, 2H >", 1, 12, "which hikers" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmMark) mark =
          expect_grade (cases[i].example, cases[i].answer, FM_GRADE_UNREADABLE);

      if (strstr (mark->reason, cases[i].cause) == NULL || mark->problem->line != cases[i].line
          || mark->problem->column != cases[i].column)
        g_error ("“%s” gave, at column %u: %s", cases[i].answer, mark->problem->column,
                 mark->reason);
    }
}

static void
test_everyday_words (void)
{
  g_autoptr (FmMark) mark = expect_grade ("family-and-thief",
                                          "Name: Ann\nDate: 3 May\n"
                                          "Officer and thief cross by themselves.\n"
                                          "The officer comes back on her own.\n"
                                          "The officer takes the first son.\n"
                                          "Officer and thief return.\n"
                                          "Father takes his last son. Done!",
                                          FM_GRADE_INCOMPLETE);

  g_assert_cmpuint (fm_path_get_length (mark->path), ==, 5);
}

static void
test_as_people_write (void)
{
  static const struct
  {
    const char *example;
    const char *answer;
    const char *moves;
  } cases[] = {
    { FOX, "Man and goat go right\nMan goes left", "MG >, < M" },
    { FOX, "Man takes the goat east\nMan rows back west", "MG >, < M" },
    { FOX, "man, goat (left to right)\nman (from the right)", "MG >, < M" },
    { FOX, "man goat right\nman left", "MG >, < M" },
    { FOX, "MG -> right\nMan goes left to the other side", "MG >, < M" },
    { FOX, "a) man w/ goat to the far side\nb) man back to the start", "MG >, < M" },
    { FOX, "Trip,Who,Way\n1,\"man, goat\",right\n\"2\",\"man\",\"left\"", "MG >, < M" },
    { FOX, "Ann Lee, set 3\n\n1. man, goat\n2. man\nTotal: 2 trips\nDone!", "MG >, < M" },
    { FOX, "Fox, goat and cabbage\nman, goat\nman", "MG >, < M" },
    { FOX, "Answer: MG >, < M", "MG >, < M" },
    { FOX, "Ann\n1 man goat\n2 man\n3 man fox", "MG >, < M, MF >" },
    { FOX, "The man takes the goat over and comes back. Then he takes the fox.",
      "MG >, < M, MF >" },
    { FOX, "Man takes goat then returns alone, then takes fox", "MG >, < M, MF >" },
    { FOX, "Man takes goat. Man returns. Man takes\r\nthe fox.\nman, goat",
      "MG >, < M, MF >, < MG" },
    { FOX, "MG, M, MF", "MG >, < M, MF >" },
    { FOX, "MG > FC | MG *", "MG >" },
    { FOX, "M takes G across", "MG >" },
    { FOX, "He takes the goat", "MG >" },
    { FOX, "Take the goat across", "MG >" },
    { FOX, "man, goat\nman returned left the goat", "MG >, < M" },
    { FOX, "man, goat\nman goes right back", "MG >, < M" },
    { FOX, "man, goat\nfox and cabbage on the west bank", "MG >" },
    { FAMILY, "both parents", "1F1M >" },
    { LIONS, "2L go east", "2L >" },
    { LIONS, "2 lions cross  3W1L | 0W2L *", "2L >" },
    { LIONS, "lion 1", "1L >" },
    { LIONS, "1 lion\n1 lion\n2 lions", "1L >, < 1L, 2L >" },
    { LIONS, "2 lions cross, one lion then returns. 2 lions cross.", "2L >, < 1L, 2L >" },
    { FAMILY, "cop + thief\nPolice officer returns\nofficer and boy 2", "1O1T >, < 1O, 1S1O >" },
    { FAMILY, "officer, thief\nofficer\nofficer & son#1", "1O1T >, < 1O, 1S1O >" },
    { "jealous-couples", "W1 W2 >, < W1, W1 W3 >", "W#1-2 >, < W#1, W#1 W#3 >" },
    { FOX, "Put the goat in. Row across. Take the goat out. Row back.", "MG >, < M" },
    { LIONS, "2 lions go over, 1 stays, 1 comes back", "2L >, < 1L" },
    { "guards-and-stars", "G1 2S1 >, < G1, 2S2 S3 >", "G#1 2S#1 >, < G#1, 2S#2 S#3 >" },
    { "steady-load", "of >", "OF >" },
    { "couples-and-island", "2 wives go right", "W#1-2 >" },
    { ISLAND, "2 lions to the island\nlion returns to the west bank", "2L > island, west < 1L" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmMark) mark =
          expect_grade (cases[i].example, cases[i].answer, FM_GRADE_INCOMPLETE);
      g_autoptr (GString) moves = g_string_new (NULL);

      for (guint step = 0; step < fm_path_get_length (mark->path); step++)
        {
          g_autofree char *move = fm_notation_write_move (fm_path_get_puzzle (mark->path),
                                                          fm_path_get_move (mark->path, step));

          g_string_append_printf (moves, "%s%s", step > 0 ? ", " : "", move);
        }
      g_assert_cmpstr (moves->str, ==, cases[i].moves);
    }
}

static void
test_couples_without_numbers (void)
{
  fm_mark_free (
      expect_grade ("jealous-couples", "2 wives\nwife\n2 wives\nwife", FM_GRADE_INCOMPLETE));
  fm_mark_free (
      expect_grade ("jealous-couples", "a couple\nhusband\n2 wives", FM_GRADE_INCOMPLETE));
  fm_mark_free (expect_grade ("jealous-couples", "2 wives\nwife\n2 husbands", FM_GRADE_UNREADABLE));
}

static FmMark *
mark_with_hints (const char *example, const char *text, const FmHints *hints)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) best = fm_solve (query, NULL);

  return fm_verify (best, text, -1, hints, NULL, NULL);
}

/* "2: MG >; 3: < M or M >" */
static void
assert_lines (const FmMark *mark, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < mark->lines->len; i++)
    {
      const FmMarkedLine *line = &g_array_index (mark->lines, FmMarkedLine, i);

      g_string_append_printf (text, "%s%u:", i > 0 ? "; " : "", line->number);
      for (guint j = 0; j < line->readings->len; j++)
        g_string_append_printf (text, "%s %s", j > 0 ? " or" : "",
                                ((const FmLineReading *) line->readings->pdata[j])->notation);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_reading (void)
{
  g_autoptr (FmMark) prose = expect_grade (
      FOX, "Hello!\nTake the goat over and come back.\n\nThe goat is safe.\nman, goat",
      FM_GRADE_ILLEGAL);
  g_autoptr (FmMark) json =
      expect_grade (FOX, "\n{\"moves\": [\r\"MG\",\r\n\"M\"]}", FM_GRADE_INCOMPLETE);

  assert_lines (prose, "2: MG >, < M; 5: MG >");
  assert_lines (json, "3: MG >; 4: < M");
}

/* Only one of the readings keeps the rules, and that does not make it the writer's. */
static void
test_choice (void)
{
  static const char text[] = "A lion and a wildebeest cross.\nOne of them returns.";
  g_autoptr (FmMark) open = expect_grade (LIONS, text, FM_GRADE_UNREADABLE);
  g_autoptr (FmMark) right = mark_with_hints (
      LIONS, text, &(FmHints){ .choices = &(FmChoice){ 2, "< 1W" }, .n_choices = 1 });
  g_autoptr (FmMark) wrong = mark_with_hints (
      LIONS, text, &(FmHints){ .choices = &(FmChoice){ 2, "< 1L" }, .n_choices = 1 });

  assert_lines (open, "1: 1W1L >; 2: < 1W or < 1L");
  g_assert_cmpint (right->grade, ==, FM_GRADE_INCOMPLETE);
  g_assert_cmpint (wrong->grade, ==, FM_GRADE_ILLEGAL);
}

static void
test_held_to_the_writer (void)
{
  g_autoptr (FmMark) banks =
      expect_grade (LIONS, "1W1L >\nOne returns (2W3L | 1W)", FM_GRADE_ILLEGAL);
  g_autoptr (FmMark) time =
      expect_grade ("bridge-and-torch", "GB >\nOne returns (2 minutes)", FM_GRADE_INCOMPLETE);

  assert_lines (banks, "1: 1W1L >; 2: < 1L");
  assert_lines (time, "1: GB >; 2: < B");
}

static void
test_taught_word (void)
{
  static const FmTaughtWord words[] = { { "sheriff", "officer" }, { "crook", "no such name" } };
  g_autoptr (FmMark) before =
      expect_grade (FAMILY, "The Sheriff takes the thief across", FM_GRADE_UNREADABLE);
  g_autoptr (FmMark) after =
      mark_with_hints (FAMILY, "The Sheriff takes the thief across\nsheriff, crook",
                       &(FmHints){ words, .n_words = 2 });

  g_assert_cmpstr (before->unknown_word, ==, "Sheriff");
  g_assert_cmpstr (after->unknown_word, ==, "crook");
  assert_lines (after, "1: 1O1T >; 2:");
}

static void
test_first_line_is_blamed (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 1; i <= 12; i++)
    g_string_append_printf (text, "%u. der Bauer %s\n", i,
                            i == 6 ? "goes across" : "fährt mit der Ziege");

  g_autoptr (FmMark) mark = expect_grade (FOX, text->str, FM_GRADE_UNREADABLE);
  g_assert_cmpuint (mark->problem->line, ==, 1);
}

static void
test_deep_json (void)
{
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *text = g_strconcat ("{\"moves\": ", brackets, NULL);

  fm_mark_free (expect_grade (FOX, text, FM_GRADE_UNREADABLE));
}

static void
test_cancel (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (LIONS, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) best = fm_solve (query, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      fm_verify (best, LIONS_ANSWER, -1, NULL, &(FmLimits){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verify/forms", test_forms);
  g_test_add_func ("/verify/utf16", test_utf16);
  g_test_add_func ("/verify/binary", test_binary);
  g_test_add_func ("/verify/grades", test_grades);
  g_test_add_func ("/verify/broken-rule", test_broken_rule);
  g_test_add_func ("/verify/faults", test_faults);
  g_test_add_func ("/verify/never-guesses", test_never_guesses);
  g_test_add_func ("/verify/everyday-words", test_everyday_words);
  g_test_add_func ("/verify/as-people-write", test_as_people_write);
  g_test_add_func ("/verify/couples-without-numbers", test_couples_without_numbers);
  g_test_add_func ("/verify/reading", test_reading);
  g_test_add_func ("/verify/choice", test_choice);
  g_test_add_func ("/verify/held-to-the-writer", test_held_to_the_writer);
  g_test_add_func ("/verify/taught-word", test_taught_word);
  g_test_add_func ("/verify/first-line-is-blamed", test_first_line_is_blamed);
  g_test_add_func ("/verify/deep-json", test_deep_json);
  g_test_add_func ("/verify/cancel", test_cancel);
  return g_test_run ();
}
