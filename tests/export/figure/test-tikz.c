/* TikZ files, compiled by the program that they ask for. */

#include "fm-export.h"
#include "fm-formats.h"
#include "fm-table.h"
#include "fm-test-folder.h"
#include "fm-test.h"

#define LUA_LINE "% !TeX program = lualatex\n"

/* Takes @puzzle. */
static char *
make_tex (FmPuzzle *puzzle, FmArrangement arrangement, GError **error)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  FmExport export = { .format = fm_format_find ("a.tex", NULL, NULL),
                      query,
                      FM_EXPORT_OPTIONS_INIT };

  fm_puzzle_unref (puzzle);
  export.options.style.arrangement = arrangement;

  g_autoptr (GBytes) bytes = fm_export_make (&export, error);
  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                       : NULL;
}

/* With three places, a move names them. */
static char *
make_tex_naming (const char *place, GError **error)
{
  g_autofree char *text = g_strdup_printf (
      "title: '!TeX program = 狼'\nplaces: [a, '%s', b]\nactors: [{name: Þór, rows: true}]\n",
      place);

  return make_tex (fm_test_puzzle (text, NULL), FM_ARRANGEMENT_COLUMNS, error);
}

/* Gives the text of the PDF. No character may be missing from it. */
static char *
compile (const char *program, const char *tex)
{
  const char *argv[] = {
    "sh",
    "-c",
    "$0 -interaction=batchmode a.tex && ! grep 'Missing character' a.log && pdftotext a.pdf -",
    program,
    NULL,
  };
  g_autofree char *path = g_build_filename (fm_test_get_folder (), "a.tex", NULL);
  char *output = NULL;
  int status = 0;

  g_assert_true (g_file_set_contents (path, tex, -1, NULL));
  g_spawn_sync (fm_test_get_folder (), (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                &output, NULL, &status, NULL);
  g_test_message ("%s", output);
  g_assert_cmpint (status, ==, 0);
  return output;
}

/* Every character that is left to pdflatex, in one file. */
static void
test_latin (void)
{
  g_autoptr (GString) all = g_string_new ("«ząb»");

  for (gunichar c = 0xa1; c < 0x2030; c = c == 0x220 ? 0x2010 : c + 1)
    {
      char place[8] = "x";

      place[1 + g_unichar_to_utf8 (c, place + 1)] = 'x';

      g_autofree char *one = make_tex_naming (place, NULL);
      if (one != NULL && !g_str_has_prefix (one, LUA_LINE))
        g_string_append_unichar (all, c);
    }
  g_assert_nonnull (strstr (all->str, "Łł"));

  g_autofree char *frame = make_tex_naming ("here", NULL);
  g_autoptr (GString) file = g_string_new (frame);
  g_assert_cmpuint (g_string_replace (file, "here", all->str, 1), ==, 1);
  g_assert_null (strstr (file->str, "% !TeX"));

  g_autofree char *text = compile ("pdflatex", file->str);
  g_assert_nonnull (strstr (text, "Þ"));
}

static void
test_other_scripts (void)
{
  g_autofree char *tex = make_tex_naming ("λύκος волк 🐺 $%", NULL);
  g_autofree char *text = compile ("lualatex", tex);

  g_assert_true (g_str_has_prefix (tex, LUA_LINE));
  g_assert_nonnull (strstr (text, "λύκος"));
  g_assert_nonnull (strstr (text, "волк"));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "זאב", "right to left" },
    { "x\U0010fff0", "no installed font" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (make_tex_naming (cases[i][0], &error));
      g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_large (void)
{
  g_autofree char *tex =
      make_tex (fm_test_example ("square-loads", NULL), FM_ARRANGEMENT_FREE, NULL);

  g_assert_true (g_str_has_prefix (tex, LUA_LINE));
  g_assert_nonnull (strstr (tex, "\\RequireLuaTeX"));
}

static char *
write_table (const FmTable *table, FmTableFormat format)
{
  char *text = NULL;
  gsize size = 0;
  FILE *stream = open_memstream (&text, &size);

  g_assert_true (fm_table_write (table, format, stream, NULL));
  fclose (stream);
  return text;
}

static void
test_table (void)
{
  static const char *const cells[] = { "* é | -", "-1.5", "[a] $%&\"", "100", "=1+1", "" };
  g_autoptr (FmTable) table = fm_table_new ("!TeX program = sh");

  fm_table_add_column (table, "δ", FM_COLUMN_TEXT);
  fm_table_add_column (table, "g", FM_COLUMN_NUMBER);
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    fm_table_add_cell (table, cells[i]);

  g_autofree char *text = write_table (table, FM_TABLE_TEXT);
  g_assert_cmpstr (text, ==, "δ            g\n* é | -   -1.5\n[a] $%&\"   100\n=1+1\n");

  g_autofree char *csv = write_table (table, FM_TABLE_CSV);
  g_assert_cmpstr (csv, ==,
                   "\"δ\",\"g\"\r\n\"* é | -\",-1.5\r\n\"[a] $%&\"\"\",100\r\n\"'=1+1\",\r\n");

  for (guint n_more = 0; n_more <= 200; n_more += 200)
    {
      for (guint i = 0; i < n_more; i++)
        fm_table_add_cell (table, i % 2 == 0 ? "[more]" : "7");

      g_autofree char *tex = write_table (table, FM_TABLE_TEX);
      g_autofree char *pdf = compile ("pdflatex", tex);
      g_assert_null (strstr (tex, "% !TeX"));
      g_assert_true ((strstr (tex, "longtable") != NULL) == (n_more > 0));
      g_assert_nonnull (strstr (pdf, "[a] $%&\""));
      g_assert_nonnull (strchr (pdf, '*'));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tikz/latin", test_latin);
  g_test_add_func ("/tikz/other-scripts", test_other_scripts);
  g_test_add_func ("/tikz/refusals", test_refusals);
  g_test_add_func ("/tikz/large", test_large);
  g_test_add_func ("/tikz/table", test_table);
  return g_test_run ();
}
