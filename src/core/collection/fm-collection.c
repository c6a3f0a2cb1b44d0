#include "fm-collection.h"

#include "fm-file-reader.h"
#include "fm-ladder.h"
#include "fm-puzzle-files.h"
#include "fm-reader.h"
#include "fm-ref-counted.h"

#define LADDER_FOLDER "/app/ferryman/Ferryman/ladder"
#define ABOUT_FILE "about.txt"

/* Everything is listed before anything is read, so that a folder past a limit is refused at once.
 */
typedef struct
{
  const char *folder; /* as it was given; NULL for the ladder */
  GArray *chapters;
  GArray *items;
  guint n_files;
} Listing;

static void
item_clear (FmCollectionItem *self)
{
  g_free (self->name);
  g_free (self->id);
  g_free (self->path);
  g_free (self->title);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->query, fm_query_unref);
  g_clear_error (&self->error);
}

static void
collection_clear (FmCollection *self)
{
  for (guint i = 0; i < self->n_items; i++)
    item_clear (&self->items[i]);
  for (guint i = 0; i < self->n_chapters; i++)
    {
      g_free (self->chapters[i].name);
      g_free (self->chapters[i].title);
      g_free (self->chapters[i].about);
    }
  g_free (self->items);
  g_free (self->chapters);
  g_free (self->folder);
  g_free (self->title);
  g_free (self->about);
}

FM_DEFINE_REF_COUNTED (FmCollection, fm_collection, collection_clear)

/* "3 goats" keeps its three, unlike "03 goats", "3. goats" and "3-goats". */
const char *
fm_collection_skip_number (const char *name)
{
  const char *rest = name + strspn (name, "0123456789");
  const gsize n_marks = strspn (rest, "-_.) ");
  const gboolean is_count = *rest == ' ' && n_marks == 1 && name[0] != '0';

  if (rest == name || n_marks == 0 || is_count || rest[n_marks] == '\0'
      || g_str_equal (rest, FM_PUZZLE_SUFFIX))
    return name;
  return rest + n_marks;
}

/* In UTF-8, without its number or its suffix. */
static char *
make_stem (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (g_str_has_suffix (name, FM_PUZZLE_SUFFIX))
    name[strlen (name) - strlen (FM_PUZZLE_SUFFIX)] = '\0';
  return g_strdup (fm_collection_skip_number (name));
}

/* Hyphens stand for spaces only in a name that has none. */
static char *
make_title (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *stem = make_stem (path);
  GString *title = g_string_new (NULL);

  if (strchr (name, ' ') == NULL)
    g_strdelimit (stem, "-_", ' ');
  g_strdelimit (stem, "\t\r\n", ' ');
  if (stem[0] != '\0')
    {
      g_string_append_unichar (title, g_unichar_totitle (g_utf8_get_char (stem)));
      g_string_append (title, g_utf8_next_char (stem));
    }
  return g_string_free (title, FALSE);
}

static char *
make_sort_key (const char *name)
{
  g_autofree char *text = g_filename_display_name (name);
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return g_utf8_collate_key_for_filename (folded, -1);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *left = make_sort_key (*(char *const *) a);
  g_autofree char *right = make_sort_key (*(char *const *) b);
  const int order = strcmp (left, right);

  return order != 0 ? order : strcmp (*(char *const *) a, *(char *const *) b);
}

static char *
locate (const Listing *self, const char *name)
{
  return g_build_filename (self->folder != NULL ? self->folder : LADDER_FOLDER, name, NULL);
}

/* What the sub-folder @within holds, but for hidden files. A folder's name ends in a slash. */
static GStrv
list_names (Listing *self, const char *within, GError **error)
{
  g_autofree char *folder = locate (self, within);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GDir) entries = NULL;
  const char *entry;

  if (self->folder == NULL)
    return g_resource_enumerate_children (fm_ladder_get_resource (), folder, 0, error);
  if ((entries = g_dir_open (folder, 0, error)) == NULL)
    return NULL;
  while ((entry = g_dir_read_name (entries)) != NULL && ++self->n_files <= FM_MAX_COLLECTION_FILES)
    {
      g_autofree char *path = g_build_filename (folder, entry, NULL);
      g_autofree char *name =
          g_strconcat (entry, g_file_test (path, G_FILE_TEST_IS_DIR) ? "/" : "", NULL);

      if (entry[0] != '.')
        g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}

