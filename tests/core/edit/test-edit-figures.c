/* The key `figures`: reading it, its faults, and the edits that write it. */

#include "fm-edit-figures.h"
#include "fm-reader.h"

#define CAST "actors: [{name: man, rows: true}, wolf, goat]\n"

static FmEdit *
begin (const char *text)
{
  g_autoptr (FmOutline) outline = fm_outline_new (text, -1, NULL);

  return fm_edit_new (outline);
}

static FmSavedFigure *
read_figure (const FmEdit *edit, guint index)
{
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new (fm_edit_get_outline (edit), NULL, NULL);

  g_assert_null (fm_edit_get_refusal (edit));
  g_assert_nonnull (puzzle);
  return fm_saved_figure_new (fm_edit_get_outline (edit), index);
}

static const FmAdjustment *
get (const FmSavedFigure *figure, FmAdjustmentKind kind, guint index)
{
  g_assert_cmpuint (index, <, figure->adjustments[kind]->len);
  return &g_array_index (figure->adjustments[kind], FmAdjustment, index);
}

static void
add (FmEdit *edit, FmAdjustmentKind kind, const char *key, const char *value)
{
  g_autoptr (GVariant) parsed = g_variant_parse (NULL, value, NULL, NULL, NULL);

  fm_edit_set_adjustment (edit, 0, kind, G_MAXUINT, key, parsed);
}

static void
add_some (FmEdit *edit)
{
  add (edit, FM_ADJUSTMENT_POSITION, "* MWG | -", "[10, -20]");
  add (edit, FM_ADJUSTMENT_POSITION, "W | MG *", "[30, 40]");
  add (edit, FM_ADJUSTMENT_NOTE, "* MWG | - > W | MG *", "'First, #1: <b>'");
  add (edit, FM_ADJUSTMENT_HIDDEN, "G | MW *; prev 1,2", "'G | MW *; prev 1,2'");
}

static void
test_first_figure (void)
{
  g_autoptr (FmEdit) edit = begin (CAST);

  g_assert_cmpuint (fm_edit_add_figure (edit, "book"), ==, 0);
  fm_edit_set_in_figure (edit, 0, "page", g_variant_new_string ("a4"));
  g_assert_cmpstr (fm_edit_get_text (edit), ==,
                   "format: 2\n" CAST "figures:\n  - {name: book, page: a4}\n");
  add_some (edit);
  g_assert_cmpstr (fm_edit_get_text (edit), ==,
                   "format: 2\n" CAST "figures:\n"
                   "  - name: book\n"
                   "    page: a4\n"
                   "    positions:\n"
                   "      \"* MWG | -\": [10, -20]\n"
                   "      W | MG *: [30, 40]\n"
                   "    notes:\n"
                   "      \"* MWG | - > W | MG *\": \"First, #1: <b>\"\n"
                   "    hidden:\n"
                   "      - \"G | MW *; prev 1,2\"\n");
  g_assert_true (
      fm_outline_equal_but_for_figures (fm_edit_get_origin (edit), fm_edit_get_outline (edit)));
  fm_edit_remove_figure (edit, 0);
  g_assert_cmpstr (fm_edit_get_text (edit), ==, "format: 2\n" CAST);
  fm_edit_set_text (edit, "actors/1/name", "fox");
  g_assert_false (
      fm_outline_equal_but_for_figures (fm_edit_get_origin (edit), fm_edit_get_outline (edit)));
}

static void
test_every_style (void)
{
  static const char *const texts[] = {
    CAST "figures: {name: a}",
    CAST "figures: [{name: a}, {name: b}]\n",
    CAST "figures:\n- {name: a, page: }  # kept\n- name: b\n",
    CAST "figures:\r\n  name: a\r\n  positions: {}\r\n  notes:\r\n  hidden: []\r\n",
    CAST "figures:\n  - {name: a,  # kept\n     hidden: 'x, y'}\n",
    CAST "figures:\n  - {\"name\":\"a\"}\n",
    "{\"actors\": [{\"name\": \"man\", \"rows\": true}], \"figures\": [{\"name\": \"a\"}]}",
  };

  g_autoptr (GArray) first = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), 1);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FmEdit) edit = begin (texts[i]);
      const guint n_hidden = strstr (texts[i], "x, y") != NULL;

      add_some (edit);
      fm_edit_set_adjustment (edit, 0, FM_ADJUSTMENT_POSITION, 1, NULL,
                              g_variant_new_parsed ("[5, 6]"));
      fm_edit_remove_adjustments (edit, 0, FM_ADJUSTMENT_POSITION, first);

      g_autoptr (FmSavedFigure) figure = read_figure (edit, 0);
      g_assert_cmpstr (figure->name, ==, "a");
      g_assert_cmpstr (get (figure, FM_ADJUSTMENT_POSITION, 0)->key, ==, "W | MG *");
      g_assert_cmpfloat (get (figure, FM_ADJUSTMENT_POSITION, 0)->y, ==, 6);
      g_assert_cmpstr (get (figure, FM_ADJUSTMENT_NOTE, 0)->note, ==, "First, #1: <b>");
      g_assert_cmpstr (get (figure, FM_ADJUSTMENT_HIDDEN, n_hidden)->key, ==, "G | MW *; prev 1,2");
      g_assert_true (!strstr (texts[i], "# kept") == !strstr (fm_edit_get_text (edit), "# kept"));
    }
}

