#include "fm-monkey.h"

#include "fm-app-test.h"

#define SETTLING_FRAMES 6
#define LONGEST_WAIT (2 * G_TIME_SPAN_SECOND)

typedef struct
{
  const char *type_name;
  void (*work) (GRand *rand, gpointer widget);
} Control;

static const char *const words[] = {
  "",
  " ",
  "0",
  "1",
  "2",
  "3",
  "4",
  "7",
  "-1",
  "1.5",
  "99999999999999999999",
  "n",
  "n + 1",
  "lion",
  "goat",
  "island",
  "left",
  "true",
  "lion > 1",
  "((",
  "a: b",
  "[",
  "}",
  "\"",
  "#",
  "- ",
  "\n",
  "\t",
  "<b>&",
  "%s%n",
  "é",
  "🐐",
  "שלום",
  "2L >",
  "rules:\n- never: 1 > 2\n",
  "places: [a, b, c]\n",
};

static const guint keys[] = { GDK_KEY_Left,  GDK_KEY_Right,  GDK_KEY_Up,     GDK_KEY_Down,
                              GDK_KEY_space, GDK_KEY_Return, GDK_KEY_Escape, GDK_KEY_Page_Down };

guint
fm_monkey_roll (GRand *rand, gsize n)
{
  return (guint) g_rand_int_range (rand, 0, (int) MAX (n, 1));
}

static void
move_line (GRand *rand, GtkTextBuffer *buffer, GtkTextIter *start)
{
  g_autofree char *line = NULL;
  GtkTextIter end = *start;

  gtk_text_iter_set_line_offset (start, 0);
  gtk_text_iter_forward_line (&end);
  line = gtk_text_iter_get_text (start, &end);
  gtk_text_buffer_delete (buffer, start, &end);
  gtk_text_iter_set_line (start,
                          (int) fm_monkey_roll (rand, gtk_text_buffer_get_line_count (buffer)));
  gtk_text_buffer_insert (buffer, start, line, -1);
}

void
fm_monkey_type (GRand *rand, GtkTextBuffer *buffer)
{
  const int offset = (int) fm_monkey_roll (rand, gtk_text_buffer_get_char_count (buffer) + 1);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, offset);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, offset + (int) fm_monkey_roll (rand, 4));
  gtk_text_buffer_begin_user_action (buffer);
  if (g_rand_boolean (rand))
    move_line (rand, buffer, &start);
  else
    {
      gtk_text_buffer_delete (buffer, &start, &end);
      gtk_text_buffer_insert (buffer, &start, fm_monkey_choose (rand, words), -1);
    }
  gtk_text_buffer_end_user_action (buffer);
}

static void
click (GRand *rand, gpointer button)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
activate (GRand *rand, gpointer widget)
{
  gtk_widget_activate (widget);
}

static void
flip (GRand *rand, gpointer toggle)
{
  gtk_switch_set_active (toggle, !gtk_switch_get_active (toggle));
}

static void
slide (GRand *rand, gpointer range)
{
  GtkAdjustment *adjustment = gtk_range_get_adjustment (range);
  const double value = g_rand_double_range (rand, gtk_adjustment_get_lower (adjustment),
                                            gtk_adjustment_get_upper (adjustment));
  gboolean is_handled;

  g_signal_emit_by_name (range, "change-value", GTK_SCROLL_JUMP, value, &is_handled);
}

static void
select_item (GRand *rand, gpointer drop_down)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (drop_down, "model", &model, NULL);
  if (model != NULL && g_list_model_get_n_items (model) > 0)
    g_object_set (drop_down, "selected", fm_monkey_roll (rand, g_list_model_get_n_items (model)),
                  NULL);
}

static void
pick_row (GRand *rand, gpointer view)
{
  const guint n = g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (view)));
  const guint row = fm_monkey_roll (rand, n);

  gtk_widget_activate_action (view, "list.select-item", "(ubb)", row, FALSE, FALSE);
  gtk_widget_activate_action (view, "list.activate-item", "u", row);
}

