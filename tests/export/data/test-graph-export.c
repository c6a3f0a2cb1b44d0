/* Each format of the graph, opened by the program or the library that really reads it. */

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <librsvg/rsvg.h>

#include "fm-formats.h"
#include "fm-graph-export.h"
#include "fm-test.h"
#include "fm-theme.h"

#define LIONS "lions-and-wildebeest"

/* What a title or a name must not be able to break out of. */
#define AWKWARD_TITLE "=\"A\" & 'b' \\N 100% a_b <i> &lt; $x$ ]]> --"
#define AWKWARD_PLACE "=o'_\"&\\%"
#define AWKWARD_PUZZLE                                                             \
  "title: \"=\\\"A\\\" & 'b' \\\\N 100% a_b <i> &lt; $x$ ]]> --\\nDROP\\x01it\"\n" \
  "places: ['=o''_\"&\\%', mid, far]\n"                                            \
  "actors: [{name: ann, rows: true}, bob]\n"

static char *folder;

static FmExportOptions
with_states (FmStates states)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  options.states = states;
  return options;
}

static char *
get_path (const char *name)
{
  return g_build_filename (folder, name, NULL);
}

/* Takes @puzzle. */
static gboolean
try_save (FmPuzzle *puzzle, const char *path, FmExportOptions options, GCancellable *cancellable,
          GError **error)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  const FmExport export = {
    .format = fm_format_find (path, NULL, NULL), query, options, { .cancellable = cancellable }
  };

  fm_puzzle_unref (puzzle);
  return fm_export_save (&export, path, error);
}

/* Takes @puzzle, and gives the file's path. */
static char *
save (FmPuzzle *puzzle, const char *name, FmExportOptions options)
{
  char *path = get_path (name);
  g_autoptr (GError) error = NULL;

  try_save (puzzle, path, options, NULL, &error);
  g_assert_no_error (error);
  return path;
}

static char *
save_lions (const char *name)
{
  return save (fm_test_example (LIONS, NULL), name, with_states (FM_STATES_ALL));
}

static char *
save_awkward (const char *name)
{
  return save (fm_test_puzzle (AWKWARD_PUZZLE, NULL), name, with_states (FM_STATES_ALL));
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* The output of a program, which must succeed without a complaint. */
#define run(...) run_argv ((const char *[]){ __VA_ARGS__, NULL })
static char *
run_argv (const char **argv)
{
  char *output = NULL;
  g_autofree char *complaint = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                               &complaint, &status, NULL));
  g_assert_cmpstr (complaint, ==, "");
  g_assert_cmpint (status, ==, 0);
  return g_strchomp (output);
}

static guint
count (const char *text, const char *part)
{
  guint n = 0;

  for (; (text = strstr (text, part)) != NULL; text++)
    n++;
  return n;
}

static void
assert_xpath (const char *path, const char *expression, const char *expected)
{
  g_autofree char *found = run ("xmllint", "--xpath", expression, path);

  g_assert_cmpstr (found, ==, expected);
}

