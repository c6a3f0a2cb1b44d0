#include "fm-choice-list.h"

#include "fm-toolkit.h"

#define MAX_ROWS 24
#define SEARCH_FROM 14

struct _FmChoiceList
{
  GtkPopover parent_instance;

  FmChoiceField *field;
  GStrv choices;
  gboolean is_updating;
  GtkEditable *search;
  GtkBox *rows;
  GtkWidget *more;
  GtkWidget *hint;
};

G_DEFINE_FINAL_TYPE (FmChoiceList, fm_choice_list, GTK_TYPE_POPOVER)

/* A row is a button and then a check box; the button holds a picture, a label and a tick. */
static GtkWidget *
get_button (GtkWidget *row)
{
  return gtk_widget_get_first_child (row);
}

static GtkWidget *
get_content (GtkWidget *row)
{
  return gtk_button_get_child (GTK_BUTTON (get_button (row)));
}

static GVariant *
get_choice (GtkWidget *row)
{
  return gtk_actionable_get_action_target_value (GTK_ACTIONABLE (get_button (row)));
}

void
fm_choice_list_update (FmChoiceList *self)
{
  self->is_updating = TRUE;
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      GtkWidget *check = gtk_widget_get_last_child (row);
      const gboolean is_chosen =
          fm_choice_field_is_chosen (self->field, g_variant_get_string (get_choice (row), NULL));

      gtk_check_button_set_active (GTK_CHECK_BUTTON (check), is_chosen);
      gtk_widget_set_visible (gtk_widget_get_last_child (get_content (row)),
                              is_chosen && !gtk_widget_get_visible (check));
    }
  self->is_updating = FALSE;
}

static void
toggled_cb (FmChoiceList *self, GtkWidget *check)
{
  if (self->is_updating)
    return;
  gtk_widget_activate_action_variant (check, "choice.toggle",
                                      get_choice (gtk_widget_get_parent (check)));
  fm_choice_list_update (self);
}

static void
show_picture (FmChoiceList *self, GtkImage *image, const char *choice)
{
  FmPart *part = FM_PART (self->field);
  const char *owned = fm_name_skip_own (choice);
  const FmDeclaration *actor =
      fm_name_index_find (fm_part_get_names (part), FM_KIND_ACTOR, owned != NULL ? owned : choice);
  g_autofree char *path = actor != NULL ? g_path_get_dirname (actor->path) : NULL;

  if (path != NULL)
    gtk_image_set_from_paintable (image,
                                  fm_form_model_get_actor_icon (fm_part_get_model (part), path));
  gtk_widget_set_visible (GTK_WIDGET (image),
                          (fm_part_get_schema (part)->refers & FM_KIND_ACTOR) != 0);
}

static void
add_row (FmChoiceList *self, const char *choice, const char *label)
{
  GtkWidget *row = fm_part_load_layout ("choice");
  GtkWidget *image = gtk_widget_get_first_child (get_content (row));
  GtkWidget *check = gtk_widget_get_last_child (row);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (get_button (row)), "s", choice);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (get_button (row)), "choice.pick");
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_next_sibling (image)), label);
  show_picture (self, GTK_IMAGE (image), choice);
  gtk_widget_set_visible (check, fm_choice_field_is_multiple (self->field) && *choice != '\0');
  fm_widget_set_accessible_label (get_button (row), label);
  fm_widget_set_accessible_label (check, label);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (toggled_cb), self);
  gtk_box_append (self->rows, row);
}

static void
search_changed_cb (FmChoiceList *self)
{
  const char *sought = gtk_editable_get_text (self->search);
  guint n_matches = 0;

  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (self->rows))) != NULL;)
    gtk_box_remove (self->rows, row);
  for (guint i = 0; self->choices[i] != NULL && n_matches <= MAX_ROWS; i++)
    {
      g_autofree char *label = fm_choice_field_describe (self->field, self->choices[i]);

      if (g_str_match_string (sought, label, TRUE) && ++n_matches <= MAX_ROWS)
        add_row (self, self->choices[i], label);
    }
  gtk_widget_set_visible (self->more, n_matches > MAX_ROWS);
  fm_choice_list_update (self);
}

static void
search_activated_cb (FmChoiceList *self)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  if (first != NULL)
    gtk_widget_activate (get_button (first));
}

static void
fm_choice_list_finalize (GObject *object)
{
  g_strfreev (FM_CHOICE_LIST (object)->choices);
  G_OBJECT_CLASS (fm_choice_list_parent_class)->finalize (object);
}

static void
fm_choice_list_class_init (FmChoiceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_choice_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-choice-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FmChoiceList, search);
  gtk_widget_class_bind_template_child (widget_class, FmChoiceList, rows);
  gtk_widget_class_bind_template_child (widget_class, FmChoiceList, more);
  gtk_widget_class_bind_template_child (widget_class, FmChoiceList, hint);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
}

static void
fm_choice_list_init (FmChoiceList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_choice_list_new (FmChoiceField *field)
{
  FmChoiceList *self = g_object_new (FM_TYPE_CHOICE_LIST, NULL);

  self->field = field;
  self->choices = fm_choice_field_list (field);
  gtk_widget_set_visible (GTK_WIDGET (self->search), g_strv_length (self->choices) >= SEARCH_FROM);
  gtk_widget_set_visible (self->hint, fm_choice_field_is_multiple (field));
  search_changed_cb (self);
  return GTK_WIDGET (self);
}