/* Half the time it is left half-typed. */
static void
retype (GRand *rand, gpointer text)
{
  gtk_editable_set_text (text, fm_monkey_choose (rand, words));
  if (g_rand_boolean (rand))
    g_signal_emit_by_name (text, "activate");
}

static void
scribble (GRand *rand, gpointer view)
{
  if (gtk_text_view_get_editable (view))
    fm_monkey_type (rand, gtk_text_view_get_buffer (view));
}

static const Control controls[] = {
  { "GtkButton", click },         { "GtkModelButton", click },   { "GtkCheckButton", activate },
  { "GtkSwitch", flip },          { "GtkRange", slide },         { "GtkDropDown", select_item },
  { "AdwComboRow", select_item }, { "GtkListBoxRow", activate }, { "GtkFlowBoxChild", activate },
  { "GtkExpander", activate },    { "GtkListView", pick_row },   { "GtkText", retype },
  { "GtkTextView", scribble },
};

static const Control *
find_control (GtkWidget *widget)
{
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    if (g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (controls[i].type_name)))
      return &controls[i];
  return NULL;
}

static gboolean
is_control (GtkWidget *widget)
{
  return find_control (widget) != NULL;
}

static gboolean
is_ours (GtkWidget *widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Fm");
}

static gboolean
is_menu (GtkWidget *widget)
{
  return GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget));
}

/* A pointer cannot reach what has been scrolled away, or has yet to be laid out. */
static gboolean
is_in_reach (GtkWidget *widget)
{
  GtkWidget *frame = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t box;

  if (frame == NULL || gtk_widget_get_native (frame) != gtk_widget_get_native (widget))
    frame = GTK_WIDGET (gtk_widget_get_native (widget));
  return gtk_widget_get_height (widget) > 0 && gtk_widget_compute_bounds (widget, frame, &box)
         && box.origin.y > -box.size.height && box.origin.y < (float) gtk_widget_get_height (frame);
}

/* GTK's print dialog and other programs are none of ours to test. */
static gboolean
leads_outside (GtkWidget *widget)
{
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  return g_strcmp0 (action, "export.print") == 0 || g_strcmp0 (action, "toast.open") == 0;
}

static void
collect (GtkWidget *widget, gboolean (*is_wanted) (GtkWidget *), GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_WINDOW_CONTROLS (widget) || leads_outside (widget))
    return;
  if (is_wanted (widget) && (is_menu (widget) || is_in_reach (widget)))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, is_wanted, found);
}

/* Transfer: full. NULL if there is none. */
static GtkWidget *
choose_widget (GRand *rand, gpointer root, gboolean (*is_wanted) (GtkWidget *))
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (root, is_wanted, found);
  return found->len > 0 ? g_object_ref (found->pdata[fm_monkey_roll (rand, found->len)]) : NULL;
}

static void
log_deed (GtkWidget *widget, const char *deed)
{
  GtkWidget *owner = widget;

  while (!is_ours (owner) && gtk_widget_get_parent (owner) != NULL)
    owner = gtk_widget_get_parent (owner);
  g_test_message ("  %s in %s: %s", G_OBJECT_TYPE_NAME (widget), G_OBJECT_TYPE_NAME (owner),
                  deed != NULL ? deed : "");
}

static gboolean
is_at_rest (void)
{
  for (const GList *link =
           gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
       link != NULL; link = link->next)
    if (FM_IS_WINDOW (link->data)
        && fm_jobs_is_running (fm_workspace_get_jobs (fm_window_get_workspace (link->data)), NULL,
                               NULL))
      return FALSE;
  return TRUE;
}

void
fm_monkey_rest (void)
{
  const gint64 began = g_get_monotonic_time ();

  fm_wait_until (is_at_rest () || g_get_monotonic_time () > began + LONGEST_WAIT);
  fm_app_test_wait_for_frames ();
}

