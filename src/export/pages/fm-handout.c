#include "fm-handout.h"

#include "fm-paint.h"
#include "fm-picture.h"
#include "fm-sentences.h"

#define A4 ((FmPage){ 595, 842 })
#define LETTER ((FmPage){ 612, 792 })
#define TOP 40.0
#define BOTTOM_MARGIN 50.0
#define FOOTER_HEIGHT 38.0
#define MOST_BLANK 0.25 /* of a page */
#define CORNER_RADIUS 7.0
#define SCENE_ZOOM 0.65
#define LEAST_SCENE_WIDTH 440.0 /* that the cast is laid out in */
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
  { 9, PANGO_WEIGHT_NORMAL, .color = FM_TEXT_COLOR },
  { 40, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 3 },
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

/* For a figure, a paper's name stands for what lies inside its margins. */
static FmPage
choose_paper (FmPage page)
{
  g_autofree char *name = fm_page_write (page);

  if (g_str_equal (name, "letter"))
    return LETTER;
  return g_str_equal (name, "a4") || !fm_page_is_set (page) ? A4 : page;
}

FmHandout *
fm_handout_new (const FmExport *export)
{
  FmHandout *self = g_new (FmHandout, 1);

  *self = (FmHandout){ TOP,
                       0,
                       export,
                       fm_sprite_cache_new (),
                       .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)),
                       choose_paper (export->options.page) };
  self->zoom = fmin (self->paper.width / A4.width, self->paper.height / LETTER.height);
  g_array_set_clear_func (self->pieces, piece_clear);
  return self;
}

void
fm_handout_free (FmHandout *self)
{
  g_array_unref (self->pieces);
  g_clear_pointer (&self->scene, fm_scene_free);
  fm_sprite_cache_unref (self->sprites);
  g_free (self);
}

static gboolean
is_cut (const FmHandout *self)
{
  return self->export->format->medium == FM_MEDIUM_PICTURE;
}

static double
get_bottom (const FmHandout *self)
{
  return fmin (self->paper.height / self->zoom, 2 * A4.height) - BOTTOM_MARGIN;
}

