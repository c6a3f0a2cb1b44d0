#include "config.h"

#include <glib/gi18n.h>

#include "fm-addition.h"
#include "fm-choice-field.h"
#include "fm-edit-names.h"
#include "fm-field.h"
#include "fm-form-list.h"
#include "fm-refusal.h"
#include "fm-scrolling.h"
#include "fm-sprite-grid.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

#define PAGE_SIZE 12
#define MIN_PLACES 2

struct _FmFormList
{
  FmPart parent_instance;

  char *layout;
  char *chooser;
  GPtrArray *rows; /* of the page, which the box owns */
  guint n_items;
  guint first; /* item of the page */

  GtkBox *heading;
  GtkLabel *title;
  GtkWidget *button;
  GtkLabel *hint;
  GtkBox *box;
  GtkWidget *pager;
  GtkLabel *position;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (FmFormList, fm_form_list, FM_TYPE_PART)

enum
{
  PROP_LAYOUT = 1,
  PROP_CHOOSER,
  PROP_HINT,
  PROP_BUTTON,
};

static gboolean
is_places (FmFormList *self)
{
  return g_str_equal (fm_part_get_path (FM_PART (self)), "places");
}

static guint
count_items (FmFormList *self)
{
  const guint count =
      fm_field_count (fm_part_get_outline (FM_PART (self)), fm_part_get_path (FM_PART (self)));

  return count == 0 && is_places (self) ? MIN_PLACES : count;
}

static const char *
choose_layout (FmFormList *self, guint item)
{
  FmPart *part = FM_PART (self);
  const FmNode *list = fm_field_find (fm_part_get_outline (part), fm_part_get_path (part));

  if (g_str_equal (fm_part_get_path (part), "actors")
      && fm_section_choose (&fm_actor_section, fm_node_get_item (list, item)) == &fm_party_section)
    return "party-row";
  return self->layout;
}

static void
remove_row (FmFormList *self, guint index)
{
  gtk_box_remove (self->box, g_ptr_array_steal_index (self->rows, index));
}

/* A row is named after its layout. */
static void
insert_row (FmFormList *self, guint index, const char *layout)
{
  GtkWidget *row = fm_part_load_layout (layout);

  gtk_widget_set_name (row, layout);
  gtk_box_insert_child_after (self->box, row, index > 0 ? self->rows->pdata[index - 1] : NULL);
  g_ptr_array_insert (self->rows, (int) index, row);
}

/* On its name, or on the first word of a rule that can be changed. */
static void
focus_row (GtkWidget *row)
{
  g_autoptr (GPtrArray) parts = fm_part_list_all (row);

  for (guint i = 0; i < parts->len; i++)
    if ((FM_IS_TYPED_FIELD (parts->pdata[i]) || FM_IS_CHOICE_FIELD (parts->pdata[i]))
        && gtk_widget_grab_focus (parts->pdata[i]))
      return;
}

static void
update_rows (FmFormList *self, guint n_rows)
{
  while (self->rows->len > n_rows)
    remove_row (self, self->rows->len - 1);
  for (guint i = 0; i < n_rows; i++)
    {
      const char *layout = choose_layout (self, self->first + i);
      g_autofree char *key = g_strdup_printf ("%u", self->first + i);

      if (i == self->rows->len)
        insert_row (self, i, layout);
      else if (!g_str_equal (gtk_widget_get_name (self->rows->pdata[i]), layout))
        {
          remove_row (self, i);
          insert_row (self, i, layout);
        }
      fm_part_set_key (self->rows->pdata[i], key);
    }
}

static void
update_pager (FmFormList *self, guint end)
{
  /* Translators: a page of a list, such as "13–24 of 100". */
  g_autofree char *position =
      g_strdup_printf (_ ("%u–%u of %u"), self->first + 1, end, self->n_items);

  gtk_label_set_label (self->position, position);
  gtk_widget_set_visible (self->pager, self->n_items > PAGE_SIZE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "list.previous-page", self->first > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "list.next-page", end < self->n_items);
}

static void
turn_to (FmFormList *self, guint item)
{
  const guint first = item - item % PAGE_SIZE;

  if (first != self->first)
    fm_part_reset_all (GTK_WIDGET (self->box));
  self->first = first;
}

static void
fm_form_list_refresh (FmPart *part)
{
  FmFormList *self = FM_FORM_LIST (part);
  guint end;

  self->n_items = count_items (self);
  self->first = MIN (self->first, (MAX (self->n_items, 1) - 1) / PAGE_SIZE * PAGE_SIZE);
  end = MIN (self->first + PAGE_SIZE, self->n_items);
  update_rows (self, end - self->first);
  update_pager (self, end);
  gtk_label_set_label (self->title, fm_part_get_label (part));
  gtk_widget_set_visible (GTK_WIDGET (self->box), self->n_items > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->hint),
                          self->n_items == 0 && *gtk_label_get_label (self->hint) != '\0');
  gtk_widget_set_sensitive (self->button, !is_places (self) || self->n_items < FM_MAX_PLACES);
}

