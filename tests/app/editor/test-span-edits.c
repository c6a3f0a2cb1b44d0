/* Random edits of the kinds that the form makes, on every example in several spellings, through a
 * real document. After each, the text must mean what a twin that got the same change means, read
 * as a puzzle, and keep its comments and line ends. Then each undo must give back the exact bytes.
 *
 * The seeds are fixed; `-m thorough` takes new ones, and more. */

#include "fm-app-test.h"
#include "fm-edit-names.h"
#include "fm-examples.h"
#include "fm-twin.h"

#define N_EDITS 16
#define PICK(run, array) (array)[roll (run, G_N_ELEMENTS (array))]

typedef struct
{
  GRand *random;
  FmDocument *document;
  const FmPuzzle *puzzle; /* before the edit */
  FmEdit *edit;
  JsonNode *twin;
  guint n_names;
} Run;

static const char *const texts[] = {
  "<b>&", "50% \"off\"", "a: b",   "x #y",  "one, two",   "[1]",   "{", "- a",   "null", "yes",
  "it's", "a\\b",        "é🦁", " lead", "two\nlines", "\ttab", "!", "*star", "3",    "a?",
};
static const char *const stems[] = { "Žlutý kůň", "狼", "old-man", "волк_", "Ærø" };

static guint
roll (Run *run, guint n)
{
  return (guint) g_rand_int_range (run->random, 0, (gint32) n);
}

static const FmActor *
pick_actor (Run *run)
{
  return &run->puzzle->actors[roll (run, run->puzzle->n_actors)];
}

static char *
new_name (Run *run)
{
  return g_strdup_printf ("%s%u", PICK (run, stems), run->n_names++);
}

static void
set_text (Run *run, const char *owner, const char *key, const char *text)
{
  g_autofree char *path = g_build_path ("/", owner, key, NULL);

  fm_edit_set_text (run->edit, path, text);
  fm_twin_set (run->twin, path,
               text != NULL ? json_node_init_string (json_node_alloc (), text) : NULL);
}

static void
append (Run *run, const char *path, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);

  fm_edit_append (run->edit, path, held);
  fm_twin_append (run->twin, path, json_gvariant_serialize (held));
}

static void
change_prose (Run *run)
{
  const char *text = roll (run, 4) > 0 ? PICK (run, texts) : NULL;
  const guint n_rules = run->puzzle->n_rules;
  g_autofree char *rule = g_strdup_printf ("rules/%u", roll (run, MAX (n_rules, 1)));

  if (n_rules > 0 && roll (run, 2) == 0)
    set_text (run, rule, "says", text);
  else
    set_text (run, "", roll (run, 2) == 0 ? "title" : "story", text);
}

static void
change_number (Run *run)
{
  static const char *const of_boat[] = { "seats", "min-crew", "max-weight" };
  static const char *const of_actor[] = { "weight", "time", "values/höhe" };
  static const char *const numbers[] = { "1", "20", "2 * (3 - 1)", NULL };

  if (roll (run, 2) == 0)
    set_text (run, run->puzzle->boats[0].path, PICK (run, of_boat), PICK (run, numbers));
  else
    set_text (run, pick_actor (run)->path, PICK (run, of_actor), PICK (run, numbers));
}

static void
change_tags (Run *run)
{
  g_autofree char *path = g_strconcat (pick_actor (run)->path, "/tags", NULL);

  append (run, path, g_variant_new_take_string (new_name (run)));
}

static void
add_entry (Run *run)
{
  g_autofree char *name = new_name (run);
  g_autofree char *member = new_name (run);

  if (roll (run, 3) == 0)
    append (run, "actors",
            g_variant_new_parsed ("{'party': <%s>, 'members': <[{'name': %s}]>}", name, member));
  else
    append (run, "actors", g_variant_new_parsed ("{'name': %s, 'count': '2'}", name));
}

static void
add_rule (Run *run)
{
  if (roll (run, 3) == 0)
    append (run, "rules", g_variant_new_parsed ("{'never': 'everyone in (7, 8)'}"));
  else
    append (run, "rules",
            g_variant_new_parsed ("{'keep': [%s], 'with': [%s, 'everyone']}",
                                  pick_actor (run)->name, pick_actor (run)->name));
}

