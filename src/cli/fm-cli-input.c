/* Finds and reads the puzzle. */

#include "fm-cli.h"

#include <errno.h>
#include <stdio.h>

#include "fm-examples.h"
#include "fm-figure-options.h"
#include "fm-name.h"
#include "fm-notation.h"

#define MAX_PROBLEMS_SHOWN 10

char *
fm_cli_name_file (const char *path)
{
  return g_str_equal (path, "-") ? g_strdup ("<stdin>") : g_filename_display_name (path);
}

static GBytes *
read_stream (FILE *stream, gsize limit)
{
  g_autoptr (GString) text = g_string_new (NULL);
  char block[BUFSIZ];

  while (text->len <= limit && feof (stream) == 0 && ferror (stream) == 0)
    g_string_append_len (
        text, block, (gssize) fread (block, 1, MIN (sizeof block, limit + 1 - text->len), stream));
  return ferror (stream) == 0 ? g_string_free_to_bytes (g_steal_pointer (&text)) : NULL;
}

GBytes *
fm_cli_read_file (const char *path, gsize limit, GError **error)
{
  FILE *stream = g_str_equal (path, "-") ? stdin : fopen (path, "rb");
  GBytes *bytes = stream != NULL ? read_stream (stream, limit) : NULL;
  const int code = errno;

  if (stream != NULL && stream != stdin)
    fclose (stream);
  if (bytes == NULL)
    {
      g_autofree char *name = fm_cli_name_file (path);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "cannot read %s: %s", name,
                   g_strerror (code));
    }
  return bytes;
}

static void
refuse_name (const char *name, GError **error)
{
  g_auto (GStrv) examples = fm_examples_list ();
  const char *nearest = fm_name_nearest (name, (const char *const *) examples);

  if (nearest != NULL)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                 "no file or example is called “%s”; did you mean “%s”?", name, nearest);
  else
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "no file or example is called “%s”", name);
}

/* A file wins over an example of the same name, but a folder does not. */
static gboolean
find_text (FmCli *self, const char *path, GError **error)
{
  g_autoptr (GError) file_error = NULL;

  self->text = fm_cli_read_file (path, FM_MAX_FILE_SIZE, &file_error);
  if (self->text != NULL)
    {
      self->options.folder = g_path_get_dirname (path);
      return TRUE;
    }

  const gboolean is_missing = g_error_matches (file_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  if (is_missing || g_error_matches (file_error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    self->text = fm_examples_lookup (self->file_name);
  if (self->text == NULL && is_missing && strchr (path, G_DIR_SEPARATOR) == NULL)
    refuse_name (self->file_name, error);
  else if (self->text == NULL)
    g_propagate_error (error, g_steal_pointer (&file_error));
  return self->text != NULL;
}

const char *
fm_cli_get_puzzle_file (const FmCli *self)
{
  if (self->options.folder == NULL)
    return NULL;
  return g_str_equal (self->arguments[0], "-") ? "/dev/stdin" : self->arguments[0];
}

static char *
make_title (const char *path)
{
  char *title = g_str_equal (path, "-") ? g_strdup ("Puzzle") : g_filename_display_basename (path);

  if (g_str_has_suffix (title, ".river") && title[0] != '.')
    *strrchr (title, '.') = '\0';
  return title;
}

static void
refuse_puzzle (const FmCli *self, FmProblem *const *problems, guint n_problems, GError **error)
{
  g_autoptr (GString) message = g_string_new (NULL);
  gsize length;
  const char *text = g_bytes_get_data (self->text, &length);

  for (guint i = 0; i < MIN (n_problems, MAX_PROBLEMS_SHOWN); i++)
    {
      g_autofree char *problem =
          fm_problem_format (problems[i], self->file_name, text, (gssize) length);

      g_string_append_printf (message, "%s%s", i > 0 ? "\n" : "", problem);
    }
  if (n_problems > MAX_PROBLEMS_SHOWN)
    g_string_append_printf (message, "\n%s: and %u more", self->file_name,
                            n_problems - MAX_PROBLEMS_SHOWN);
  g_set_error_literal (error, FM_CLI_LOCATED_ERROR, 0, message->str);
}

static gboolean
read_outline (FmCli *self, GError **error)
{
  const char *path = self->arguments[0];
  g_autoptr (FmProblem) problem = NULL;
  gsize length;

  self->file_name = fm_cli_name_file (path);
  self->options.name = make_title (path);
  if (!find_text (self, path, error))
    return FALSE;

  const char *text = g_bytes_get_data (self->text, &length);
  self->limits.held += FM_PUZZLE_SIZE (length);
  self->outline = fm_outline_new (text, (gssize) length, &problem);
  if (self->outline == NULL)
    refuse_puzzle (self, &problem, 1, error);
  return self->outline != NULL;
}

static gboolean
read_state (const FmCli *self, const char *option, const char *text, FmState **state,
            FmMemory *memory, GError **error)
{
  if (text == NULL)
    return TRUE;

  *state = fm_notation_read_state (self->puzzle, text, memory, error);
  if (*state == NULL)
    g_prefix_error (error, "%s “%s” is no state of this puzzle: ", option, text);
  return *state != NULL;
}

gboolean
fm_cli_load (FmCli *self, GError **error)
{
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmState) from = NULL;
  g_autoptr (FmState) to = NULL;
  FmMemory to_memory = FM_MEMORY_NONE;

  if (!read_outline (self, error))
    return FALSE;

  self->options.check_export_option = fm_figure_options_check;
  self->puzzle = fm_puzzle_new (self->outline, &self->options, &problems);
  if (self->puzzle == NULL)
    {
      refuse_puzzle (self, (FmProblem *const *) problems->pdata, problems->len, error);
      return FALSE;
    }
  if (!read_state (self, "--from", self->from, &from, NULL, error)
      || !read_state (self, "--to", self->to, &to, &to_memory, error))
    return FALSE;
  self->query = fm_query_new_between (self->puzzle, from, to, to_memory);
  return TRUE;
}

gboolean
fm_cli_names_collection (const FmCli *self)
{
  const char *path = self->arguments[0];
  g_autoptr (GBytes) example = fm_examples_lookup (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return example == NULL && !g_str_equal (path, "-");
  return g_str_equal (path, FM_LADDER) && !g_file_test (path, G_FILE_TEST_EXISTS);
}

FmCollection *
fm_cli_load_collection (FmCli *self, GError **error)
{
  const char *path = self->arguments[0];

  if (self->settings != NULL || self->options.distinct || self->from != NULL || self->to != NULL)
    {
      g_set_error_literal (
          error, FM_ERROR, FM_ERROR_INPUT,
          "--set, --distinct, --from and --to are for one puzzle, not for a collection");
      return NULL;
    }

  FmCollection *collection =
      fm_collection_new (g_file_test (path, G_FILE_TEST_IS_DIR) ? path : NULL, error);
  self->limits.held += collection != NULL ? FM_PUZZLE_SIZE (collection->size) : 0;
  return collection;
}