static void
fm_form_list_reset (FmPart *part)
{
  FM_FORM_LIST (part)->first = 0;
}

FmFormList *
fm_form_list_of (FmFormRow *row)
{
  return FM_FORM_LIST (gtk_widget_get_ancestor (GTK_WIDGET (row), FM_TYPE_FORM_LIST));
}

static guint
get_item (FmFormList *self, FmFormRow *row)
{
  guint index = 0;

  g_ptr_array_find (self->rows, row, &index);
  return self->first + index;
}

/* Whether the user is being asked first, since going to @item would turn the page. */
static gboolean
asks_before_turning (FmFormList *self, guint item, GtkWidget *widget, const char *action,
                     GVariant *parameter)
{
  return item - self->first >= PAGE_SIZE
         && fm_refusal_holds_back (GTK_WIDGET (self->box), widget, action, parameter);
}

gboolean
fm_form_list_can_move (FmFormList *self, FmFormRow *row, int by)
{
  return get_item (self, row) + by < self->n_items;
}

/* The row goes with its item, and so keeps the focus and stays open. */
void
fm_form_list_move (FmFormList *self, FmFormRow *row, int by)
{
  g_autoptr (FmEdit) edit = NULL;
  const guint from = get_item (self, row);
  const guint to = from + by;
  guint index;

  if (asks_before_turning (self, to, GTK_WIDGET (row), by < 0 ? "row.move-up" : "row.move-down",
                           NULL))
    return;
  edit = fm_part_begin_edit (FM_PART (self));
  if (is_places (self))
    fm_edit_declare_places (edit);
  fm_edit_move (edit, fm_part_get_path (FM_PART (self)), from, to);

  g_ptr_array_remove (self->rows, row);
  self->first = to - to % PAGE_SIZE;
  index = MIN (to - self->first, self->rows->len);
  g_ptr_array_insert (self->rows, (int) index, row);
  gtk_box_reorder_child_after (self->box, GTK_WIDGET (row),
                               index > 0 ? self->rows->pdata[index - 1] : NULL);
  fm_scrolling_reveal (GTK_WIDGET (row));
  fm_part_apply (FM_PART (self), edit);
}

gboolean
fm_form_list_can_remove (FmFormList *self)
{
  return !is_places (self) || self->n_items > MIN_PLACES;
}

void
fm_form_list_remove (FmFormList *self, FmFormRow *row, const FmEdit *edit)
{
  gtk_widget_grab_focus (self->button);
  remove_row (self, get_item (self, row) - self->first);
  fm_part_apply (FM_PART (self), edit);
}

static void
show_item (FmFormList *self, guint item)
{
  turn_to (self, item);
  fm_form_model_refresh (fm_part_get_model (FM_PART (self)));
  if (item - self->first >= self->rows->len)
    return;
  focus_row (self->rows->pdata[item - self->first]);
  fm_scrolling_reveal (self->rows->pdata[item - self->first]);
}