static void
change_rule (Run *run)
{
  static const char *const sites[] = { "ashore", "with-boat", "without-boat", "aboard", NULL };
  const guint index = roll (run, MAX (run->puzzle->n_rules, 1));
  const char *const *words = sites + roll (run, 4);
  g_autofree char *rule = g_strdup_printf ("rules/%u", index);
  g_autofree char *where = g_strconcat (rule, "/where", NULL);
  g_autoptr (GVariant) list = g_variant_ref_sink (g_variant_new_strv (words, -1));

  if (run->puzzle->n_rules == 0)
    return;

  /* One that holds only aboard may have terms that mean nothing ashore. */
  const FmWhere held = run->puzzle->rules[index].where;
  if ((held.with_boat | held.without_boat) == 0 || roll (run, 3) == 0)
    {
      fm_edit_remove (run->edit, rule);
      fm_twin_set (run->twin, rule, NULL);
      return;
    }
  fm_edit_set_words (run->edit, where, words);
  fm_twin_set (run->twin, where, json_gvariant_serialize (list));
}

static void
move_item (Run *run)
{
  const char *list = run->puzzle->n_rules > 1 && roll (run, 2) == 0 ? "rules" : "actors";
  const guint from = roll (run, fm_twin_count (run->twin, list));
  const guint to = roll (run, fm_twin_count (run->twin, list));

  fm_edit_move (run->edit, list, from, to);
  fm_twin_move (run->twin, list, from, to);
}

static gboolean
are_equal (const FmExpr *a, const FmExpr *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->op == b->op && a->value == b->value && memcmp (&a->set, &b->set, sizeof a->set) == 0
         && are_equal (a->left, b->left) && are_equal (a->right, b->right);
}

/* The twin knows nothing of uses, so these are judged by the puzzle that they give. */
static FmPuzzle *
adopt_edit (Run *run)
{
  g_autoptr (GPtrArray) problems = NULL;
  FmPuzzle *after = fm_puzzle_new (fm_edit_get_outline (run->edit), NULL, &problems);

  if (after == NULL)
    g_error ("%s\n%s", ((FmProblem *) problems->pdata[0])->message, fm_edit_get_text (run->edit));
  json_node_unref (run->twin);
  run->twin = fm_twin_read (fm_edit_get_outline (run->edit));
  return after;
}

static void
rename_actor (Run *run)
{
  const FmActor *actor = pick_actor (run);
  g_autofree char *path = g_strconcat (actor->path, "/name", NULL);
  g_autofree char *plain = new_name (run);
  g_autofree char *name = g_strconcat (plain, roll (run, 4) == 0 ? " 50% \"off\": [x]" : "", NULL);
  g_autoptr (FmPuzzle) after = NULL;

  fm_edit_rename (run->edit, path, name);
  after = adopt_edit (run);
  g_assert_cmpstr (after->actors[actor - run->puzzle->actors].name, ==, name);
  g_assert_cmpuint (after->n_rules, ==, run->puzzle->n_rules);
  for (guint i = 0; i < after->n_rules; i++)
    g_assert_true (are_equal (after->rules[i].broken, run->puzzle->rules[i].broken));
}

static void
remove_actor (Run *run)
{
  const FmActor *actor = pick_actor (run);
  g_autoptr (GArray) lost = NULL;
  g_autoptr (FmPuzzle) after = NULL;
  guint n_rules = run->puzzle->n_rules;

  if (actor->rows || run->puzzle->n_actors == 1)
    return;
  lost = fm_edit_remove_with_uses (run->edit, actor->path);
  after = adopt_edit (run);
  g_assert_cmpuint (after->n_actors, ==, run->puzzle->n_actors - 1);
  for (guint i = 0; i < lost->len; i++)
    n_rules -= g_array_index (lost, FmLoss, i).kind == FM_LOSS_RULE;
  g_assert_cmpuint (after->n_rules, ==, n_rules);
}

static void (*const changes[]) (Run *run) = {
  change_prose, change_number, change_tags,  add_entry,    add_rule,
  change_rule,  move_item,     rename_actor, remove_actor,
};

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Sorted, since they move with their items. */
static char *
list_comments (const char *text)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (const char *note = text; (note = strstr (note, "# note ")) != NULL; note++)
    g_ptr_array_add (notes, g_strndup (note + 7, strspn (note + 7, "0123456789")));
  g_ptr_array_sort (notes, compare_texts);
  return g_strjoinv (" ", (GStrv) notes->pdata);
}

