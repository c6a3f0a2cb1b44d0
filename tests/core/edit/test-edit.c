#include "fm-analysis.h"
#include "fm-edit-items.h"
#include "fm-edit-names.h"
#include "fm-edit-rules.h"
#include "fm-random.h"
#include "fm-test.h"

/* A change is a verb, a path and perhaps an argument, with " | " between them. */
typedef struct
{
  const char *name;
  const char *before;
  const char *change;
  const char *after; /* NULL if the change is refused */
} Case;

#define CAST "actors: [{name: a, rows: true}, b, c]\n"
#define PARTY "{'party': <'p'>, 'members': <[{'name': 'a'}]>}"

static const Case cases[] = {
  { "scalar", "boat: {seats: 2}  # two\n", "set | boat/seats | 3", "boat: {seats: 3}  # two\n" },
  { "typed-key", "Boat:\n  Max Weight: 2\n", "set | boat/max-weight | 3",
    "Boat:\n  Max Weight: 3\n" },
  { "new-key-in-order", "title: T # t\nactors: a\n", "set | boat/seats | 3",
    "title: T # t\nboat: {seats: 3}\nactors: a\n" },
  { "new-first-key", "\uFEFFactors: a\r\n", "text | title | T", "\uFEFFtitle: T\r\nactors: a\r\n" },
  { "no-root", "# c", "text | title | T", "# c\ntitle: T\n" },
  { "empty-document", "---\n", "text | title | T", "---\ntitle: T\n" },
  { "empty-value", "boat:\n  seats: # c\n", "set | boat/seats | 3", "boat:\n  seats: 3 # c\n" },
  { "null-mapping", "boat: null\n", "set | boat/seats | 3", "boat: {seats: 3}\n" },
  { "key-alone", "boat: {seats, name: b}", "set | boat/seats | 3", "boat: {seats: 3, name: b}" },
  { "after-empty", "boat: {name: }", "set | boat/seats | 3", "boat: {name: , seats: 3 }" },
  { "no-braces", "actors: [name: a]", "set | actors/0/count | 2", "actors: [{name: a, count: 2}]" },
  { "json", "{\n  \"actors\": [\"a\"]\n}", "text | actors/0/picture | dog",
    "{\n  \"actors\": [{\"name\": \"a\", \"picture\": \"dog\"}]\n}" },
  { "comma-in-flow", "rules: [{never: a}]", "text | rules/0/never | a in (1, 2)",
    "rules: [{never: \"a in (1, 2)\"}]" },
  { "comma-in-block", "title: a", "text | title | a, [b]", "title: a, [b]" },
  { "looks-null", "title: a", "text | title | Null", "title: \"Null\"" },
  { "keeps-quotes", "title: 'a'", "text | title | it's", "title: 'it''s'" },
  { "lines", "story: a", "text | story | b\n\"c\"", "story: \"b\\n\\\"c\\\"\"" },
  { "literal", "story: | # c\n  a\n\nactors: a", "text | story | b\n\n# c",
    "story: | # c\n  b\n\n  # c\n\nactors: a" },
  { "folded", "story: >\n  a\n  b\nactors: a", "text | story | c\nd",
    "story: >\n  c\n\n  d\nactors: a" },
  { "bare-actor", "actors:\n- a # c\n", "set | actors/0/rows | true",
    "actors:\n- {name: a, rows: true} # c\n" },
  { "comma-actor", "actors: a, b", "set | actors/1/count | 2", "actors: [a, {name: b, count: 2}]" },
  { "no-such-item", "actors: [a]", "set | actors/1/count | 2", NULL },

  { "append-first", "actors: a\n", "append | rules | {'never': 'a'}",
    "actors: a\nrules:\n  - {never: a}\n" },
  { "append-to-empty", "rules: [] # c\n", "append | rules | {'never': 'a'}",
    "rules: # c\n  - {never: a}\n" },
  { "append-like-last", "rules:\n- never: a # c\n# d\n",
    "append | rules | {'keep': 'a', 'with': 'b'}",
    "rules:\n- never: a # c\n- keep: a\n  with: b\n# d\n" },
  { "append-party", "actors:\n  - b", "append | actors | " PARTY,
    "actors:\n  - b\n  - party: p\n    members:\n      - {name: a}" },
  { "append-to-lone", "rules:\n  keep: a\n  with: b\n", "append | rules | {'never': 'a'}",
    "rules:\n  - keep: a\n    with: b\n  - never: a\n" },
  { "append-to-lone-route", "routes: [a, b]", "append | routes | ['b', 'c']",
    "routes: [[a, b], [b, c]]" },
  { "append-to-comma-route", "routes: a, b", "append | routes | ['b', 'c']",
    "routes: [[a, b], [b, c]]" },
  { "append-word", "places: a, b", "append | places | 'c'", "places: a, b, c" },
  { "append-past-comment", "places: [\n  a # c\n]", "append | places | 'b'",
    "places: [\n  a, # c\n  b\n]" },
  { "words", "tags: [a, 'b', c]", "words | tags | b,c,d,e", "tags: [b, 'c', d, e]" },
  { "fewer-words", "tags:\n- a\n- b # c\n", "words | tags | b", "tags:\n- b # c\n" },

  { "remove-line", "a: 1\r\nb: 2\r\nc: 3\r\n", "remove | b", "a: 1\r\nc: 3\r\n" },
  { "remove-keeps-comments", "l:\n  - a: 1 # x\n    b: '#' # y\n  - c\n", "remove | l/0",
    "l:\n  # x\n  # y\n  - c\n" },
  { "remove-after-dash", "- a: 1\n  b: 2\n", "remove | 0/a", "- b: 2\n" },
  { "remove-last-in-flow", "l: [a, b]", "remove | l/1", "l: [a]" },
  { "remove-empties", "boat: {seats: 2}\nactors: a", "remove | boat/seats", "actors: a" },
  { "remove-word", "l: a, b, c", "remove | l/1", "l: a, c" },
  { "move", "l:\n# x\n- a # y\n- b\n- c", "move | l | 2", "l:\n- b\n- c\n# x\n- a # y" },

  { "rename",
    "actors: [Wolf, wolfhound]\nrules:\n- {keep: 'own wolf, wolfhound', with: [WOLF]}\n"
    "- never: wolf + sum(wolf, wolf)\n  says: wolf",
    "rename | actors/0/name | old fox",
    "actors: [old fox, wolfhound]\nrules:\n- {keep: 'own old fox, wolfhound', with: [old fox]}\n"
    "- never: old_fox + sum(wolf, old_fox)\n  says: old fox" },
  { "rename-in-lines", "actors: a\nrules:\n  never: >\n    a >\n    a\n",
    "rename | actors/0/name | b", "actors: b\nrules:\n  never: >\n    b >\n    b\n" },
  { "rename-unspellable", "actors: [a]\nrules: {never: a}", "rename | actors/0/name | 50% off",
    "actors: [{name: 50% off, tags: [a]}]\nrules: {never: a}" },
  { "rename-back", "actors: [{name: 50% off, tags: [a]}]\nrules: {never: a, unless: 50% off}",
    "rename | actors/0/name | a", "actors: [{name: a}]\nrules: {never: a, unless: a}" },
  { "rename-to-shared-tag", "actors: [{name: a, tags: t}, {name: b, tags: t}]",
    "rename | actors/0/name | t", NULL },
  { "rename-to-other-tag", "actors: [a, {name: b, tags: t}]", "rename | actors/0/name | t", NULL },
  { "rename-taken", "actors: [a, b]", "rename | actors/0/name | B", NULL },
  { "rename-reserved", "actors: [a, b]", "rename | actors/0/name | everyone", NULL },
  { "rename-duplicate", "actors: [a, a]\nrules: {never: a}", "rename | actors/1/name | b",
    "actors: [a, b]\nrules: {never: a}" },
  { "rename-default-place", "boat: {goal: west}", "rename | places/0 | home",
    "places: [home, east]\nboat: {goal: home}" },
  { "rename-parameter", "parameters: {n: 1}\nboat: {seats: 2*n}", "rename | parameters/0 | k",
    "parameters: {k: 1}\nboat: {seats: 2*k}" },
  { "rename-tag", "actors: [{tags: t}, {tags: [u, t]}]", "rename | actors/0/tags/0 | v",
    "actors: [{tags: v}, {tags: [u, v]}]" },
  { "switch-tag", "actors: [{tags: t}, {tags: t}, {tags: u}]", "rename | actors/0/tags/0 | u",
    "actors: [{tags: u}, {tags: t}, {tags: u}]" },
  { "rename-property", "actors: [{values: {p: 1}}, {values: {p: p}}]\nrules: {never: max(p)}",
    "rename | actors/1/values/0 | q",
    "actors: [{values: {q: 1}}, {values: {q: p}}]\nrules: {never: max(q)}" },

  { "mentions",
    "title: Goats, GOAT and a Goat's goatee\nactors: [goat]\nrules: {says: A goat bleats.}",
    "rename | actors/0/name | ox",
    "title: Oxen, OX and an Ox's goatee\nactors: [ox]\nrules: {says: An ox bleats.}" },
  { "mentions-longer-name", "story: A goat and two mountain goats\nactors: [goat, mountain goat]",
    "rename | actors/0/name | wolf",
    "story: A wolf and two mountain goats\nactors: [wolf, mountain goat]" },
  { "mentions-proper-name", "story: Mum rows. Mum waves at Mum.\nactors: [Mum]",
    "rename | actors/0/name | wolf", "story: Wolf rows. Wolf waves at wolf.\nactors: [wolf]" },
  { "mentions-given-plural", "story: Two kine\nactors: [{name: cow, plural: kine}]",
    "rename | actors/0/name | fox", "story: Two foxes\nactors: [{name: fox}]" },
  { "mentions-longer-plural", "story: The kine\nactors: [{name: cow, plural: kine}]",
    "rename | actors/0/name | red cow",
    "story: The red kine\nactors: [{name: red cow, plural: red kine}]" },
  { "mentions-one-sheep", "story: The sheep\nactors: [sheep]", "rename | actors/0/name | cat",
    "story: The cat\nactors: [cat]" },
  { "mentions-many-sheep", "story: A sheep among sheep\nactors: [{name: sheep, count: 3}]",
    "rename | actors/0/name | cat", "story: A cat among cats\nactors: [{name: cat, count: 3}]" },
  { "mentions-in-lines", "story: > # goat\r\n  The goat\r\n  and a\r\n  goat.\r\nactors: goat",
    "rename | actors/0/name | elk",
    "story: > # goat\r\n  The elk\r\n  and an\r\n  elk.\r\nactors: elk" },
  { "mentions-need-quotes", "story: The\n  goat\nactors: goat", "rename | actors/0/name | b: c",
    "story: \"The b: c\"\nactors: \"b: c\"" },
  { "mentions-without-spaces", "story: 狼吃羊\nactors: [狼]", "rename | actors/0/name | 虎",
    "story: 虎吃羊\nactors: [虎]" },
  { "mentions-place", "story: From the west\nactors: a", "rename | places/0 | farm",
    "story: From the farm\nplaces: [farm, east]\nactors: a" },
  { "mentions-no-article", "story: A man and a boat\nactors: [A]", "rename | actors/0/name | B",
    "story: A man and a boat\nactors: [B]" },
  { "mentions-no-parameter", "story: Its size\nparameters: {size: 1}", "rename | parameters/0 | n",
    "story: Its size\nparameters: {n: 1}" },

  { "remove-actor",
    "actors: [a, b]\nrules:\n- {keep: a, with: b}\n- {keep: b, with: [a, b], unless: a}\n"
    "- never: a\n- keep: a, b\n  with: b\n",
    "remove-with-uses | actors/0",
    "actors: [b]\nrules:\n- {keep: b, with: [b]}\n- keep: b\n  with: b\n" },
  { "remove-last-rule", "actors: [b, {name: a, tags: t}]\nrules: [{keep: t, with: a}]\n",
    "remove-with-uses | actors/1", "actors: [b]\n" },
  { "remove-last-member", "actors: [b, {party: p, members: [a]}]\nrules:\n  never: count(p, 1)\n",
    "remove-with-uses | actors/1/members/0", "actors: [b]\n" },
  { "remove-place",
    "places: [a, b, c]\nroutes: [[a, b], [a, c]]\nboat: {seats: 1, goal: b}\n"
    "rules: [{never: 1, where: b}, {never: 2, where: [b, c]}]",
    "remove-with-uses | places/1",
    "places: [a, c]\nroutes: [[a, c]]\nboat: {seats: 1}\nrules: [{never: 2, where: [c]}]" },
  { "remove-parameter", "parameters: {n: 4}\nboat: {seats: n + 1, cycle: n}",
    "remove-with-uses | parameters/0", "boat: {seats: 4 + 1, cycle: 4}" },
  { "remove-counter",
    "actors: [a]\ncounters: [{name: c, each: a}, {name: d}]\n"
    "changes: [{change: c, to: 1}, {change: d, to: sum(c)}, {change: d, to: 0}]\nmost: c\n",
    "remove-with-uses | counters/0",
    "actors: [a]\ncounters: [{name: d}]\nchanges: [{change: d, to: 0}]\n" },
  { "remove-last-holder",
    "actors: [a, b]\ncounters: [{name: c, each: a}]\nchanges: [{change: c, to: 1}]\n"
    "rules: [{never: c}, {never: b}]",
    "remove-with-uses | actors/0", "actors: [b]\nrules: [{never: b}]" },
  { "remove-end-of-route",
    "places: [a, b, c]\nroutes: [{from: a, to: b, time: 1}, [a, c]]\ngoal: at(b, 1)\n",
    "remove-with-uses | places/1", "places: [a, c]\nroutes: [[a, c]]\n" },
  { "rename-counter",
    "actors: [{name: a, values: {c: 1}}]\ncounters: [{name: c, each: a}]\nmost: sum(c) + c",
    "rename | counters/0/name | d",
    "actors: [{name: a, values: {d: 1}}]\ncounters: [{name: d, each: a}]\nmost: sum(d) + d" },
  { "rename-own-start",
    "actors: [{name: a, values: {c: 1}}]\ncounters: [{name: c, each: a}]\nmost: sum(c)",
    "rename | actors/0/values/0 | d",
    "actors: [{name: a, values: {d: 1}}]\ncounters: [{name: c, each: a}]\nmost: sum(c)" },

  { "duplicate", "rules:\n- {keep: [a, b], with: c} # c\n- never: a\n", "duplicate | rules | 0",
    "rules:\n- {keep: [a, b], with: c} # c\n- keep: [a, b]\n  with: c\n- never: a\n" },
  { "into-party", "actors:\n- {name: \"no\", rows: yes} # c\n- {party: p, members: [b]}\n",
    "transfer | actors/0 | actors/1/members,0",
    "actors:\n# c\n- {party: p, members: [{name: \"no\", rows: true}, b]}\n" },
  { "out-of-party", "actors: [a, {party: p, members: 'b, c'}]",
    "transfer | actors/1/members/1 | actors,0", "actors: [c, a, {party: p, members: 'b'}]" },
  { "last-out-of-party", "actors: [{party: p, members: [b]}, a]",
    "transfer | actors/0/members/0 | actors,2", "actors: [a, b]" },
  { "spell-out", CAST "rules: [{keep: a, away-from: b, unless: [b, c], where: aboard}]",
    "spell-out | rules/0", CAST "rules: [{never: a and b and not (b + c), where: aboard}]" },
  { "spell-out-faulty", CAST "rules: [{keep: a, with: z}]", "spell-out | rules/0", NULL },
};

