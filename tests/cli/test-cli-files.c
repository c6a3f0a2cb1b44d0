/* What the commands do to files, and to a terminal. */

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "fm-cli-test.h"

#define YETI "{\"actors\": [{\"name\": \"yeti\", \"rows\": true, \"picture\": \"yeti.svg\"}]}"
#define PICTURE "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>"

static void
enter_folder (void)
{
  g_assert_no_errno (g_chdir (fm_cli_test_get_folder ()));
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
assert_contents (const char *path, const char *expected)
{
  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
succeed (const char *arguments)
{
  fm_cli_run_free (fm_cli_expect (0, arguments, NULL));
}

static void
test_inputs_are_kept (void)
{
  static const char *const commands[] = {
    "export p.json -o p.json",
    "export p.json -o ./p.json",
    "export p.json -o hard.csv",
    "export hard.csv -o soft.dot",
    "export - -o p.json < p.json",
    "export p.json -o yeti.svg",
    "export p.json --view scene -o yeti.svg",
    "sweep p.json --vary seats=1..2 --json -o hard.csv",
    "sweep p.json --vary seats=1..2 -o yeti.svg",
  };

  enter_folder ();
  fm_cli_test_write ("p.json", YETI, -1);
  fm_cli_test_write ("yeti.svg", PICTURE, -1);
  g_assert_no_errno (link ("p.json", "hard.csv"));
  g_assert_no_errno (symlink ("p.json", "soft.dot"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fm_cli_expect_refusal (commands[i], NULL, "the puzzle or one of its pictures");
  assert_contents ("p.json", YETI);
  assert_contents ("yeti.svg", PICTURE);
}

static void
test_file_stays_what_it_was (void)
{
  GStatBuf info;

  enter_folder ();
  fm_cli_test_write ("private", "old", -1);
  g_assert_no_errno (g_chmod ("private", 0600));
  g_assert_no_errno (symlink ("private", "soft.dot"));
  succeed ("export fox-goat-cabbage -o soft.dot");
  g_assert_no_errno (g_lstat ("private", &info));
  g_assert_cmpuint (info.st_mode, ==, S_IFREG | 0600);
  g_assert_cmpint (info.st_size, >, 100);

  g_assert_no_errno (mkfifo ("pipe.csv", 0666));
  fm_cli_expect_refusal ("export fox-goat-cabbage -o pipe.csv", NULL, "not a regular file");
  fm_cli_expect_refusal ("sweep fox-goat-cabbage --vary seats=1..2 -o pipe.csv", NULL, "regular");
}

static void
test_generate_replaces_nothing (void)
{
  enter_folder ();
  succeed ("generate --seed 1 --actors 4 --count 2 -o g");
  succeed ("generate --seed 1 --actors 4 --count 2 -o g");
  fm_cli_test_write ("g/puzzle-1-2.river", YETI, -1);
  g_assert_no_errno (g_remove ("g/puzzle-1-1.river"));

  g_autofree char *index = read_file ("g/index.jsonl");
  fm_cli_expect_refusal ("generate --seed 1 --actors 6 --count 2 -o g", NULL, "g/puzzle-1-2.river");
  assert_contents ("g/puzzle-1-2.river", YETI);
  assert_contents ("g/index.jsonl", index);
  g_assert_false (g_file_test ("g/puzzle-1-1.river", G_FILE_TEST_EXISTS));

  fm_cli_test_write ("g/index.jsonl", "{\"file\": \"cat.png\"}\n", -1);
  fm_cli_expect_refusal ("generate --seed 2 --actors 4 -o g", NULL, "line 1 of “g/index.jsonl”");

  g_autofree char *blanks = g_strnfill ((16 << 20) + 1, ' ');
  fm_cli_test_write ("g/index.jsonl", blanks, -1);
  fm_cli_expect_refusal ("generate --seed 2 --actors 4 -o g", NULL, "larger than 16 MiB");
}

static void
test_index_covers_the_folder (void)
{
  enter_folder ();

  g_autoptr (FmCliRun) ten = fm_cli_expect (0, "generate --seed 10 --actors 4 -o g --json", NULL);
  g_autoptr (FmCliRun) two = fm_cli_expect (0, "generate --seed 2 --actors 4 -o g --json", NULL);
  g_autofree char *both = g_strconcat (two->out, ten->out, NULL);
  assert_contents ("g/index.jsonl", both);

  /* One is edited, one is gone, one is no puzzle, and a line has gained a key. */
  fm_cli_test_write ("g/puzzle-10-1.river", YETI, -1);
  fm_cli_test_write ("g/notes.river", "[", -1);
  g_assert_no_errno (g_remove ("g/puzzle-2-1.river"));

  g_autoptr (GString) marked = g_string_new (both);
  g_string_replace (marked, "{", "{\"mark\":7,", 0);
  g_string_replace (marked, "\n", "\r\n", 0);
  fm_cli_test_write ("g/index.jsonl", marked->str, -1);
  succeed ("generate --seed 30 --actors 4 -o g");

  g_autofree char *index = read_file ("g/index.jsonl");
  g_assert_true (g_pattern_match_simple (
      "{\"file\":\"notes.river\",\"statement\":null,\"crossings\":null,*}\n"
      "{\"mark\":7,\"file\":\"puzzle-10-1.river\",*yeti*\"crossings\":1,*\"meets-request\":null}\n"
      "{\"file\":\"puzzle-30-1.river\",*\"meets-request\":true}\n",
      index));
  g_assert_null (strstr (index, "puzzle-2-1"));
}

/* Each is either done or refused within the limit, as its exit status says. The peak is that of
 * every command so far, so this test runs in a process of its own. */
static void
test_memory_limit_holds (void)
{
  static const struct
  {
    int status;
    const char *flags;
  } cases[] = {
    { 0, "-o x.csv" },
    { 0, "-o x.sql --dialect sqlserver --states optimal" },
    { 3, "--set n=2000 -o x.pdf" },
    { 0, "--set n=2000 -o x.svg" },
    { 0, "--set n=300 -o x.pdf" },
    { 3, "--set n=2 -o x.png --view scene --scale 4" },
    { 0, "--set n=2 -o x.png --view scene --scale 1.5" },
    { 3, "--set n=2 -o x.png --scale 10" },
    { 3, "--set n=98 -o x.svg --view storyboard" },
    { 3, "--set n=2 -o x.gif --width 3840" },
  };
  struct rusage usage;

#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("the sanitizer takes memory of its own");
  return;
#endif
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  fm_cli_test_write ("p.river",
                     "parameters: {n: 50000}\nboat: {seats: 2}\n"
                     "actors: [{name: man, rows: true}, {name: goat, count: n}]\n",
                     -1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments =
          g_strconcat ("export p.river --max-memory 48 ", cases[i].flags, NULL);

      fm_cli_run_free (fm_cli_expect (cases[i].status, arguments, NULL));
      getrusage (RUSAGE_CHILDREN, &usage);
      g_assert_cmpint (usage.ru_maxrss, <=, 48L * 1024);
    }
}

/* ESC, BEL, a carriage return, CSI and a right-to-left override with its end, in YAML and as they
 * are. */
#define CONTROLS "\\e[2J\\a\\r\\x9b\\u202e\\u202c"
#define RAW_CONTROLS "\033[2J\a\r\302\233\342\200\256\342\200\254"

static void
assert_harmless (const char *arguments, const char *text)
{
  if (g_regex_match_simple ("[\\x{1}-\\x{8}\\x{b}-\\x{1f}\\x{7f}-\\x{9f}\\x{202e}]", text, 0, 0))
    g_error ("ferryman-cli %s printed a control character: %s", arguments,
             g_strescape (text, NULL));
}

static void
test_no_control_characters (void)
{
  static const char *const commands[] = {
    "solve p.river",
    "analyze p.river",
    "statement p.river",
    "explain p.river",
    "sweep p.river --vary seats=1..2",
    "verify p.river answer",
    "verify p.river answer 'x" RAW_CONTROLS "'",
    "export p.river -o 'x" RAW_CONTROLS ".bmp'",
    "solve bad.river",
    "solve p.river --from '" RAW_CONTROLS "'",
    "solve '--" RAW_CONTROLS "'",
    "'" RAW_CONTROLS "'",
  };

  fm_cli_test_write ("p.river",
                     "title: \"" CONTROLS "\"\n"
                     "actors: [{name: man, rows: true}, goat, fox]\n"
                     "rules: [{keep: goat, away-from: fox, says: \"" CONTROLS "\"}]\n",
                     -1);
  fm_cli_test_write ("bad.river", "\"" CONTROLS "\": 1\n", -1);
  fm_cli_test_write ("answer", "M >\n", -1);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *arguments = g_strconcat (commands[i / 2], i % 2 == 1 ? " --json" : "", NULL);
      g_autoptr (FmCliRun) run = fm_cli_run (arguments, NULL);

      assert_harmless (arguments, run->out);
      assert_harmless (arguments, run->err);
      g_assert_true (strstr (run->out, "�") != NULL || strstr (run->err, "�") != NULL
                     || i % 2 == 1);
    }

  g_autoptr (FmCliRun) json = fm_cli_expect (0, "statement p.river --json", NULL);
  g_assert_cmpstr (json_node_get_string (fm_cli_run_lookup (json, "title")), ==, RAW_CONTROLS);
}

int
main (int argc, char **argv)
{
  fm_cli_test_init (&argc, &argv);
  g_test_add_func ("/cli/files/inputs-are-kept", test_inputs_are_kept);
  g_test_add_func ("/cli/files/stays-what-it-was", test_file_stays_what_it_was);
  g_test_add_func ("/cli/files/generate-replaces-nothing", test_generate_replaces_nothing);
  g_test_add_func ("/cli/files/index-covers-the-folder", test_index_covers_the_folder);
  g_test_add_func ("/cli/files/memory-limit-holds", test_memory_limit_holds);
  g_test_add_func ("/cli/files/no-control-characters", test_no_control_characters);
  return g_test_run ();
}
