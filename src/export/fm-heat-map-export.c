#include "fm-heat-map-export.h"

#include "fm-heat-map.h"
#include "fm-picture.h"

static void
paint_cb (cairo_t *cr, guint page, gpointer map)
{
  fm_heat_map_paint (map, cr, FM_THEME_LIGHT);
}

gboolean
fm_make_heat_map (const FmExport *export, GError **error)
{
  FmHeatMap map = fm_heat_map_lay_out (export->sweep);
  const FmPicture picture = { map.width, map.height, 1, paint_cb, &map, .way_out = "fewer cells" };

  return fm_picture_encode (&picture, export, error);
}