/* GTK cannot place a menu whose button slides off the screen, and no hand is quick enough to open
 * one while the layout is still moving. */
static gboolean
is_ready (GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget)))
    {
      if (!g_test_thorough ())
        fm_monkey_rest ();
      for (int i = 0; i < SETTLING_FRAMES; i++)
        fm_app_test_wait_for_frames ();
      if (!gtk_widget_get_mapped (widget) || !is_in_reach (widget))
        return FALSE;
    }
  return gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget);
}

void
fm_monkey_work_control (GRand *rand, gpointer root)
{
  g_autoptr (GtkWidget) menu = choose_widget (rand, root, is_menu);
  g_autoptr (GtkWidget) widget = choose_widget (rand, menu != NULL ? menu : root, is_control);

  if (menu != NULL && (widget == NULL || fm_monkey_roll (rand, 5) == 0))
    gtk_popover_popdown (GTK_POPOVER (menu));
  else if (widget != NULL)
    {
      log_deed (widget, GTK_IS_ACTIONABLE (widget)
                            ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget))
                            : gtk_widget_get_tooltip_text (widget));
      gtk_widget_grab_focus (widget);
      if (is_ready (widget))
        find_control (widget)->work (rand, widget);
    }
}

static void
use_shortcut (GRand *rand, GtkWidget *widget, GListModel *shortcuts)
{
  g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (
      shortcuts, fm_monkey_roll (rand, g_list_model_get_n_items (shortcuts)));
  GtkShortcutAction *action = shortcut != NULL ? gtk_shortcut_get_action (shortcut) : NULL;

  if (!GTK_IS_NAMED_ACTION (action))
    return;
  log_deed (widget, gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)));
  gtk_shortcut_action_activate (action, 0, widget, gtk_shortcut_get_arguments (shortcut));
}

static void
use_controller (GRand *rand, GtkWidget *widget, gpointer controller)
{
  const double x = g_rand_double (rand) * gtk_widget_get_width (widget);
  const double y = g_rand_double (rand) * gtk_widget_get_height (widget);
  const double reach = g_rand_boolean (rand) ? 0 : g_rand_double_range (rand, -400, 400);
  gboolean is_handled;

  log_deed (widget, G_OBJECT_TYPE_NAME (controller));
  if (GTK_IS_SHORTCUT_CONTROLLER (controller))
    use_shortcut (rand, widget, controller);
  else if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
    g_signal_emit_by_name (controller, "motion", x, y);
  else if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
    g_signal_emit_by_name (controller, "scroll", 0.0, reach / 20, &is_handled);
  else if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
    g_signal_emit_by_name (controller, "key-pressed", fm_monkey_choose (rand, keys), 0, 0,
                           &is_handled);
  else if (GTK_IS_GESTURE_CLICK (controller))
    g_signal_emit_by_name (controller, "pressed", 1, x, y);
  else if (GTK_IS_GESTURE_DRAG (controller))
    {
      g_signal_emit_by_name (controller, "drag-begin", x, y);
      g_signal_emit_by_name (controller, "drag-update", reach, reach / 4);
      g_signal_emit_by_name (controller, "drag-end", reach, reach / 4);
    }
}

static gboolean
takes_input (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = NULL;

  if (!is_ours (widget) || GTK_IS_WINDOW (widget))
    return FALSE;
  controllers = gtk_widget_observe_controllers (widget);
  return g_list_model_get_n_items (controllers) > 0;
}

void
fm_monkey_work_widget (GRand *rand, GtkWindow *window)
{
  g_autoptr (GtkWidget) menu = choose_widget (rand, window, is_menu);
  g_autoptr (GtkWidget) widget = choose_widget (rand, window, takes_input);

  if (menu != NULL || widget == NULL)
    {
      fm_monkey_work_control (rand, window);
      return;
    }

  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  g_autoptr (GObject) controller = g_list_model_get_item (
      controllers, fm_monkey_roll (rand, g_list_model_get_n_items (controllers)));
  use_controller (rand, widget, controller);
}
