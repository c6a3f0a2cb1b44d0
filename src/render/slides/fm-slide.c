#include "fm-slide-private.h"

#include "fm-font.h"
#include "fm-scene.h"
#include "fm-search-tree.h"

#define LEFT 44.0
#define RIGHT (FM_SLIDE_WIDTH - LEFT)
#define GRAPH_TOP 118.0
#define BOTTOM 702.0
#define GAP 6.0
#define SIDEBAR_WIDTH 330.0
#define LEAST_SHRINK 0.7
#define SCENE_ZOOM 1.4 /* a scene is laid out larger than it is shown, so that the cast fits */

struct FmDeck
{
  FmMoment first;
  FmFigureLayout *graph; /* NULL for a tree */
  gboolean shows_all;
  FmFitting fitting; /* of a tree */
  FmFigurePainter *painter;
  FmSpriteCache *sprites;
};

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

  if (!type.wraps)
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

void
fm_slide_paint_scene (FmSlide *self, FmBox box, guint vertex)
{
  g_autoptr (FmState) state = fm_graph_dup_state (self->moment->lesson->graph, vertex);
  g_autoptr (FmScene) scene =
      fm_scene_new (state->puzzle, self->sprites, FM_THEME_LIGHT,
                    (box.right - box.left) * SCENE_ZOOM, (box.bottom - box.top) * SCENE_ZOOM);

  cairo_save (self->cr);
  fm_trace_rounded (self->cr, box, 10);
  cairo_clip (self->cr);
  cairo_translate (self->cr, box.left, box.top);
  cairo_scale (self->cr, 1 / SCENE_ZOOM, 1 / SCENE_ZOOM);
  fm_scene_paint (scene, self->cr, &(FmSceneMoment){ .state = state });
  cairo_restore (self->cr);
}

static void
paint_heading (FmSlide *self, const char *corner, const char *headline, const char *detail)
{
  const FmMoment *moment = self->moment;
  const FmHeuristic *heuristic = moment->lesson->heuristic;
  const FmColor note = self->palette->note;
  const char *topic = fm_phrases_printf (self->phrases, "%s search  ·  %s",
                                         fm_algorithm_get_name (moment->algorithm),
                                         moment->lesson->graph->query->puzzle->title);

  if (heuristic != NULL && fm_algorithm_is_informed (moment->algorithm))
    topic = fm_phrases_printf (self->phrases, "%s  ·  h = %s", topic, heuristic->text);
  fm_slide_write (
      self, topic,
      (FmSlideType){ .size = 17, .color = self->palette->solution.stroke, .is_bold = TRUE },
      (FmBox){ LEFT, 19, RIGHT - 160, 43 });
  fm_slide_write (self, corner,
                  (FmSlideType){ .size = 17, .color = note, .alignment = PANGO_ALIGN_RIGHT },
                  (FmBox){ RIGHT - 160, 19, RIGHT, 43 });
  fm_slide_write (self, headline,
                  (FmSlideType){ .size = 30, .color = self->palette->text, .is_bold = TRUE },
                  (FmBox){ LEFT, 46, RIGHT, 84 });
  fm_slide_write (self, detail, (FmSlideType){ .size = 20, .color = note },
                  (FmBox){ LEFT, 85, RIGHT, 113 });
}

static FmSearchMarks *
mark_diagram (const FmDeck *self, const FmMoment *moment)
{
  if (self->graph != NULL)
    return fm_search_marks_new (moment, self->graph, self->shows_all);

  FmFitting fitting = self->fitting;

  /* Above the scores, there is only room for it to lie on its side. */
  if (fm_moment_is_last (moment) && fitting.style.arrangement == FM_ARRANGEMENT_AUTO)
    {
      fitting.style.arrangement = FM_ARRANGEMENT_COLUMNS;
      fitting.style.form = FM_LABEL_FORM_STACKED;
    }

  g_autoptr (FmFigureLayout) tree = fm_search_tree_fit (moment, FM_TREE_STEP, &fitting, NULL, NULL);
  return tree != NULL ? fm_search_marks_new_for_tree (tree) : NULL;
}