static void
assert_sql (const char *command, const char *query, const char *expected)
{
  g_autofree char *found = run ("sqlite3", "-bail", ":memory:", command, query);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_dot (void)
{
  g_autofree char *path = save_lions ("lions.dot");
  g_autofree char *plain = run ("dot", "-Tplain", path);
  g_autofree char *awkward = save_awkward ("awkward.dot");
  g_autofree char *svg = get_path ("awkward-dot.svg");
  g_autofree char *text = read_file (path);

  g_assert_cmpuint (count (plain, "\nnode "), ==, 30);
  g_assert_cmpuint (count (plain, "\nedge "), ==, 98);
  g_assert_cmpuint (count (plain, " #ffe8d1\n"), ==, 12);
  g_assert_cmpuint (count (plain, "bold box #5b3aa8"), ==, 1);
  g_assert_cmpuint (count (plain, "bold box #1b7a45"), ==, 1);
  g_assert_cmpuint (count (plain, " dashed #"), ==, 64);
  g_assert_cmpuint (count (text, "penwidth=3"), ==, 11);

  g_free (run ("dot", "-Tsvg", "-o", svg, awkward));
  assert_xpath (svg, "string((//*[local-name()='text'])[1])", AWKWARD_TITLE " DROP it");
}

#define GRAPHML(name) "*[local-name()='" name "']"

static void
test_graphml (void)
{
  g_autofree char *path = save_lions ("lions.graphml");
  g_autofree char *awkward = save_awkward ("awkward.graphml");

  assert_xpath (path, "count(//" GRAPHML ("node") ")", "30");
  assert_xpath (path, "count(//" GRAPHML ("edge") "[@source=../*/@id and @target=../*/@id])", "98");
  assert_xpath (path, "count(//*[@key='safe' and .='true'])", "18");
  assert_xpath (path, "count(//*[@key='valid' and .='true'])", "34");
  assert_xpath (path, "count(//*[@key and not(@key=//" GRAPHML ("key") "/@id)])", "0");
  assert_xpath (awkward, "string(//*[@key='title'])", AWKWARD_TITLE " DROP it");
}

static JsonNode *
parse_json (const char *path)
{
  g_autofree char *text = read_file (path);
  JsonNode *root = json_from_string (text, NULL);

  g_assert_nonnull (root);
  return root;
}

static guint
count_true (JsonArray *array, const char *key)
{
  guint n = 0;

  for (guint i = 0; i < json_array_get_length (array); i++)
    n += json_object_get_boolean_member (json_array_get_object_element (array, i), key);
  return n;
}

static void
test_json (void)
{
  g_autofree char *path = save_lions ("lions.json");
  g_autofree char *awkward_path = save_awkward ("awkward.json");
  g_autoptr (JsonNode) root = parse_json (path);
  g_autoptr (JsonNode) awkward = parse_json (awkward_path);
  JsonObject *automaton = json_node_get_object (root);
  JsonArray *states = json_object_get_array_member (automaton, "states");
  JsonArray *transitions = json_object_get_array_member (automaton, "transitions");
  JsonArray *goals = json_object_get_array_member (automaton, "goals");
  JsonArray *solution = json_object_get_array_member (automaton, "solution");
  JsonObject *goal = json_array_get_object_element (states, json_array_get_int_element (goals, 0));

  g_assert_cmpuint (json_array_get_length (states), ==, 30);
  g_assert_cmpuint (count_true (states, "safe"), ==, 18);
  g_assert_cmpuint (json_array_get_length (transitions), ==, 98);
  g_assert_cmpuint (count_true (transitions, "valid"), ==, 34);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (automaton, "alphabet")),
                    ==, 10);
  g_assert_cmpstr (json_object_get_string_member (goal, "label"), ==, "0W0L | 3W3L *");
  g_assert_cmpint (json_array_get_int_element (solution, 0), ==,
                   json_object_get_int_member (automaton, "start"));
  g_assert_cmpint (json_array_get_int_element (solution, 11), ==,
                   json_object_get_int_member (goal, "id"));
  g_assert_cmpstr (json_object_get_string_member (json_node_get_object (awkward), "title"), ==,
                   AWKWARD_TITLE " DROP it");
}

static void
test_csv (void)
{
  g_autofree char *path = save_lions ("lions.csv");
  g_autofree char *awkward = save_awkward ("awkward.csv");
  g_autofree char *import = g_strdup_printf (".import --csv '%s' t", path);
  g_autofree char *import_awkward = g_strdup_printf (".import --csv '%s' t", awkward);

  assert_sql (import, "SELECT count(*), sum(valid), sum(solution), count(DISTINCT \"from\") FROM t",
              "98|34|11|30");
  assert_sql (import_awkward, "SELECT DISTINCT move FROM t WHERE move LIKE '%=%< A'",
              "'" AWKWARD_PLACE " < A");
  assert_sql (import_awkward,
              "SELECT count(*) FROM t WHERE move GLOB '[-=+@]*' OR \"from\" GLOB '[-=+@]*' OR "
              "\"to\" GLOB '[-=+@]*'",
              "0");
}