/* The wolf becomes a gander, which takes the goat's G. */
static void
test_carry (void)
{
  g_autoptr (FmEdit) edit = begin (CAST "figures: {name: a}\n");
  g_autoptr (FmPuzzle) before = fm_puzzle_new (fm_edit_get_origin (edit), NULL, NULL);

  add_some (edit);
  fm_edit_set_text (edit, "actors/1/name", "gander");

  g_autoptr (FmPuzzle) after = fm_puzzle_new (fm_edit_get_outline (edit), NULL, NULL);
  fm_edit_carry_figures (edit, before, after);

  g_autoptr (FmSavedFigure) figure = read_figure (edit, 0);
  g_assert_cmpstr (get (figure, FM_ADJUSTMENT_POSITION, 1)->key, ==, "G | MGo *");
  g_assert_cmpstr (get (figure, FM_ADJUSTMENT_NOTE, 0)->key, ==, "* MGGo | - > G | MGo *");
  g_assert_cmpstr (get (figure, FM_ADJUSTMENT_HIDDEN, 0)->key, ==, "Go | MG *; prev 1,2");
}

static void
assert_refused (const char *figures, const char *message)
{
  g_autofree char *text = g_strconcat (CAST "figures: ", figures, NULL);
  g_autoptr (GPtrArray) problems = NULL;

  g_assert_null (fm_puzzle_new_from_text (text, -1, NULL, &problems));
  g_assert_cmpuint (problems->len, ==, 1);
  if (strstr (((FmProblem *) problems->pdata[0])->message, message) == NULL)
    g_assert_cmpstr (((FmProblem *) problems->pdata[0])->message, ==, message);
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "[book]", "A figure is made of keys and values" },
    { "[{page: a4}]", "A figure needs a name" },
    { "[{name: a}, {name: A}]", "already a figure called “A”" },
    { "{name: a, layuot: rows}", "Did you mean “layout”?" },
    { "{name: a, page: [1, 2]}", "takes one value" },
    { "{name: a, states: all, around: 5}", "Keep one" },
    { "{name: a, frame: [0, 5]}", "a width and a height" },
    { "{name: a, positions: [1, 2]}", "takes states with positions" },
    { "{name: a, positions: {x: [1]}}", "two numbers" },
    { "{name: a, positions: {x: [nan, 1]}}", "two numbers" },
    { "{name: a, positions: {x: [1e9, 1]}}", "The limit is 10,000,000" },
    { "{name: a, notes: {x: one, two}}", "Put the note in quotes" },
    { "{name: a, notes: {x: [a]}}", "takes one value" },
    { "{name: a, hidden: {x: true}}", "a list of states" },
    { "{name: a, hidden: [[1, 0, 1]]}", "put it in quotes" },
  };
  g_autoptr (GString) items = g_string_new (NULL);
  g_autofree char *note = g_strdup_printf ("{name: a, notes: {x: a%0*d}}", FM_MAX_NOTE, 0);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
  assert_refused (note, "The limit is 100 characters");
  for (guint i = 0; i <= FM_MAX_ADJUSTMENTS; i++)
    g_string_append (items, "x,");

  g_autofree char *hidden = g_strdup_printf ("{name: a, hidden: [%s]}", items->str);
  g_autofree char *figures = g_strdup_printf ("[%s]", items->str);
  assert_refused (hidden, "The limit is 2,000");
  assert_refused (figures, "too many figures");
}

static void
test_keeps_traits (void)
{
  g_autoptr (FmPuzzle) plain = fm_puzzle_new_from_text (CAST, -1, NULL, NULL);
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (
      CAST "figures: {name: a, page: a4, frame: '9, 9', positions: {x: [1, 2]}, notes: {x: y}, "
           "hidden: x}",
      -1, NULL, NULL);

  g_assert_cmpuint (puzzle->traits, ==, plain->traits);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/first", test_first_figure);
  g_test_add_func ("/figures/every-style", test_every_style);
  g_test_add_func ("/figures/carry", test_carry);
  g_test_add_func ("/figures/faults", test_faults);
  g_test_add_func ("/figures/keeps-traits", test_keeps_traits);
  return g_test_run ();
}
