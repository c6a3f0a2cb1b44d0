#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-form-words.h"
#include "fm-part.h"
#include "fm-routes.h"
#include "fm-toolkit.h"

typedef struct
{
  char *key;
  char *label;
  char *shown_if;
  char *path;
  const FmKey *schema;
  char *complaint;
  FmFormModel *model;
  GtkLabel *message_label;
} FmPartPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (FmPart, fm_part, GTK_TYPE_BOX)

enum
{
  PROP_KEY = 1,
  PROP_LABEL,
  PROP_SHOWN_IF,
};

static FmPartPrivate *
get_private (FmPart *self)
{
  return fm_part_get_instance_private (self);
}

static char *
build_path (const FmFormModel *model, const char *outer_path, const char *key)
{
  g_auto (GStrv) keys = g_strsplit (key != NULL ? key : "", "|", 2);
  g_autofree char *first = g_build_path ("/", outer_path, keys[0], NULL);

  if (key != NULL && *key == '/')
    return g_strdup (key + 1);
  if (keys[0] != NULL && keys[1] != NULL && fm_field_find (model->outline, first) == NULL)
    return g_build_path ("/", outer_path, keys[1], NULL);
  return g_steal_pointer (&first);
}

static gboolean
is_in_open_row (GtkWidget *widget)
{
  if (FM_IS_PART (widget) && FM_PART_GET_CLASS (widget)->is_open != NULL)
    return FM_PART_GET_CLASS (widget)->is_open (FM_PART (widget));
  return widget != NULL && is_in_open_row (gtk_widget_get_parent (widget));
}

static void
show_on_demand (FmPart *self, FmFormModel *model, const char *outer_path)
{
  g_autofree char *path = build_path (model, outer_path, get_private (self)->shown_if);

  gtk_widget_set_visible (
      GTK_WIDGET (self),
      !fm_node_is_absent (fm_field_find (model->outline, path))
          || (is_in_open_row (GTK_WIDGET (self)) && fm_schema_find (path) != NULL));
}

static void
refresh_part (FmPart *self, FmFormModel *model, const char *outer_path)
{
  FmPartPrivate *priv = get_private (self);

  priv->model = model;
  g_free (priv->path);
  priv->path = build_path (model, outer_path, priv->key);
  priv->schema = fm_schema_find (priv->path);
  if (FM_PART_GET_CLASS (self)->refresh != NULL)
    FM_PART_GET_CLASS (self)->refresh (self);
}

/* No part lies inside a control, so these need not be searched. */
static GtkWidget *
get_first_child (GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_BUTTON (widget) || GTK_IS_EDITABLE (widget)
      || GTK_IS_POPOVER (widget))
    return NULL;
  return gtk_widget_get_first_child (widget);
}

void
fm_part_refresh_all (GtkWidget *widget, FmFormModel *model, const char *path)
{
  if (FM_IS_PART (widget) && get_private (FM_PART (widget))->shown_if != NULL)
    show_on_demand (FM_PART (widget), model, path);
  if (!gtk_widget_get_visible (widget))
    return;
  if (FM_IS_PART (widget))
    {
      refresh_part (FM_PART (widget), model, path);
      path = fm_part_get_path (FM_PART (widget));
    }
  for (GtkWidget *child = get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    fm_part_refresh_all (child, model, path);
}

static void
add_parts (GPtrArray *parts, GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget))
    return;
  if (FM_IS_PART (widget))
    g_ptr_array_add (parts, g_object_ref (widget));
  for (GtkWidget *child = get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_parts (parts, child);
}

GPtrArray *
fm_part_list_all (GtkWidget *widget)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (g_object_unref);

  add_parts (parts, widget);
  return parts;
}

void
fm_part_reset_all (GtkWidget *widget)
{
  g_autoptr (GPtrArray) parts = fm_part_list_all (widget);

  for (guint i = parts->len; i-- > 0;)
    {
      FmPart *part = parts->pdata[i];

      fm_set_str (&get_private (part)->complaint, NULL);
      if (FM_PART_GET_CLASS (part)->reset != NULL)
        FM_PART_GET_CLASS (part)->reset (part);
    }
}

GtkWidget *
fm_part_load_layout (const char *name)
{
  g_autofree char *resource = g_strconcat (FM_UI_PATH "form/", name, ".ui", NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);
  GObject *root = g_object_ref (gtk_builder_get_object (builder, "root"));

  g_clear_object (&builder);
  g_object_force_floating (root);
  return GTK_WIDGET (root);
}

