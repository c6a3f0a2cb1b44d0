#include "fm-commands.h"

#include <errno.h>

#include "fm-english.h"
#include "fm-file-writer.h"
#include "fm-folder-index.h"
#include "fm-generate.h"

static gboolean
parse (FmCli *cli, FmRequest *request, char **cast, char **folder, GError **error)
{
  g_autofree char *seed = NULL;
  g_autofree char *actors = NULL;
  g_autofree char *crossings = NULL;
  g_autofree char *count = NULL;
  gboolean is_unique = FALSE;
  gboolean has_island = FALSE;
  gboolean has_weights = FALSE;
  gboolean has_times = FALSE;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, "The same seed gives the same puzzles", "N" },
    { "actors", 0, 0, G_OPTION_ARG_STRING, &actors, "How many individuals cross", "N" },
    { "min-crossings", 0, 0, G_OPTION_ARG_STRING, &crossings, "The least that a solution may take",
      "N" },
    { "unique", 0, 0, G_OPTION_ARG_NONE, &is_unique, "Exactly one optimal solution", NULL },
    { "cast", 0, 0, G_OPTION_ARG_FILENAME, cast, "Use this puzzle’s actors, in place of --actors",
      "PUZZLE" },
    { "island", 0, 0, G_OPTION_ARG_NONE, &has_island, "With an island", NULL },
    { "weights", 0, 0, G_OPTION_ARG_NONE, &has_weights, "With weights, and a limit on them", NULL },
    { "times", 0, 0, G_OPTION_ARG_NONE, &has_times, "With a time for each who rows", NULL },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, "How many puzzles (default 1)", "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, folder, "The folder to put them in", "FOLDER" },
    G_OPTION_ENTRY_NULL,
  };
  struct
  {
    gint64 seed, actors, crossings, count;
  } n = { .count = 1 };

  if (!fm_cli_parse (cli, entries, error))
    return FALSE;
  if (seed == NULL || (actors == NULL && *cast == NULL) || *folder == NULL)
    return FM_REFUSE (error, "generate needs --seed N, --actors N and -o FOLDER");
  if (actors != NULL && *cast != NULL)
    return FM_REFUSE (error, "give --actors or --cast, not both");
  if (!fm_cli_parse_number ("--seed", seed, 0, G_MAXINT64, &n.seed, error)
      || !fm_cli_parse_number ("--actors", actors, 1, FM_MAX_INVENTED_ACTORS, &n.actors, error)
      || !fm_cli_parse_number ("--min-crossings", crossings, 0, FM_MAX_NUMBER, &n.crossings, error)
      || !fm_cli_parse_number ("--count", count, 1, FM_MAX_INVENTIONS, &n.count, error))
    return FALSE;
  *request = (FmRequest){ (guint64) n.seed,
                          (guint) n.actors,
                          (guint) n.crossings,
                          is_unique,
                          (guint) n.count,
                          has_island * FM_EXTRA_ISLAND | has_weights * FM_EXTRA_WEIGHTS
                              | has_times * FM_EXTRA_TIMES,
                          NULL };
  return TRUE;
}

static gboolean
load_cast (FmCli *cli, const char *cast, FmRequest *request, GError **error)
{
  if (cast == NULL)
    return TRUE;

  g_strfreev (cli->arguments);
  cli->arguments = g_strdupv ((GStrv) (const char *[]){ cast, NULL });
  if (!fm_cli_load (cli, error))
    return FALSE;
  request->cast = cli->puzzle;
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

/* The seed is in each name, so that batches can share a folder. */
static char *
make_path (const char *folder, const FmRequest *request, guint index)
{
  const int digits = g_snprintf (NULL, 0, "%u", request->count);
  g_autofree char *name =
      g_strdup_printf ("puzzle-%" G_GUINT64_FORMAT "-%0*u.river", request->seed, digits, index + 1);

  return g_build_filename (folder, name, NULL);
}

static gboolean
holds_text (const char *path, const char *text)
{
  g_autoptr (GBytes) wanted = g_bytes_new_static (text, strlen (text));
  g_autoptr (GBytes) found = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                 ? fm_cli_read_file (path, strlen (text), NULL)
                                 : NULL;

  return found != NULL && g_bytes_equal (found, wanted);
}

static gboolean
check_nothing_is_replaced (const GPtrArray *inventions, const FmRequest *request,
                           const char *folder, GError **error)
{
  for (guint i = 0; i < inventions->len; i++)
    {
      g_autofree char *path = make_path (folder, request, i);
      g_autofree char *name = g_filename_display_name (path);

      if (g_file_test (path, G_FILE_TEST_EXISTS)
          && !holds_text (path, ((const FmInvention *) inventions->pdata[i])->text))
        return FM_REFUSE (
            error,
            "“%s” is there already, and differs from the new puzzle. Move it, or choose "
            "another seed or folder",
            name);
    }
  return TRUE;
}

static gboolean
save_all (FmCli *cli, const GPtrArray *inventions, const FmRequest *request, const char *folder,
          FmFolderIndex *index, GError **error)
{
  for (guint i = 0; i < inventions->len; i++)
    {
      const FmInvention *invention = inventions->pdata[i];
      g_autofree char *path = make_path (folder, request, i);
      g_autofree char *name = g_path_get_basename (path);
      g_autofree char *line =
          fm_folder_index_add (index, name, invention->analysis, invention->meets_request);

      if (!holds_text (path, invention->text)
          && !fm_file_write (path, 0666, invention->text, strlen (invention->text), error))
        return FALSE;
      if (cli->json)
        fm_cli_print (cli, "%s\n", line);
      else
        print_line (cli, invention, name);
    }
  cli->progress_unit = "states";
  return fm_folder_index_save (index, &cli->limits, error);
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
  g_autofree char *folder = NULL;
  g_autofree char *cast = NULL;
  FmRequest request;

  if (!parse (cli, &request, &cast, &folder, error) || !load_cast (cli, cast, &request, error)
      || !fm_request_check (&request, error) || !make_folder (folder, error))
    return FALSE;

  cli->progress_unit = "puzzles";

  g_autoptr (FmFolderIndex) index = fm_folder_index_new (folder, error);
  g_autoptr (GPtrArray) inventions =
      index != NULL ? fm_generate (&request, &cli->limits, error) : NULL;
  return inventions != NULL && check_nothing_is_replaced (inventions, &request, folder, error)
         && save_all (cli, inventions, &request, folder, index, error)
         && check_complete (inventions, &request, error);
}