static void
make_change (FmEdit *edit, const char *verb, const char *path, const char *argument)
{
  g_auto (GStrv) words = g_strsplit (argument != NULL ? argument : "", ",", -1);

  if (g_str_equal (verb, "set") || g_str_equal (verb, "append"))
    {
      g_autoptr (GVariant) value = g_variant_parse (NULL, argument, NULL, NULL, NULL);

      (*verb == 's' ? fm_edit_set : fm_edit_append) (edit, path, value);
    }
  else if (g_str_equal (verb, "text"))
    fm_edit_set_text (edit, path, argument);
  else if (g_str_equal (verb, "words"))
    fm_edit_set_words (edit, path, (const char *const *) words);
  else if (g_str_equal (verb, "remove"))
    fm_edit_remove (edit, path);
  else if (g_str_equal (verb, "move"))
    fm_edit_move (edit, path, 0, (guint) g_ascii_strtoull (argument, NULL, 10));
  else if (g_str_equal (verb, "duplicate"))
    fm_edit_duplicate (edit, path, (guint) g_ascii_strtoull (argument, NULL, 10));
  else if (g_str_equal (verb, "transfer"))
    fm_edit_transfer (edit, path, words[0], (guint) g_ascii_strtoull (words[1], NULL, 10));
  else if (g_str_equal (verb, "spell-out"))
    fm_edit_spell_out_rule (edit, path);
  else if (g_str_equal (verb, "rename"))
    fm_edit_rename (edit, path, argument);
  else
    g_array_unref (fm_edit_remove_with_uses (edit, path));
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (FmOutline) outline = fm_outline_new (test->before, -1, NULL);
  g_autoptr (FmEdit) edit = fm_edit_new (outline);
  g_auto (GStrv) change = g_strsplit (test->change, " | ", 3);

  make_change (edit, change[0], change[1], change[2]);
  g_assert_cmpstr (fm_edit_get_text (edit), ==, test->after != NULL ? test->after : test->before);
  g_assert_true ((fm_edit_get_refusal (edit) != NULL) == (test->after == NULL));
}