static void
add_cb (GtkWidget *widget, const char *action, GVariant *recipe)
{
  FmFormList *self = FM_FORM_LIST (widget);
  FmPart *part = FM_PART (widget);
  g_autoptr (FmEdit) edit = NULL;
  guint item;

  if (GTK_IS_MENU_BUTTON (self->button))
    gtk_menu_button_popdown (GTK_MENU_BUTTON (self->button));
  fm_typed_field_commit_focused (widget);
  if (asks_before_turning (self, self->n_items, widget, action, recipe))
    return;
  edit = fm_part_begin_edit (part);
  item = fm_addition_make (edit, fm_part_get_path (part), g_variant_get_string (recipe, NULL));
  if (fm_part_apply (part, edit))
    show_item (self, item);
}

static void
turn_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FmFormList *self = FM_FORM_LIST (widget);
  const guint item =
      g_str_equal (action, "list.next-page") ? self->first + PAGE_SIZE : self->first - PAGE_SIZE;

  if (asks_before_turning (self, item, widget, action, NULL))
    return;
  turn_to (self, item);
  fm_form_model_refresh (fm_part_get_model (FM_PART (self)));
}

static void
create_popover_cb (GtkMenuButton *button, gpointer data)
{
  FmFormList *self = data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (
        button, fm_sprite_grid_new_popover (data, self->chooser, "list.add", "sprite:"));
}

static void
fm_form_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmFormList *self = FM_FORM_LIST (object);

  if (id == PROP_LAYOUT)
    self->layout = g_value_dup_string (value);
  else if (id == PROP_CHOOSER)
    self->chooser = g_value_dup_string (value);
  else if (id == PROP_HINT)
    gtk_label_set_label (self->hint, g_value_get_string (value));
  else
    {
      self->button = g_value_get_object (value);
      gtk_box_append (self->heading, self->button);
      if (self->chooser != NULL)
        gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->button), create_popover_cb,
                                               self, NULL);
    }
}

static void
fm_form_list_finalize (GObject *object)
{
  FmFormList *self = FM_FORM_LIST (object);

  g_ptr_array_unref (self->rows);
  g_free (self->layout);
  g_free (self->chooser);
  G_OBJECT_CLASS (fm_form_list_parent_class)->finalize (object);
}

static void
fm_form_list_class_init (FmFormListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = fm_form_list_set_property;
  object_class->finalize = fm_form_list_finalize;
  FM_PART_CLASS (klass)->refresh = fm_form_list_refresh;
  FM_PART_CLASS (klass)->reset = fm_form_list_reset;

  g_object_class_install_property (
      object_class, PROP_LAYOUT, g_param_spec_string ("layout", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_CHOOSER,
      g_param_spec_string ("chooser", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  g_object_class_install_property (object_class, PROP_HINT,
                                   g_param_spec_string ("hint", NULL, NULL, "", FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_BUTTON,
      g_param_spec_object ("button", NULL, NULL, GTK_TYPE_WIDGET, FM_CHILD_PARAM));

  gtk_widget_class_install_action (widget_class, "list.add", "s", add_cb);
  gtk_widget_class_install_action (widget_class, "list.previous-page", NULL, turn_cb);
  gtk_widget_class_install_action (widget_class, "list.next-page", NULL, turn_cb);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-form-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FmFormList, heading);
  gtk_widget_class_bind_template_child (widget_class, FmFormList, title);
  gtk_widget_class_bind_template_child (widget_class, FmFormList, hint);
  gtk_widget_class_bind_template_child (widget_class, FmFormList, box);
  gtk_widget_class_bind_template_child (widget_class, FmFormList, pager);
  gtk_widget_class_bind_template_child (widget_class, FmFormList, position);
  gtk_widget_class_bind_template_child (widget_class, FmFormList, message);
}

static void
fm_form_list_init (FmFormList *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_part_set_message_label (FM_PART (self), self->message);
}
