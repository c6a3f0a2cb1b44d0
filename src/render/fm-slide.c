#include "fm-slide-private.h"

#include "fm-font.h"
#include "fm-search-marks.h"

#define LEFT 44.0
#define RIGHT (FM_SLIDE_WIDTH - LEFT)
#define GRAPH_TOP 118.0
#define GRAPH_BOTTOM 446.0
#define LISTS_TOP 478.0
#define BOTTOM 702.0
#define LEAST_SHRINK 0.7
/* A whole graph that is a little small beats a part of one. */
#define LEAST_WHOLE_ZOOM 0.5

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
      (FmSlideType){ .size = 15, .color = self->palette->solution.stroke, .is_bold = TRUE },
      (FmBox){ LEFT, 22, RIGHT - 160, 42 });
  fm_slide_write (self, step,
                  (FmSlideType){ .size = 15, .color = note, .alignment = PANGO_ALIGN_RIGHT },
                  (FmBox){ RIGHT - 160, 22, RIGHT, 42 });
  fm_slide_write (self, fm_narrate_headline (self->phrases, moment),
                  (FmSlideType){ .size = 28, .color = self->palette->text, .is_bold = TRUE },
                  (FmBox){ LEFT, 46, RIGHT, 84 });
  fm_slide_write (self, fm_narrate_detail (self->phrases, moment),
                  (FmSlideType){ .size = 17, .color = note }, (FmBox){ LEFT, 86, RIGHT, 110 });
}

static FmViewport
frame_graph (const FmGraphLayout *layout, guint focus, gboolean is_last)
{
  FmViewport viewport = fm_viewport_fit (layout, RIGHT - LEFT, GRAPH_BOTTOM - GRAPH_TOP);

  if (viewport.zoom >= LEAST_WHOLE_ZOOM || is_last)
    return viewport;
  viewport.zoom = FM_READABLE_ZOOM;
  viewport.center = layout->centers[focus];
  fm_viewport_confine (&viewport, layout);
  return viewport;
}

static void
paint_graph (FmSlide *self, const FmGraphLayout *layout, FmGraphPainter *painter)
{
  g_autoptr (FmSearchMarks) marks = fm_search_marks_new (self->moment);
  const FmGraphLook look = fm_search_marks_get_look (marks, FM_THEME_LIGHT);
  const FmViewport viewport =
      frame_graph (layout, fm_search_marks_get_focus (marks), fm_moment_is_last (self->moment));
  const FmPoint legend = fm_graph_painter_paint_legend (painter, NULL, &look, INFINITY);
  const double scale = fmin (1, (RIGHT - LEFT) / legend.x);

  cairo_save (self->cr);
  cairo_translate (self->cr, LEFT, GRAPH_TOP);
  cairo_rectangle (self->cr, 0, 0, viewport.width, viewport.height);
  cairo_clip (self->cr);
  fm_graph_painter_paint (painter, self->cr, &look, &viewport);
  cairo_restore (self->cr);

  cairo_save (self->cr);
  cairo_translate (self->cr, (FM_SLIDE_WIDTH - legend.x * scale) / 2, GRAPH_BOTTOM + 5);
  cairo_scale (self->cr, scale, scale);
  fm_graph_painter_paint_legend (painter, self->cr, &look, INFINITY);
  cairo_restore (self->cr);
}

void
fm_slide_paint (cairo_t *cr, const FmGraphLayout *layout, FmGraphPainter *painter,
                const FmMoment *moment)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autoptr (PangoLayout) text = pango_cairo_create_layout (cr);
  const FmBox lists = { LEFT, LISTS_TOP, RIGHT, BOTTOM };
  FmSlide self = {
    cr, moment, fm_moment_get_trace (moment), fm_graph_palette_get (FM_THEME_LIGHT), phrases, text,
  };

  pango_context_set_round_glyph_positions (pango_layout_get_context (text), FALSE);
  pango_layout_set_auto_dir (text, FALSE);
  pango_layout_set_single_paragraph_mode (text, TRUE);
  pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_END);
  paint_heading (&self);
  paint_graph (&self, layout, painter);
  if (fm_moment_is_last (moment))
    fm_slide_paint_scores (&self, lists);
  else
    fm_slide_paint_lists (&self, lists);
}