/* The manual's only block of SQL. */
static char *
read_manual_query (void)
{
  g_autofree char *manual =
      read_file (g_test_get_filename (G_TEST_DIST, "..", "docs", "exports.md", NULL));
  const char *start = strstr (manual, "```sql\n") + strlen ("```sql\n");

  return g_strndup (start, strstr (start, "```") - start);
}

static void
test_sql (void)
{
  g_autofree char *path = save_lions ("lions.sql");
  g_autofree char *awkward = save_awkward ("awkward.sql");
  g_autofree char *read = g_strdup_printf (".read '%s'", path);
  g_autofree char *read_awkward = g_strdup_printf (".read '%s'", awkward);
  g_autofree char *query = read_manual_query ();

  assert_sql (read, "SELECT count(*), sum(is_valid_state) FROM placement", "30|18");
  assert_sql (read,
              "SELECT count(*), sum(is_valid_transition) FROM transition JOIN placement a ON pre = "
              "a.summary JOIN placement b ON post = b.summary",
              "98|34");
  assert_sql (read, query,
              "11|1W1L >, < 1W, 2L >, < 1L, 2W >, < 1W1L, 2W >, < 1L, 2L >, < 1L, 2L >");
  assert_sql (read_awkward,
              "SELECT DISTINCT transition FROM transition WHERE transition LIKE '=%< A'",
              AWKWARD_PLACE " < A");
}

static void
test_sql_server (void)
{
  FmExportOptions options = with_states (FM_STATES_ALL);

  options.dialect = FM_DIALECT_SQLSERVER;

  g_autofree char *path = save (fm_test_example (LIONS, NULL), "server.sql", options);
  g_autofree char *text = read_file (path);
  g_assert_cmpuint (count (text, ") AS NODE;"), ==, 1);
  g_assert_cmpuint (count (text, "INSERT INTO placement"), ==, 30);
  g_assert_cmpuint (count (text, "INSERT INTO transition ($from_id, $to_id"), ==, 98);
  g_assert_cmpuint (count (text, "MATCH(SHORTEST_PATH("), ==, 1);
}

static char *
write_for_server (FmPuzzle *puzzle)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  options.dialect = FM_DIALECT_SQLSERVER;

  g_autofree char *path = save (puzzle, "server.sql", options);
  return read_file (path);
}

static void
test_counts (void)
{
  g_autofree char *sql = save_lions ("lions.sql");
  g_autofree char *json = save_lions ("lions.json");
  g_autofree char *graphml = save_lions ("lions.graphml");
  g_autofree char *read = g_strdup_printf (".read '%s'", sql);
  g_autofree char *join = g_strdup_printf (
      "SELECT count(*) FROM json_each(readfile('%s'), '$.states') JOIN placement ON placement.id = "
      "key WHERE value ->> '$.places.west.lion' = lion_west AND value ->> '$.boat' = boat_pos AND "
      "value ->> '$.places.east.wildebeest' = wildebeest_east",
      json);

  assert_sql (read,
              "SELECT count(*) FROM placement WHERE summary = printf('%s%dW%dL | %dW%dL%s', "
              "iif(boat_pos = 'west', '* ', ''), wildebeest_west, lion_west, wildebeest_east, "
              "lion_east, iif(boat_pos = 'east', ' *', ''))",
              "30");
  assert_sql (read, join, "30");
  assert_xpath (graphml,
                "concat(//*[*='3W1L | 0W2L *']/*[@key=//*[@attr.name='lion_east']/@id], "
                "//*[*='3W1L | 0W2L *']/*[@key='boat'])",
                "2east");
}

