#include "config.h"

#include <glib/gi18n.h>

#include "fm-answer-pane.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"
#include "fm-verify-dialog.h"

#define KEPT_TEXT "fm-verify-dialog-text"
#define KEPT_CHOICES "fm-verify-dialog-choices"
#define MAX_TITLE 400

struct _FmVerifyDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace; /* which the pane keeps alive */
  AdwWindowTitle *window_title;
  FmAnswerPane *pane;
};

G_DEFINE_FINAL_TYPE (FmVerifyDialog, fm_verify_dialog, ADW_TYPE_WINDOW)

static void
show_title (FmVerifyDialog *self)
{
  g_autofree char *title =
      fm_shorten (fm_workspace_get_query (self->workspace)->puzzle->title, MAX_TITLE);

  adw_window_title_set_subtitle (self->window_title, title);
}

static void
edited_cb (FmVerifyDialog *self)
{
  GObject *keeper = G_OBJECT (self->workspace);
  GArray *choices = fm_answer_pane_get_choices (self->pane);

  g_object_set_data_full (keeper, KEPT_TEXT, fm_answer_pane_dup_text (self->pane), g_free);
  g_object_set_data_full (keeper, KEPT_CHOICES, choices != NULL ? g_array_ref (choices) : NULL,
                          (GDestroyNotify) g_array_unref);
}

/* The dialog would cover the scene, so it closes and leaves its verdict in a toast. */
static void
played_cb (FmVerifyDialog *self, const char *verdict)
{
  fm_workspace_tell (self->workspace, verdict, _ ("Edit Answer"), "win.check-answer");
  gtk_window_close (GTK_WINDOW (self));
}

static void
fm_verify_dialog_class_init (FmVerifyDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FM_TYPE_ANSWER_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-verify-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, FmVerifyDialog, pane);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, played_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_verify_dialog_init (FmVerifyDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_verify_dialog_new (FmWorkspace *workspace)
{
  FmVerifyDialog *self = g_object_new (FM_TYPE_VERIFY_DIALOG, NULL);
  const char *kept = g_object_get_data (G_OBJECT (workspace), KEPT_TEXT);

  self->workspace = workspace;
  fm_answer_pane_set_workspace (self->pane, workspace);
  fm_answer_pane_show (self->pane, kept != NULL ? kept : "",
                       g_object_get_data (G_OBJECT (workspace), KEPT_CHOICES), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
  fm_follow (self, show_title, workspace, "notify::query");
  show_title (self);
  return GTK_WIDGET (self);
}
