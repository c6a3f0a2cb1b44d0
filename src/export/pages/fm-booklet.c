/* A cover, the contents, a puzzle a page, the keys, and last the counters, so that cutting those
 * out spoils nothing. The contents and the keys are lists that flow down two columns. */

#include "fm-english.h"
#include "fm-number.h"
#include "fm-page-formats.h"
#include "fm-puzzle-page.h"
#include "fm-scene-export.h"
#include "fm-sentences.h"

#define GAP 12.0
#define COLUMN_GAP 23.0
#define COLUMN_WIDTH ((FM_HANDOUT_WIDTH - COLUMN_GAP) / 2)
#define NUMBER_WIDTH 22.0
#define N_SMALL_SCENES 4
#define ENTRY_SIZE 4096 /* about what the line of a key takes until the file is done */

typedef struct
{
  guint number; /* that hangs before it, or 0 */
  char *text;
  FmTextRole role;
  const guint *page; /* that it refers to, which may not be known yet; or NULL */
  double gap;        /* before it */
  gboolean keeps_with_next;
  double height; /* with its gap */
} Entry;

typedef struct
{
  FmHandout *handout;
  const FmCollection *collection;
  GArray *keys; /* of Entry; empty for none */
  guint *pages; /* of each item, then of the keys and of the counters */
} Booklet;

static void
entry_clear (gpointer data)
{
  g_free (((Entry *) data)->text);
}

static GArray *
new_list (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (list, entry_clear);
  return list;
}

static double
get_text_width (const Entry *self)
{
  return COLUMN_WIDTH - NUMBER_WIDTH * ((self->number > 0) + (self->page != NULL));
}

/* Takes its text. */
static void
append (GArray *list, Entry entry)
{
  entry.height =
      entry.gap + fm_handout_measure_text (entry.text, entry.role, get_text_width (&entry));
  g_array_append_val (list, entry);
}

typedef struct
{
  const guint *page;
  double right;
} Reference;

static void
paint_reference_cb (cairo_t *cr, gpointer data)
{
  static const FmTextStyle style = { 10, PANGO_WEIGHT_NORMAL, FM_TEXT_COLOR, 1, PANGO_ALIGN_RIGHT };
  const Reference *self = data;
  g_autofree char *number = g_strdup_printf ("%u", *self->page + 1);

  fm_paragraph_paint (cr, number, &style, 0, 0, self->right);
}

static void
add_entry (FmHandout *self, const Entry *entry, double x)
{
  const double top = self->y;

  if (entry->page != NULL)
    fm_handout_add_drawing (
        self, 0, paint_reference_cb,
        g_memdup2 (&(Reference){ entry->page, x + COLUMN_WIDTH }, sizeof (Reference)), g_free);
  if (entry->number > 0)
    {
      g_autofree char *number = g_strdup_printf ("%u.", entry->number);

      fm_handout_add_text (self, number, entry->role, x, 2 * NUMBER_WIDTH);
      self->y = top;
    }
  fm_handout_add_text (self, entry->text, entry->role, x + (entry->number > 0 ? NUMBER_WIDTH : 0),
                       get_text_width (entry));
}

/* The entry after the last that a column of @height takes from @first on, which is at least one. */
static guint
find_column_end (const GArray *list, guint first, double height)
{
  const Entry *entries = (const Entry *) list->data;
  guint end = MIN (first + 1, list->len);
  double used = first < list->len ? -entries[first].gap : 0;

  for (guint i = first; i < list->len && (used += entries[i].height) <= height; i++)
    if (!entries[i].keeps_with_next || i + 1 == list->len)
      end = i + 1;
  return end;
}

static gboolean
fits_two_columns (const GArray *list, guint first, double height)
{
  return find_column_end (list, find_column_end (list, first, height), height) == list->len;
}

/* Gives the first entry that is left. The columns of a last page are about as long. */
static guint
add_columns (FmHandout *self, const GArray *list, guint first)
{
  const double top = self->y;
  const guint page = self->page;
  double height = fm_handout_get_room (self) - 1;
  double bottom = top;

  while (height > 4 * GAP && fits_two_columns (list, first, height - GAP))
    height -= GAP;
  for (guint column = 0; column < 2 && self->page == page; column++)
    {
      const guint end = find_column_end (list, first, height);

      self->y = top;
      for (guint i = first; i < end; i++)
        {
          self->y += i > first ? g_array_index (list, Entry, i).gap : 0;
          add_entry (self, &g_array_index (list, Entry, i), column * (COLUMN_WIDTH + COLUMN_GAP));
        }
      bottom = self->page == page ? fmax (bottom, self->y) : self->y;
      first = end;
    }
  self->y = bottom;
  return first;
}