static void
test_smallest_span (void)
{
  g_autoptr (FmOutline) outline = fm_outline_new ("title: é\nboat: {seats: 12}", -1, NULL);
  g_autoptr (FmEdit) edit = fm_edit_new (outline);
  guint n_replacements = 0;
  const FmReplacement *replacement;

  fm_edit_set_text (edit, "title", "é");
  fm_edit_set_number (edit, "boat/seats", 13);
  replacement = fm_edit_get_replacements (edit, &n_replacements);
  g_assert_cmpuint (n_replacements, ==, 1);
  g_assert_cmpuint (replacement->span.start, ==, 24);
  g_assert_cmpuint (replacement->span.end, ==, 25);
  g_assert_cmpstr (replacement->text, ==, "3");
}

static void
assert_losses (const char *text, const char *path, const char *expected)
{
  static const char *const kinds[] = {
    "rule", "key", "word", "route", "item", "party", "parameter"
  };
  g_autoptr (FmOutline) outline = fm_outline_new (text, -1, NULL);
  g_autoptr (FmEdit) edit = fm_edit_new (outline);
  g_autoptr (GArray) losses = fm_edit_remove_with_uses (edit, path);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < losses->len; i++)
    {
      const FmLoss *loss = &g_array_index (losses, FmLoss, i);

      g_string_append_printf (found, "%s %s %s; ", kinds[loss->kind], loss->path, loss->name);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_losses (void)
{
  assert_losses ("actors: [a, b]\nrules: [never: b, {keep: a, with: a}, never: b, never: a]",
                 "actors/0", "rule rules/1 a; rule rules/3 a; ");
  assert_losses ("actors: [{name: Dad, tags: man}, b]\n"
                 "rules: [{keep: b, with: b, unless: dad}, {keep: [b, dad, man], with: b}]",
                 "actors/0",
                 "key rules/0/unless Dad; word rules/1/keep Dad; word rules/1/keep man; ");
  assert_losses (
      "places: [a, b, c]\nroutes: [[a, c], 'b, c', [a, b]]\nactors: [x, {name: y, goal: b}]",
      "places/1", "route routes/1 b; route routes/2 b; key actors/1/goal b; ");
  assert_losses ("places: [a, b, c]\nroutes: [a, b]", "places/1", "key routes b; ");
  assert_losses ("actors: [b, {party: p, members: [a]}]\nrules:\n  never: count(p, 1)",
                 "actors/1/members/0", "party actors/1 a; rule rules/0 p; ");
  assert_losses ("parameters: {n: 4}\nboat: {seats: n * n}", "parameters/0",
                 "parameter boat/seats n; ");
  assert_losses ("actors: [a, b]\nrules: [never: a]", "rules/0", "");
}

static void
test_size_limit (void)
{
  g_autoptr (FmOutline) outline = fm_outline_new ("story: a", -1, NULL);
  g_autoptr (FmEdit) edit = fm_edit_new (outline);
  g_autofree char *story = g_strnfill (1 << 20, 'b');

  fm_edit_set_text (edit, "story", story);
  g_assert_cmpstr (fm_edit_get_text (edit), ==, "story: a");
  g_assert_nonnull (strstr (fm_edit_get_refusal (edit), "1 MiB"));
}

static FmAnalysis *
analyze (const char *text)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  return fm_analyse (query, FM_ANALYSE_EVERYTHING, NULL, NULL);
}

