/* Each choice that is left open has a list, from the most liked to the least. Every combination is
 * worth its liking times the size that its text comes out, and the best is taken. One that could
 * not beat the best so far at any size is never laid out. A large graph gets one guess at a layout.
 */

#include "fm-figure-fit.h"

#include "fm-clutter.h"
#include "fm-error.h"

#define MAX_SEARCHED 800         /* states and transitions */
#define MAX_SEARCHED_QUICKLY 200 /* by Graphviz, which is slow; or for a pane, at every edit */
#define STATE_AREA 14000.0       /* in square points: ample for one state of a dense graph */
#define USUAL_FRAME ((FmPoint){ 900, 680 })
#define AMPLE_ZOOM 1.25 /* in a frame: more than this reads no better */
#define MAX_ASPECT 2.0
#define TIGHTENING 0.25
#define MOST_GAIN 1.8       /* in size, from all the tightening */
#define TIGHTNESS_COST 0.11 /* of the tightest, on either axis */
#define HEIGHT_COST 0.2     /* of taking a page's whole height */
#define LEGEND_HEIGHT 50.0  /* roughly */
#define GROWTH 1.04         /* of a page that is to be offered */

typedef struct
{
  int value;
  double liking;
} Choice;

/* Numbers are never worth as much as the least that can be read of the others. */
static const Choice label_choices[] = {
  { FM_LABELS_COUNTS, 1 },
  { FM_LABELS_SHORT, 0.87 },
  { FM_LABELS_NUMBERS, 0.1 },
};
#define N_GRIDS 2 /* with which it begins */
static const Choice arrangement_choices[] = {
  { FM_ARRANGEMENT_CUBE, 1.1 },  { FM_ARRANGEMENT_LATTICE, 1.02 }, { FM_ARRANGEMENT_COLUMNS, 1 },
  { FM_ARRANGEMENT_ROWS, 0.99 }, { FM_ARRANGEMENT_FOLDED, 0.9 },
};
static const Choice form_choices[] = { { FM_LABEL_FORM_LINE, 1 }, { FM_LABEL_FORM_STACKED, 0.95 } };

typedef struct
{
  const Choice *choices;
  guint length;
  Choice only; /* where there are no choices */
} Menu;

#define MENU(choices) ((Menu){ (choices), .length = G_N_ELEMENTS (choices) })
#define ONLY(value) ((Menu){ NULL, 1, { (value), 1 } })

typedef struct
{
  const FmFigureMaker *maker;
  const FmFitting *fitting;
  GCancellable *cancellable;
  FmPoint room; /* the page or the frame */
  Menu labels;
  Menu arrangements;
  Menu forms;
  double least_tightness;
  double most_tightness;
  FmLayoutMemory memory;

  FmFigureLayout *best;
  FmGraphStyle style; /* of the best */
  double worth;
  GError *error; /* of the first that could not be made */
} Search;

static Choice
get_choice (const Menu *menu, guint index)
{
  return menu->choices != NULL ? menu->choices[index] : menu->only;
}

static gboolean
is_readable (const FmPlate *plate)
{
  return fm_plate_get_state_points (plate) >= FM_LEAST_STATE_POINTS;
}

/* All that can be read on a page is worth more than 1, and all that cannot is worth less. */
static double
rate_size (const Search *self, double liking, double width, double height)
{
  const FmFitting *fitting = self->fitting;
  const FmPlate plate = { .points = fmin (self->room.x / width, self->room.y / height) };

  if (fm_page_is_set (fitting->page))
    return is_readable (&plate)
               ? 1 + liking * fmin (plate.points / fm_page_get_ample_points (fitting->page), 1)
               : plate.points;
  return liking * fmin (plate.points / (fitting->frame.x > 0 ? AMPLE_ZOOM : 1), 1);
}

