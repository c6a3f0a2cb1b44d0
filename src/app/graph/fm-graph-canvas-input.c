/* The pointer and the keys on the canvas. */

#include "fm-graph-canvas-private.h"
#include "fm-layout-changes.h"
#include "fm-obstacles.h"

#define ZOOM_STEP 1.35
#define WHEEL_STEP 1.2
#define PAN_STEP 60
#define DRAG_THRESHOLD 4.0
#define LINE_REACH 5.0

static guint
pick (FmGraphCanvas *self, double x, double y)
{
  if (self->layout == NULL || y > self->viewport.height)
    return FM_NONE;
  return fm_viewport_pick (&self->viewport, self->layout, (FmPoint){ x, y });
}

/* The edge whose line or label is at that point, or FM_NONE. */
static guint
pick_edge (FmGraphCanvas *self, double x, double y)
{
  if (self->layout == NULL || y > self->viewport.height || self->viewport.zoom < FM_OVERVIEW_ZOOM)
    return FM_NONE;

  const FmFigureLayout *layout = self->layout;
  const FmProjection projection = fm_viewport_project (&self->viewport, layout);
  const FmPoint point = fm_projection_undo (&projection, (FmPoint){ x, y });
  for (guint reach = 1; reach <= LINE_REACH; reach++)
    for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
      if (fm_line_meets (layout, line, fm_box_around (point, 2.0 * reach, 2.0 * reach)))
        return line->edge;
  return FM_NONE;
}

static void
hover (FmGraphCanvas *self, guint node)
{
  if (node == self->hovered)
    return;
  self->hovered = node;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), node != FM_NONE ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
motion_cb (FmGraphCanvas *self, double x, double y)
{
  self->pointer = (FmPoint){ x, y };
  if (!self->is_dragging)
    hover (self, pick (self, x, y));
}

static void
leave_cb (FmGraphCanvas *self)
{
  hover (self, FM_NONE);
}