/* Gives the room that they leave for the diagram. */
static FmBox
paint_panels (const FmDeck *deck, FmSlide *self)
{
  const gboolean is_last = fm_moment_is_last (self->moment);
  const double top =
      BOTTOM - (is_last ? fm_slide_measure_scores : fm_slide_measure_lists) (self->moment);

  if (deck->graph == NULL && !is_last)
    {
      fm_slide_paint_sidebar (self,
                              (FmBox){ RIGHT - SIDEBAR_WIDTH, GRAPH_TOP + GAP, RIGHT, BOTTOM });
      return (FmBox){ LEFT, GRAPH_TOP, RIGHT - SIDEBAR_WIDTH - 2 * GAP, BOTTOM };
    }
  (is_last ? fm_slide_paint_scores : fm_slide_paint_lists) (self,
                                                            (FmBox){ LEFT, top, RIGHT, BOTTOM });
  return (FmBox){ LEFT, GRAPH_TOP, RIGHT, top - GAP };
}

static void
paint_step (const FmDeck *deck, FmSlide *self)
{
  const FmMoment *moment = self->moment;
  g_autoptr (FmSearchMarks) marks = mark_diagram (deck, moment);

  paint_heading (self,
                 fm_phrases_printf (self->phrases, "Step %u of %u", moment->step,
                                    fm_trace_get_last_step (self->trace)),
                 fm_narrate_headline (self->phrases, moment),
                 fm_narrate_detail (self->phrases, moment));

  const FmBox room = paint_panels (deck, self);
  if (marks == NULL)
    return;
  fm_figure_painter_set_layout (deck->painter, marks->layout);
  fm_slide_paint_diagram (self, room, marks, deck->graph, deck->painter);
}

static void
paint_verdict (FmSlide *self)
{
  const FmHeuristic *heuristic = self->moment->lesson->heuristic;

  paint_heading (self, "", fm_narrate_verdict (heuristic),
                 fm_phrases_printf (self->phrases,
                                    "The heuristic  %s,  over all the states that can be reached.",
                                    heuristic->text));
  fm_slide_paint_verdict (self, (FmBox){ LEFT, GRAPH_TOP + 2 * GAP, RIGHT, BOTTOM });
}

void
fm_deck_paint (FmDeck *self, cairo_t *cr, guint page)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autoptr (PangoLayout) text = pango_cairo_create_layout (cr);
  FmMoment moment = self->first;
  FmSlide slide = {
    cr,
    &moment,
    fm_moment_get_trace (&moment),
    fm_figure_palette_get (FM_THEME_LIGHT),
    phrases,
    text,
    self->sprites,
  };

  pango_context_set_round_glyph_positions (pango_layout_get_context (text), FALSE);
  pango_layout_set_auto_dir (text, FALSE);
  pango_layout_set_single_paragraph_mode (text, TRUE);
  pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_END);
  moment.step = MIN (page, fm_trace_get_last_step (slide.trace));
  if (moment.step == page)
    paint_step (self, &slide);
  else
    paint_verdict (&slide);
}

guint
fm_deck_count_pages (const FmMoment *first)
{
  return fm_trace_get_last_step (fm_moment_get_trace (first)) + 1
         + (first->lesson->heuristic != NULL && fm_algorithm_is_informed (first->algorithm));
}

static FmDeck *
deck_new (const FmMoment *first, FmFigureLayout *layout)
{
  FmDeck *self = g_new (FmDeck, 1);

  *self = (FmDeck){ *first, .painter = fm_figure_painter_new (layout),
                    .sprites = fm_sprite_cache_new () };
  return self;
}

FmDeck *
fm_deck_new_for_graph (const FmMoment *first, FmFigureLayout *graph, gboolean shows_all)
{
  FmDeck *self = deck_new (first, graph);

  self->graph = fm_figure_layout_ref (graph);
  self->shows_all = shows_all;
  return self;
}

FmDeck *
fm_deck_new_for_tree (const FmMoment *first, const FmGraphStyle *style, GError **error)
{
  const FmFitting fitting = { *style, .frame = FM_SLIDE_TREE_FRAME };
  g_autoptr (FmFigureLayout) root = fm_search_tree_fit (first, FM_TREE_STEP, &fitting, NULL, error);
  FmDeck *self = root != NULL ? deck_new (first, root) : NULL;

  if (self != NULL)
    self->fitting = fitting;
  return self;
}

void
fm_deck_free (FmDeck *self)
{
  g_clear_pointer (&self->graph, fm_figure_layout_unref);
  fm_figure_painter_free (self->painter);
  fm_sprite_cache_unref (self->sprites);
  g_free (self);
}
