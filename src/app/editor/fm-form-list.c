#include "config.h"

#include <glib/gi18n.h>

#include "fm-addition.h"
#include "fm-choice-field.h"
#include "fm-edit-names.h"
#include "fm-field.h"
#include "fm-form-list.h"
#include "fm-scrolling.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

#define PAGE_SIZE 12
#define MIN_PLACES 2
#define NO_ITEM G_MAXUINT

struct _FmFormList
{
  FmPart parent_instance;

  char *layout;
  char *chooser;
  GPtrArray *rows; /* of the page, which the box owns */
  guint n_items;
  guint first;           /* item of the page */
  guint wanted;          /* an item whose row gets the focus once it is there, or NO_ITEM */
  GtkWidget *focus_left; /* weak: where the focus was when that item was asked for */
  guint idle_id;
  GPtrArray *dropped; /* rows that have yet to be freed */
  guint sweep_id;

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
  const char *path = fm_part_get_path (FM_PART (self));
  const FmNode *list = fm_field_find (fm_part_get_outline (FM_PART (self)), path);
  const FmNode *node = g_str_equal (path, "actors") ? fm_node_get_item (list, item) : NULL;

  if (fm_node_lookup (node, "party") != NULL || fm_node_lookup (node, "members") != NULL)
    return "party-row";
  return self->layout;
}

static gboolean
sweep_cb (gpointer data)
{
  FmFormList *self = data;

  g_ptr_array_remove_index (self->dropped, 0);
  if (self->dropped->len > 0)
    return G_SOURCE_CONTINUE;
  self->sweep_id = 0;
  return G_SOURCE_REMOVE;
}