static void
spell_out_rules (FmEdit *edit, const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      g_autofree char *path = g_strdup_printf ("rules/%u", i);

      if (puzzle->rules[i].kind != FM_RULE_NEVER)
        fm_edit_spell_out_rule (edit, path);
    }
}

static void
test_spelling_out_keeps_meaning (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint i = 0; i < 150; i++)
    {
      g_autofree char *text = fm_random_puzzle (rand);
      g_autoptr (FmOutline) outline = fm_outline_new (text, -1, NULL);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
      g_autoptr (FmEdit) edit = fm_edit_new (outline);
      g_autoptr (FmAnalysis) before = analyze (text);
      g_autoptr (FmAnalysis) after = NULL;

      spell_out_rules (edit, puzzle);
      g_assert_true (strstr (fm_edit_get_text (edit), "keep:") == NULL
                     || fm_edit_get_refusal (edit) != NULL);
      after = analyze (fm_edit_get_text (edit));
      g_assert_cmpmem (&before->states, sizeof before->states, &after->states,
                       sizeof after->states);
      g_assert_cmpmem (&before->transitions, sizeof before->transitions, &after->transitions,
                       sizeof after->transitions);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/edit/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/edit/smallest-span", test_smallest_span);
  g_test_add_func ("/edit/losses", test_losses);
  g_test_add_func ("/edit/size-limit", test_size_limit);
  g_test_add_func ("/edit/spelling-out-keeps-meaning", test_spelling_out_keeps_meaning);
  return g_test_run ();
}
