/* Finding widgets as a user would: by what they say, among those on screen. */

#include "fm-app-test.h"

typedef gboolean (*MatchFunc) (GtkWidget *widget, gconstpointer wanted);

/* A stack hides its other pages by making them not child-visible. */
static GtkWidget *
search (GtkWidget *root, MatchFunc matches, gconstpointer wanted)
{
  GtkWidget *found = matches (root, wanted) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      found = search (child, matches, wanted);
  return found;
}

static gboolean
has_accessible_label (GtkWidget *widget, const char *name)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *mismatch = NULL;

  if (GTK_IS_LABEL (widget)
      || !gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  mismatch = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return mismatch == NULL;
}

static const char *
get_caption (GtkWidget *widget)
{
  if (ADW_IS_PREFERENCES_ROW (widget))
    return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget));
  if (GTK_IS_CHECK_BUTTON (widget))
    return gtk_check_button_get_label (GTK_CHECK_BUTTON (widget));
  return GTK_IS_BUTTON (widget) ? gtk_button_get_label (GTK_BUTTON (widget)) : NULL;
}

static gboolean
has_caption (GtkWidget *widget, const char *name)
{
  const char *caption = get_caption (widget);
  g_autoptr (GString) plain = g_string_new (caption);

  g_string_replace (plain, "_", "", 1);
  return caption != NULL && (g_str_equal (caption, name) || g_str_equal (plain->str, name));
}

static gboolean
has_name (GtkWidget *widget, gconstpointer name)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0
         || g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0
         || has_caption (widget, name) || has_accessible_label (widget, name);
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

static gboolean
says (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

gpointer
fm_app_test_try_find (gpointer root, const char *name)
{
  return search (root, has_name, name);
}

static gpointer
wait_for (gpointer root, MatchFunc matches, gconstpointer wanted, const char *what)
{
  const gint64 began = g_get_monotonic_time ();
  GtkWidget *found;

  while ((found = search (root, matches, wanted)) == NULL)
    fm_app_test_iterate (began, what);
  return found;
}

gpointer
fm_app_test_find (gpointer root, const char *name)
{
  return wait_for (root, has_name, name, name);
}

gpointer
fm_app_test_find_type (gpointer root, GType type)
{
  return wait_for (root, has_type, &type, g_type_name (type));
}

gboolean
fm_app_test_shows (gpointer root, const char *text)
{
  return search (root, says, text) != NULL;
}

static GtkWidget *
find_toplevel (MatchFunc matches, gconstpointer wanted)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (const GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data) && matches (link->data, wanted))
      return link->data;
  return NULL;
}

gpointer
fm_app_test_wait_for_dialog (GType type)
{
  fm_wait_until (find_toplevel (has_type, &type) != NULL);
  return find_toplevel (has_type, &type);
}

GtkWindow *
fm_app_test_find_dialog (gpointer parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_visible (link->data) && gtk_window_get_transient_for (link->data) == parent)
      return link->data;
  return NULL;
}

static gboolean
has_heading (GtkWidget *widget, gconstpointer heading)
{
  return ADW_IS_MESSAGE_DIALOG (widget)
         && g_str_equal (adw_message_dialog_get_heading (ADW_MESSAGE_DIALOG (widget)), heading);
}

void
fm_app_test_answer (const char *heading, const char *button)
{
  fm_wait_until (find_toplevel (has_heading, heading) != NULL);
  g_signal_emit_by_name (fm_app_test_find (find_toplevel (has_heading, heading), button),
                         "clicked");
}
