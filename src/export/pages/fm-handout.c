#include "fm-handout.h"

#include "fm-paint.h"
#include "fm-picture.h"
#include "fm-sentences.h"

#define TOP (FM_HANDOUT_MARGIN - 10)
#define BOTTOM (FM_A4_HEIGHT - FM_HANDOUT_MARGIN)
#define CUT_MARGIN 8.0
#define PARAGRAPH_GAP 7.0
#define LABEL_WIDTH 60.0

/* By FmTextRole. */
static const FmTextStyle styles[] = {
  { 22, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 2 },
  { 13, PANGO_WEIGHT_BOLD, .color = FM_TEXT_COLOR },
  { 11, PANGO_WEIGHT_NORMAL, .color = FM_TEXT_COLOR },
  { 9.5, PANGO_WEIGHT_NORMAL, .color = FM_FAINT_COLOR },
  { 10, PANGO_WEIGHT_NORMAL, .color = FM_TEXT_COLOR },
  { 10, PANGO_WEIGHT_BOLD, .color = FM_TEXT_COLOR },
};

/* A line of text, a drawing, or else a rule. */
typedef struct
{
  guint page;
  FmPoint at; /* of a line, the start of its baseline */
  FmPoint extent;
  PangoLayoutLine *line;
  FmColor color;
  FmDrawFunc draw;
  gpointer data; /* the drawing's, or the line's layout */
  GDestroyNotify free_data;
} Piece;

static void
piece_clear (gpointer data)
{
  Piece *self = data;

  if (self->free_data != NULL)
    self->free_data (self->data);
}

FmHandout *
fm_handout_new (const FmExport *export)
{
  FmHandout *self = g_new (FmHandout, 1);

  *self = (FmHandout){ TOP, export, .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)) };
  g_array_set_clear_func (self->pieces, piece_clear);
  return self;
}

void
fm_handout_free (FmHandout *self)
{
  g_array_unref (self->pieces);
  g_free (self);
}

static gboolean
is_cut (const FmHandout *self)
{
  return self->export->format->medium == FM_MEDIUM_PICTURE;
}

double
fm_handout_get_room (const FmHandout *self)
{
  return is_cut (self) ? INFINITY : BOTTOM - self->y;
}

void
fm_handout_turn_page (FmHandout *self)
{
  if (self->pieces->len == 0
      || g_array_index (self->pieces, Piece, self->pieces->len - 1).page < self->page)
    return;
  self->page++;
  self->y = TOP;
}

void
fm_handout_make_room (FmHandout *self, double height)
{
  if (height > fm_handout_get_room (self))
    fm_handout_turn_page (self);
}

static void
add_piece (FmHandout *self, Piece piece)
{
  piece.page = self->page;
  self->right = fmax (self->right, piece.at.x + piece.extent.x);
  g_array_append_val (self->pieces, piece);
}

PangoLayout *
fm_handout_set_text (const char *text, FmTextRole role, double width)
{
  return fm_paragraph_new (text, &styles[role], width);
}

void
fm_handout_add_text (FmHandout *self, const char *text, FmTextRole role, double x, double width)
{
  const FmTextStyle *style = &styles[role];
  g_autoptr (PangoLayout) layout = fm_handout_set_text (text, role, width);

  for (const GSList *link = pango_layout_get_lines_readonly (layout); link != NULL;
       link = link->next)
    {
      PangoLayoutLine *line = link->data;
      const double height = (line->length > 0 ? FM_LINE_SPACING : 0.6) * style->size;
      PangoRectangle extents;

      pango_layout_line_get_extents (line, NULL, &extents);
      fm_handout_make_room (self, height);
      add_piece (self, (Piece){ .at = { x, self->y + style->size },
                                { pango_units_to_double (extents.width), 0 },
                                line,
                                style->color,
                                .data = g_object_ref (layout),
                                g_object_unref });
      self->y += height;
    }
}

void
fm_handout_add_paragraph (FmHandout *self, const char *text, FmTextRole role)
{
  fm_handout_add_text (self, text, role, 0, FM_HANDOUT_WIDTH);
  self->y += PARAGRAPH_GAP;
}

void
fm_handout_add_drawing (FmHandout *self, double height, FmDrawFunc draw, gpointer data,
                        GDestroyNotify free_data)
{
  fm_handout_make_room (self, height);
  add_piece (
      self,
      (Piece){ .at = { 0, self->y }, { FM_HANDOUT_WIDTH, height }, .draw = draw, data, free_data });
  self->y += height;
}

/* On the baseline of the body's text. */
void
fm_handout_add_label (FmHandout *self, const char *text, double x)
{
  const double y = self->y;

  self->y += styles[FM_TEXT_BODY].size - styles[FM_TEXT_NOTE].size;
  fm_handout_add_text (self, text, FM_TEXT_NOTE, x, LABEL_WIDTH);
  self->y = y;
}

void
fm_handout_add_rule (FmHandout *self, double x, FmPoint extent)
{
  add_piece (self, (Piece){ .at = { x, self->y }, .extent = extent });
}

void
fm_handout_add_blank (FmHandout *self, const char *label, double x, double indent, double length)
{
  fm_handout_add_label (self, label, x);
  add_piece (self, (Piece){ .at = { x + indent, self->y + 12.5 }, .extent.x = length - indent });
}

void
fm_handout_add_question (FmHandout *self, const FmQuery *query)
{
  g_autofree char *statement = fm_say_query (query);

  fm_handout_add_blank (self, "Name", 0, 32, 0.62 * FM_HANDOUT_WIDTH);
  fm_handout_add_blank (self, "Date", 0.66 * FM_HANDOUT_WIDTH, 27, 0.34 * FM_HANDOUT_WIDTH);
  self->y += 28;
  fm_handout_add_paragraph (self, query->puzzle->title, FM_TEXT_TITLE);
  if (query->puzzle->story != NULL)
    fm_handout_add_paragraph (self, query->puzzle->story, FM_TEXT_BODY);
  fm_handout_add_paragraph (self, statement, FM_TEXT_BODY);
}

static void
paint_piece (const Piece *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, self->at.x, self->at.y);
  if (self->draw != NULL)
    self->draw (cr, self->data);
  else if (self->line != NULL)
    {
      cairo_move_to (cr, 0, 0);
      fm_set_color (cr, self->color, 1);
      pango_cairo_show_layout_line (cr, self->line);
    }
  else
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, self->extent.x, self->extent.y);
      fm_stroke (cr, FM_FAINT_COLOR, 0.6, 0.5);
    }
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const FmHandout *self = user_data;

  if (is_cut (self))
    cairo_translate (cr, CUT_MARGIN, CUT_MARGIN - TOP);
  else
    cairo_translate (cr, FM_HANDOUT_MARGIN, 0);
  for (guint i = 0; i < self->pieces->len; i++)
    if (g_array_index (self->pieces, Piece, i).page == page)
      paint_piece (&g_array_index (self->pieces, Piece, i), cr);
}

gboolean
fm_handout_encode (const FmHandout *self, GError **error)
{
  const FmPicture picture = {
    is_cut (self) ? self->right + 2 * CUT_MARGIN : FM_A4_WIDTH,
    is_cut (self) ? self->y - TOP + CUT_MARGIN : FM_A4_HEIGHT,
    self->page + 1,
    paint_cb,
    .user_data = (gpointer) self,
  };

  return fm_picture_encode (&picture, self->export, error);
}
