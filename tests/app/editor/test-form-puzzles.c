/* Whole puzzles, built from New through the form alone. */

#include "fm-form-test.h"

static char *
begin_anew (FmAppTest *test)
{
  char *text;

  fm_app_test_activate (test->window, "win.new");
  fm_app_test_settle (test);
  text = fm_document_dup_text (test->document);
  fm_form_test_remove (test, "actors/2");
  fm_app_test_answer ("Remove “sheep”?", "Remove");
  fm_form_test_remove (test, "actors/1");
  fm_form_test_remove (test, "actors/0");
  return text;
}

static void
assert_verdict (FmAppTest *test, const char *start)
{
  g_autofree char *shown = NULL;

  fm_app_test_settle (test);
  shown = g_strndup (fm_app_test_get_verdict (test), strlen (start));
  g_assert_cmpstr (shown, ==, start);
}

/* Returns how many steps it took. */
static guint
undo_all (FmAppTest *test, const char *first)
{
  g_autofree char *text = NULL;
  g_autofree char *name = NULL;
  guint n_steps = 0;

  for (; g_action_group_get_action_enabled (G_ACTION_GROUP (test->window), "undo"); n_steps++)
    fm_app_test_activate (test->window, "win.undo");
  text = fm_document_dup_text (test->document);
  g_assert_cmpstr (text, ==, first);
  name = fm_form_test_read (test, "actors/2/name");
  g_assert_cmpstr (name, ==, "sheep");
  return n_steps;
}

static void
add_actor (FmAppTest *test, guint index, const char *sprite, const char *name)
{
  g_autofree char *path = g_strdup_printf ("actors/%u/name", index);

  fm_form_test_add (test, "actors", "Add Actor", sprite);
  if (name != NULL)
    fm_form_test_type (test, path, name);
}

static void
add_rule (FmAppTest *test, guint index, const char *kept, const char *other, const char *unless)
{
  const char *const picks[][2] = { { "keep", kept }, { "away-from", other }, { "unless", unless } };

  fm_form_test_add (test, "rules", "Add Rule", "Keep One Away From Another");
  for (guint i = 0; i < G_N_ELEMENTS (picks); i++)
    {
      g_autofree char *path = g_strdup_printf ("rules/%u/%s", index, picks[i][0]);

      fm_form_test_pick (test, path, picks[i][1]);
    }
}

static void
test_family_and_thief (FmAppTest *test)
{
  g_autofree char *first = begin_anew (test);

  add_actor (test, 0, "man", "father");
  add_actor (test, 1, "woman", "mother");
  add_actor (test, 2, "boy", "son");
  add_actor (test, 3, "girl", "daughter");
  add_actor (test, 4, "officer", NULL);
  add_actor (test, 5, "thief", NULL);
  fm_form_test_flip (test, "actors/1/rows");
  fm_form_test_flip (test, "actors/4/rows");
  fm_form_test_step (test, "actors/2/count", 1);
  fm_form_test_type (test, "actors/3/count", "2");
  add_rule (test, 0, "father", "daughter", "mother");
  add_rule (test, 1, "mother", "son", "father");
  add_rule (test, 2, "thief", "everyone", "officer");
  assert_verdict (test, "17 crossings");

  /* A step for each edit: 3 removals, 6 actors, 4 names, 2 switches, 2 counts, and 4 for each rule.
   */
  /* One rule's “unless father” was there from the start. */
  g_assert_cmpuint (undo_all (test, first), ==, 3 + 6 + 4 + 2 + 2 + 3 * 4 - 1);
}

static void
test_jealous_couples (FmAppTest *test)
{
  g_autofree char *first = begin_anew (test);

  fm_form_test_add (test, "actors", "Add Actor", "A Couple or Group");
  fm_form_test_type (test, "actors/0/party", "couple");
  fm_form_test_type (test, "actors/0/members/0/name", "husband");
  fm_form_test_type (test, "actors/0/members/1/name", "wife");
  fm_form_test_step (test, "actors/0/count", 1);
  add_rule (test, 0, "wife", "husband", "own husband");
  assert_verdict (test, "11 crossings");
  undo_all (test, first);
}

static void
test_bridge_and_torch (FmAppTest *test)
{
  static const char *const walkers[][2] = {
    { "girl", "1" }, { "boy", "2" }, { "woman", "5" }, { "man", "10" }
  };
  g_autofree char *first = begin_anew (test);

  for (guint i = 0; i < G_N_ELEMENTS (walkers); i++)
    {
      g_autofree char *row = g_strdup_printf ("actors/%u", i);
      g_autofree char *rows = g_strconcat (row, "/rows", NULL);
      g_autofree char *time = g_strconcat (row, "/time", NULL);

      add_actor (test, i, walkers[i][0], NULL);
      if (i > 0)
        fm_form_test_flip (test, rows);
      fm_form_test_open (test, row);
      fm_form_test_type (test, time, walkers[i][1]);
    }
  fm_form_test_type (test, "boat/name", "torch");
  fm_form_test_click (fm_form_test_find (test, "boat/picture", GTK_TYPE_WIDGET), "Picture");
  fm_form_test_click (test->window, "bridge");
  assert_verdict (test, "Time 17 ·");
  g_assert_cmpint (fm_document_get_puzzle (test->document)->boats[0].vessel, ==, FM_VESSEL_BRIDGE);
  undo_all (test, first);
}

static void
test_stepping_the_lions (FmAppTest *test)
{
  fm_form_test_step (test, "actors/1/count", 1);
  assert_verdict (test, "No solution");
  fm_form_test_step (test, "boat/seats", 1);
  assert_verdict (test, "9 crossings");
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/form/family-and-thief", test_family_and_thief);
  fm_app_test_add ("/form/jealous-couples", test_jealous_couples);
  fm_app_test_add ("/form/bridge-and-torch", test_bridge_and_torch);
  fm_app_test_add ("/form/stepping-the-lions", test_stepping_the_lions);
  return g_test_run ();
}
