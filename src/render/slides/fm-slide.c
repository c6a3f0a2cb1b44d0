#include "fm-slide-private.h"

#include "fm-font.h"
#include "fm-search-marks.h"

#define LEFT 44.0
#define RIGHT (FM_SLIDE_WIDTH - LEFT)
#define GRAPH_TOP 118.0
#define BOTTOM 702.0
#define SCORES_HEIGHT 212.0
#define LEGEND_ZOOM 1.3
#define LEGEND_GAP 6.0
#define LEAST_SHRINK 0.7
/* Labels can be read across a room from the first of these; past the second, room is wasted. */
#define LEAST_PROJECTED_ZOOM 1.0
#define PROJECTED_ZOOM 1.35
#define LEAST_OPENING_ZOOM 0.5
#define STEP_MARGIN 14.0

static void
set_type (FmSlide *self, const char *text, FmSlideType type)
{
  fm_font_apply (self->text, type.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, type.size);
  pango_layout_set_alignment (self->text, type.alignment);
  fm_font_set_text (self->text, text);
}

double
fm_slide_measure (FmSlide *self, const char *text, FmSlideType type)
{
  int width = 0;

  set_type (self, text, type);
  pango_layout_set_width (self->text, -1);
  pango_layout_get_size (self->text, &width, NULL);
  return pango_units_to_double (width);
}

void
fm_slide_write (FmSlide *self, const char *text, FmSlideType type, FmBox box)
{
  const double room = box.right - box.left;
  int height = 0;

  type.size *= CLAMP (room / (fm_slide_measure (self, text, type) + 1), LEAST_SHRINK, 1);
  set_type (self, text, type);
  pango_layout_set_width (self->text, pango_units_from_double (room));
  pango_layout_set_height (self->text, pango_units_from_double (box.bottom - box.top));
  pango_layout_get_size (self->text, NULL, &height);
  fm_set_color (self->cr, type.color, 1);
  cairo_move_to (self->cr, box.left,
                 fm_box_get_center (box).y - pango_units_to_double (height) / 2);
  pango_cairo_show_layout (self->cr, self->text);
  cairo_new_path (self->cr);
}

void
fm_slide_fill (FmSlide *self, FmBox box, FmColor color)
{
  fm_trace_rounded (self->cr, box, 10);
  fm_fill (self->cr, color, 1);
}

static void
paint_heading (FmSlide *self)
{
  const FmMoment *moment = self->moment;
  const FmColor note = self->palette->note;
  const char *topic = fm_phrases_printf (self->phrases, "%s search  ·  %s",
                                         fm_algorithm_get_name (moment->algorithm),
                                         self->trace->graph->query->puzzle->title);
  const char *step = fm_phrases_printf (self->phrases, "Step %u of %u", moment->step,
                                        fm_trace_get_last_step (self->trace));

  fm_slide_write (
      self, topic,
      (FmSlideType){ .size = 17, .color = self->palette->solution.stroke, .is_bold = TRUE },
      (FmBox){ LEFT, 19, RIGHT - 160, 43 });
  fm_slide_write (self, step,
                  (FmSlideType){ .size = 17, .color = note, .alignment = PANGO_ALIGN_RIGHT },
                  (FmBox){ RIGHT - 160, 19, RIGHT, 43 });
  fm_slide_write (self, fm_narrate_headline (self->phrases, moment),
                  (FmSlideType){ .size = 30, .color = self->palette->text, .is_bold = TRUE },
                  (FmBox){ LEFT, 46, RIGHT, 84 });
  fm_slide_write (self, fm_narrate_detail (self->phrases, moment),
                  (FmSlideType){ .size = 20, .color = note }, (FmBox){ LEFT, 85, RIGHT, 113 });
}

/* Around the state in hand and its successors. */
static FmBox
bound_step (const FmSlide *self, const FmFigureLayout *layout, guint focus)
{
  guint first = 0;
  const guint n_successors = fm_trace_get_successors (self->trace, self->moment->step, &first);
  FmBox box = fm_figure_layout_get_box (layout, focus);

  for (guint edge = first; edge < first + n_successors; edge++)
    box = fm_box_union (box, fm_figure_layout_get_box (layout, layout->figure->edges[edge].to));
  return fm_box_grow (box, STEP_MARGIN);
}

