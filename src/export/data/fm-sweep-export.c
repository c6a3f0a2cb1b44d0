#include "fm-sweep-export.h"

#include "fm-csv.h"
#include "fm-heat-map.h"
#include "fm-picture.h"

static void
add_row (GString *table, const FmSweep *sweep, guint index)
{
  const FmCell *cell = fm_sweep_get_cell (sweep, index);

  for (guint axis = 0; axis < sweep->n_axes; axis++)
    g_string_append_printf (table, "%" G_GINT64_FORMAT ",",
                            fm_sweep_get_value (sweep, index, axis));
  g_string_append_printf (table, "%s,", fm_cell_status_get_name (cell->status));
  if (cell->status == FM_CELL_SOLVED)
    g_string_append_printf (table, "%u", cell->crossings);
  g_string_append_c (table, ',');
  if (cell->status == FM_CELL_SOLVED && fm_sweep_is_timed (sweep))
    g_string_append_printf (table, "%" G_GINT64_FORMAT, cell->time);
  g_string_append_printf (table, ",%s\r\n", cell->solutions != NULL ? cell->solutions : "");
}

static GBytes *
make_table (const FmSweep *sweep)
{
  GString *table = g_string_new (NULL);

  for (guint axis = 0; axis < sweep->n_axes; axis++)
    fm_csv_append_text (table, sweep->axes[axis].name);
  g_string_append (table, "status,crossings,time,solutions\r\n");
  for (guint i = 0; i < sweep->n_cells; i++)
    add_row (table, sweep, i);
  return g_string_free_to_bytes (table);
}

static void
paint_cb (cairo_t *cr, guint page, gpointer map)
{
  fm_heat_map_paint (map, cr, FM_THEME_LIGHT);
}

static GBytes *
make_picture (const FmSweep *sweep, const FmExport *export, GError **error)
{
  FmHeatMap map = fm_heat_map_lay_out (sweep);
  const FmPicture picture = { map.width, map.height, 1, paint_cb, &map, "fewer cells" };

  return fm_picture_encode (&picture, export, error);
}

static const FmFormat *
find_format (const char *file_name, GError **error)
{
  static const FmFormat formats[] = {
    { .medium = FM_MEDIUM_PICTURE, .extension = "svg", .name = "SVG" },
    { .medium = FM_MEDIUM_PICTURE, .extension = "png", .name = "PNG" },
    { .medium = FM_MEDIUM_PICTURE, .extension = "pdf", .name = "PDF" },
    { .medium = FM_MEDIUM_DATA, .extension = "csv", .name = "CSV" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (fm_format_matches (&formats[i], file_name))
      return &formats[i];

  g_autofree char *name = g_filename_display_basename (file_name);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "The name “%s” gives no format for a sweep. End it in one of: .svg .png .pdf .csv",
               name);
  return NULL;
}

gboolean
fm_sweep_export_check (const char *file_name, GError **error)
{
  return find_format (file_name, error) != NULL;
}

gboolean
fm_sweep_export_save (const FmSweep *sweep, const char *file_name, const FmLimits *limits,
                      GError **error)
{
  const FmExport export = {
    .format = find_format (file_name, error),
    .query = sweep->original->query,
    .options = FM_EXPORT_OPTIONS_INIT,
    .limits = *limits,
  };

  if (export.format == NULL)
    return FALSE;

  g_autoptr (GBytes) bytes = export.format->medium == FM_MEDIUM_DATA
                                 ? make_table (sweep)
                                 : make_picture (sweep, &export, error);
  return bytes != NULL && fm_export_write (&export, bytes, file_name, error);
}