static void
check_text (Run *run, const char *before, const char *after)
{
  g_autoptr (JsonNode) meaning = fm_twin_read (fm_document_get_outline (run->document));
  g_autofree char *old_comments = list_comments (before);
  g_autofree char *new_comments = list_comments (after);
  const gboolean has_crlf = strstr (before, "\r\n") != NULL;

  if (!json_node_equal (meaning, run->twin) || fm_document_get_puzzle (run->document) == NULL)
    g_error ("This:\n%s\nbecame:\n%s\nand not:\n%s", before, after,
             json_to_string (run->twin, FALSE));
  g_assert_cmpstr (new_comments, ==, old_comments);
  g_assert_false (g_regex_match_simple (has_crlf ? "(?<!\r)\n|\r(?!\n)" : "\r", after, 0, 0));
  g_assert_true (g_str_has_prefix (before, "\uFEFF") == g_str_has_prefix (after, "\uFEFF"));
}

/* Returns the text from before, or NULL if nothing changed. */
static char *
edit_once (Run *run)
{
  g_autofree char *before = fm_document_dup_text (run->document);
  g_autoptr (FmEdit) edit = fm_edit_new (fm_document_get_outline (run->document));
  g_autofree char *after = NULL;

  run->edit = edit;
  run->puzzle = fm_document_get_puzzle (run->document);
  PICK (run, changes) (run);
  g_assert_cmpstr (fm_edit_get_refusal (edit), ==, NULL);
  g_assert_true (fm_document_apply (run->document, edit));

  after = fm_document_dup_text (run->document);
  g_assert_cmpstr (after, ==, fm_edit_get_text (edit));
  check_text (run, before, after);
  return g_str_equal (before, after) ? NULL : g_steal_pointer (&before);
}

static void
edit_and_undo (Run *run, const char *text)
{
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);

  fm_document_replace (run->document, text, NULL);
  run->twin = fm_twin_read (fm_document_get_outline (run->document));
  for (guint i = 0; i < N_EDITS; i++)
    g_ptr_array_add (history, edit_once (run));
  g_clear_pointer (&run->twin, json_node_unref);

  for (guint i = history->len; i-- > 0;)
    if (history->pdata[i] != NULL)
      {
        g_autofree char *undone = NULL;

        gtk_text_buffer_undo (fm_document_get_buffer (run->document));
        undone = fm_document_dup_text (run->document);
        g_assert_cmpstr (undone, ==, history->pdata[i]);
      }
  g_assert_false (gtk_text_buffer_get_can_undo (fm_document_get_buffer (run->document)));
}

static char *
as_from_windows (const char *text)
{
  GString *saved = g_string_new (text);

  g_string_replace (saved, "\n", "\r\n", 0);
  return g_string_free (g_string_prepend (saved, "\uFEFF"), FALSE);
}

static void
test_example (gconstpointer name)
{
  g_autoptr (GBytes) bytes = fm_examples_lookup (name);
  g_autoptr (FmOutline) outline = fm_outline_new (g_bytes_get_data (bytes, NULL), -1, NULL);
  g_autoptr (JsonNode) twin = fm_twin_read (outline);
  g_autoptr (FmDocument) document = fm_document_new ();
  g_autoptr (GRand) random =
      g_rand_new_with_seed (g_test_thorough () ? (guint32) g_test_rand_int () : g_str_hash (name));
  Run run = { .random = random, .document = document };

  for (guint i = 0; i < (g_test_thorough () ? 80 : 4); i++)
    {
      g_autofree char *text = i % 4 == 3 ? g_strdup (fm_outline_get_text (outline))
                                         : fm_twin_write (twin, (FmTwinStyle) (i % 4));
      g_autofree char *saved = as_from_windows (text);

      edit_and_undo (&run, text);
      edit_and_undo (&run, saved);
    }
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) names = fm_examples_list ();

  gtk_test_init (&argc, &argv, NULL);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/span-edits/", names[i], NULL);

      g_test_add_data_func (path, names[i], test_example);
    }
  return g_test_run ();
}
