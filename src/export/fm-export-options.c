#include "fm-export-options.h"

FmExportOptions
fm_export_options_select (const FmExportOptions *self, FmOption wanted)
{
  static const FmExportOptions defaults = FM_EXPORT_OPTIONS_INIT;

#define SELECT(option, field) .field = (wanted & (option) ? self : &defaults)->field
  return (FmExportOptions){
    SELECT (FM_OPTION_STATES, states),
    SELECT (FM_OPTION_AROUND, around),
    SELECT (FM_OPTION_NOTATION, style.labels),
    SELECT (FM_OPTION_LAYOUT, style.arrangement),
    SELECT (FM_OPTION_EDGES, style.edges),
    SELECT (FM_OPTION_COLOR, colors_by_distance),
    SELECT (FM_OPTION_LEGEND, has_legend),
    SELECT (FM_OPTION_DIALECT, dialect),
    SELECT (FM_OPTION_STEP, step),
    SELECT (FM_OPTION_ALGORITHM, algorithm),
    SELECT (FM_OPTION_WITH_GRAPH, with_graph),
    SELECT (FM_OPTION_SOLUTION, solution),
    SELECT (FM_OPTION_SCALE, scale),
    SELECT (FM_OPTION_TRANSPARENT, is_transparent),
    SELECT (FM_OPTION_WIDTH, width),
    SELECT (FM_OPTION_SPEED, speed),
  };
#undef SELECT
}
