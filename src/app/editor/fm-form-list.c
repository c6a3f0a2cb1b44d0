#include "config.h"

#include <glib/gi18n.h>

#include "fm-addition.h"
#include "fm-choice-field.h"
#include "fm-edit-items.h"
#include "fm-field.h"
#include "fm-form-list.h"
#include "fm-list-kinds.h"
#include "fm-refusal.h"
#include "fm-scrolling.h"
#include "fm-sprite-grid.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

#define PAGE_SIZE 12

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
  PROP_EXTRA,
  PROP_BUTTON,
};

static const char *
get_path (FmFormList *self)
{
  return fm_part_get_path (FM_PART (self));
}

static const FmListKind *
get_kind (FmFormList *self)
{
  return fm_list_kind_lookup (get_path (self));
}

static gboolean
is_implied (FmFormList *self)
{
  return get_kind (self)->count_implied != NULL
         && fm_field_count (fm_part_get_outline (FM_PART (self)), get_path (self)) == 0;
}

static guint
count_items (FmFormList *self)
{
  const FmOutline *outline = fm_part_get_outline (FM_PART (self));

  return is_implied (self) ? get_kind (self)->count_implied (outline)
                           : fm_field_count (outline, get_path (self));
}

/* A puzzle's only boat is no item of `boats`. */
static char *
make_key (FmFormList *self, guint item)
{
  return g_str_equal (get_path (self), "boats") && is_implied (self) ? g_strdup ("/boat")
                                                                     : g_strdup_printf ("%u", item);
}

static const char *
get_title (FmFormList *self)
{
  if (g_str_equal (get_path (self), "boats") && self->n_items == 1)
    return fm_form_words_get_travel (fm_part_get_outline (FM_PART (self))).vessel;
  return fm_part_get_label (FM_PART (self));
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
      g_autofree char *key = make_key (self, self->first + i);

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
  gtk_label_set_label (self->title, get_title (self));
  gtk_widget_set_visible (GTK_WIDGET (self->box), self->n_items > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->hint),
                          self->n_items == 0 && *gtk_label_get_label (self->hint) != '\0');
  gtk_widget_set_sensitive (self->button, self->n_items < get_kind (self)->most);
  fm_widget_set_css_class (self, "empty", self->n_items == 0);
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

guint
fm_form_list_get_item (FmFormList *self, FmFormRow *row)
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
  return fm_form_list_get_item (self, row) + by < self->n_items;
}

FmEdit *
fm_form_list_begin_edit (FmFormList *self, FmFormRow *row, const char *name_format)
{
  FmEdit *edit = fm_edit_new (fm_part_get_outline (FM_PART (self)));
  g_autofree char *item = fm_form_words_name_item (fm_part_get_names (FM_PART (self)),
                                                   fm_part_get_path (FM_PART (row)));
  g_autoptr (GString) name = g_string_new (name_format);

  g_string_replace (name, "%s", item != NULL ? item : "", 1);
  fm_edit_set_name (edit, "%s", name->str);
  if (get_kind (self)->write_out != NULL)
    get_kind (self)->write_out (edit);
  return edit;
}

/* The row goes with its item, and so keeps the focus and stays open. */
void
fm_form_list_move (FmFormList *self, FmFormRow *row, int by)
{
  g_autoptr (FmEdit) edit = NULL;
  const guint from = fm_form_list_get_item (self, row);
  const guint to = from + by;
  guint index;

  if (asks_before_turning (self, to, GTK_WIDGET (row), by < 0 ? "row.move-up" : "row.move-down",
                           NULL))
    return;
  edit = fm_form_list_begin_edit (self, row, _ ("Move %s"));
  fm_edit_move (edit, get_path (self), from, to);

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
  return self->n_items > get_kind (self)->least;
}

