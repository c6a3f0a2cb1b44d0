#include "fm-commands.h"

#include <errno.h>

#include "fm-english.h"
#include "fm-generate.h"
#include "fm-notation.h"
#include "fm-sentences.h"

/* The options as typed. */
typedef struct
{
  char *seed;
  char *actors;
  char *min_crossings;
  char *count;
  gboolean is_unique;
  char *folder;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->seed);
  g_free (options->actors);
  g_free (options->min_crossings);
  g_free (options->count);
  g_free (options->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse (FmCli *cli, Options *options, GError **error)
{
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options->seed, "The same seed gives the same puzzles",
      "N" },
    { "actors", 0, 0, G_OPTION_ARG_STRING, &options->actors, "How many individuals cross", "N" },
    { "min-crossings", 0, 0, G_OPTION_ARG_STRING, &options->min_crossings,
      "The least that a solution may take", "N" },
    { "unique", 0, 0, G_OPTION_ARG_NONE, &options->is_unique, "Exactly one optimal solution",
      NULL },
    { "count", 0, 0, G_OPTION_ARG_STRING, &options->count, "How many puzzles (default 1)", "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->folder, "The folder to make", "DIR" },
    G_OPTION_ENTRY_NULL,
  };

  if (!fm_cli_parse (cli, entries, error))
    return FALSE;
  if (options->seed != NULL && options->actors != NULL && options->folder != NULL)
    return TRUE;
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "generate needs --seed N, --actors N and -o DIR");
  return FALSE;
}

static gboolean
make_request (const Options *options, FmRequest *request, GError **error)
{
  gint64 seed = 0;
  gint64 actors = 0;
  gint64 crossings = 0;
  gint64 count = 1;

  if (!fm_cli_parse_number ("--seed", options->seed, 0, G_MAXINT64, &seed, error)
      || !fm_cli_parse_number ("--actors", options->actors, 1, FM_MAX_INVENTED_ACTORS, &actors,
                               error)
      || !fm_cli_parse_number ("--min-crossings", options->min_crossings, 0, FM_MAX_NUMBER,
                               &crossings, error)
      || !fm_cli_parse_number ("--count", options->count, 1, FM_MAX_INVENTIONS, &count, error))
    return FALSE;
  *request = (FmRequest){ (guint64) seed, (guint) actors, (guint) crossings, options->is_unique,
                          (guint) count };
  return TRUE;
}

static gboolean
make_folder (const char *folder, GError **error)
{
  if (g_mkdir_with_parents (folder, 0777) == 0)
    return TRUE;

  const int code = errno;
  g_autofree char *name = g_filename_display_name (folder);
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "cannot make %s: %s", name,
               g_strerror (code));
  return FALSE;
}

static gboolean
save (const char *folder, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_set_contents (path, text, -1, error);
}

static JsonArray *
list_moves (const FmAnalysis *analysis)
{
  g_autoptr (FmPath) path = fm_analysis_dup_solution_ui (analysis, 0);
  JsonArray *moves = json_array_new ();

  for (guint step = 0; step < analysis->crossings; step++)
    {
      g_autofree char *move =
          fm_notation_write_move (analysis->query->puzzle, fm_path_get_move (path, step));

      json_array_add_string_element (moves, move);
    }
  return moves;
}

static char *
write_entry (const FmInvention *invention, const char *file)
{
  const FmAnalysis *analysis = invention->analysis;
  g_autofree char *statement = fm_say_puzzle (analysis->query->puzzle);
  g_autofree char *count = fm_analysis_format_count (analysis);
  g_autoptr (JsonObject) entry = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), entry);

  json_object_set_string_member (entry, "file", file);
  json_object_set_string_member (entry, "statement", statement);
  json_object_set_int_member (entry, "crossings", analysis->crossings);
  json_object_set_string_member (entry, "solutions", count);
  json_object_set_array_member (entry, "moves", list_moves (analysis));
  json_object_set_boolean_member (entry, "meets-request", invention->meets_request);
  return json_to_string (root, FALSE);
}

static void
print_line (FmCli *cli, const FmInvention *invention, const char *file)
{
  const FmAnalysis *analysis = invention->analysis;
  g_autofree char *count = fm_analysis_format_count (analysis);

  fm_cli_print (cli, "%s  %s: %u crossing%s, %s optimal solution%s%s\n", file,
                analysis->query->puzzle->title, analysis->crossings,
                fm_english_s (analysis->crossings), count, g_str_equal (count, "1") ? "" : "s",
                invention->meets_request ? "" : " (the nearest miss)");
}

/* The seed is in each name, so that a later batch in the same folder replaces only the index. */
static gboolean
save_all (FmCli *cli, const GPtrArray *inventions, const FmRequest *request, const char *folder,
          GError **error)
{
  g_autoptr (GString) index = g_string_new (NULL);
  const int digits = g_snprintf (NULL, 0, "%u", request->count);

  for (guint i = 0; i < inventions->len; i++)
    {
      const FmInvention *invention = inventions->pdata[i];
      g_autofree char *file =
          g_strdup_printf ("puzzle-%" G_GUINT64_FORMAT "-%0*u.river", request->seed, digits, i + 1);
      g_autofree char *entry = write_entry (invention, file);

      if (!save (folder, file, invention->text, error))
        return FALSE;
      g_string_append_printf (index, "%s\n", entry);
      if (cli->json)
        fm_cli_print (cli, "%s\n", entry);
      else
        print_line (cli, invention, file);
    }
  return save (folder, "index.jsonl", index->str, error);
}

static gboolean
check_complete (const GPtrArray *inventions, const FmRequest *request, GError **error)
{
  guint n_met = 0;

  for (guint i = 0; i < inventions->len; i++)
    n_met += ((const FmInvention *) inventions->pdata[i])->meets_request;
  if (n_met < request->count)
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                 "the search ended with %u of %u puzzles as asked%s; try more actors or fewer "
                 "crossings",
                 n_met, request->count, n_met < inventions->len ? ", and its nearest miss" : "");
  return n_met == request->count;
}

gboolean
fm_command_generate (FmCli *cli, GError **error)
{
  g_auto (Options) options = { 0 };
  FmRequest request;

  if (!parse (cli, &options, error) || !make_request (&options, &request, error)
      || !make_folder (options.folder, error))
    return FALSE;

  cli->progress_unit = "puzzles";

  g_autoptr (GPtrArray) inventions = fm_generate (&request, &cli->limits, error);
  return inventions != NULL && save_all (cli, inventions, &request, options.folder, error)
         && check_complete (inventions, &request, error);
}
