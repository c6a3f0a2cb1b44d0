#include "fm-form.h"

#include "fm-change-sentence.h"
#include "fm-choice-field.h"
#include "fm-form-cells.h"
#include "fm-form-line.h"
#include "fm-form-list.h"
#include "fm-form-note.h"
#include "fm-form-problems.h"
#include "fm-long-field.h"
#include "fm-menus.h"
#include "fm-number-field.h"
#include "fm-picture-field.h"
#include "fm-refusal.h"
#include "fm-rule-sentence.h"
#include "fm-scrolling.h"
#include "fm-switch-field.h"
#include "fm-text-field.h"
#include "fm-toolkit.h"
#include "fm-wrap-box.h"

#define WIDE 600

struct _FmForm
{
  FmPart parent_instance;

  FmFormModel *model;
  GtkWidget *notice;
  GtkLabel *message;
  AdwStatusPage *unreadable;
  GtkScrolledWindow *scroller;
  guint resize_id;
};

G_DEFINE_FINAL_TYPE (FmForm, fm_form, FM_TYPE_PART)

static void
refresh_cb (gpointer form)
{
  FmForm *self = form;
  FmDocument *document = self->model->document;
  const GPtrArray *problems = fm_document_get_problems (document);
  const gboolean is_unreadable = fm_document_get_outline (document) == NULL && problems->len > 0;

  gtk_widget_set_visible (GTK_WIDGET (self->unreadable), is_unreadable);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), !is_unreadable);
  fm_part_refresh_all (GTK_WIDGET (self), self->model, "");
  fm_form_problems_show (GTK_WIDGET (self), self->model);
  gtk_widget_set_visible (self->notice,
                          !is_unreadable && gtk_widget_get_visible (GTK_WIDGET (self->message)));
  if (is_unreadable)
    {
      const FmProblem *problem = problems->pdata[0];
      g_autofree char *markup = g_markup_escape_text (problem->message, -1);

      adw_status_page_set_description (self->unreadable, markup);
    }
}

/* A form that is out of sight catches up when it is shown. */
static void
changed_cb (FmForm *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    fm_form_model_refresh (self->model);
}

/* A text view asks for a new size during its first allocation. Unless everything around it is being
 * allocated too, GTK leaves that frame undrawn. */
static void
mapped_cb (FmForm *self)
{
  gtk_widget_queue_resize (GTK_WIDGET (self));
  fm_form_model_refresh (self->model);
}

static void
resize (gpointer form)
{
  FmForm *self = form;
  const int width = gtk_widget_get_width (form);

  self->resize_id = 0;
  fm_widget_set_css_class (self, "wide", width >= WIDE);
  if (fm_form_model_set_width (self->model, width))
    changed_cb (self);
}

/* Nothing may change its size while it is being allocated. */
static void
resized_cb (FmForm *self)
{
  if (self->resize_id == 0)
    self->resize_id = g_timeout_add_once (0, resize, self);
}

void
fm_form_show_actor (FmForm *self, const char *path)
{
  g_autoptr (GPtrArray) parts = NULL;

  fm_form_model_refresh (self->model);
  parts = fm_part_list_all (GTK_WIDGET (self));
  for (guint i = 0; i < parts->len; i++)
    if (FM_IS_FORM_LIST (parts->pdata[i])
        && g_str_equal (fm_part_get_path (parts->pdata[i]), "actors"))
      fm_form_list_select (parts->pdata[i], path);
}

static void
replaced_cb (FmForm *self)
{
  fm_jobs_drop (fm_workspace_get_jobs (self->model->workspace), NULL, self);
  fm_form_model_reset (self->model);
  fm_widget_close_menus (self);
  fm_part_reset_all (gtk_scrolled_window_get_child (self->scroller));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

AdwMessageDialog *
fm_form_ask_about_refused (FmForm *self)
{
  return fm_refusal_ask (gtk_scrolled_window_get_child (self->scroller));
}

static void
fm_form_finalize (GObject *object)
{
  g_clear_handle_id (&FM_FORM (object)->resize_id, g_source_remove);
  fm_form_model_free (FM_FORM (object)->model);
  G_OBJECT_CLASS (fm_form_parent_class)->finalize (object);
}

static void
fm_form_class_init (FmFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType used_by_layouts[] = {
    FM_TYPE_CHOICE_FIELD, FM_TYPE_FORM_LINE,       FM_TYPE_FORM_LIST,     FM_TYPE_FORM_ROW,
    FM_TYPE_LONG_FIELD,   FM_TYPE_NUMBER_FIELD,    FM_TYPE_PICTURE_FIELD, FM_TYPE_RULE_SENTENCE,
    FM_TYPE_SWITCH_FIELD, FM_TYPE_TEXT_FIELD,      FM_TYPE_FORM_CELLS,    FM_TYPE_FORM_NOTE,
    FM_TYPE_WRAP_BOX,     FM_TYPE_CHANGE_SENTENCE,
  };

  for (guint i = 0; i < G_N_ELEMENTS (used_by_layouts); i++)
    g_type_ensure (used_by_layouts[i]);
  G_OBJECT_CLASS (klass)->finalize = fm_form_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-form.ui");
  gtk_widget_class_bind_template_child (widget_class, FmForm, notice);
  gtk_widget_class_bind_template_child (widget_class, FmForm, message);
  gtk_widget_class_bind_template_child (widget_class, FmForm, unreadable);
  gtk_widget_class_bind_template_child (widget_class, FmForm, scroller);
}

static void
fm_form_init (FmForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_part_set_message_label (FM_PART (self), self->message);
  fm_scrolling_follow_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller)));
}

GtkWidget *
fm_form_new (FmWorkspace *workspace)
{
  FmForm *self = g_object_new (FM_TYPE_FORM, "key", "", NULL);
  FmDocument *document = fm_workspace_get_document (workspace);

  self->model = fm_form_model_new (workspace, refresh_cb, self);
  fm_follow (self, changed_cb, document, "changed");
  fm_follow (self, changed_cb, workspace, "notify::analysis");
  fm_follow (self, resized_cb, gtk_scrolled_window_get_hadjustment (self->scroller),
             "notify::page-size");
  fm_follow (self, replaced_cb, document, "replaced");
  g_signal_connect_after (self, "map", G_CALLBACK (mapped_cb), NULL);
  return GTK_WIDGET (self);
}