void
fm_form_list_remove (FmFormList *self, FmFormRow *row, FmEdit *edit)
{
  gtk_widget_grab_focus (self->button);
  remove_row (self, fm_form_list_get_item (self, row) - self->first);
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

void
fm_form_list_rearrange (FmPart *part, FmEdit *edit)
{
  FmFormList *self = NULL;

  for (GtkWidget *outer = GTK_WIDGET (part); outer != NULL; outer = gtk_widget_get_parent (outer))
    if (FM_IS_FORM_LIST (outer))
      self = FM_FORM_LIST (outer);
  g_return_if_fail (self != NULL);
  if (fm_refusal_ask (GTK_WIDGET (self->box)) != NULL)
    return;
  gtk_widget_grab_focus (self->button);
  fm_part_reset_all (GTK_WIDGET (self->box));
  fm_part_apply (FM_PART (self), edit);
}

gboolean
fm_form_list_can_duplicate (FmFormList *self)
{
  return get_kind (self)->is_numbered;
}

/* The rows are reset, since those below now show other items. */
void
fm_form_list_duplicate (FmFormList *self, FmFormRow *row)
{
  const guint item = fm_form_list_get_item (self, row);
  g_autoptr (FmEdit) edit = NULL;

  if (fm_refusal_holds_back (GTK_WIDGET (self->box), GTK_WIDGET (row), "row.duplicate", NULL))
    return;
  edit = fm_form_list_begin_edit (self, row, _ ("Duplicate %s"));
  fm_edit_duplicate (edit, get_path (self), item);
  fm_part_reset_all (GTK_WIDGET (self->box));
  if (fm_part_apply (FM_PART (self), edit))
    show_item (self, item + 1);
}

void
fm_form_list_select (FmFormList *self, const char *path)
{
  char *rest;
  const guint item = (guint) g_ascii_strtoull (path + strlen (get_path (self)) + 1, &rest, 10);
  FmFormRow *row;

  if (item >= self->n_items
      || (item - self->first >= PAGE_SIZE && fm_refusal_ask (GTK_WIDGET (self->box)) != NULL))
    return;
  turn_to (self, item);
  fm_form_model_refresh (fm_part_get_model (FM_PART (self)));
  row = self->rows->pdata[item - self->first];
  if (*rest != '\0' && fm_form_row_get_body (row) != NULL)
    fm_form_list_select (FM_FORM_LIST (fm_form_row_get_body (row)), path);
  else
    fm_form_row_select (row);
}

static guint
count_crossings (FmWorkspace *workspace)
{
  const FmResult *result = fm_workspace_get_result (workspace);

  return result != NULL && result->path != NULL ? fm_path_get_length (result->path) : 0;
}

static void
add_cb (GtkWidget *widget, const char *action, GVariant *recipe)
{
  FmFormList *self = FM_FORM_LIST (widget);
  FmPart *part = FM_PART (widget);
  FmWorkspace *workspace = fm_part_get_model (part)->workspace;
  g_autoptr (FmEdit) edit = NULL;
  guint item;

  if (GTK_IS_MENU_BUTTON (self->button))
    gtk_menu_button_popdown (GTK_MENU_BUTTON (self->button));
  fm_typed_field_commit_focused (widget);
  if (asks_before_turning (self, self->n_items, widget, action, recipe))
    return;
  edit = fm_part_begin_edit (part);
  item = fm_addition_make (edit, fm_part_get_path (part), g_variant_get_string (recipe, NULL),
                           count_crossings (workspace));
  fm_edit_set_name (edit, "%s", gtk_widget_get_tooltip_text (self->button));
  if (fm_edit_get_refusal (edit) != NULL)
    fm_workspace_tell (workspace, fm_edit_get_refusal (edit), NULL, NULL);
  else if (fm_part_apply (part, edit))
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
  else if (id == PROP_EXTRA)
    gtk_box_insert_child_after (self->heading, g_value_get_object (value),
                                GTK_WIDGET (self->title));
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
      object_class, PROP_EXTRA,
      g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET, FM_CHILD_PARAM));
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
