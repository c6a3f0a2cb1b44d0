#include "fm-collection-edit.h"

#include <math.h>

#include "fm-difficulty.h"

#define MAX_SLUG_LENGTH 40 /* characters */

static char *
make_slug (const char *title)
{
  g_autofree char *lower = g_utf8_strdown (title, -1);
  GString *slug = g_string_new (NULL);
  gboolean is_apart = FALSE;
  guint length = 0;

  for (const char *at = lower; *at != '\0' && length < MAX_SLUG_LENGTH; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (g_unichar_isalnum (character) || g_unichar_ismark (character))
        {
          g_string_append (slug, is_apart && length > 0 ? "-" : "");
          g_string_append_unichar (slug, character);
          length++;
        }
      is_apart = g_unichar_isspace (character) || character == '-';
    }
  return g_string_free (g_string_append (slug, length == 0 ? "puzzle" : ""), FALSE);
}

static const char *
get_file_name (const FmCollectionItem *item)
{
  return strrchr (item->path, G_DIR_SEPARATOR) + 1;
}

static guint
find_next_number (const FmCollection *self, const FmChapter *chapter)
{
  guint64 last = chapter->n_items;

  for (guint i = 0; i < chapter->n_items; i++)
    last = MAX (last,
                g_ascii_strtoull (get_file_name (&self->items[chapter->first_item + i]), NULL, 10));
  return (guint) MIN (last, G_MAXINT) + 1;
}

char *
fm_collection_add (const FmCollection *self, const char *title, const char *text, GError **error)
{
  const FmChapter *chapter = self->n_chapters > 0 ? &self->chapters[self->n_chapters - 1] : NULL;
  g_autofree char *slug = make_slug (title);
  g_autofree char *name = g_strdup_printf (
      "%02u-%s" FM_PUZZLE_SUFFIX, chapter != NULL ? find_next_number (self, chapter) : 1, slug);
  g_autoptr (GFile) file =
      g_file_new_build_filename (self->folder, chapter != NULL ? chapter->name : "", name, NULL);

  if (self->n_items == FM_MAX_COLLECTION_PUZZLES
      || self->size + strlen (text) > FM_MAX_COLLECTION_SIZE)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, "the collection is full");
      return NULL;
    }

  /* Unlike the file writer, this fails where the name is taken. */
  g_autoptr (GOutputStream) stream = G_OUTPUT_STREAM (g_file_create (file, 0, NULL, error));
  if (stream == NULL)
    return NULL;
  if (g_output_stream_write_all (stream, text, strlen (text), NULL, NULL, error)
      && g_output_stream_close (stream, NULL, error))
    return g_file_get_path (file);
  g_file_delete (file, NULL, NULL);
  return NULL;
}

static void
rename_clear (gpointer data)
{
  g_free (((FmRename *) data)->from);
  g_free (((FmRename *) data)->to);
}

static GArray *
new_renames (void)
{
  GArray *renames = g_array_new (FALSE, FALSE, sizeof (FmRename));

  g_array_set_clear_func (renames, rename_clear);
  return renames;
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const double *ranks = user_data;
  const double left = ranks[*(const guint *) a];
  const double right = ranks[*(const guint *) b];

  return (left > right) - (left < right);
}

static void
plan_chapter (const FmCollection *self, const FmChapter *chapter, double *ranks, GArray *renames)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean is_changed = FALSE;

  for (guint i = chapter->first_item; i < chapter->first_item + chapter->n_items; i++)
    {
      g_array_append_val (order, i);
      is_changed |= i > chapter->first_item && ranks[i] < ranks[i - 1];
    }
  g_array_sort_with_data (order, compare_ranks, ranks); /* which is stable */
  for (guint i = 0; i < order->len && is_changed; i++)
    {
      const FmCollectionItem *item = &self->items[g_array_index (order, guint, i)];
      g_autofree char *name = g_strdup_printf ("%0*u-%s", order->len < 100 ? 2 : 3, i + 1,
                                               fm_collection_skip_number (get_file_name (item)));

      if (g_str_equal (name, get_file_name (item)))
        continue;

      const FmRename rename = { g_strdup (item->path),
                                g_build_filename (self->folder, chapter->name, name, NULL) };
      g_array_append_val (renames, rename);
    }
}

/* @ranks are by item. */
static GArray *
plan (const FmCollection *self, double *ranks)
{
  GArray *renames = new_renames ();

  for (guint i = 0; i < self->n_chapters; i++)
    plan_chapter (self, &self->chapters[i], ranks, renames);
  return renames;
}

GArray *
fm_collection_plan_move (const FmCollection *self, guint item, guint to)
{
  g_autofree double *ranks = g_new (double, self->n_items);

  for (guint i = 0; i < self->n_items; i++)
    ranks[i] = i == item ? to + (to > item ? 0.5 : -0.5) : i;
  return plan (self, ranks);
}

GArray *
fm_collection_plan_sort (const FmCollection *self, const FmLimits *limits, GError **error)
{
  const FmLimits step = fm_limits_for_step (limits, 0);
  g_autofree double *ranks = g_new (double, self->n_items);

  for (guint i = 0; i < self->n_items; i++)
    {
      const FmDifficulty difficulty = self->items[i].query != NULL
                                          ? fm_difficulty_find (self->items[i].query, &step)
                                          : (FmDifficulty){ .level = FM_LEVEL_UNKNOWN };

      if (g_cancellable_set_error_if_cancelled (step.cancellable, error))
        return NULL;
      ranks[i] = difficulty.level != FM_LEVEL_UNKNOWN ? difficulty.points : INFINITY;
      if (limits != NULL && limits->progress != NULL)
        limits->progress (i, self->n_items, limits->progress_data);
    }
  return plan (self, ranks);
}

static gboolean
move (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) destination = g_file_new_for_path (to);

  return g_file_move (source, destination,
                      G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL,
                      NULL, error);
}

/* Files may trade names, so all go by way of others. Those are puzzles' names too, and in the new
 * order, so that not even a power cut hides one. */
static gboolean
make_step (const GArray *renames, guint step, gboolean is_undone, GError **error)
{
  const FmRename *rename =
      &g_array_index (renames, FmRename, step < renames->len ? step : step - renames->len);
  g_autofree char *halfway = g_strconcat (rename->to, FM_PUZZLE_SUFFIX, NULL);
  const char *from = step < renames->len ? rename->from : halfway;
  const char *to = step < renames->len ? halfway : rename->to;

  return move (is_undone ? to : from, is_undone ? from : to, error);
}

gboolean
fm_renames_apply (const GArray *renames, GError **error)
{
  guint done = 0;

  while (done < 2 * renames->len && make_step (renames, done, FALSE, error))
    done++;
  if (done == 2 * renames->len)
    return TRUE;
  while (done-- > 0)
    make_step (renames, done, TRUE, NULL);
  return FALSE;
}

void
fm_renames_reverse (GArray *renames)
{
  for (guint i = 0; i < renames->len; i++)
    {
      FmRename *rename = &g_array_index (renames, FmRename, i);

      *rename = (FmRename){ rename->to, rename->from };
    }
}
