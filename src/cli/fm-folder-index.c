#include "fm-folder-index.h"

#include "fm-cli.h"
#include "fm-escape.h"
#include "fm-file-reader.h"
#include "fm-file-writer.h"
#include "fm-notation.h"
#include "fm-sentences.h"

#define EXTENSION ".river"
#define MAX_INDEX_SIZE (16 * FM_MIB)

struct FmFolderIndex
{
  char *folder;
  FmFileWriter *writer;
  JsonObject *entries; /* by the name of the file */
  GHashTable *added;   /* the names whose entries are known to be right */
};

static gboolean
read_entry (FmFolderIndex *self, const char *line)
{
  g_autoptr (JsonNode) root = json_from_string (line, NULL);
  JsonNode *file = root != NULL && JSON_NODE_HOLDS_OBJECT (root)
                       ? json_object_get_member (json_node_get_object (root), "file")
                       : NULL;

  if (file == NULL || json_node_get_value_type (file) != G_TYPE_STRING
      || !g_str_has_suffix (json_node_get_string (file), EXTENSION))
    return FALSE;
  json_object_set_object_member (self->entries, json_node_get_string (file),
                                 json_node_dup_object (root));
  return TRUE;
}

static gboolean
read_entries (FmFolderIndex *self, const char *path, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *text = fm_file_read (path, MAX_INDEX_SIZE, NULL, error);
  if (text == NULL)
    {
      g_prefix_error (error, "cannot read “%s”: ", name);
      return FALSE;
    }

  g_auto (GStrv) lines =
      g_regex_split_simple ("\\R", text + (g_str_has_prefix (text, "\uFEFF") ? 3 : 0),
                            G_REGEX_RAW | G_REGEX_BSR_ANYCRLF, 0);
  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0' && !read_entry (self, lines[i]))
      return FM_REFUSE (error,
                        "line %u of “%s” describes no puzzle, and would be lost. Move the file, or "
                        "choose another folder",
                        i + 1, name);
  return TRUE;
}

FmFolderIndex *
fm_folder_index_new (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "index.jsonl", NULL);
  g_autoptr (FmFolderIndex) self = g_new (FmFolderIndex, 1);

  *self = (FmFolderIndex){ g_strdup (folder), fm_file_writer_new (path, 0666, NULL, error),
                           json_object_new (),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return self->writer != NULL && read_entries (self, path, error) ? g_steal_pointer (&self) : NULL;
}

void
fm_folder_index_free (FmFolderIndex *self)
{
  g_clear_pointer (&self->writer, fm_file_writer_free);
  json_object_unref (self->entries);
  g_hash_table_unref (self->added);
  g_free (self->folder);
  g_free (self);
}

static JsonArray *
list_moves (const FmAnalysis *analysis)
{
  g_autoptr (FmPath) path = analysis != NULL ? fm_analysis_dup_solution_ui (analysis, 0) : NULL;
  JsonArray *moves = json_array_new ();

  for (guint step = 0; path != NULL && step < analysis->crossings; step++)
    {
      g_autofree char *move =
          fm_notation_write_move (analysis->query->puzzle, fm_path_get_move (path, step));

      json_array_add_string_element (moves, move);
    }
  return moves;
}

/* What a request asks about: while these stand, so does whether it is met. */
static char *
write_figures (JsonObject *entry)
{
  JsonNode *crossings = json_object_get_member (entry, "crossings");
  JsonNode *solutions = json_object_get_member (entry, "solutions");
  g_autofree char *first = crossings != NULL ? json_to_string (crossings, FALSE) : g_strdup ("");
  g_autofree char *second = solutions != NULL ? json_to_string (solutions, FALSE) : g_strdup ("");

  return g_strjoin (" ", first, second, NULL);
}

/* What is NULL was not found, and its figures are null. */
static JsonObject *
update_entry (FmFolderIndex *self, const char *name, const FmPuzzle *puzzle,
              const FmAnalysis *analysis)
{
  g_autofree char *statement = puzzle != NULL ? fm_say_puzzle (puzzle) : NULL;
  g_autofree char *count = analysis != NULL ? fm_analysis_format_count (analysis) : NULL;

  if (!json_object_has_member (self->entries, name))
    json_object_set_object_member (self->entries, name, json_object_new ());

  JsonObject *entry = json_object_get_object_member (self->entries, name);
  g_autofree char *old_figures = write_figures (entry);
  json_object_set_string_member (entry, "file", name);
  json_object_set_string_member (entry, "statement", statement);
  if (analysis != NULL && analysis->is_solvable)
    json_object_set_int_member (entry, "crossings", analysis->crossings);
  else
    json_object_set_null_member (entry, "crossings");
  json_object_set_string_member (entry, "solutions", count);
  json_object_set_array_member (entry, "moves", list_moves (analysis));

  g_autofree char *figures = write_figures (entry);
  if (!g_str_equal (figures, old_figures))
    json_object_set_null_member (entry, "meets-request");
  return entry;
}

static char *
write_line (const FmFolderIndex *self, const char *name)
{
  return json_to_string (json_object_get_member (self->entries, name), FALSE);
}

char *
fm_folder_index_add (FmFolderIndex *self, const char *name, const FmAnalysis *analysis,
                     gboolean meets_request)
{
  JsonObject *entry = update_entry (self, name, analysis->query->puzzle, analysis);

  json_object_set_boolean_member (entry, "meets-request", meets_request);
  g_hash_table_add (self->added, g_strdup (name));
  return write_line (self, name);
}

static void
update_from_file (FmFolderIndex *self, const char *name, const char *path, const FmLimits *limits)
{
  g_autoptr (GBytes) text = fm_cli_read_file (path, FM_MAX_FILE_SIZE, NULL);
  g_autoptr (FmPuzzle) puzzle =
      text != NULL ? fm_puzzle_new_from_text (g_bytes_get_data (text, NULL),
                                              (gssize) g_bytes_get_size (text), NULL, NULL)
                   : NULL;
  g_autoptr (FmQuery) query = puzzle != NULL ? fm_query_new (puzzle) : NULL;
  g_autoptr (FmAnalysis) analysis =
      query != NULL ? fm_analyse (query, FM_ANALYSE_SOLUTIONS, limits, NULL) : NULL;

  update_entry (self, name, puzzle, analysis);
}

gboolean
fm_folder_index_save (FmFolderIndex *self, const FmLimits *limits, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, error);
  g_autoptr (GSList) names = NULL;
  FILE *stream = fm_file_writer_get_stream (self->writer);

  if (folder == NULL)
    return FALSE;
  for (const char *file; (file = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->folder, file, NULL);
      g_autofree char *name = g_filename_display_name (file);

      if (!g_str_has_suffix (file, EXTENSION) || *file == '.'
          || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
        continue;
      if (!g_hash_table_contains (self->added, name))
        update_from_file (self, name, path, limits);
      names = g_slist_prepend (names, (gpointer) g_intern_string (name));
    }
  names = g_slist_sort (names, (GCompareFunc) strverscmp);
  for (const GSList *link = names; link != NULL; link = link->next)
    {
      g_autofree char *line = write_line (self, link->data);

      fm_escape_write (stream, line, FM_ESCAPE_JSON);
      fputc ('\n', stream);
    }
  return fm_file_writer_commit (self->writer, error);
}