static GPtrArray *
select_names (GStrv names, const char *suffix)
{
  GPtrArray *selected = g_ptr_array_new ();

  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], suffix))
      g_ptr_array_add (selected, names[i]);
  g_ptr_array_sort (selected, compare_names);
  return selected;
}

static gboolean
refuse_size (const Listing *self, guint limit, const char *unit, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->folder);

  return FM_REFUSE (error, "“%s” is too large for a collection: it holds more than %u %s", name,
                    limit, unit);
}

static gboolean
add_chapter (Listing *self, const char *within, GStrv names, GError **error)
{
  if (self->n_files > FM_MAX_COLLECTION_FILES)
    return refuse_size (self, FM_MAX_COLLECTION_FILES, "files", error);

  g_autoptr (GPtrArray) files = select_names (names, FM_PUZZLE_SUFFIX);
  if (self->items->len + files->len > FM_MAX_COLLECTION_PUZZLES)
    return refuse_size (self, FM_MAX_COLLECTION_PUZZLES, "puzzles", error);
  if (files->len == 0)
    return TRUE;

  const FmChapter chapter = { g_strndup (within, strcspn (within, "/")),
                              within[0] != '\0' ? make_title (within) : NULL, NULL,
                              self->items->len, files->len };
  for (guint i = 0; i < files->len; i++)
    {
      const FmCollectionItem item = { g_strconcat (within, files->pdata[i], NULL),
                                      .chapter = self->chapters->len };

      g_array_append_val (self->items, item);
    }
  g_array_append_val (self->chapters, chapter);
  return TRUE;
}

static gboolean
list_chapters (Listing *self, GError **error)
{
  g_auto (GStrv) names = list_names (self, "", error);

  if (names == NULL || !add_chapter (self, "", names, error))
    return FALSE;

  g_autoptr (GPtrArray) folders = select_names (names, "/");
  for (guint i = 0; i < folders->len; i++)
    {
      g_auto (GStrv) files = list_names (self, folders->pdata[i], error);

      if (files == NULL || !add_chapter (self, folders->pdata[i], files, error))
        return FALSE;
    }
  return TRUE;
}

static GBytes *
read_file (const Listing *self, const char *name, gsize limit, GError **error)
{
  g_autofree char *path = locate (self, name);
  g_autofree char *shown = g_filename_display_name (path);
  gsize length;

  if (self->folder == NULL)
    return g_resource_lookup_data (fm_ladder_get_resource (), path, 0, error);

  char *contents = fm_file_read (path, limit, &length, error);
  if (contents != NULL)
    return g_bytes_new_take (contents, length);
  g_prefix_error (error, "%s: ", shown);
  return NULL;
}

static char *
read_about (const Listing *self, const char *within)
{
  g_autofree char *name = g_build_filename (within, ABOUT_FILE, NULL);
  g_autoptr (GBytes) bytes = read_file (self, name, FM_MAX_ABOUT_SIZE, NULL);

  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return NULL;

  g_autofree char *text =
      g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GRegex) gaps = g_regex_new ("[\\s\\p{Cc}\\x{FEFF}]+", 0, 0, NULL);
  g_autofree char *line = g_strstrip (g_regex_replace_literal (gaps, text, -1, 0, " ", 0, NULL));
  return line[0] != '\0' ? g_steal_pointer (&line) : NULL;
}

static void
read_puzzle (const Listing *self, FmCollectionItem *item)
{
  g_autofree char *folder = item->path != NULL ? g_path_get_dirname (item->path) : NULL;
  const FmPuzzleOptions options = { item->title, .folder = folder };
  g_autoptr (GPtrArray) problems = NULL;
  gsize length;
  const char *text = g_bytes_get_data (item->text, &length);
  g_autoptr (FmPuzzle) puzzle =
      fm_puzzle_new_from_text (text, (gssize) length, &options, &problems);

  if (puzzle != NULL)
    {
      item->query = fm_query_new (puzzle);
      g_free (item->title);
      item->title = g_strdup (puzzle->title);
      return;
    }

  const FmProblem *problem = problems->pdata[0];
  g_autofree char *path = locate (self, item->name);
  g_autofree char *shown = g_filename_display_name (path);
  g_set_error (&item->error, FM_ERROR, FM_ERROR_INPUT, "%s:%u:%u: %s", shown, problem->line,
               problem->column, problem->message);
}

