/* One pass both measures and paints, so that the two cannot disagree. */

#include "fm-reading-picture.h"

#define SPRITE 24
#define STRIP_HEIGHT 26
#define ARROW 12
#define PADDING 6
#define GAP 4
#define MAX_REPEATS 3
#define MAX_CROSSINGS 100
#define MAX_WORD_WIDTH 80

struct _FmReadingPicture
{
  GtkDrawingArea parent_instance;

  FmPuzzle *puzzle;
  FmSpriteCache *sprites;
  GPtrArray *moves;
  guint faulty;
};

G_DEFINE_FINAL_TYPE (FmReadingPicture, fm_reading_picture, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  FmReadingPicture *picture;
  cairo_t *cr; /* NULL to measure */
  double x;
  double y; /* the middle of the row */
} Pen;

static void
add_word (Pen *pen, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (pen->picture), text);
  int width = 0;
  int height = 0;

  pango_layout_set_width (layout, MAX_WORD_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, &width, &height);
  if (pen->cr != NULL)
    {
      cairo_move_to (pen->cr, pen->x, pen->y - height / 2.0);
      pango_cairo_show_layout (pen->cr, layout);
      cairo_new_path (pen->cr);
    }
  pen->x += width + 2;
}

static void
add_arrow (Pen *pen, int direction)
{
  if (pen->cr != NULL)
    {
      cairo_move_to (pen->cr, pen->x + 1 + (direction < 0 ? ARROW : 0), pen->y);
      cairo_rel_line_to (pen->cr, direction * (double) ARROW, 0);
      cairo_rel_move_to (pen->cr, -4.5 * direction, -4.5);
      cairo_rel_line_to (pen->cr, 4.5 * direction, 4.5);
      cairo_rel_line_to (pen->cr, -4.5 * direction, 4.5);
      cairo_set_line_width (pen->cr, 1.8);
      cairo_stroke (pen->cr);
    }
  pen->x += ARROW + 4;
}

static FmSprite *
get_sprite (const FmReadingPicture *self, guint actor)
{
  return fm_sprite_cache_lookup_in_cast (self->sprites, self->puzzle, actor);
}

/* From a bitmap, since a widget's surface would take the sprite's outlines, which is slow. */
static void
paint_actor (const Pen *pen, guint actor)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (pen->picture));
  g_autoptr (cairo_surface_t) image =
      fm_sprite_dup_image (get_sprite (pen->picture, actor), SPRITE * scale, SPRITE * scale);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, pen->x, pen->y - SPRITE / 2.0);
  cairo_scale (pen->cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface (pen->cr, image, 0, 0);
  cairo_paint (pen->cr);
  cairo_restore (pen->cr);
}

static gboolean
has_double (const FmReadingPicture *self, guint actor)
{
  for (guint i = 0; i < self->puzzle->n_actors; i++)
    if (i != actor && get_sprite (self, i) == get_sprite (self, actor))
      return TRUE;
  return FALSE;
}

/* What the picture cannot tell follows it: whose it is, which copy, and how many of a crowd. */
static void
add_seat (Pen *pen, const FmSeat *seat)
{
  const FmPuzzle *puzzle = pen->picture->puzzle;
  const FmMember *member = &puzzle->members[seat->member];
  g_autoptr (GString) word = g_string_new (NULL);

  for (guint i = 0; i < (seat->count > MAX_REPEATS ? 1 : seat->count); i++)
    {
      if (pen->cr != NULL)
        paint_actor (pen, member->actor);
      pen->x += SPRITE;
    }
  if (has_double (pen->picture, member->actor))
    g_string_append (word, puzzle->actors[member->actor].symbol);
  if (puzzle->groups[member->group].n_copies > 1)
    g_string_append_printf (word, "%u", seat->copy + 1);
  if (seat->count > MAX_REPEATS)
    g_string_append_printf (word, "×%u", seat->count);
  if (word->len > 0)
    add_word (pen, word->str);
}

/* Gives its width. */
static double
add_crossing (Pen pen, const FmMove *move)
{
  const FmPuzzle *puzzle = pen.picture->puzzle;
  const double left = pen.x;

  pen.x += PADDING;
  if (move->to < move->from)
    add_arrow (&pen, -1);
  for (guint i = 0; i < move->n_seats; i++)
    add_seat (&pen, &move->seats[i]);
  if (move->to >= move->from)
    add_arrow (&pen, 1);
  if (puzzle->n_places > 2)
    add_word (&pen, puzzle->places[move->to]);
  return pen.x + PADDING - left;
}

static void
paint_strip (const Pen *pen, double width, gboolean is_faulty)
{
  static const GdkRGBA water = { 0.38F, 0.63F, 0.92F, 0.26F };
  static const GdkRGBA alarm = { 0.88F, 0.11F, 0.14F, 0.38F };

  cairo_save (pen->cr);
  gdk_cairo_set_source_rgba (pen->cr, is_faulty ? &alarm : &water);
  cairo_set_line_width (pen->cr, STRIP_HEIGHT);
  cairo_move_to (pen->cr, pen->x + STRIP_HEIGHT / 2.0, pen->y);
  cairo_rel_line_to (pen->cr, width - STRIP_HEIGHT, 0);
  cairo_stroke (pen->cr);
  cairo_restore (pen->cr);
}

/* Gives the height. */
static int
add_crossings (FmReadingPicture *self, cairo_t *cr, int room)
{
  Pen pen = { self, cr, 0, FM_READING_ROW_HEIGHT / 2.0 };

  for (guint i = 0; i < MIN (self->moves->len, MAX_CROSSINGS); i++)
    {
      const double width = add_crossing ((Pen){ .picture = self }, self->moves->pdata[i]);

      if (pen.x > 0 && pen.x + width > room)
        pen = (Pen){ self, cr, 0, pen.y + FM_READING_ROW_HEIGHT };
      if (cr != NULL)
        {
          paint_strip (&pen, width, i == self->faulty);
          add_crossing (pen, self->moves->pdata[i]);
        }
      pen.x += width + GAP;
    }
  if (self->moves->len > MAX_CROSSINGS)
    add_word (&pen, "…");
  return (int) pen.y + FM_READING_ROW_HEIGHT / 2;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  add_crossings (FM_READING_PICTURE (area), cr, width);
}

static void
fm_reading_picture_finalize (GObject *object)
{
  FmReadingPicture *self = FM_READING_PICTURE (object);

  fm_puzzle_unref (self->puzzle);
  fm_sprite_cache_unref (self->sprites);
  g_ptr_array_unref (self->moves);
  G_OBJECT_CLASS (fm_reading_picture_parent_class)->finalize (object);
}

static void
fm_reading_picture_class_init (FmReadingPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_reading_picture_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fm_reading_picture_init (FmReadingPicture *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}

GtkWidget *
fm_reading_picture_new (FmPuzzle *puzzle, FmSpriteCache *sprites, GPtrArray *moves, guint faulty,
                        int width)
{
  FmReadingPicture *self = g_object_new (FM_TYPE_READING_PICTURE, NULL);

  self->puzzle = fm_puzzle_ref (puzzle);
  self->sprites = fm_sprite_cache_ref (sprites);
  self->moves = g_ptr_array_ref (moves);
  self->faulty = faulty;
  gtk_widget_set_size_request (GTK_WIDGET (self), width, add_crossings (self, NULL, width));
  return GTK_WIDGET (self);
}
