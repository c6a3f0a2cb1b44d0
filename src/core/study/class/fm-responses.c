#include "fm-responses.h"

#include "fm-english.h"
#include "fm-ref-counted.h"

#define NO_ANSWER_FILE "^\\.|~$|\\.river$|^(desktop\\.ini|Thumbs\\.db|__MACOSX)$"

typedef struct
{
  GPtrArray *responses;
  GPtrArray *inputs;
  GRegex *no_answer;
  gsize size;
} Folder;

static void
clear_response (FmResponse *self)
{
  g_free (self->name);
  g_bytes_unref (self->text);
  g_free (self->refusal);
  g_clear_pointer (&self->choices, g_array_unref);
}

FM_DEFINE_REF_COUNTED (FmResponse, fm_response, clear_response)

static FmResponse *
new_response (const char *name, const char *text, gsize length)
{
  FmResponse *self = g_atomic_rc_box_new0 (FmResponse);
  const gboolean fits = length <= FM_MAX_RESPONSE_SIZE;

  self->name = g_strstrip (g_strdelimit (g_strdup (name), "\t\r\n", ' '));
  self->text = fits && length > 0 ? g_bytes_new (text, length) : g_bytes_new_static ("", 0);
  self->refusal = fits ? NULL : g_strdup ("An answer in a class may take at most 1 MiB.");
  return self;
}

FmResponse *
fm_response_revise (const FmResponse *self, const char *text, GArray *choices)
{
  FmResponse *revised = new_response (self->name, text, strlen (text));

  revised->choices = choices != NULL ? g_array_ref (choices) : NULL;
  return revised;
}

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fm_response_unref);
}

/* No more than one byte past @limit, and then a NUL. */
static char *
read_file (const char *path, gsize limit, gsize *length, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *bytes = g_malloc (limit + 2);

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), bytes, limit + 1, length, NULL, error))
    return NULL;
  bytes[*length] = '\0';
  return g_steal_pointer (&bytes);
}

static gboolean
check_size (gsize size, GError **error)
{
  return size <= FM_MAX_CLASS_SIZE
         || FM_REFUSE (error, "it takes more than %d MiB", (int) (FM_MAX_CLASS_SIZE / FM_MIB));
}

/* A file that cannot be read is still somebody's, and gets its row. */
static void
add_file (Folder *self, const char *path, const char *relative)
{
  g_autofree char *name = g_filename_display_name (relative);
  char *extension = strrchr (name, '.');
  g_autoptr (GError) error = NULL;
  g_autofree char *bytes = NULL;
  gsize length = 0;

  if (extension != NULL && strpbrk (extension, " /") == NULL)
    *extension = '\0';
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    bytes = read_file (path, FM_MAX_RESPONSE_SIZE, &length, &error);
  if (bytes != NULL && g_str_has_prefix (bytes, FM_MARKS_HEADER))
    return;

  FmResponse *response = new_response (name, bytes, bytes != NULL ? length : 0);
  if (bytes == NULL)
    response->refusal = fm_english_sentence (error != NULL ? error->message : "this is not a file");
  self->size += g_bytes_get_size (response->text);
  g_ptr_array_add (self->responses, response);
  g_ptr_array_add (self->inputs, g_strdup (path));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *left = g_filename_display_name (*(char *const *) a);
  g_autofree char *right = g_filename_display_name (*(char *const *) b);
  g_autofree char *left_key = g_utf8_collate_key_for_filename (left, -1);
  g_autofree char *right_key = g_utf8_collate_key_for_filename (right, -1);

  return strcmp (left_key, right_key);
}

/* Adds the paths from @root of what its folder @within holds; that is "" for @root itself. */
static gboolean
list_files (const Folder *self, const char *root, const char *within, GPtrArray *files,
            GError **error)
{
  g_autofree char *folder = g_build_filename (root, within, NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, error);
  const char *entry = NULL;

  while (entries != NULL && files->len <= FM_MAX_SHEET_ROWS
         && (entry = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, entry, NULL);
      const guint n_before = files->len;

      if (g_regex_match (self->no_answer, entry, 0, NULL))
        continue;
      if (*within == '\0' && g_file_test (path, G_FILE_TEST_IS_DIR))
        list_files (self, root, entry, files, NULL);
      if (files->len == n_before)
        g_ptr_array_add (files, g_build_filename (within, entry, NULL));
    }
  return entries != NULL;
}

GPtrArray *
fm_responses_read_folder (const char *folder, GPtrArray *inputs, GError **error)
{
  g_autoptr (GPtrArray) responses = new_list ();
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRegex) no_answer = g_regex_new (NO_ANSWER_FILE, G_REGEX_RAW, 0, NULL);
  Folder self = { responses, inputs, no_answer, 0 };

  if (!list_files (&self, folder, "", files, error))
    return NULL;
  if (files->len > FM_MAX_SHEET_ROWS)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "it has more than %d files", FM_MAX_SHEET_ROWS);
      return NULL;
    }

  g_ptr_array_sort (files, compare_names);
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, files->pdata[i], NULL);

      add_file (&self, path, files->pdata[i]);
      if (!check_size (self.size, error))
        return NULL;
    }
  if (responses->len > 0)
    return g_steal_pointer (&responses);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "it holds no answers");
  return NULL;
}

FmSheet *
fm_responses_read_sheet (const char *path, GError **error)
{
  gsize length = 0;
  g_autofree char *bytes = read_file (path, FM_MAX_CLASS_SIZE, &length, error);
  g_autoptr (FmSheet) sheet =
      bytes != NULL && check_size (length, error) ? fm_sheet_read (bytes, length, error) : NULL;

  if (sheet == NULL || fm_sheet_get_n_rows (sheet) > 1)
    return g_steal_pointer (&sheet);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "it has a header, but no responses");
  return NULL;
}

/* As where two files have been joined. */
static gboolean
repeats_header (const FmSheet *sheet, guint row)
{
  for (guint i = 0; i < fm_sheet_get_n_columns (sheet); i++)
    if (!g_str_equal (fm_sheet_get_cell (sheet, row, i), fm_sheet_get_cell (sheet, 0, i)))
      return FALSE;
  return row > 0;
}

GPtrArray *
fm_responses_from_sheet (const FmSheet *sheet, const FmClassColumns *columns, const FmResult *best,
                         const FmLimits *limits)
{
  GPtrArray *responses = new_list ();
  const gboolean has_header = !fm_class_columns_lack_header (columns, sheet, best, limits);

  for (guint row = has_header; row < fm_sheet_get_n_rows (sheet); row++)
    {
      const char *answer = fm_sheet_get_cell (sheet, row, columns->answer);
      const gboolean is_blank = g_str_equal (answer, "-"); /* as Moodle writes it */
      g_autofree char *name = g_strjoin (" ", fm_sheet_get_cell (sheet, row, columns->name),
                                         fm_sheet_get_cell (sheet, row, columns->surname), NULL);

      if (!has_header || !repeats_header (sheet, row))
        g_ptr_array_add (responses, new_response (name, answer, is_blank ? 0 : strlen (answer)));
    }
  return responses;
}