static double
rate (const Search *self, FmFigureLayout *layout, double liking)
{
  const FmFitting *fitting = self->fitting;
  const double most = rate_size (self, liking, layout->width, layout->height);

  if (most <= self->worth || (!fm_page_is_set (fitting->page) && fitting->frame.x > 0))
    return most;

  const FmPlate plate = fm_plate_measure (layout, fitting->legend, fitting->page);
  if (fm_page_is_set (fitting->page))
    return rate_size (self, liking * (1 - HEIGHT_COST * plate.height * plate.points / self->room.y),
                      self->room.x / plate.points, self->room.y / plate.points);

  const double aspect = fmax (plate.width / plate.height, plate.height / plate.width);
  return aspect > MAX_ASPECT ? most / aspect / aspect : most;
}

/* Lines that bend and cross are harder to follow, and one without its label says nothing. */
static double
rate_lines (const FmFigureLayout *layout)
{
  const FmClutter clutter = fm_figure_layout_measure_clutter (layout);
  const double n_lines = MAX (layout->n_lines, 1);

  return (clutter.n_unlabelled > 0 ? 0.01 : 1) / (1 + 0.1 * clutter.n_bent / n_lines)
         / (1 + 0.4 * clutter.n_crossings / n_lines);
}

static void
note_failure (Search *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

static gboolean
is_hopeless (const Search *self, double liking)
{
  return rate_size (self, liking, 1e-3, 1e-3) <= self->worth
         || g_cancellable_is_cancelled (self->cancellable);
}

static gboolean
has_alternatives (const Search *self)
{
  return self->labels.length * self->arrangements.length * self->forms.length > 1
         || self->least_tightness < self->most_tightness;
}

static void
consider (Search *self, FmFigureLayout *layout, double liking)
{
  /* On a grid that is asked for, the rules are to have no say in where a state stands. */
  const double worth =
      has_alternatives (self)
          ? rate (self, layout,
                  liking
                      * (self->arrangements.length == 1 && layout->figure->grid != NULL
                             ? 1
                             : rate_lines (layout)))
          : 0;

  if (worth <= self->worth)
    return;
  g_clear_pointer (&self->best, fm_figure_layout_unref);
  self->best = fm_figure_layout_ref (layout);
  self->worth = worth;
}

/* Along the axis on which @layout fills the room; FALSE if that is as tight as it gets, or
 * its arrangement has a spacing of its own. */
static gboolean
tighten (const Search *self, const FmFigureLayout *layout, FmPoint *tightness)
{
  const double height = layout->height + (self->fitting->legend != NULL ? LEGEND_HEIGHT : 0);
  double *axis =
      layout->width / self->room.x > height / self->room.y ? &tightness->x : &tightness->y;

  /* The steps between are lost on one that is far too large for its page. */
  const FmPlate hope = { .points = MOST_GAIN
                                   * fmin (self->room.x / layout->width, self->room.y / height) };
  const gboolean leaps = layout->arrangement == FM_ARRANGEMENT_FREE
                         || (fm_page_is_set (self->fitting->page) && !is_readable (&hope));

  *axis += leaps && *axis < 1 ? 1 - *axis : TIGHTENING;
  /* These fill the room both ways, whatever their spacing. */
  if (layout->arrangement == FM_ARRANGEMENT_FOLDED || layout->arrangement == FM_ARRANGEMENT_FREE)
    tightness->x = tightness->y = *axis;
  return *axis <= self->most_tightness && layout->figure->grid == NULL;
}

static FmFigure *
make_figure (const FmFigureMaker *maker, const FmGraphStyle *style, GError **error)
{
  g_autoptr (FmFigure) figure = maker->make (maker->source, style, error);

  if (figure == NULL || figure->grid != NULL || !fm_arrangement_needs_grid (style->arrangement))
    return g_steal_pointer (&figure);
  g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                       "only a state graph has a lattice or a cube. Choose another layout");
  return NULL;
}