/* The whole graph if that can be read, and to open and close. Else the step, as large as fits. */
static FmViewport
frame_graph (const FmSlide *self, const FmFigureLayout *layout, guint focus, double height)
{
  FmViewport viewport = fm_viewport_fit (layout, RIGHT - LEFT, height);

  if (viewport.zoom >= (self->moment->step == 0 ? LEAST_OPENING_ZOOM : LEAST_PROJECTED_ZOOM)
      || fm_moment_is_last (self->moment))
    return viewport;

  const FmBox step = bound_step (self, layout, focus);
  const double fitting =
      fmin (viewport.width / (step.right - step.left), height / (step.bottom - step.top));
  const double upright = height / layout->height; /* which leaves only one axis to move along */
  const double wanted =
      fmin (upright >= LEAST_PROJECTED_ZOOM ? upright : LEAST_PROJECTED_ZOOM, PROJECTED_ZOOM);

  viewport.zoom = fmax (fmin (wanted, fitting), fmax (viewport.zoom, FM_READABLE_ZOOM));
  viewport.center = fitting >= FM_READABLE_ZOOM ? fm_box_get_center (step) : layout->centers[focus];
  fm_viewport_confine (&viewport, layout);
  return viewport;
}

/* With its legend, down to @bottom. */
static void
paint_graph (FmSlide *self, const FmFigureLayout *layout, FmFigurePainter *painter, double bottom)
{
  g_autoptr (FmSearchMarks) marks = fm_search_marks_new (self->moment);
  const FmFigureLook look = fm_search_marks_get_look (marks, FM_THEME_LIGHT);
  const double measure = (RIGHT - LEFT) / LEGEND_ZOOM;
  const double legend_top =
      bottom - LEGEND_ZOOM * fm_figure_painter_paint_legend (painter, NULL, &look, measure).y;
  FmViewport viewport = frame_graph (self, layout, fm_search_marks_get_focus (marks),
                                     legend_top - LEGEND_GAP - GRAPH_TOP);

  /* A graph that goes on runs off the page, not into a margin. */
  if (viewport.zoom >= FM_OVERVIEW_ZOOM)
    viewport.width = FM_SLIDE_WIDTH;
  cairo_save (self->cr);
  cairo_translate (self->cr, (FM_SLIDE_WIDTH - viewport.width) / 2, GRAPH_TOP);
  fm_figure_painter_paint (painter, self->cr, &look, &viewport);
  fm_figure_painter_fade_cuts (painter, self->cr, &look, &viewport);
  cairo_restore (self->cr);

  cairo_save (self->cr);
  cairo_translate (self->cr, LEFT, legend_top);
  cairo_scale (self->cr, LEGEND_ZOOM, LEGEND_ZOOM);
  fm_figure_painter_paint_legend (painter, self->cr, &look, measure);
  cairo_restore (self->cr);
}

void
fm_slide_paint (cairo_t *cr, const FmFigureLayout *layout, FmFigurePainter *painter,
                const FmMoment *moment)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autoptr (PangoLayout) text = pango_cairo_create_layout (cr);
  const double height =
      fm_moment_is_last (moment) ? SCORES_HEIGHT : fm_slide_measure_lists (moment);
  const FmBox lists = { LEFT, BOTTOM - height, RIGHT, BOTTOM };
  FmSlide self = {
    cr, moment, fm_moment_get_trace (moment), fm_figure_palette_get (FM_THEME_LIGHT), phrases, text,
  };

  pango_context_set_round_glyph_positions (pango_layout_get_context (text), FALSE);
  pango_layout_set_auto_dir (text, FALSE);
  pango_layout_set_single_paragraph_mode (text, TRUE);
  pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_END);
  paint_heading (&self);
  paint_graph (&self, layout, painter, lists.top - LEGEND_GAP);
  if (fm_moment_is_last (moment))
    fm_slide_paint_scores (&self, lists);
  else
    fm_slide_paint_lists (&self, lists);
}