static void
add_list (FmHandout *self, const GArray *list, FmState *tailpiece)
{
  for (guint next = 0; (next = add_columns (self, list, next)) < list->len;)
    fm_handout_turn_page (self);
  fm_handout_add_tailpiece (self, tailpiece);
}

/* The start of the puzzle that lies @fraction of the way through. */
static FmState *
get_sample (const FmCollection *collection, double fraction)
{
  return collection->items[(guint) round (fraction * (collection->n_items - 1))].query->from;
}

static char *
say_size (const FmCollection *collection)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u puzzle%s", collection->n_items, fm_english_s (collection->n_items));
  if (collection->n_chapters > 1)
    g_string_append_printf (text, " in %u chapters", collection->n_chapters);
  return g_string_free (text, FALSE);
}

static void
add_cover (FmHandout *self, const FmCollection *collection)
{
  const guint n_small = collection->n_items > N_SMALL_SCENES ? N_SMALL_SCENES : 0;
  g_autofree char *size = say_size (collection);

  self->y += 2 * GAP;
  fm_handout_add_text (self, collection->title, FM_TEXT_COVER, 0, FM_HANDOUT_WIDTH);
  fm_handout_add_paragraph (self, size, FM_TEXT_HEADING);
  if (collection->about != NULL)
    fm_handout_add_paragraph (self, collection->about, FM_TEXT_BODY);
  self->y += GAP;

  const double room = fmin (fm_handout_get_room (self) - 5 * GAP, 1.2 * FM_HANDOUT_WIDTH);
  const FmPoint small = { (FM_HANDOUT_WIDTH - GAP) / 2, room / 4 - GAP };
  const FmPoint large = { FM_HANDOUT_WIDTH,
                          n_small > 0 ? room / 2 : fmin (room, FM_HANDOUT_WIDTH) };

  fm_handout_add_scene (self, &(FmSceneMoment){ .state = get_sample (collection, 0) }, 0, large);
  self->y += large.y + GAP;
  for (guint i = 0; i < n_small; i++)
    {
      fm_handout_add_scene (
          self, &(FmSceneMoment){ .state = get_sample (collection, (i + 1.0) / n_small) },
          i % 2 * (small.x + GAP), small);
      self->y += i % 2 * (small.y + GAP);
    }
  self->y += fm_handout_get_room (self) - 2 * GAP;
  fm_handout_add_name_and_date (self);
}

static void
add_contents (const Booklet *self)
{
  const FmCollection *collection = self->collection;
  g_autoptr (GArray) list = new_list ();

  for (guint i = 0; i < collection->n_items; i++)
    {
      const FmChapter *chapter = &collection->chapters[collection->items[i].chapter];

      if (i == chapter->first_item && chapter->title != NULL)
        append (list, (Entry){ 0, g_strdup (chapter->title), FM_TEXT_HEADING, .gap = GAP, TRUE });
      if (i == chapter->first_item && chapter->about != NULL)
        append (list,
                (Entry){ 0, g_strdup (chapter->about), FM_TEXT_NOTE, .keeps_with_next = TRUE });
      append (list, (Entry){ i + 1, g_strdup (collection->items[i].title), FM_TEXT_CELL,
                             &self->pages[i], .gap = 2.5,
                             .keeps_with_next =
                                 i + 1 < chapter->first_item + MIN (chapter->n_items, 3) });
    }
  if (self->keys->len > 0)
    append (list, (Entry){ 0, g_strdup ("Keys"), FM_TEXT_HEADER_CELL,
                           &self->pages[collection->n_items], .gap = GAP });
  if (self->handout->export->options.has_counters)
    append (list, (Entry){ 0, g_strdup ("Boards and counters"), FM_TEXT_HEADER_CELL,
                           &self->pages[collection->n_items + 1], .gap = GAP / 2 });
  fm_handout_turn_page (self->handout);
  fm_handout_add_paragraph (self->handout, "Contents", FM_TEXT_TITLE);
  add_list (self->handout, list, get_sample (collection, 0.6));
}

static char *
make_title (const FmCollection *collection, guint index)
{
  return g_strdup_printf ("%u. %s", index + 1, collection->items[index].title);
}