static void
try_style (Search *self, const FmGraphStyle *style, double liking)
{
  GError *error = NULL;
  g_autoptr (FmFigure) figure = make_figure (self->maker, style, &error);
  const FmPage page = self->fitting->page;
  FmLayoutPlan plan = {
    .arrangement = style->arrangement,
    .is_stacked = style->form == FM_LABEL_FORM_STACKED,
    .tightness = { self->least_tightness, self->least_tightness },
    .aspect = self->room.x / self->room.y,
    .width = page.width / fm_page_get_ample_points (page),
  };

  if (figure != NULL && plan.is_stacked && !figure->may_stack_labels && self->forms.length > 1)
    return;
  while (error == NULL)
    {
      const double ease =
          1 - TIGHTNESS_COST * (pow (plan.tightness.x, 2) + pow (plan.tightness.y, 2));

      if (is_hopeless (self, liking * ease))
        return;

      g_autoptr (FmFigureLayout) layout =
          fm_figure_layout_new (figure, plan, &self->memory, self->cancellable, &error);
      if (layout == NULL)
        break;
      consider (self, layout, liking * ease);
      if (self->best == layout)
        self->style = *style;
      if (!tighten (self, layout, &plan.tightness))
        return;
    }
  note_failure (self, error);
}

static void
try_all (Search *self)
{
  const guint n_layouts = self->arrangements.length * self->forms.length;

  for (guint i = 0; i < self->labels.length * n_layouts; i++)
    {
      const Choice labels = get_choice (&self->labels, i / n_layouts);
      const Choice arrangement =
          get_choice (&self->arrangements, i % n_layouts / self->forms.length);
      const Choice form = get_choice (&self->forms, i % self->forms.length);
      /* The textbooks' lattice has tuples, and they are as short. */
      const gboolean has_tuples = labels.value == FM_LABELS_SHORT
                                  && arrangement.value == FM_ARRANGEMENT_LATTICE
                                  && self->labels.length > 1;
      const FmGraphStyle style = { has_tuples ? FM_LABELS_TUPLE : labels.value, arrangement.value,
                                   self->fitting->style.edges, form.value };
      const double liking = labels.liking * arrangement.liking * form.liking;

      if (!is_hopeless (self, liking))
        try_style (self, &style, liking);
    }
}

/* By how much its columns would be too wide for the room, roughly. */
static double
guess_excess (const Search *self, const FmFigure *figure)
{
  return 3.0 * fm_figure_count_depths (figure) / fm_figure_get_breadth (figure) * self->room.y
         / self->room.x;
}

static void
write_menus (Search *self, const FmFigure *plain)
{
  const FmGraphStyle *style = &self->fitting->style;
  const gboolean has_page = fm_page_is_set (self->fitting->page);
  const gboolean must_be_quick =
      style->arrangement == FM_ARRANGEMENT_FREE || (!has_page && self->fitting->frame.x > 0);

  self->labels = MENU (label_choices);
  self->arrangements = MENU (arrangement_choices);
  if (self->fitting->shows_depths)
    {
      self->arrangements.choices += N_GRIDS;
      self->arrangements.length -= N_GRIDS;
    }
  self->forms = MENU (form_choices);
  self->most_tightness = 1;
  /* Where nothing presses, a figure keeps the notation that all else is written in. */
  if (!has_page)
    {
      self->labels.length = self->fitting->frame.x > 0 ? 2 : 1;
      self->most_tightness = self->fitting->frame.x > 0 ? 0.5 : 0;
    }
  if (plain->n_nodes + plain->n_edges > (must_be_quick ? MAX_SEARCHED_QUICKLY : MAX_SEARCHED))
    {
      const double excess = guess_excess (self, plain);

      self->labels.length = has_page ? self->labels.length : 1;
      self->arrangements =
          ONLY (excess > MAX_ASPECT ? FM_ARRANGEMENT_FOLDED : FM_ARRANGEMENT_COLUMNS);
      self->forms = ONLY (excess > 1 ? FM_LABEL_FORM_STACKED : FM_LABEL_FORM_LINE);
      self->least_tightness = self->most_tightness = has_page;
    }
  if (style->labels != FM_LABELS_AUTO)
    self->labels = ONLY (style->labels);
  if (style->arrangement != FM_ARRANGEMENT_AUTO)
    self->arrangements = ONLY (style->arrangement);
  if (style->form != FM_LABEL_FORM_AUTO)
    self->forms = ONLY (style->form);
}