void
fm_part_set_key (FmPart *self, const char *key)
{
  fm_set_str (&get_private (self)->key, key);
}

const char *
fm_part_get_key (FmPart *self)
{
  return get_private (self)->key;
}

const char *
fm_part_get_label (FmPart *self)
{
  return get_private (self)->label;
}

const char *
fm_part_get_path (FmPart *self)
{
  return get_private (self)->path;
}

const FmKey *
fm_part_get_schema (FmPart *self)
{
  return get_private (self)->schema;
}

FmFormModel *
fm_part_get_model (FmPart *self)
{
  return get_private (self)->model;
}

FmOutline *
fm_part_get_outline (FmPart *self)
{
  return fm_part_get_model (self)->outline;
}

const FmNameIndex *
fm_part_get_names (FmPart *self)
{
  return fm_part_get_model (self)->names;
}

char *
fm_part_dup_text (FmPart *self)
{
  return fm_field_get_text (fm_part_get_outline (self), fm_part_get_path (self));
}

gboolean
fm_part_is_listening (FmPart *self)
{
  FmFormModel *model = fm_part_get_model (self);

  return gtk_widget_get_root (GTK_WIDGET (self)) != NULL && model != NULL && !model->is_refreshing;
}

FmEdit *
fm_part_begin_edit (FmPart *self)
{
  FmEdit *edit = fm_edit_new (fm_part_get_outline (self));
  g_autofree char *owner =
      fm_form_words_name_item (fm_part_get_names (self), fm_part_get_path (self));
  const char *label = fm_part_get_label (self);

  if (owner != NULL && label != NULL)
    /* Translators: what Undo takes back, such as "wolf", "Weight". */
    fm_edit_set_name (edit, _ ("Edit %s (%s)"), owner, label);
  else if (owner != NULL || label != NULL)
    fm_edit_set_name (edit, _ ("Edit %s"), owner != NULL ? owner : label);
  fm_routes_prepare (edit, fm_part_get_path (self));
  return edit;
}

gboolean
fm_part_apply (FmPart *self, FmEdit *edit)
{
  const char *refusal = fm_form_model_apply (fm_part_get_model (self), edit);

  fm_part_complain (self, refusal);
  return refusal == NULL;
}

void
fm_part_set_text (FmPart *self, const char *text)
{
  g_autoptr (FmEdit) edit = fm_part_begin_edit (self);

  fm_edit_set_text (edit, fm_part_get_path (self), text);
  fm_part_apply (self, edit);
}

void
fm_part_complain (FmPart *self, const char *message)
{
  FmPartPrivate *priv = get_private (self);

  if (g_strcmp0 (priv->complaint, message) == 0)
    return;
  fm_set_str (&priv->complaint, message);
  fm_form_model_refresh (priv->model);
}

const char *
fm_part_get_complaint (FmPart *self)
{
  return get_private (self)->complaint;
}

void
fm_part_set_message_label (FmPart *self, GtkLabel *label)
{
  get_private (self)->message_label = label;
}

GtkLabel *
fm_part_get_message_label (FmPart *self)
{
  return get_private (self)->message_label;
}

static void
fm_part_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmPartPrivate *priv = get_private (FM_PART (object));
  char **const fields[] = {
    [PROP_KEY] = &priv->key, [PROP_LABEL] = &priv->label, [PROP_SHOWN_IF] = &priv->shown_if
  };

  fm_set_str (fields[id], g_value_get_string (value));
}

static void
fm_part_finalize (GObject *object)
{
  FmPartPrivate *priv = get_private (FM_PART (object));

  g_free (priv->key);
  g_free (priv->label);
  g_free (priv->shown_if);
  g_free (priv->path);
  g_free (priv->complaint);
  G_OBJECT_CLASS (fm_part_parent_class)->finalize (object);
}

static void
fm_part_class_init (FmPartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = fm_part_set_property;
  object_class->finalize = fm_part_finalize;
  g_object_class_install_property (object_class, PROP_KEY,
                                   g_param_spec_string ("key", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_LABEL, g_param_spec_string ("label", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_SHOWN_IF,
      g_param_spec_string ("shown-if", NULL, NULL, NULL, FM_LAYOUT_PARAM));
}

static void
fm_part_init (FmPart *self)
{
}
