/* Every choice that an export offers, in the window and on the command line alike. */

#pragma once

#include "fm-graph-style.h"
#include "fm-graph.h"
#include "fm-trace.h"

G_BEGIN_DECLS

#define FM_MIN_SCALE 0.01
#define FM_MAX_SCALE 100.0
#define FM_MIN_FILM_WIDTH 320
#define FM_MAX_FILM_WIDTH 3840
#define FM_MIN_FILM_SPEED 0.25
#define FM_MAX_FILM_SPEED 8.0

typedef enum
{
  FM_VIEW_GRAPH,
  FM_VIEW_SCENE,
  FM_VIEW_STORYBOARD,
  FM_VIEW_WORKSHEET,
  FM_VIEW_SEARCH,
  FM_VIEW_ANIMATION,
  FM_VIEW_SWEEP, /* last, since it alone needs more than a puzzle */
} FmView;

typedef enum
{
  FM_DIALECT_SQLITE,
  FM_DIALECT_SQLSERVER,
} FmDialect;

/* Names the fields below, so that a format can say which of them it reads. */
typedef enum
{
  FM_OPTION_STATES = 1 << 0,
  FM_OPTION_AROUND = 1 << 1,
  FM_OPTION_NOTATION = 1 << 2,
  FM_OPTION_LAYOUT = 1 << 3,
  FM_OPTION_EDGES = 1 << 4,
  FM_OPTION_COLOR = 1 << 5,
  FM_OPTION_LEGEND = 1 << 6,
  FM_OPTION_DIALECT = 1 << 7,
  FM_OPTION_STEP = 1 << 8,
  FM_OPTION_ALGORITHM = 1 << 9,
  FM_OPTION_WITH_GRAPH = 1 << 10,
  FM_OPTION_SOLUTION = 1 << 11,
  FM_OPTION_SCALE = 1 << 12,
  FM_OPTION_TRANSPARENT = 1 << 13,
  FM_OPTION_WIDTH = 1 << 14,
  FM_OPTION_SPEED = 1 << 15,
} FmOption;

#define FM_STYLE_OPTIONS (FM_OPTION_NOTATION | FM_OPTION_LAYOUT | FM_OPTION_EDGES)
#define FM_PICTURE_OPTIONS (FM_OPTION_SCALE | FM_OPTION_TRANSPARENT)

typedef struct
{
  FmStates states;
  guint around; /* if not 0, only this many states: the solution's, and the nearest to them */
  FmGraphStyle style;
  gboolean colors_by_distance;
  gboolean has_legend;
  FmDialect dialect;
  guint step;
  FmAlgorithm algorithm;
  gboolean with_graph;
  guint64 solution; /* from 1; 0 for none */
  double scale;
  gboolean is_transparent;
  guint width; /* of a film, in pixels; 0 for what suits its format */
  double speed;
} FmExportOptions;

#define FM_EXPORT_OPTIONS_INIT                                                               \
  {                                                                                          \
    .states = FM_STATES_REACHABLE, .has_legend = TRUE, .solution = 1, .scale = 1, .speed = 1 \
  }

/* The options that are @wanted as @self has them, and the rest at their defaults. */
FmExportOptions fm_export_options_select (const FmExportOptions *self, FmOption wanted);

G_END_DECLS
