/* Every choice that an export offers: the values, and the one table that describes them. The
 * command line, its help and its completion, and the dialog all follow the table. */

#pragma once

#include "fm-geometry.h"
#include "fm-graph-style.h"
#include "fm-graph.h"
#include "fm-page.h"
#include "fm-saved-figure.h"
#include "fm-search-options.h"
#include "fm-theme.h"

G_BEGIN_DECLS

#define FM_MIN_SCALE 0.01

typedef enum
{
  FM_VIEW_GRAPH,
  FM_VIEW_SCENE,
  FM_VIEW_STORYBOARD,
  FM_VIEW_WORKSHEET,
  FM_VIEW_BOOKLET,
  FM_VIEW_SEARCH,
  FM_VIEW_TREE,
  FM_VIEW_COMPARISON,
  FM_VIEW_ANIMATION,
  FM_VIEW_AUTOMATON,
  FM_VIEW_AUTOMATON_TABLE,
  FM_VIEW_AUTOMATON_TUPLE,
  FM_VIEW_PAGE,
  FM_VIEW_EXERCISE,
  FM_VIEW_SWEEP, /* last, since it alone needs more than a puzzle */
} FmView;

typedef enum
{
  FM_DIALECT_SQLITE,
  FM_DIALECT_SQLSERVER,
} FmDialect;

typedef enum
{
  FM_DIAGRAM_GRAPH,
  FM_DIAGRAM_TREE,
} FmDiagram;

typedef enum
{
  FM_EXERCISE_QUEUE,
  FM_EXERCISE_GRAPH,
  FM_EXERCISE_TABLE,
  FM_EXERCISE_HEURISTIC,
  FM_EXERCISE_MISTAKE,
} FmExerciseKind;

typedef enum
{
  FM_INK_COLOR,
  FM_INK_PRINT, /* black and white */
  FM_INK_DARK,
} FmInk;

static inline FmTheme
fm_ink_get_theme (FmInk self)
{
  return (FmTheme[]){ FM_THEME_LIGHT, FM_THEME_PRINT, FM_THEME_DARK }[self];
}

typedef struct
{
  FmStates states;
  guint around; /* if not 0, only this many states: the solution's, and the nearest to them */
  FmGraphStyle style;
  FmPage page;
  FmInk ink;
  gboolean colors_by_distance;
  gboolean has_legend;
  gboolean has_counters; /* to cut out */
  FmDialect dialect;
  guint step;
  FmAlgorithm algorithm;
  FmSearchOptions search;
  FmDiagram diagram;
  gboolean shows_unfound;
  gboolean predicts;
  guint steps; /* of a search, that its tree shows; 0 for all */
  gboolean is_minimal;
  gboolean has_trap;
  FmExerciseKind exercise;
  guint students; /* how many of a collection's puzzles are set; 0 for all */
  gboolean with_graph;
  guint64 solution; /* from 1; 0 for none */
  double scale;
  gboolean is_transparent;
  guint width; /* of a film, in pixels; 0 for what suits its format */
  double speed;
  FmPoint frame; /* the pane's, to be laid out as it is where no page or figure says else; or 0 */
  FmSavedFigure *figure; /* borrowed, for its frame and its changes by hand; or NULL */
} FmExportOptions;

#define FM_EXPORT_OPTIONS_INIT                                                          \
  {                                                                                     \
    .states = FM_STATES_REACHABLE, .has_legend = TRUE, .has_trap = TRUE, .solution = 1, \
    .scale = 1, .speed = 1                                                              \
  }

/* Options that are read together. A format says which of these it reads. */
typedef enum
{
  FM_OPTIONS_STATES = 1 << 0, /* what a graph holds */
  FM_OPTIONS_LABELS = 1 << 1, /* what its states are called */
  FM_OPTIONS_LAYOUT = 1 << 2, /* where they stand */
  FM_OPTIONS_LINES = 1 << 3,  /* how its transitions are drawn */
  FM_OPTIONS_FIGURE = 1 << 4, /* for a graph that is a picture by itself */
  FM_OPTIONS_SOLUTION = 1 << 5,
  FM_OPTIONS_PICTURE = 1 << 6,
  FM_OPTIONS_SCENE = 1 << 7,
  FM_OPTIONS_SEARCH = 1 << 8,
  FM_OPTIONS_FILM = 1 << 9,
  FM_OPTIONS_SQL = 1 << 10,
  FM_OPTIONS_PAGE = 1 << 11,
  FM_OPTIONS_INK = 1 << 12,
  FM_OPTIONS_COLLECTION = 1 << 16, /* no option: the format takes a collection */
  FM_OPTIONS_COUNTERS = 1 << 17,
  FM_OPTIONS_AUTOMATON = 1 << 20,
  FM_OPTIONS_SLIDES = 1 << 21,
  FM_OPTIONS_TREE = 1 << 22,
  FM_OPTIONS_LEGEND = 1 << 23,
  FM_OPTIONS_EXERCISE = 1 << 24,
} FmOptionGroups;

#define FM_OPTIONS_DRAWN_GRAPH (FM_OPTIONS_LABELS | FM_OPTIONS_LAYOUT | FM_OPTIONS_LINES)

/* With the type of its field. */
typedef enum
{
  FM_OPTION_SWITCH,      /* gboolean */
  FM_OPTION_CHOICE,      /* an enum, whose values are the choices in order */
  FM_OPTION_COUNT,       /* guint */
  FM_OPTION_LARGE_COUNT, /* guint64 */
  FM_OPTION_FACTOR,      /* double */
  FM_OPTION_PAGE,        /* FmPage; as a number, the index of its choice, or -1 for another size */
  FM_OPTION_TEXT,        /* an interned string, or NULL; as a number, its GQuark */
} FmOptionKind;

typedef struct
{
  const char *name;  /* as it is typed */
  const char *title; /* in the dialog, untranslated; or NULL */
} FmOptionChoice;

typedef struct
{
  const char *name;  /* as it is typed, without dashes */
  const char *title; /* in the dialog, untranslated */
  const char *help;
  FmOptionGroups group;
  FmOptionKind kind;
  gsize offset; /* of its field in FmExportOptions */
  /* Ends with a NULL name. A number may have some too, as suggestions: one that is a word stands
   * for 0, and with titles they are all that the dialog offers. */
  const FmOptionChoice *choices;
  double least; /* of a number */
  double most;
  double increment; /* of its spin button */
} FmOption;

/* The option at @index of the table; NULL past the last. */
const FmOption *fm_option_get (guint index);
/* NULL if none has that name. */
const FmOption *fm_option_find (const char *name);

/* For --help. The completion reads the choices from between its brackets. */
char *fm_option_write_help (const FmOption *option);

/* A value of any kind, as a number. */
double fm_option_get_value (const FmOption *self, const FmExportOptions *options);
double fm_option_get_default (const FmOption *self);
double fm_option_get_choice_value (const FmOption *self, guint choice);
void fm_option_set_value (const FmOption *self, FmExportOptions *options, double value);
/* Sets one that is no switch, from @text as it is typed. FM_ERROR_INPUT begins with its name, and
 * says what it takes. */
gboolean fm_option_parse (const FmOption *self, FmExportOptions *options, const char *text,
                          GError **error);

/* The options of @groups as @self has them, and the rest at their defaults. */
FmExportOptions fm_export_options_select (const FmExportOptions *self, FmOptionGroups groups);

G_END_DECLS