/* @taken borrows the ids so far. */
static char *
make_id (const FmChapter *chapter, const FmCollectionItem *item, GHashTable *taken)
{
  g_autofree char *folder = chapter->title != NULL ? make_stem (chapter->name) : g_strdup ("");
  g_autofree char *stem = make_stem (item->name);
  g_autofree char *wanted = g_build_filename (folder, stem, NULL);
  char *id = g_strdup (wanted);

  for (guint n = 2; g_hash_table_contains (taken, id); n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", wanted, n);
    }
  g_hash_table_add (taken, id);
  return id;
}

static gboolean
read_items (FmCollection *self, const Listing *listing, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (FmCollectionItem *item = self->items; item < self->items + self->n_items; item++)
    {
      item->id = make_id (&self->chapters[item->chapter], item, ids);
      item->path = self->folder != NULL ? g_build_filename (self->folder, item->name, NULL) : NULL;
      item->title = make_title (item->name);
      item->text = read_file (listing, item->name, FM_MAX_FILE_SIZE, &item->error);
      self->size += item->text != NULL ? g_bytes_get_size (item->text) : 0;
      if (self->size > FM_MAX_COLLECTION_SIZE)
        return refuse_size (listing, FM_MAX_COLLECTION_SIZE >> 20, "MiB of puzzles", error);
    }
  for (guint i = 0; i < self->n_items; i++)
    if (self->items[i].text != NULL)
      read_puzzle (listing, &self->items[i]);
  return TRUE;
}

FmCollection *
fm_collection_new (const char *folder, GError **error)
{
  g_autoptr (FmCollection) self = g_atomic_rc_box_new0 (FmCollection);
  Listing listing = { folder, g_array_new (FALSE, FALSE, sizeof (FmChapter)),
                      g_array_sized_new (FALSE, FALSE, sizeof (FmCollectionItem), 1), 0 };
  const gboolean is_listed = list_chapters (&listing, error);

  self->n_chapters = listing.chapters->len;
  self->chapters = (FmChapter *) g_array_free (listing.chapters, FALSE);
  self->n_items = listing.items->len;
  self->items = (FmCollectionItem *) g_array_free (listing.items, FALSE);
  self->folder = folder != NULL ? g_canonicalize_filename (folder, NULL) : NULL;
  if (!is_listed || !read_items (self, &listing, error))
    return NULL;

  self->title = folder != NULL ? make_title (self->folder) : g_strdup ("The Ladder");
  self->about = read_about (&listing, "");
  for (guint i = 0; i < self->n_chapters; i++)
    if (self->chapters[i].title != NULL)
      self->chapters[i].about = read_about (&listing, self->chapters[i].name);
  return g_steal_pointer (&self);
}

gboolean
fm_collection_check (const FmCollection *self, GError **error)
{
  for (guint i = 0; i < self->n_items; i++)
    if (self->items[i].error != NULL)
      {
        g_propagate_error (error, g_error_copy (self->items[i].error));
        return FALSE;
      }
  if (self->n_items > 0)
    return TRUE;

  g_autofree char *name = g_filename_display_name (self->folder);
  return FM_REFUSE (error, "“%s” holds no puzzles: files whose names end in " FM_PUZZLE_SUFFIX,
                    name);
}

GPtrArray *
fm_collection_list_files (const FmCollection *self)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (self->n_items + 1, g_free, TRUE);

  for (const FmCollectionItem *item = self->items; item < self->items + self->n_items; item++)
    if (item->query != NULL)
      {
        g_autoptr (GPtrArray) files = fm_puzzle_list_files (item->query->puzzle, item->path);

        while (files->len > 0)
          g_ptr_array_add (paths, g_ptr_array_steal_index (files, files->len - 1));
      }
  return paths;
}