static void
add_puzzle (const Booklet *self, guint index)
{
  const FmCollectionItem *item = &self->collection->items[index];
  const char *chapter = self->collection->chapters[item->chapter].title;
  g_autofree char *title = make_title (self->collection, index);

  fm_handout_turn_page (self->handout);
  self->pages[index] = self->handout->page;
  if (chapter != NULL)
    fm_handout_add_text (self->handout, chapter, FM_TEXT_NOTE, 0, FM_HANDOUT_WIDTH);
  fm_handout_add_puzzle (self->handout, item->query, title);
}

static void
add_back_matter (const Booklet *self)
{
  const FmCollection *collection = self->collection;
  FmHandout *handout = self->handout;

  if (self->keys->len > 0)
    {
      fm_handout_turn_page (handout);
      self->pages[collection->n_items] = handout->page;
      fm_handout_add_text (handout, "Keys", FM_TEXT_TITLE, 0, FM_HANDOUT_WIDTH);
      fm_handout_add_paragraph (handout, "Each is one of the best answers. Others may be as good.",
                                FM_TEXT_NOTE);
      add_list (handout, self->keys, get_sample (collection, 0.9));
    }
  self->pages[collection->n_items + 1] = handout->page + 1;
  for (guint i = 0; i < collection->n_items && handout->export->options.has_counters; i++)
    {
      g_autofree char *title = make_title (collection, i);

      fm_handout_add_counters (handout, collection->items[i].query, title);
    }
}

static gboolean
check_keys (FmExport *export, guint n_crossings, GError **error)
{
  g_autofree char *most = fm_number_format (FM_MAX_BOOKLET_CROSSINGS);

  if (n_crossings <= FM_MAX_BOOKLET_CROSSINGS)
    return !g_cancellable_set_error_if_cancelled (export->limits.cancellable, error);
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "the keys would have more than %s crossings. Choose fewer puzzles, or no solution",
               most);
  return FALSE;
}

static gboolean
list_keys (const FmExport *export, GArray *keys, GError **error)
{
  const FmCollection *collection = export->collection;
  FmExport quiet = *export;
  guint n_crossings = 0;

  quiet.limits = fm_limits_for_step (&export->limits, 0);
  for (guint i = 0; i<collection->n_items &&export->options.solution> 0; i++)
    {
      FmExport item;

      if (!fm_export_get_item (&quiet, i, &item, error))
        return FALSE;

      g_autoptr (FmPath) path = item.path;
      const guint length = path != NULL ? fm_path_get_length (path) : 0;
      n_crossings += length;
      if (!check_keys (&quiet, n_crossings, error)
          || !fm_export_hold (&quiet, (gsize) length * ENTRY_SIZE, "fewer puzzles", error))
        return FALSE;
      append (keys,
              (Entry){ 0, make_title (collection, i), FM_TEXT_HEADER_CELL, .gap = GAP, TRUE });
      append (keys, (Entry){ 0, fm_export_say_outcome (path), FM_TEXT_NOTE,
                             .keeps_with_next = length > 0 });
      for (guint n = 1; n <= length; n++)
        append (keys, (Entry){ n, fm_say_crossing (path, n), FM_TEXT_SMALL,
                               .keeps_with_next = n < length && (n == 1 || n + 1 == length) });
    }
  return TRUE;
}

gboolean
fm_make_booklet (const FmExport *export, GError **error)
{
  const FmCollection *collection = export->collection;

  if (collection == NULL)
    return FM_REFUSE (error,
                      "a booklet is made of a folder of puzzles. One puzzle makes a worksheet");
  for (guint i = 0; i < collection->n_items && export->options.has_counters; i++)
    if (!fm_check_counters (collection->items[i].query->puzzle, error))
      return FALSE;

  g_autoptr (FmHandout) handout = fm_handout_new (export);
  g_autoptr (GArray) keys = new_list ();
  g_autofree guint *pages = g_new0 (guint, collection->n_items + 2);
  const Booklet self = { handout, collection, keys, pages };

  handout->footer = collection->title;
  add_cover (handout, collection);
  if (export->preview != FM_PREVIEW_NONE)
    return fm_handout_encode (handout, error);
  if (!list_keys (export, keys, error))
    return FALSE;
  add_contents (&self);
  for (guint i = 0; i < collection->n_items; i++)
    add_puzzle (&self, i);
  add_back_matter (&self);
  return fm_handout_encode (handout, error);
}
