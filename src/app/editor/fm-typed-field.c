#include "config.h"

#include <glib/gi18n.h>

#include "fm-shorten.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

/* Laying out a text much longer than this would hold up the window. */
#define MAX_LENGTH 4000
#define SAMPLE_LENGTH 200

typedef struct
{
  GtkWidget *input;
  char *placeholder;
  char *shown; /* what was read last; NULL if the input must be filled afresh */
  const FmGestureKind *noting;
  guint note_id;
} FmTypedFieldPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FmTypedField, fm_typed_field, FM_TYPE_PART)

enum
{
  PROP_PLACEHOLDER = 1,
};

static FmTypedFieldPrivate *
get_private (FmTypedField *self)
{
  return fm_typed_field_get_instance_private (self);
}

/* An editable and a text buffer both have a "text". */
static gpointer
get_text_holder (FmTypedField *self)
{
  GtkWidget *input = get_private (self)->input;

  return GTK_IS_TEXT_VIEW (input) ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (input))
                                  : input;
}

char *
fm_typed_field_dup_draft (FmTypedField *self)
{
  char *text = NULL;

  g_object_get (get_text_holder (self), "text", &text, NULL);
  return g_strstrip (text);
}

void
fm_typed_field_set_draft (FmTypedField *self, const char *text)
{
  g_autofree char *old = NULL;

  g_object_get (get_text_holder (self), "text", &old, NULL);
  if (!g_str_equal (old, text))
    g_object_set (get_text_holder (self), "text", text, NULL);
}

gboolean
fm_typed_field_has_draft (FmTypedField *self)
{
  const char *shown = get_private (self)->shown;
  g_autofree char *draft = fm_typed_field_dup_draft (self);

  return shown != NULL && !g_str_equal (draft, shown);
}

const char *
fm_typed_field_get_placeholder (FmTypedField *self)
{
  return get_private (self)->placeholder;
}

static void
fm_typed_field_refresh (FmPart *part)
{
  FmTypedField *self = FM_TYPED_FIELD (part);
  FmTypedFieldPrivate *priv = get_private (self);
  g_autofree char *read = FM_TYPED_FIELD_GET_CLASS (self)->read (self);
  const char *whole = read != NULL ? g_strstrip (read) : "";
  const gboolean fits = g_utf8_strlen (whole, -1) <= MAX_LENGTH;
  g_autofree char *text = fm_shorten (whole, fits ? MAX_LENGTH : SAMPLE_LENGTH);

  if (g_strcmp0 (priv->shown, text) == 0)
    return;
  g_free (priv->shown);
  priv->shown = g_steal_pointer (&text);
  fm_typed_field_set_draft (self, priv->shown);
  fm_part_complain (part, NULL);
  gtk_widget_set_sensitive (priv->input, fits);
  fm_widget_set_tooltip (priv->input, fits ? NULL : _ ("Too long for the form: edit it as text"));
}

static void
fm_typed_field_reset (FmPart *part)
{
  g_clear_pointer (&get_private (FM_TYPED_FIELD (part))->shown, g_free);
}

static void
drop_draft (FmTypedField *self)
{
  fm_typed_field_set_draft (self, get_private (self)->shown);
  fm_part_complain (FM_PART (self), NULL);
}

void
fm_typed_field_finish (gpointer field, FmGesture *gesture)
{
  if (fm_part_apply (field, gesture) && get_private (field)->shown != NULL)
    drop_draft (field);
}

static void
note_cb (gpointer data)
{
  FmTypedFieldPrivate *priv = get_private (data);
  g_autofree char *draft = fm_typed_field_dup_draft (data);

  priv->note_id = 0;
  if (fm_part_is_listening (data) && fm_typed_field_has_draft (data))
    fm_part_perform (data, priv->noting, g_variant_new_string (draft));
}

void
fm_typed_field_note_later (FmTypedField *self, const FmGestureKind *kind, guint delay_ms)
{
  FmTypedFieldPrivate *priv = get_private (self);

  if (priv->note_id != 0 || !fm_part_is_listening (FM_PART (self)))
    return;
  priv->noting = kind;
  priv->note_id = g_timeout_add_once (delay_ms, note_cb, self);
}

void
fm_typed_field_cancel_note (FmTypedField *self)
{
  g_clear_handle_id (&get_private (self)->note_id, g_source_remove);
}