/* Freeing a page of rows takes a frame's time, so they go one by one afterwards. */
static void
drop_row (FmFormList *self, guint index)
{
  GtkWidget *row = g_ptr_array_steal_index (self->rows, index);

  g_ptr_array_add (self->dropped, g_object_ref (row));
  gtk_box_remove (self->box, row);
  if (self->sweep_id == 0)
    self->sweep_id = g_idle_add (sweep_cb, self);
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

static GtkWidget *
get_focus (FmFormList *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* In a long text a row comes late, when the user may be typing elsewhere or have a menu open. */
static void
welcome_row (FmFormList *self, GtkWidget *row)
{
  GtkWidget *focus = get_focus (self);

  if (focus != NULL && focus != self->focus_left && gtk_widget_get_parent (focus) != self->button)
    return;
  focus_row (row);
  fm_scrolling_reveal (row);
  g_set_weak_pointer (&self->focus_left, get_focus (self));
}

static void
catch_up_cb (gpointer data)
{
  FmFormList *self = data;

  self->idle_id = 0;
  if (self->wanted - self->first < self->rows->len)
    {
      GtkWidget *row = self->rows->pdata[self->wanted - self->first];

      self->wanted = NO_ITEM;
      welcome_row (self, row);
    }
  fm_form_model_refresh (fm_part_get_model (FM_PART (self)));
}

/* Returns whether the page is whole. */
static gboolean
update_rows (FmFormList *self, guint n_rows)
{
  while (self->rows->len > n_rows)
    drop_row (self, self->rows->len - 1);
  for (guint i = 0; i < n_rows; i++)
    {
      const char *layout = choose_layout (self, self->first + i);
      g_autofree char *key = g_strdup_printf ("%u", self->first + i);

      if (i < self->rows->len && !g_str_equal (gtk_widget_get_name (self->rows->pdata[i]), layout))
        {
          drop_row (self, i);
          insert_row (self, i, layout);
        }
      else if (i == self->rows->len)
        {
          if (!fm_form_model_may_build (fm_part_get_model (FM_PART (self))))
            return FALSE;
          insert_row (self, i, layout);
        }
      fm_part_set_key (self->rows->pdata[i], key);
    }
  return TRUE;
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
  if (self->wanted < self->first || self->wanted >= end)
    self->wanted = NO_ITEM;
  if ((!update_rows (self, end - self->first) || self->wanted != NO_ITEM) && self->idle_id == 0)
    self->idle_id = g_idle_add_once (catch_up_cb, self);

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

gboolean
fm_form_list_can_move (FmFormList *self, FmFormRow *row, int by)
{
  return get_item (self, row) + by < self->n_items;
}

static void
move_item (FmGesture *gesture)
{
  g_autofree char *list = g_path_get_dirname (gesture->path);
  guint from;
  guint to;

  g_variant_get (gesture->argument, "(uu)", &from, &to);
  if (g_str_equal (list, "places"))
    fm_edit_declare_places (gesture->edit);
  fm_edit_move (gesture->edit, list, from, to);
}

/* The row goes with its item, and so keeps the focus and stays open. */
static void
move_row (gpointer row, FmGesture *gesture)
{
  FmFormList *self = fm_form_list_of (row);
  guint to;
  guint index;

  if (self == NULL)
    return;
  g_variant_get_child (gesture->argument, 1, "u", &to);
  g_ptr_array_remove (self->rows, row);
  self->first = to - to % PAGE_SIZE;
  index = MIN (to - self->first, self->rows->len);
  g_ptr_array_insert (self->rows, (int) index, row);
  gtk_box_reorder_child_after (self->box, row, index > 0 ? self->rows->pdata[index - 1] : NULL);
  fm_scrolling_reveal (row);
  fm_part_apply (FM_PART (self), gesture);
}

void
fm_form_list_move (FmFormList *self, FmFormRow *row, int by)
{
  static const FmGestureKind moving = { move_item, move_row, .shifts_items = TRUE };
  const guint from = get_item (self, row);

  fm_part_perform (FM_PART (row), &moving, g_variant_new ("(uu)", from, from + by));
}

gboolean
fm_form_list_can_remove (FmFormList *self)
{
  return !is_places (self) || self->n_items > MIN_PLACES;
}

void
fm_form_list_remove (FmFormList *self, FmFormRow *row, const FmGesture *gesture)
{
  gtk_widget_grab_focus (self->button);
  drop_row (self, get_item (self, row) - self->first);
  fm_part_apply (FM_PART (self), gesture);
}

static void
add_item (FmGesture *gesture)
{
  const guint item = fm_addition_make (gesture->edit, gesture->path, fm_gesture_get_text (gesture));

  gesture->outcome = g_variant_new_uint32 (item);
}

static void
show_added (gpointer part, FmGesture *gesture)
{
  FmFormList *self = part;

  if (!fm_part_apply (part, gesture))
    return;
  self->wanted = g_variant_get_uint32 (gesture->outcome);
  turn_to (self, self->wanted);
  fm_form_model_refresh (fm_part_get_model (part));
}

static void
add_cb (GtkWidget *widget, const char *action, GVariant *recipe)
{
  static const FmGestureKind adding = { .make = add_item, .finish = show_added };
  FmFormList *self = FM_FORM_LIST (widget);

  if (GTK_IS_MENU_BUTTON (self->button))
    gtk_menu_button_popdown (GTK_MENU_BUTTON (self->button));
  fm_typed_field_commit_focused (widget);
  g_set_weak_pointer (&self->focus_left, get_focus (self));
  fm_part_perform (FM_PART (self), &adding, recipe);
}

static void
turn_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FmFormList *self = FM_FORM_LIST (widget);

  turn_to (self, g_str_equal (action, "list.next-page") ? self->first + PAGE_SIZE
                                                        : self->first - PAGE_SIZE);
  fm_form_model_refresh (fm_part_get_model (FM_PART (self)));
}

static void
create_popover_cb (GtkMenuButton *button, gpointer data)
{
  FmFormList *self = data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, fm_part_load_layout (self->chooser));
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
fm_form_list_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&FM_FORM_LIST (widget)->idle_id, g_source_remove);
  GTK_WIDGET_CLASS (fm_form_list_parent_class)->unroot (widget);
}

static void
fm_form_list_finalize (GObject *object)
{
  FmFormList *self = FM_FORM_LIST (object);

  g_clear_weak_pointer (&self->focus_left);
  g_clear_handle_id (&self->sweep_id, g_source_remove);
  g_ptr_array_unref (self->dropped);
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
  widget_class->unroot = fm_form_list_unroot;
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
  self->dropped = g_ptr_array_new_with_free_func (g_object_unref);
  self->wanted = NO_ITEM;
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_part_set_message_label (FM_PART (self), self->message);
}