double
fm_handout_get_room (const FmHandout *self)
{
  return is_cut (self) ? INFINITY : get_bottom (self) - self->y;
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

guint
fm_handout_share_rows (FmHandout *self, guint n_rows, double height)
{
  fm_handout_make_room (self, height);

  const double here = fmax (floor (fm_handout_get_room (self) / height), 1);
  const double later = fmax (floor ((get_bottom (self) - TOP) / height), 1);
  if (n_rows <= here)
    return n_rows;
  return (guint) ceil (n_rows * here / (here + later * ceil ((n_rows - here) / later)));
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

static double
get_line_height (const PangoLayoutLine *line, FmTextRole role)
{
  return (line->length > 0 ? FM_LINE_SPACING : 0.6) * styles[role].size;
}

double
fm_handout_measure_text (const char *text, FmTextRole role, double width)
{
  g_autoptr (PangoLayout) layout = fm_handout_set_text (text, role, width);
  double height = 0;

  for (const GSList *link = pango_layout_get_lines_readonly (layout); link != NULL;
       link = link->next)
    height += get_line_height (link->data, role);
  return height;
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
      const double height = get_line_height (line, role);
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

typedef struct
{
  FmHandout *handout;
  FmSceneMoment moment;
  FmPoint size;
} Scene;

static void
scene_free (gpointer data)
{
  fm_scene_moment_clear (&((Scene *) data)->moment);
  g_free (data);
}

/* Pictures that share a scene share its backdrop in the file. */
static FmScene *
get_scene (FmHandout *self, FmPuzzle *puzzle, double width, double height)
{
  const FmSceneLayout *last = self->scene != NULL ? fm_scene_get_layout (self->scene) : NULL;

  if (last == NULL || last->puzzle != puzzle || last->width != width || last->height != height)
    {
      g_clear_pointer (&self->scene, fm_scene_free);
      self->scene = fm_scene_new (puzzle, self->sprites,
                                  fm_ink_get_theme (self->export->options.ink), width, height);
    }
  return self->scene;
}

static void
paint_scene_cb (cairo_t *cr, gpointer data)
{
  const Scene *self = data;
  const double zoom = fmin (SCENE_ZOOM, self->size.x / LEAST_SCENE_WIDTH);
  FmScene *scene = get_scene (self->handout, self->moment.state->puzzle, ceil (self->size.x / zoom),
                              ceil (self->size.y / zoom));

  fm_handout_begin_picture (cr, self->size, zoom);
  fm_scene_paint (scene, cr, &self->moment);
  fm_handout_end_picture (cr, self->size);
}

void
fm_handout_begin_picture (cairo_t *cr, FmPoint size, double zoom)
{
  cairo_save (cr);
  fm_trace_rounded (cr, (FmBox){ 0, 0, size.x, size.y }, CORNER_RADIUS);
  cairo_clip (cr);
  cairo_scale (cr, zoom, zoom);
}

void
fm_handout_end_picture (cairo_t *cr, FmPoint size)
{
  cairo_restore (cr);
  if (!fm_is_monochrome (cr))
    return;
  fm_trace_rounded (cr, (FmBox){ 0, 0, size.x, size.y }, CORNER_RADIUS);
  fm_stroke (cr, FM_TEXT_COLOR, 1, 0.6);
}

void
fm_handout_add_scene (FmHandout *self, const FmSceneMoment *moment, double x, FmPoint size)
{
  const Scene scene = { self, *moment, size };

  g_assert (moment->move == NULL);
  fm_state_ref (moment->state);
  add_piece (self, (Piece){ .at = { x, self->y },
                            size,
                            .draw = paint_scene_cb,
                            g_memdup2 (&scene, sizeof scene),
                            scene_free });
}

void
fm_handout_add_tailpiece (FmHandout *self, FmState *state)
{
  const double room = fm_handout_get_room (self);
  const double height = fmin (room - 3 * PARAGRAPH_GAP, FM_HANDOUT_WIDTH);

  if (room < MOST_BLANK * get_bottom (self))
    return;
  self->y += 3 * PARAGRAPH_GAP;
  fm_handout_add_scene (self, &(FmSceneMoment){ .state = state }, 0,
                        (FmPoint){ FM_HANDOUT_WIDTH, height });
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
fm_handout_add_name_and_date (FmHandout *self)
{
  fm_handout_add_blank (self, "Name", 0, 32, 0.62 * FM_HANDOUT_WIDTH);
  fm_handout_add_blank (self, "Date", 0.66 * FM_HANDOUT_WIDTH, 27, 0.34 * FM_HANDOUT_WIDTH);
  self->y += 28;
}

void
fm_handout_add_question (FmHandout *self, const FmQuery *query, const char *title)
{
  g_autofree char *statement = fm_say_query (query);

  fm_handout_add_name_and_date (self);
  fm_handout_add_paragraph (self, title, FM_TEXT_TITLE);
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
paint_footer (const FmHandout *self, cairo_t *cr, guint page)
{
  static const FmTextStyle left = { 8.5, PANGO_WEIGHT_NORMAL, FM_FAINT_COLOR, .max_lines = 1 };
  static const FmTextStyle right = { 8.5, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, 1, PANGO_ALIGN_RIGHT };
  const double y = get_bottom (self) + BOTTOM_MARGIN - FOOTER_HEIGHT;
  g_autofree char *number = g_strdup_printf ("%u", page + 1);

  fm_paragraph_paint (cr, self->footer, &left, 0, y, FM_HANDOUT_WIDTH - LABEL_WIDTH);
  fm_paragraph_paint (cr, number, &right, 0, y, FM_HANDOUT_WIDTH);
}

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const FmHandout *self = user_data;

  fm_set_monochrome (cr, self->export->options.ink == FM_INK_PRINT);
  cairo_scale (cr, self->zoom, self->zoom);
  if (is_cut (self))
    cairo_translate (cr, CUT_MARGIN, CUT_MARGIN - TOP);
  else
    cairo_translate (cr, (self->paper.width / self->zoom - FM_HANDOUT_WIDTH) / 2, 0);
  for (guint i = 0; i < self->pieces->len; i++)
    if (g_array_index (self->pieces, Piece, i).page == page)
      paint_piece (&g_array_index (self->pieces, Piece, i), cr);
  if (self->footer != NULL && page > 0)
    paint_footer (self, cr, page);
}

gboolean
fm_handout_encode (const FmHandout *self, GError **error)
{
  const FmPicture picture = {
    is_cut (self) ? self->right + 2 * CUT_MARGIN : self->paper.width,
    is_cut (self) ? self->y - TOP + CUT_MARGIN : self->paper.height,
    self->page + 1,
    paint_cb,
    .user_data = (gpointer) self,
    .title = self->footer,
  };

  return fm_picture_encode (&picture, self->export, error);
}