static void
test_facts (void)
{
  static const char text[] = "boats: [{name: canoe, trip-time: 1.25}, {name: depth, start: east}]\n"
                             "actors: [{name: ann, rows: true, values: {worth: 0.5}}]\n"
                             "counters: [{name: id, max: 2}, {name: fuel, start: 3, max: 3}]\n"
                             "changes: [{change: fuel, by: -1}]\n"
                             "deadline: 9\nmost: sum(worth)";
  const FmExportOptions options = with_states (FM_STATES_OPTIMAL);
  g_autofree char *sql = save (fm_test_puzzle (text, NULL), "facts.sql", options);
  g_autofree char *json = save (fm_test_puzzle (text, NULL), "facts.json", options);
  g_autofree char *graphml = save (fm_test_puzzle (text, NULL), "facts.graphml", options);
  g_autofree char *read = g_strdup_printf (".read '%s'", sql);
  g_autofree char *goal = g_strdup_printf (
      "SELECT json_extract(readfile('%s'), '$.states[1].boats', '$.states[1].counters', "
      "'$.states[1].elapsed', '$.states[1].score')",
      json);

  assert_sql (
      read, "SELECT canoe_pos, depth_pos, id_2, fuel, elapsed, score FROM placement WHERE is_goal",
      "east|east|0|2|1.25|0.5");
  assert_sql (read, goal,
              "[{\"canoe\":\"east\",\"depth\":\"east\"},{\"id\":0,\"fuel\":2},1.25,0.5]");
  assert_xpath (graphml, "string(//*[@id='s1']/*[@key=//*[@attr.name='elapsed']/@id])", "1.25");
}

static void
test_count_names (void)
{
  static const char text[] = "places: [start, 'b\"]; pos', rule]\n"
                             "actors: [{name: is, rows: true}, broken, boat b, Löwe, 'a.b', 'A/B']";
  g_autofree char *path =
      save (fm_test_puzzle (text, NULL), "names.sql", with_states (FM_STATES_OPTIMAL));
  g_autofree char *read = g_strdup_printf (".read '%s'", path);

  assert_sql (read,
              "SELECT group_concat(name, ' ') FROM pragma_table_info('placement') WHERE cid IN (8, "
              "11, 12, 13, 14, 21, 26)",
              "is_start_2 Löwe_start a_b_start A_B_start_2 is_b____pos broken_rule_2 boat_pos");
  assert_sql (read,
              "SELECT is_start, is_start_2, broken_rule_2, boat_pos FROM placement WHERE is_goal",
              "0|0|1|rule");
}

/* The largest cast at the most places, where nobody has to move. */
static void
test_most_counts (void)
{
  g_autoptr (GString) text = g_string_new ("places: [a, b, c, d, e, f, g, h]\n"
                                           "actors: [{name: ann, rows: true, goal: any}");
  FmExportOptions options = with_states (FM_STATES_OPTIMAL);

  for (guint i = 1; i < FM_MAX_ACTORS; i++)
    g_string_append_printf (text, ", {name: x%u, count: 0}", i);
  g_string_append (text, "]");

  g_autofree char *path = save (fm_test_puzzle (text->str, NULL), "wide.sql", options);
  g_autofree char *read = g_strdup_printf (".read '%s'", path);
  g_autofree char *server = write_for_server (fm_test_puzzle (text->str, NULL));
  assert_sql (read, "SELECT count(*) FROM pragma_table_info('placement')", "1033");
  g_assert_cmpuint (count (server, "] INT NOT NULL"), ==, 1013);
  g_assert_cmpuint (count (server, "no room for"), ==, 11);
}

static void
test_sql_server_variables (void)
{
  g_autofree char *text = write_for_server (fm_test_puzzle (
      "{title: $(t), places: [\"$(x)'s\", mid, far], actors: [{name: ann, rows: true}]}", NULL));

  g_assert_null (strstr (text, "$("));
  g_assert_nonnull (strstr (text, "CAST(N'' AS NVARCHAR(MAX)) + N'$' + N'(x)''s < A'"));
}

static void
test_sql_server_sizes (void)
{
  g_autofree char *text = write_for_server (fm_test_example (LIONS, "n=255 k=4"));
  g_auto (GStrv) batches = g_strsplit (text, "\nGO\n", -1);

  g_assert_cmpuint (count (text, "NVARCHAR("), ==, count (text, "NVARCHAR(MAX)"));
  g_assert_cmpuint (count (text, "INSERT INTO"), >, 2000);
  for (char **batch = batches; *batch != NULL; batch++)
    g_assert_cmpuint (count (*batch, "INSERT INTO"), <=, 200);
}