static FmFigureLayout *
find_best (const FmFigureMaker *maker, const FmFitting *fitting, GCancellable *cancellable,
           FmGraphStyle *style, GError **error)
{
  g_autoptr (FmFigure) plain = maker->make (maker->source, &(FmGraphStyle){ 0 }, error);
  Search search = { maker, fitting, cancellable,
                    fitting->frame.x > 0 ? fitting->frame : USUAL_FRAME, .worth = -1 };

  if (plain == NULL)
    return NULL;
  if (fm_page_is_set (fitting->page))
    search.room = (FmPoint){ fitting->page.width, fitting->page.height };
  write_menus (&search, plain);
  try_all (&search);
  /* What must be panned anyway is easier to follow along one axis. */
  if (fitting->shows_depths && !fm_page_is_set (fitting->page) && search.arrangements.length > 1
      && search.best != NULL
      && (search.best->width > search.room.x || search.best->height > search.room.y))
    {
      search.arrangements = ONLY (FM_ARRANGEMENT_COLUMNS);
      search.worth = -1;
      try_all (&search);
    }
  fm_layout_memory_clear (&search.memory);

  g_autoptr (FmFigureLayout) best = search.best;
  g_autoptr (GError) cause = search.error;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  *style = search.style;
  if (best != NULL)
    return maker->adjust != NULL ? maker->adjust (best, fitting->saved) : g_steal_pointer (&best);
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

/* In whole centimetres, unless @side is enough. */
static double
enlarge (double side, double needed)
{
  return needed <= side ? side : ceil (needed / FM_POINTS_PER_CM) * FM_POINTS_PER_CM;
}

static char *
offer_neighbourhood (guint n_nodes, FmPage page, double points)
{
  const double share = pow (points / FM_LEAST_STATE_POINTS, 2);
  const double around =
      0.7 * CLAMP (page.width * page.height / STATE_AREA, share * n_nodes, n_nodes);

  return g_strdup_printf (", or only the states near the solution (--around %u)",
                          MAX ((guint) around, 1));
}

/* Another page may get another layout, so the one that is named has been tried. */
static void
name_larger_page (const FmFigureMaker *maker, FmFitting fitting, FmFigureLayout *tried,
                  GCancellable *cancellable, GError **error)
{
  FmPlate plate = fm_plate_measure (tried, fitting.legend, fitting.page);
  const double points = fm_plate_get_state_points (&plate);
  const guint n_nodes = tried->figure->n_nodes;
  g_autofree char *given = fm_page_write (fitting.page);
  g_autofree char *offer = maker->has_neighbourhoods
                               ? offer_neighbourhood (n_nodes, fitting.page, points)
                               : g_strdup ("");

  while (!is_readable (&plate))
    {
      const double wanted =
          GROWTH * plate.points * FM_LEAST_STATE_POINTS / fm_plate_get_state_points (&plate);
      FmGraphStyle style;

      fitting.page = (FmPage){ enlarge (fitting.page.width, plate.width * wanted),
                               enlarge (fitting.page.height, plate.height * wanted) };

      g_autoptr (FmFigureLayout) layout = find_best (maker, &fitting, cancellable, &style, error);
      if (layout == NULL)
        return;
      plate = fm_plate_measure (layout, fitting.legend, fitting.page);
    }

  g_autofree char *larger = fm_page_write (fitting.page);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "%u states do not fit the page “%s”: their labels would have %.1f pt, and need %g. "
               "Choose --page %s%s",
               n_nodes, given, floor (points * 10) / 10, FM_LEAST_STATE_POINTS, larger, offer);
}

FmFigureLayout *
fm_figure_fit (const FmFigureMaker *maker, const FmFitting *fitting, GCancellable *cancellable,
               GError **error)
{
  FmFitting nearest = *fitting;
  g_autoptr (FmFigureLayout) layout =
      find_best (maker, fitting, cancellable, &nearest.style, error);

  if (layout == NULL || !fm_page_is_set (fitting->page) || fitting->may_overflow
      || layout->figure->n_nodes == 0)
    return g_steal_pointer (&layout);

  const FmPlate plate = fm_plate_measure (layout, fitting->legend, fitting->page);
  if (is_readable (&plate))
    return g_steal_pointer (&layout);
  name_larger_page (maker, nearest, layout, cancellable, error);
  return NULL;
}
