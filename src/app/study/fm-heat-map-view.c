#include "fm-heat-map-view.h"

#include "fm-appearance.h"
#include "fm-heat-map.h"
#include "fm-toolkit.h"

#define NO_CELL G_MAXUINT
#define LEAST_HEIGHT 320.0

struct _FmHeatMapView
{
  GtkDrawingArea parent_instance;

  FmSweep *sweep;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (FmHeatMapView, fm_heat_map_view, GTK_TYPE_DRAWING_AREA)

static guint moved_signal;
static guint activated_signal;

/* The map grows with large text, until its margins would squeeze the numbers out of its cells. */
static double
get_scale (FmHeatMapView *self)
{
  return CLAMP (gtk_widget_get_height (GTK_WIDGET (self)) / LEAST_HEIGHT, 1,
                fm_widget_get_text_scale (self));
}

static FmHeatMap
lay_out (FmHeatMapView *self)
{
  const double scale = get_scale (self);

  return fm_heat_map_fit (self->sweep, gtk_widget_get_width (GTK_WIDGET (self)) / scale,
                          gtk_widget_get_height (GTK_WIDGET (self)) / scale);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FmHeatMapView *self = FM_HEAT_MAP_VIEW (area);

  if (self->sweep == NULL)
    return;

  const FmHeatMap map = lay_out (self);
  const double scale = get_scale (self);
  cairo_scale (cr, scale, scale);
  fm_heat_map_paint (&map, cr, fm_theme_get_current ());
  if (self->cursor != NO_CELL)
    fm_heat_map_paint_cursor (&map, cr, fm_theme_get_current (), self->cursor);
}

static void
set_cursor (FmHeatMapView *self, guint cell)
{
  if (cell == self->cursor)
    return;
  self->cursor = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static void
pointed_cb (FmHeatMapView *self, double x, double y)
{
  guint cell = NO_CELL;

  if (self->sweep != NULL)
    {
      const FmHeatMap map = lay_out (self);
      const double scale = get_scale (self);

      fm_heat_map_find_cell (&map, (FmPoint){ x / scale, y / scale }, &cell);
    }
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cell != NO_CELL ? "pointer" : NULL);
  set_cursor (self, cell);
}

static void
left_cb (FmHeatMapView *self)
{
  set_cursor (self, NO_CELL);
}

static void
focused_cb (FmHeatMapView *self)
{
  if (self->sweep != NULL && self->cursor == NO_CELL)
    set_cursor (self, 0);
}

static void
activate_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  if (FM_HEAT_MAP_VIEW (widget)->cursor != NO_CELL)
    g_signal_emit (widget, activated_signal, 0);
}

static void
clicked_cb (FmHeatMapView *self, int n_presses, double x, double y)
{
  pointed_cb (self, x, y);
  activate_cb (GTK_WIDGET (self), NULL, NULL);
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  FmHeatMapView *self = FM_HEAT_MAP_VIEW (widget);
  int across;
  int down;

  if (self->sweep == NULL || self->cursor == NO_CELL)
    {
      focused_cb (self);
      return;
    }
  g_variant_get (target, "(ii)", &across, &down);

  const int n_rows = (int) fm_sweep_get_n_rows (self->sweep);
  const int n_columns = (int) fm_axis_get_length (&self->sweep->axes[0]);
  const int column = CLAMP ((int) self->cursor / n_rows + across, 0, n_columns - 1);
  const int row = CLAMP ((int) self->cursor % n_rows + down, 0, n_rows - 1);
  set_cursor (self, fm_sweep_find_cell (self->sweep, (guint) column, (guint) row));
}

void
fm_heat_map_view_set_sweep (FmHeatMapView *self, FmSweep *sweep)
{
  g_clear_pointer (&self->sweep, fm_sweep_unref);
  self->sweep = sweep != NULL ? fm_sweep_ref (sweep) : NULL;
  self->cursor = NO_CELL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
fm_heat_map_view_get_cursor (FmHeatMapView *self, guint *cell)
{
  *cell = self->cursor;
  return self->cursor != NO_CELL;
}

static void
fm_heat_map_view_finalize (GObject *object)
{
  g_clear_pointer (&FM_HEAT_MAP_VIEW (object)->sweep, fm_sweep_unref);
  G_OBJECT_CLASS (fm_heat_map_view_parent_class)->finalize (object);
}

static void
bind_keys (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "map.move", "(ii)", move_cb);
  gtk_widget_class_install_action (klass, "map.activate", NULL, activate_cb);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Left, 0, "map.move", "(ii)", -1, 0);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Right, 0, "map.move", "(ii)", 1, 0);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Up, 0, "map.move", "(ii)", 0, -1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Down, 0, "map.move", "(ii)", 0, 1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Return, 0, "map.activate", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_KP_Enter, 0, "map.activate", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_space, 0, "map.activate", NULL);
}

static void
fm_heat_map_view_class_init (FmHeatMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_heat_map_view_finalize;
  moved_signal = g_signal_new ("moved", FM_TYPE_HEAT_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", FM_TYPE_HEAT_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-heat-map-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, pointed_cb);
  gtk_widget_class_bind_template_callback (widget_class, left_cb);
  gtk_widget_class_bind_template_callback (widget_class, focused_cb);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
  bind_keys (widget_class);
}

static void
fm_heat_map_view_init (FmHeatMapView *self)
{
  self->cursor = NO_CELL;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}