/* The part of the closing query that needs no graph tables is SQLite's too. */
static void
test_sql_server_start_is_goal (void)
{
  static const char *const cases[][2] = {
    { "actors: [{name: ann, rows: true, goal: any}]", "0|" },
    { "actors: [{name: ann, rows: true}]", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = write_for_server (fm_test_puzzle (cases[i][0], NULL));
      g_autofree char *path =
          save (fm_test_puzzle (cases[i][0], NULL), "lite.sql", with_states (FM_STATES_REACHABLE));
      g_autofree char *read = g_strdup_printf (".read '%s'", path);
      g_autoptr (GString) query = g_string_new (strstr (text, "UNION ALL") + strlen ("UNION ALL"));

      g_string_replace (query, "N''", "'' AS moves", 1);
      g_string_replace (query, "ORDER BY crossings", "", 1);
      assert_sql (read, query->str, cases[i][1]);
    }
}

static void
test_jflap_offers_whole_solutions (void)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  for (options.around = 10; options.around <= 13; options.around++)
    {
      g_autofree char *path = save (fm_test_example (LIONS, NULL), "near.jff", options);

      assert_xpath (path, "string-length(substring-after(//note/text, 'A solution: '))",
                    options.around < 12 ? "0" : "11");
    }
}

/* Runs the automaton on the solution in its note. */
static void
test_jflap (void)
{
  g_autofree char *path = save_lions ("lions.jff");
  g_autofree char *awkward = save_awkward ("awkward.jff");
  g_autofree char *word =
      run ("xmllint", "--xpath", "substring-after(//note/text, 'A solution: ')", path);
  g_autofree char *state = run ("xmllint", "--xpath", "string(//state[initial]/@id)", path);

  assert_xpath (path, "count(/structure[type='fa']/automaton/state[x and y])", "30");
  assert_xpath (path, "count(//transition)", "34");
  assert_xpath (path, "count(//transition[string-length(read) = 1])", "34");
  assert_xpath (awkward, "substring-before(//note/text, ' DROP')", AWKWARD_TITLE);
  g_assert_cmpuint (strlen (word), ==, 11);
  for (const char *letter = word; *letter != '\0'; letter++)
    {
      g_autofree char *step =
          g_strdup_printf ("string(//transition[from=%s and read='%c']/to)", state, *letter);

      g_free (state);
      state = run ("xmllint", "--xpath", step, path);
    }
  assert_xpath (path, "string(//state[final]/@id)", state);
}

static void
test_tikz (void)
{
  FmExportOptions apart = with_states (FM_STATES_ALL);

  apart.style.edges = FM_EDGES_DIRECTED;

  g_autofree char *path = save_lions ("lions.tex");
  g_autofree char *awkward_path =
      save (fm_test_puzzle (AWKWARD_PUZZLE, NULL), "awkward.tex", apart);
  g_autofree char *text = read_file (path);
  g_autofree char *awkward = read_file (awkward_path);

  g_assert_cmpuint (count (text, "] (s") - count (text, "->] (s"), ==, 30);
  g_assert_cmpuint (2 * count (text, " <->] (s") + count (text, " ->] (s"), ==, 98);
  g_assert_cmpuint (count (text, "\\draw[solution, <->] (s"), ==, 11);
  g_assert_true (g_str_has_prefix (awkward, "% " AWKWARD_TITLE " DROP it\n\\documentclass"));
  g_assert_nonnull (
      strstr (awkward, "{=o'\\_\\texttt{\\char34}\\&\\textbackslash{}\\% \\textless{} A}"));
}

static void
test_png (void)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;
  g_autofree char *path = save (fm_test_example (LIONS, NULL), "one.png", options);

  options.scale = 2;
  options.is_transparent = TRUE;

  g_autofree char *twice_path = save (fm_test_example (LIONS, NULL), "two.png", options);
  g_autoptr (cairo_surface_t) once = cairo_image_surface_create_from_png (path);
  g_autoptr (cairo_surface_t) twice = cairo_image_surface_create_from_png (twice_path);
  g_assert_cmpint (cairo_image_surface_get_width (twice), ==,
                   2L * cairo_image_surface_get_width (once));
  g_assert_cmphex (*(guint32 *) cairo_image_surface_get_data (once), ==, 0xffffffff);
  g_assert_cmphex (*(guint32 *) cairo_image_surface_get_data (twice), ==, 0);
}