void
fm_typed_field_finish_under_way (gpointer field, FmGesture *gesture)
{
  FmTypedFieldPrivate *priv = get_private (field);
  g_autofree char *before = g_steal_pointer (&priv->shown);

  priv->shown = g_strdup (fm_gesture_get_text (gesture));
  if (fm_part_apply (field, gesture))
    return;
  g_free (priv->shown);
  priv->shown = g_steal_pointer (&before);
}

void
fm_typed_field_commit (FmTypedField *self)
{
  g_autofree char *draft = fm_typed_field_dup_draft (self);

  if (!fm_part_is_listening (FM_PART (self)) || get_private (self)->shown == NULL)
    return;
  if (fm_typed_field_has_draft (self))
    FM_TYPED_FIELD_GET_CLASS (self)->write (self, draft);
  else
    drop_draft (self);
}

static FmTypedField *
find_focused (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL ? FM_TYPED_FIELD (gtk_widget_get_ancestor (focus, FM_TYPE_TYPED_FIELD))
                       : NULL;
}

void
fm_typed_field_commit_focused (GtkWidget *widget)
{
  FmTypedField *field = find_focused (widget);

  if (field != NULL)
    fm_typed_field_commit (field);
}

gboolean
fm_typed_field_take_back_focused (GtkWidget *widget)
{
  FmTypedField *field = find_focused (widget);

  if (field == NULL || !fm_typed_field_has_draft (field))
    return FALSE;
  drop_draft (field);
  return TRUE;
}

static gboolean
take_back_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return fm_typed_field_take_back_focused (widget);
}

static void
left_cb (FmTypedField *self)
{
  GtkWidget *input = get_private (self)->input;

  fm_typed_field_commit (self);
  if (GTK_IS_EDITABLE (input) && !gtk_widget_is_focus (gtk_widget_get_first_child (input)))
    gtk_editable_select_region (GTK_EDITABLE (input), 0, 0);
}

/* A refusal was of the text before. */
static void
retyped_cb (FmPart *part)
{
  if (fm_part_is_listening (part))
    fm_part_complain (part, NULL);
}

void
fm_typed_field_set_input (FmTypedField *self, gpointer input)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  get_private (self)->input = input;
  /* The document has the only history. */
  g_object_set (get_text_holder (self), "enable-undo", FALSE, NULL);
  gtk_widget_action_set_enabled (
      GTK_IS_ENTRY (input) ? GTK_WIDGET (gtk_editable_get_delegate (input)) : input, "text.undo",
      FALSE);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (left_cb), self);
  gtk_widget_add_controller (input, focus);
  if (!GTK_IS_ENTRY (input))
    return;
  g_signal_connect_swapped (input, "activate", G_CALLBACK (fm_typed_field_commit), self);
  g_signal_connect_swapped (input, "changed", G_CALLBACK (retyped_cb), self);
}

static gboolean
fm_typed_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_private (FM_TYPED_FIELD (widget))->input);
}

static void
fm_typed_field_constructed (GObject *object)
{
  FmTypedFieldPrivate *priv = get_private (FM_TYPED_FIELD (object));

  G_OBJECT_CLASS (fm_typed_field_parent_class)->constructed (object);
  fm_part_name_widget (FM_PART (object), priv->input);
  if (GTK_IS_ENTRY (priv->input))
    gtk_entry_set_placeholder_text (GTK_ENTRY (priv->input), priv->placeholder);
}

static void
fm_typed_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  get_private (FM_TYPED_FIELD (object))->placeholder = g_value_dup_string (value);
}

static void
fm_typed_field_finalize (GObject *object)
{
  FmTypedFieldPrivate *priv = get_private (FM_TYPED_FIELD (object));

  fm_typed_field_cancel_note (FM_TYPED_FIELD (object));
  g_free (priv->placeholder);
  g_free (priv->shown);
  G_OBJECT_CLASS (fm_typed_field_parent_class)->finalize (object);
}

static void
fm_typed_field_class_init (FmTypedFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = fm_typed_field_constructed;
  object_class->set_property = fm_typed_field_set_property;
  object_class->finalize = fm_typed_field_finalize;
  widget_class->grab_focus = fm_typed_field_grab_focus;
  FM_PART_CLASS (klass)->refresh = fm_typed_field_refresh;
  FM_PART_CLASS (klass)->reset = fm_typed_field_reset;
  g_object_class_install_property (
      object_class, PROP_PLACEHOLDER,
      g_param_spec_string ("placeholder", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, take_back_cb, NULL);
  /* The window's Undo takes this key first, unless its history is empty. */
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, take_back_cb, NULL);
}

static void
fm_typed_field_init (FmTypedField *self)
{
}
