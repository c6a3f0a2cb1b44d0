#include "fm-form-test.h"

#include "fm-choice-field.h"
#include "fm-form-list.h"
#include "fm-form.h"
#include "fm-number-field.h"
#include "fm-switch-field.h"

static gpointer
try_find (FmAppTest *test, const char *path, GType type)
{
  g_autoptr (GPtrArray) parts =
      fm_part_list_all (fm_app_test_find_type (test->window, FM_TYPE_FORM));

  for (guint i = 0; i < parts->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (parts->pdata[i], type)
        && g_strcmp0 (fm_part_get_path (parts->pdata[i]), path) == 0)
      return parts->pdata[i];
  return NULL;
}

gpointer
fm_form_test_find (FmAppTest *test, const char *path, GType type)
{
  for (const gint64 began = g_get_monotonic_time (); try_find (test, path, type) == NULL;)
    fm_app_test_iterate (began, path);
  return try_find (test, path, type);
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  return gtk_widget_get_height (widget) > 0 && gtk_widget_compute_bounds (widget, viewport, &box)
         && box.origin.y > -box.size.height
         && box.origin.y < (float) gtk_widget_get_height (viewport);
}

/* A popover cannot point at what is off the screen, so the focus scrolls there first. */
static void
pop_up (GtkMenuButton *button)
{
  GtkWidget *widget = GTK_WIDGET (button);

  for (const gint64 began = g_get_monotonic_time (); !is_in_view (widget);)
    {
      gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
      gtk_widget_grab_focus (widget);
      fm_app_test_iterate (began, "a menu button to come into view");
    }
  gtk_menu_button_popup (button);
}

static void
press (GtkWidget *button)
{
  g_assert_true (gtk_widget_is_sensitive (button));
  if (GTK_IS_MENU_BUTTON (button))
    pop_up (GTK_MENU_BUTTON (button));
  else
    g_signal_emit_by_name (button, "clicked");
}

static GtkWidget *
find_menu_item (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM)
    return fm_app_test_shows (widget, text) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_visible (child) ? find_menu_item (child, text) : NULL;
  return found;
}

void
fm_form_test_click (gpointer root, const char *name)
{
  GtkWidget *item = find_menu_item (root, name);

  press (item != NULL ? item : fm_app_test_find (root, name));
}

static void
retype (GtkTextBuffer *buffer, const char *text)
{
  gtk_text_buffer_delete_selection (buffer, TRUE, TRUE);
  gtk_text_buffer_insert_interactive_at_cursor (buffer, text, -1, TRUE);
}

void
fm_form_test_begin_typing (FmAppTest *test, const char *path, const char *text)
{
  GtkWidget *input;

  g_assert_true (gtk_widget_grab_focus (fm_form_test_find (test, path, FM_TYPE_TYPED_FIELD)));
  input = gtk_window_get_focus (GTK_WINDOW (test->window));
  if (GTK_IS_TEXT_VIEW (input))
    retype (gtk_text_view_get_buffer (GTK_TEXT_VIEW (input)), text);
  else
    gtk_editable_set_text (GTK_EDITABLE (input), text);
}

void
fm_form_test_type (FmAppTest *test, const char *path, const char *text)
{
  GtkWidget *input;

  fm_form_test_begin_typing (test, path, text);
  input = gtk_window_get_focus (GTK_WINDOW (test->window));
  if (GTK_IS_TEXT_VIEW (input))
    fm_typed_field_commit_focused (input);
  else
    g_signal_emit_by_name (input, "activate");
}

char *
fm_form_test_read (FmAppTest *test, const char *path)
{
  return fm_typed_field_dup_typed (fm_form_test_find (test, path, FM_TYPE_TYPED_FIELD));
}

/* A table's narrow cell has no buttons, and steps by the arrow keys. */
void
fm_form_test_step (FmAppTest *test, const char *path, int by)
{
  GtkWidget *field = fm_form_test_find (test, path, FM_TYPE_NUMBER_FIELD);
  GtkWidget *button = fm_app_test_try_find (field, by > 0 ? "More" : "Fewer");

  for (int i = 0; i < ABS (by); i++)
    if (button != NULL)
      press (button);
    else
      gtk_widget_activate_action (field, "number.step", "i", by > 0 ? 1 : -1);
}

void
fm_form_test_flip (FmAppTest *test, const char *path)
{
  GtkSwitch *toggle =
      fm_app_test_find_type (fm_form_test_find (test, path, FM_TYPE_SWITCH_FIELD), GTK_TYPE_SWITCH);

  gtk_switch_set_active (toggle, !gtk_switch_get_active (toggle));
}

static GtkWidget *
find_choice (FmAppTest *test, const char *path, const char *label)
{
  GtkMenuButton *button = fm_app_test_find_type (
      fm_form_test_find (test, path, FM_TYPE_CHOICE_FIELD), GTK_TYPE_MENU_BUTTON);

  pop_up (button);
  return fm_app_test_find (gtk_menu_button_get_popover (button), label);
}

void
fm_form_test_pick (FmAppTest *test, const char *path, const char *label)
{
  press (find_choice (test, path, label));
}

void
fm_form_test_tick (FmAppTest *test, const char *path, const char *label)
{
  GtkWidget *check = gtk_widget_get_next_sibling (find_choice (test, path, label));

  g_assert_true (gtk_widget_get_visible (check));
  gtk_widget_activate (check);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (check, GTK_TYPE_POPOVER)));
}

void
fm_form_test_open (FmAppTest *test, const char *row)
{
  FmFormRow *widget = fm_form_test_find (test, row, FM_TYPE_FORM_ROW);

  if (!fm_form_row_get_open (widget))
    fm_form_test_click (widget, "Details");
}

static gboolean
has_focus_in_item (FmAppTest *test, GtkWidget *list)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (test->window));
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, FM_TYPE_FORM_ROW) : NULL;

  return row != NULL && gtk_widget_is_ancestor (row, list);
}

void
fm_form_test_add (FmAppTest *test, const char *list, const char *button, const char *choice)
{
  GtkWidget *part = fm_form_test_find (test, list, FM_TYPE_FORM_LIST);
  GtkWidget *widget = fm_app_test_find (part, button);

  gtk_widget_grab_focus (widget);
  press (widget);
  if (choice != NULL)
    fm_form_test_click (widget, choice);
  fm_wait_until (has_focus_in_item (test, part));
}

void
fm_form_test_remove (FmAppTest *test, const char *row)
{
  GtkWidget *widget = fm_form_test_find (test, row, FM_TYPE_FORM_ROW);

  /* These have no details, but a button of their own. */
  if (g_str_has_prefix (row, "places") || g_str_has_prefix (row, "routes"))
    {
      fm_form_test_click (widget, *row == 'p' ? "Remove Place" : "Remove Route");
      return;
    }
  fm_form_test_open (test, row);
  fm_form_test_click (widget, "Remove");
}

void
fm_form_test_assert_has (FmAppTest *test, const char *expected)
{
  g_autofree char *text = fm_document_dup_text (test->document);

  if (strstr (text, expected) == NULL)
    g_error ("“%s” is not in:\n%s", expected, text);
}