static void
test_svg (void)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  options.style.labels = FM_LABELS_PICTURES;
  options.style.arrangement = FM_ARRANGEMENT_COLUMNS;

  g_autofree char *path = save (fm_test_example ("fox-goat-cabbage", NULL), "fox.svg", options);
  RsvgHandle *handle = rsvg_handle_new_from_file (path, NULL);
  double width = 0;
  g_assert_true (rsvg_handle_get_intrinsic_size_in_pixels (handle, &width, NULL));
  g_assert_cmpfloat (width, >, 800);
  g_object_unref (handle);
}

static void
test_pdf (void)
{
  FmExportOptions options = with_states (FM_STATES_ALL);

  options.style.labels = FM_LABELS_VECTOR;

  g_autofree char *path = save (fm_test_example ("fox-goat-cabbage", NULL), "fox.pdf", options);
  g_autofree char *again = save (fm_test_example ("fox-goat-cabbage", NULL), "again.pdf", options);
  g_autofree char *text = run ("pdftotext", "-raw", path, "-");
  g_assert_cmpuint (count (text, "[0,") + count (text, "[1,"), ==, 16);
  g_assert_nonnull (strstr (text, "Unsafe"));
  g_free (run ("cmp", path, again));
}

/* The family fills the width of a book's page: 368.5 points, or 1,535 pixels. */
static void
test_true_size (void)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  fm_page_parse ("13x20cm", &options.page);

  g_autofree char *pdf = save (fm_test_example ("family-and-thief", NULL), "book.pdf", options);
  g_autofree char *png = save (fm_test_example ("family-and-thief", NULL), "book.png", options);
  g_autofree char *facts = run ("pdfinfo", pdf);
  g_autofree char *texts = run ("pdftohtml", "-xml", "-zoom", "3", "-stdout", pdf);
  g_autofree char *bytes = read_file (png);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_from_png (png);
  const double width = g_ascii_strtod (strstr (facts, "Page size:") + strlen ("Page size:"), NULL);

  g_assert_cmpfloat (width, <=, 368.505);
  g_assert_cmpfloat (width, >, 340);
  g_assert_cmpfloat_with_epsilon (cairo_image_surface_get_width (image), width * 300 / 72, 1.1);
  g_assert_cmpmem (bytes + 37, 17, "pHYs\0\0\x2e\x23\0\0\x2e\x23\1\x78\xa5\x3f\x76", 17);
  g_assert_cmpuint (count (texts, " size=\""), >, 1);
  for (const char *at = texts; (at = strstr (at + 1, " size=\"")) != NULL;)
    g_assert_cmpfloat (g_ascii_strtod (at + strlen (" size=\""), NULL) / 3, >=, 6);
}

static void
test_chosen_solution (void)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (options.solution = 0; options.solution <= 4; options.solution++)
    {
      g_autofree char *path = save (fm_test_example (LIONS, NULL), "chosen.dot", options);
      char *text = read_file (path);

      g_assert_cmpuint (count (text, "penwidth=3"), ==, options.solution > 0 ? 11 : 0);
      g_assert_true (g_hash_table_add (files, text));
    }
}

static void
assert_older_file_is_kept (FmPuzzle *puzzle, const char *name, FmExportOptions options,
                           GCancellable *cancellable, int code, const char *words)
{
  g_autofree char *path = get_path (name);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (path, "older", -1, NULL));
  g_assert_false (try_save (puzzle, path, options, cancellable, &error));
  g_assert_error (error, (cancellable != NULL ? G_IO_ERROR : FM_ERROR), code);
  g_assert_nonnull (strstr (error->message, words));

  g_autofree char *text = read_file (path);
  g_assert_cmpstr (text, ==, "older");
}

