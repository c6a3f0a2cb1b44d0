#include "config.h"

#include <glib/gi18n.h>

#include "fm-class-list.h"
#include "fm-grade-look.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_NAME 80

struct _FmClassList
{
  GtkBox parent_instance;

  GPtrArray *marks;
  GPtrArray *bound; /* of GtkListItem */

  GtkLabel *total;
  GtkLabel *tally;
  GtkWidget *view;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (FmClassList, fm_class_list, GTK_TYPE_BOX)

static guint selected_signal;
static guint activated_signal;

char *
fm_response_write_name (const FmResponse *response, guint index)
{
  return *response->name != '\0' ? fm_shorten (response->name, MAX_NAME)
                                 : g_strdup_printf (_ ("Response %u"), index + 1);
}

static void
setup_cb (FmClassList *self, GtkListItem *item)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 9, NULL);

  gtk_box_append (row, g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "css-classes",
                                     (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
fill_row (FmClassList *self, GtkListItem *item)
{
  const FmMark *mark = self->marks->pdata[gtk_list_item_get_position (item)];
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *name = gtk_widget_get_next_sibling (icon);
  const gboolean is_blank = mark->grade == FM_GRADE_INCOMPLETE && mark->crossings == 0;
  g_autofree char *verdict = mark->step > 0 ? g_strdup_printf (_ ("Illegal step %u"), mark->step)
                                            : fm_mark_write_heading (mark);

  fm_image_show_mark (GTK_IMAGE (icon), mark);
  gtk_label_set_text (GTK_LABEL (name),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (name)),
                      is_blank ? _ ("No moves") : verdict);
}

static void
bind_cb (FmClassList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  fill_row (self, item);
}

static void
unbind_cb (FmClassList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
selected_cb (FmClassList *self)
{
  const guint index = gtk_single_selection_get_selected (self->selection);

  if (index != GTK_INVALID_LIST_POSITION)
    g_signal_emit (self, selected_signal, 0, index);
}

static void
activate_cb (FmClassList *self)
{
  g_signal_emit (self, activated_signal, 0);
}

static void
show_tally (FmClassList *self)
{
  static const char *const words[] = { N_ ("optimal"), N_ ("valid"), N_ ("incomplete"),
                                       N_ ("illegal"), N_ ("unreadable") };
  const guint n_marks = self->marks->len;
  g_autofree char *total = g_strdup_printf (ngettext ("%u answer", "%u answers", n_marks), n_marks);
  g_autoptr (GString) text = g_string_new (NULL);
  guint tally[G_N_ELEMENTS (words)] = { 0 };

  for (guint i = 0; i < n_marks; i++)
    tally[((const FmMark *) self->marks->pdata[i])->grade]++;
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (tally[i] > 0)
      g_string_append_printf (text, "%s%u\u00A0%s", text->len > 0 ? ", " : "", tally[i],
                              _ (words[i]));
  gtk_label_set_text (self->total, total);
  gtk_label_set_text (self->tally, text->str);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.next-unclear",
                                 tally[FM_GRADE_UNREADABLE] > 0);
}

void
fm_class_list_set_marks (FmClassList *self, GPtrArray *marks)
{
  g_clear_pointer (&self->marks, g_ptr_array_unref);
  self->marks = g_ptr_array_ref (marks);
  for (guint i = 0; i < self->bound->len; i++)
    fill_row (self, self->bound->pdata[i]);
  show_tally (self);
}

void
fm_class_list_show (FmClassList *self, const GPtrArray *responses, GPtrArray *marks)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < responses->len; i++)
    gtk_string_list_take (names, fm_response_write_name (responses->pdata[i], i));
  gtk_single_selection_set_model (self->selection, NULL);
  fm_class_list_set_marks (self, marks);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (names));
}

void
fm_class_list_select (FmClassList *self, guint index)
{
  gtk_single_selection_set_selected (self->selection, index);
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", index);
}

static void
next_unclear_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FmClassList *self = FM_CLASS_LIST (widget);
  const guint selected = gtk_single_selection_get_selected (self->selection);

  for (guint i = 1; i <= self->marks->len; i++)
    {
      const guint index = (selected + i) % self->marks->len;

      if (((const FmMark *) self->marks->pdata[index])->grade == FM_GRADE_UNREADABLE)
        {
          fm_class_list_select (self, index);
          activate_cb (self);
          return;
        }
    }
}

static void
fm_class_list_finalize (GObject *object)
{
  FmClassList *self = FM_CLASS_LIST (object);

  g_clear_pointer (&self->marks, g_ptr_array_unref);
  g_ptr_array_unref (self->bound);
  G_OBJECT_CLASS (fm_class_list_parent_class)->finalize (object);
}

static void
fm_class_list_class_init (FmClassListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_class_list_finalize;
  selected_signal = g_signal_new ("selected", FM_TYPE_CLASS_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  activated_signal = g_signal_new ("activated", FM_TYPE_CLASS_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-class-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FmClassList, total);
  gtk_widget_class_bind_template_child (widget_class, FmClassList, tally);
  gtk_widget_class_bind_template_child (widget_class, FmClassList, view);
  gtk_widget_class_bind_template_child (widget_class, FmClassList, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_install_action (widget_class, "class.next-unclear", NULL, next_unclear_cb);
}

static void
fm_class_list_init (FmClassList *self)
{
  self->bound = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.next-unclear", FALSE);
}