/* Among dots, a drag pans wherever it begins. */
static void
drag_begin_cb (FmGraphCanvas *self, double x, double y)
{
  self->grabbed =
      self->is_movable && self->viewport.zoom >= FM_OVERVIEW_ZOOM ? pick (self, x, y) : FM_NONE;
  if (self->grabbed != FM_NONE)
    self->grabbed_position = fm_figure_layout_get_position (self->layout, self->grabbed);
  self->dragged = (FmPoint){ 0 };
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
drag_update_cb (FmGraphCanvas *self, double x, double y)
{
  if (!self->is_dragging && hypot (x, y) < DRAG_THRESHOLD)
    return;
  if (!self->is_dragging)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  self->is_dragging = TRUE;
  if (self->grabbed != FM_NONE)
    {
      const FmPoint position =
          fm_point_advance (self->grabbed_position, (FmPoint){ x, y }, 1 / self->viewport.zoom);

      fm_graph_canvas_drag (self, self->grabbed,
                            fm_graph_canvas_snap (self, self->grabbed, position));
    }
  else
    fm_graph_canvas_pan (self, self->dragged.x - x, self->dragged.y - y);
  self->dragged = (FmPoint){ x, y };
}

/* A drag that never moved is a click. */
static void
drag_end_cb (FmGraphCanvas *self, double x, double y, GtkGestureDrag *drag)
{
  if (self->is_dragging)
    gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  else if (gtk_gesture_drag_get_start_point (drag, &x, &y))
    {
      fm_graph_canvas_select (self, FM_NONE);
      g_signal_emit_by_name (self, "activated", pick (self, x, y));
    }
  self->is_dragging = FALSE;
  fm_graph_canvas_drop (self);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  FmGraphCanvas *self = FM_GRAPH_CANVAS (widget);

  if (!fm_graph_canvas_cancel_drag (self))
    return FALSE;
  gtk_event_controller_reset (self->drag);
  return TRUE;
}

static void
ask_for_menu (FmGraphCanvas *self, guint node)
{
  if (node != FM_NONE)
    g_signal_emit_by_name (self, "menu-requested", node);
}

static void
ask_for_menu_at (FmGraphCanvas *self, double x, double y)
{
  const guint node = pick (self, x, y);
  const guint edge = node == FM_NONE ? pick_edge (self, x, y) : FM_NONE;

  ask_for_menu (self, node);
  if (edge != FM_NONE)
    g_signal_emit_by_name (self, "edge-menu-requested", edge);
}

static void
secondary_cb (FmGraphCanvas *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  ask_for_menu_at (self, x, y);
}

/* A wheel zooms. Two fingers on a touchpad pan, unless Ctrl is held. */
static gboolean
scroll_cb (FmGraphCanvas *self, double x, double y, GtkEventControllerScroll *scroll)
{
  const GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  const double step =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? 1 : 1.0 / PAN_STEP;

  if (held & GDK_SHIFT_MASK)
    fm_graph_canvas_pan (self, (x + y) * step * PAN_STEP, 0);
  else if (held & GDK_CONTROL_MASK || (step == 1 && x == 0))
    fm_graph_canvas_zoom (self, pow (WHEEL_STEP, -y * step), self->pointer);
  else
    fm_graph_canvas_pan (self, x * step * PAN_STEP, y * step * PAN_STEP);
  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (FmGraphCanvas *self)
{
  self->pinched = 1;
}

static void
pinch_cb (FmGraphCanvas *self, double scale, GtkGesture *gesture)
{
  FmPoint center = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y);
  fm_graph_canvas_zoom (self, scale / self->pinched, center);
  self->pinched = scale;
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  FmGraphCanvas *self = FM_GRAPH_CANVAS (widget);
  const guint node = by_keyboard ? self->selected : pick (self, x, y);

  if (node == FM_NONE || self->is_dragging)
    return FALSE;

  const GdkRectangle area = fm_graph_canvas_get_area (self, node);
  g_autofree char *tip = fm_figure_describe_node (self->layout->figure, node);
  gtk_tooltip_set_text (tooltip, tip);
  gtk_tooltip_set_tip_area (tooltip, &area);
  return TRUE;
}

/* The nearest state in a direction. In columns, left and right go to the next column, and up and
 * down stay within one, so that every state can be reached. Rows are the same, turned. */
static guint
find_neighbour (const FmFigureLayout *layout, guint node, FmPoint way)
{
  const gboolean has_rows = fm_arrangement_is_upright (layout->arrangement);
  const gboolean has_ranks = has_rows || layout->arrangement == FM_ARRANGEMENT_COLUMNS;
  const gboolean changes_rank = (has_rows ? way.y : way.x) != 0;
  double least = INFINITY;
  guint found = node;

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    {
      const double x = layout->centers[i].x - layout->centers[node].x;
      const double y = layout->centers[i].y - layout->centers[node].y;
      const double along = x * way.x + y * way.y;
      const double aside = fabs (x * way.y - y * way.x);
      const double cost = along + aside * (has_ranks ? 1e-6 : 2);

      if (along > 1 && cost < least && (!has_ranks || changes_rank || aside < 1))
        {
          least = cost;
          found = i;
        }
    }
  return found;
}

static FmPoint
read_way (GVariant *parameter)
{
  int x;
  int y;

  g_variant_get (parameter, "(ii)", &x, &y);
  return (FmPoint){ x, y };
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmGraphCanvas *self = FM_GRAPH_CANVAS (widget);
  const guint node = fm_graph_canvas_get_current (self);

  if (node != FM_NONE)
    fm_graph_canvas_select (self, find_neighbour (self->layout, node, read_way (parameter)));
}

static void
nudge_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmGraphCanvas *self = FM_GRAPH_CANVAS (widget);
  const guint node = fm_graph_canvas_get_current (self);

  if (node == FM_NONE || !self->is_movable || self->is_dragging)
    return;
  fm_graph_canvas_drag (self, node,
                        fm_point_advance (fm_figure_layout_get_position (self->layout, node),
                                          read_way (parameter), 1));
  fm_graph_canvas_drop (self);
}

static void
pan_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const FmPoint way = read_way (parameter);

  fm_graph_canvas_pan (FM_GRAPH_CANVAS (widget), way.x * PAN_STEP, way.y * PAN_STEP);
}

/* Around the state in hand, if that is in sight. */
static void
zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmGraphCanvas *self = FM_GRAPH_CANVAS (widget);
  const guint node = fm_graph_canvas_get_current (self);

  if (node == FM_NONE)
    return;

  const FmProjection projection = fm_viewport_project (&self->viewport, self->layout);
  FmPoint anchor = self->layout->centers[node];
  if (!fm_box_contains (fm_viewport_get_box (&self->viewport, self->layout), anchor))
    anchor = self->viewport.center;
  fm_graph_canvas_zoom (self, g_str_equal (name, "canvas.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP,
                        fm_projection_apply (&projection, anchor));
}

static void
frame_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  fm_graph_canvas_select (FM_GRAPH_CANVAS (widget), FM_NONE);
  fm_graph_canvas_frame (FM_GRAPH_CANVAS (widget), g_str_equal (name, "canvas.fit")
                                                       ? FM_FRAMING_FITTED
                                                       : FM_FRAMING_READABLE);
}