static void
test_failures (void)
{
  const FmExportOptions plain = FM_EXPORT_OPTIONS_INIT;
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  FmExportOptions options = plain;

  options.style.arrangement = FM_ARRANGEMENT_COLUMNS;
  g_cancellable_cancel (cancelled);
  assert_older_file_is_kept (fm_test_example (LIONS, NULL), "a.svg", plain, cancelled,
                             G_IO_ERROR_CANCELLED, "ancelled");
  assert_older_file_is_kept (fm_test_example ("soldiers-and-boys", "n=200"), "a.png", options, NULL,
                             FM_ERROR_LIMIT, "SVG or PDF");
  assert_older_file_is_kept (fm_test_example ("soldiers-and-boys", "n=200"), "a.tex", options, NULL,
                             FM_ERROR_LIMIT, "fewer states");
  assert_older_file_is_kept (fm_test_example ("soldiers-and-boys", "n=2000"), "a.svg", plain, NULL,
                             FM_ERROR_LIMIT, "--around");
  assert_older_file_is_kept (fm_test_example (LIONS, "n=4"), "a.svg",
                             with_states (FM_STATES_OPTIMAL), NULL, FM_ERROR_INPUT, "no solution");
  assert_older_file_is_kept (fm_test_example ("tired-rowers", NULL), "a.dot",
                             with_states (FM_STATES_ALL), NULL, FM_ERROR_INPUT, "memory");
  options.solution = 5;
  assert_older_file_is_kept (fm_test_example (LIONS, NULL), "a.sql", options, NULL, FM_ERROR_INPUT,
                             "is 4");
  options = plain;
  options.style.labels = FM_LABELS_PICTURES;
  assert_older_file_is_kept (fm_test_example (LIONS, NULL), "a.csv", options, NULL, FM_ERROR_INPUT,
                             "pictures");
}

/* No reachable state at all is still a well-formed file. */
static void
test_empty_graph (void)
{
  g_autofree char *path =
      save (fm_test_example (LIONS, "n=4"), "none.json", with_states (FM_STATES_OPTIMAL));
  g_autoptr (JsonNode) root = parse_json (path);

  g_assert_cmpuint (
      json_array_get_length (json_object_get_array_member (json_node_get_object (root), "states")),
      ==, 0);
  g_assert_true (json_object_get_null_member (json_node_get_object (root), "start"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp ("ferryman-XXXXXX", NULL);
  g_test_add_func ("/graph-export/dot", test_dot);
  g_test_add_func ("/graph-export/graphml", test_graphml);
  g_test_add_func ("/graph-export/json", test_json);
  g_test_add_func ("/graph-export/csv", test_csv);
  g_test_add_func ("/graph-export/sql", test_sql);
  g_test_add_func ("/graph-export/counts", test_counts);
  g_test_add_func ("/graph-export/facts", test_facts);
  g_test_add_func ("/graph-export/count-names", test_count_names);
  g_test_add_func ("/graph-export/most-counts", test_most_counts);
  g_test_add_func ("/graph-export/sql-server", test_sql_server);
  g_test_add_func ("/graph-export/sql-server-variables", test_sql_server_variables);
  g_test_add_func ("/graph-export/sql-server-sizes", test_sql_server_sizes);
  g_test_add_func ("/graph-export/sql-server-start-is-goal", test_sql_server_start_is_goal);
  g_test_add_func ("/graph-export/jflap-whole-solutions", test_jflap_offers_whole_solutions);
  g_test_add_func ("/graph-export/jflap", test_jflap);
  g_test_add_func ("/graph-export/tikz", test_tikz);
  g_test_add_func ("/graph-export/png", test_png);
  g_test_add_func ("/graph-export/svg", test_svg);
  g_test_add_func ("/graph-export/pdf", test_pdf);
  g_test_add_func ("/graph-export/true-size", test_true_size);
  g_test_add_func ("/graph-export/chosen-solution", test_chosen_solution);
  g_test_add_func ("/graph-export/failures", test_failures);
  g_test_add_func ("/graph-export/empty", test_empty_graph);
  const int status = g_test_run ();
  g_free (run ("rm", "-r", folder));
  g_free (folder);
  return status;
}
