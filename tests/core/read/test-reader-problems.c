/* Each file in cases/faulty ends with the problems that it must give, and no others, as comments:
 *
 *   #> LINE:COLUMN [path] cause
 */

#include "fm-test.h"

#define EXPECTATION "#> "
#define ROWER "actors: {name: man, rows: true}\n"

static char *
list_problems (const char *text, gssize length, const FmPuzzleOptions *options)
{
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (text, length, options, &problems);
  GString *list = g_string_new (NULL);

  for (guint i = 0; puzzle == NULL && i < problems->len; i++)
    {
      const FmProblem *problem = problems->pdata[i];

      g_string_append_printf (list, EXPECTATION "%u:%u [%s] %s\n", problem->line, problem->column,
                              problem->path, problem->message);
    }
  return g_string_free (list, FALSE);
}

static void
test_faulty (gconstpointer path)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_autofree char *found = list_problems (text, -1, NULL);
  g_assert_cmpstr (found, ==, strstr (text, EXPECTATION));
}

static char *
format_first (const char *text, gssize length)
{
  g_autoptr (GPtrArray) problems = NULL;

  g_assert_null (fm_puzzle_new_from_text (text, length, NULL, &problems));
  return fm_problem_format (problems->pdata[0], "a.river", text, length);
}

static void
test_caret_in_every_encoding (void)
{
  static const char *const charsets[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  static const char text[] = "\uFEFFtitle: 🦁\r\nactors: {name: 狼,\trows: 7}\r\n";

  for (guint i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      gsize size = 0;
      g_autofree char *bytes = g_convert (text, -1, charsets[i], "UTF-8", NULL, &size, NULL);
      g_autofree char *report = format_first (bytes, (gssize) size);

      g_assert_cmpstr (report, ==,
                       "a.river:2:25: “rows” must be true or false, not “7”.\n"
                       "actors: {name: 狼,\trows: 7}\n"
                       "                  \t      ^");
    }
}

static void
test_bad_bytes (void)
{
  g_autofree char *latin = format_first ("title: caf\xE9 au lait\n", -1);
  g_autofree char *quoted = format_first ("title: “a, caf\xE9”\n", -1);
  g_autofree char *odd = format_first ("\xFF\xFEt\0:\0 ", 7);
  g_autofree char *binary = format_first ("PK\x03\x04", -1);

  g_assert_cmpstr (latin, ==,
                   "a.river:1:11: This is not valid Unicode text. Save the file as UTF-8.\n"
                   "title: caf\uFFFD au lait\n"
                   "          ^");
  g_assert_true (g_str_has_prefix (quoted, "a.river:1:15: This is not valid Unicode text."));
  g_assert_true (g_str_has_prefix (odd, "a.river:1:3: This is not valid Unicode text."));
  g_assert_true (g_str_has_prefix (binary, "a.river:1:3: A puzzle is plain text"));
}

static void
test_long_line_is_cut (void)
{
  g_autofree char *name = g_strnfill (5000, 'x');
  g_autofree char *text = g_strdup_printf (ROWER "boat: {name: %s, %s: 1}", name, name + 4500);
  g_autofree char *report = format_first (text, -1);
  g_auto (GStrv) lines = g_strsplit (report, "\n", -1);

  g_assert_cmpuint (strlen (report), <, 600);
  g_assert_true (g_str_has_prefix (
      g_utf8_offset_to_pointer (lines[1], (glong) strlen (lines[2]) - 3), ", xx"));
}

static void
test_overrides (void)
{
  static const struct
  {
    FmParameter override;
    const char *expected;
  } cases[] = {
    { { "SIZE", 1000000 }, "" },
    { { "size", -1 }, "#> 2:40 [actors/0/count] “count” must be at least 0, but “size” is -1.\n" },
    { { "sise", 1 },
      "#> 1:13 [parameters] The puzzle has no parameter “sise” to set. Did you mean “size”?\n" },
    { { "size", G_MININT64 },
      "#> 1:20 [parameters/size] “size” is set too large. The limit is 1,000,000,000 either side "
      "of 0.\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const FmPuzzleOptions options = { .overrides = &cases[i].override, .n_overrides = 1 };
      g_autofree char *found = list_problems (
          "parameters: {size: 3}\nactors: {name: man, rows: true, count: size}", -1, &options);

      g_assert_cmpstr (found, ==, cases[i].expected);
    }
}

/* A text is the head, n openings, the middle and n closings. "@" is each opening's number. */
typedef struct
{
  const char *named;
  guint most;
  const char *head;
  const char *opening;
  const char *middle;
  const char *closing;
} Limit;

static const Limit limits[] = {
  { "1 MiB", FM_MAX_FILE_SIZE - sizeof ROWER + 1, ROWER, "#", "", "" },
  { "32 levels", FM_MAX_NESTING - 1, ROWER "title: ", "[", "", "]" },
  { "128 entries", FM_MAX_ACTORS - 1, "actors:\n- {name: man, rows: true}\n", "- a@\n", "", "" },
  { "limit is 1,000.", FM_MAX_RULES, ROWER "rules:\n", "- never: man\n", "", "" },
  { "limit is 16.", FM_MAX_COUNTERS, ROWER "counters:\n", "- name: c@\n", "", "" },
  { "changes. The limit is 1,000.", FM_MAX_CHANGES, ROWER "counters: fuel\nchanges:\n",
    "- {change: fuel, to: 1}\n", "", "" },
  { "4,000 characters", FM_MAX_EXPRESSION - 3, ROWER "rules:\n  never: ", "-", "man", "" },
  { "limit is 64", FM_MAX_BRACKETS, ROWER "rules:\n  never: ", "(", "man", ")" },
};

static gboolean
names_limit (const Limit *limit, guint n)
{
  g_autoptr (GString) text = g_string_new (limit->head);

  for (guint i = 0; i < n; i++)
    for (const char *p = limit->opening; *p != '\0'; p++)
      if (*p == '@')
        g_string_append_printf (text, "%u", i);
      else
        g_string_append_c (text, *p);
  g_string_append (text, limit->middle);
  for (guint i = 0; i < n; i++)
    g_string_append (text, limit->closing);

  g_autofree char *found = list_problems (text->str, -1, NULL);
  return strstr (found, limit->named) != NULL;
}

static void
test_limits (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_test_message ("%s", limits[i].named);
      g_assert_false (names_limit (&limits[i], limits[i].most));
      g_assert_true (names_limit (&limits[i], limits[i].most + 1));
      g_assert_true (names_limit (&limits[i], limits[i].most + 1500));
    }
}

static void
test_too_many_to_tell_apart (void)
{
  const FmPuzzleOptions options = { .distinct = TRUE };
  g_autofree char *found =
      list_problems ("actors: {name: man, rows: true, count: 100001}", -1, &options);

  g_assert_cmpstr (found, ==,
                   "#> 1:9 [actors] There are too many to tell apart. The limit is 100,000.\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fm_test_add_folder ("/problems/faulty", "core/cases/faulty", test_faulty);
  g_test_add_func ("/problems/caret-in-every-encoding", test_caret_in_every_encoding);
  g_test_add_func ("/problems/bad-bytes", test_bad_bytes);
  g_test_add_func ("/problems/long-line-is-cut", test_long_line_is_cut);
  g_test_add_func ("/problems/overrides", test_overrides);
  g_test_add_func ("/problems/limits", test_limits);
  g_test_add_func ("/problems/too-many-to-tell-apart", test_too_many_to_tell_apart);
  return g_test_run ();
}