static void
activate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit_by_name (widget, "activated",
                         fm_graph_canvas_get_current (FM_GRAPH_CANVAS (widget)));
}

static void
menu_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FmGraphCanvas *self = FM_GRAPH_CANVAS (widget);

  fm_graph_canvas_reveal (self, fm_graph_canvas_get_current (self));
  ask_for_menu (self, fm_graph_canvas_get_current (self));
}

static void
bind_keys (GtkWidgetClass *klass)
{
  static const struct
  {
    const char *keys;
    const char *action;
  } bindings[] = {
    { "plus|equal|KP_Add|<Control>plus|<Control>equal", "canvas.zoom-in" },
    { "minus|KP_Subtract|<Control>minus", "canvas.zoom-out" },
    { "0|KP_0|<Control>0", "canvas.fit" },
    { "Home", "canvas.follow" },
    { "Return|KP_Enter", "canvas.activate" },
    { "Menu|<Shift>F10", "canvas.menu" },
  };
  static const int arrows[][3] = {
    { GDK_KEY_Left, -1, 0 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_Down, 0, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    {
      g_autoptr (GtkShortcut) shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (bindings[i].keys),
                            gtk_named_action_new (bindings[i].action));

      gtk_widget_class_add_shortcut (klass, shortcut);
    }
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    {
      const int *arrow = arrows[i];

      gtk_widget_class_add_binding_action (klass, arrow[0], 0, "canvas.move", "(ii)", arrow[1],
                                           arrow[2]);
      gtk_widget_class_add_binding_action (klass, arrow[0], GDK_SHIFT_MASK, "canvas.pan", "(ii)",
                                           arrow[1], arrow[2]);
      gtk_widget_class_add_binding_action (klass, arrow[0], GDK_CONTROL_MASK, "canvas.nudge",
                                           "(ii)", arrow[1] * (int) FM_GRID_STEP,
                                           arrow[2] * (int) FM_GRID_STEP);
      gtk_widget_class_add_binding_action (klass, arrow[0], GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                           "canvas.nudge", "(ii)", arrow[1], arrow[2]);
    }
  gtk_widget_class_add_binding (klass, GDK_KEY_Escape, 0, escape_cb, NULL);
}

void
fm_graph_canvas_class_init_input (GtkWidgetClass *klass)
{
  static const char *const plain_signals[] = { "selected", "resized" };
  static const char *const indexed_signals[] = { "activated", "menu-requested",
                                                 "edge-menu-requested", "moved" };

  klass->query_tooltip = query_tooltip;
  for (guint i = 0; i < G_N_ELEMENTS (plain_signals); i++)
    g_signal_new (plain_signals[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                  NULL, G_TYPE_NONE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (indexed_signals); i++)
    g_signal_new (indexed_signals[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_install_action (klass, "canvas.zoom-in", NULL, zoom_action);
  gtk_widget_class_install_action (klass, "canvas.zoom-out", NULL, zoom_action);
  gtk_widget_class_install_action (klass, "canvas.fit", NULL, frame_action);
  gtk_widget_class_install_action (klass, "canvas.follow", NULL, frame_action);
  gtk_widget_class_install_action (klass, "canvas.move", "(ii)", move_action);
  gtk_widget_class_install_action (klass, "canvas.nudge", "(ii)", nudge_action);
  gtk_widget_class_install_action (klass, "canvas.pan", "(ii)", pan_action);
  gtk_widget_class_install_action (klass, "canvas.activate", NULL, activate_action);
  gtk_widget_class_install_action (klass, "canvas.menu", NULL, menu_action);
  bind_keys (klass);
}

static gpointer
add_controller (FmGraphCanvas *self, gpointer controller, const char *signal, GCallback callback)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  g_signal_connect_swapped (controller, signal, callback, self);
  return controller;
}

void
fm_graph_canvas_init_input (FmGraphCanvas *self)
{
  gpointer motion =
      add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (motion_cb));
  gpointer drag =
      add_controller (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (drag_begin_cb));
  gpointer pinch =
      add_controller (self, gtk_gesture_zoom_new (), "begin", G_CALLBACK (pinch_begin_cb));
  gpointer click =
      add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (secondary_cb));
  gpointer hold =
      add_controller (self, gtk_gesture_long_press_new (), "pressed", G_CALLBACK (ask_for_menu_at));

  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                  "scroll", G_CALLBACK (scroll_cb));
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (fm_graph_canvas_cancel_drag), self);
  self->drag = drag;
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  gtk_gesture_single_set_button (click, GDK_BUTTON_SECONDARY);
  gtk_gesture_single_set_touch_only (hold, TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
