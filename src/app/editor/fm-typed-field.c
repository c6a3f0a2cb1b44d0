#include "config.h"

#include <glib/gi18n.h>

#include "fm-form-problems.h"
#include "fm-form-words.h"
#include "fm-reader.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

/* Laying out a text much longer than this would hold up the window. */
#define MAX_LENGTH 4000
#define SAMPLE_LENGTH 200
#define PAUSE_MS 400
#define PROSE_INTERVAL_MS 2000

typedef struct
{
  GtkWidget *input;
  char *placeholder;
  char *shown; /* what was read last; NULL if the input must be filled afresh */
  guint pause_id;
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
fm_typed_field_dup_typed (FmTypedField *self)
{
  char *text = NULL;

  g_object_get (get_text_holder (self), "text", &text, NULL);
  return g_strstrip (text);
}

void
fm_typed_field_set_typed (FmTypedField *self, const char *text)
{
  g_autofree char *old = NULL;

  g_object_get (get_text_holder (self), "text", &old, NULL);
  if (!g_str_equal (old, text))
    g_object_set (get_text_holder (self), "text", text, NULL);
}

gboolean
fm_typed_field_is_changed (FmTypedField *self)
{
  const char *shown = get_private (self)->shown;
  g_autofree char *typed = fm_typed_field_dup_typed (self);

  return shown != NULL && !g_str_equal (typed, shown);
}

const char *
fm_typed_field_get_placeholder (FmTypedField *self)
{
  const FmKey *schema = fm_part_get_schema (FM_PART (self));

  if (get_private (self)->placeholder != NULL)
    return get_private (self)->placeholder;
  if (g_strcmp0 (fm_part_get_path (FM_PART (self)), "boat/name") == 0)
    return fm_form_words_get_travel (fm_part_get_outline (FM_PART (self))).unnamed;
  return schema->fallback == FM_NO_LIMIT ? "∞" : schema->fallback_text;
}

static gboolean
is_prose (FmTypedField *self)
{
  const FmValueType type = fm_part_get_schema (FM_PART (self))->type;

  return type == FM_VALUE_TEXT || type == FM_VALUE_PROSE;
}

gboolean
fm_typed_field_is_expression (FmTypedField *self)
{
  return fm_part_get_schema (FM_PART (self))->type == FM_VALUE_EXPRESSION;
}

static char *
fm_typed_field_read (FmTypedField *self)
{
  return fm_part_dup_text (FM_PART (self));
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

  if (GTK_IS_ENTRY (priv->input))
    gtk_entry_set_placeholder_text (GTK_ENTRY (priv->input), fm_typed_field_get_placeholder (self));
  if (g_strcmp0 (priv->shown, text) == 0)
    return;
  g_free (priv->shown);
  priv->shown = g_steal_pointer (&text);
  fm_typed_field_set_typed (self, priv->shown);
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
set_pending_text (FmTypedField *self, const char *text)
{
  fm_document_set_pending_text (fm_part_get_model (FM_PART (self))->document, text);
}

/* The complaint goes first: that refreshes the form, which must not happen while the input is being
 * filled from what a refresh replaces. */
void
fm_typed_field_take_back (FmTypedField *self)
{
  fm_part_complain (FM_PART (self), NULL);
  if (get_private (self)->shown != NULL)
    fm_typed_field_set_typed (self, get_private (self)->shown);
}

static FmEdit *
make_edit (FmTypedField *self)
{
  g_autofree char *typed = fm_typed_field_dup_typed (self);
  FmEdit *edit = fm_part_begin_edit (FM_PART (self));

  FM_TYPED_FIELD_GET_CLASS (self)->write (self, edit, typed);
  return edit;
}

void
fm_typed_field_commit (FmTypedField *self)
{
  g_autoptr (FmEdit) edit = NULL;

  if (!fm_part_is_listening (FM_PART (self)) || get_private (self)->shown == NULL)
    return;
  edit = fm_typed_field_is_changed (self) ? make_edit (self) : NULL;
  if (edit == NULL || fm_part_apply (FM_PART (self), edit))
    fm_typed_field_take_back (self);
  g_clear_handle_id (&get_private (self)->pause_id, g_source_remove);
  set_pending_text (self, NULL);
}

/* The refresh then finds nothing new to show, and leaves the cursor and any last space alone. */
static void
apply_under_way (FmTypedField *self, FmEdit *edit)
{
  FmTypedFieldPrivate *priv = get_private (self);
  g_autofree char *before = g_steal_pointer (&priv->shown);

  priv->shown = fm_typed_field_dup_typed (self);
  if (fm_part_apply (FM_PART (self), edit))
    return;
  g_free (priv->shown);
  priv->shown = g_steal_pointer (&before);
}

/* Reads the whole puzzle as @edit leaves it, and shows the problem that it has at this field. */
static gboolean
check (FmPart *part, const FmEdit *edit)
{
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new (fm_edit_get_outline (edit), NULL, &problems);

  for (guint i = 0; puzzle == NULL && i < problems->len; i++)
    {
      const FmProblem *problem = problems->pdata[i];

      if (!g_str_equal (problem->path, fm_part_get_path (part)))
        continue;
      fm_part_complain (part, problem->message);
      fm_form_problems_reveal (part);
      return FALSE;
    }
  return TRUE;
}

static void
paused_cb (gpointer data)
{
  FmTypedField *self = data;
  FmTypedFieldPrivate *priv = get_private (self);
  g_autoptr (FmEdit) edit = NULL;

  priv->pause_id = 0;
  if (!fm_part_is_listening (FM_PART (self)) || !fm_typed_field_is_changed (self))
    return;
  edit = make_edit (self);
  if (is_prose (self) || (fm_typed_field_is_expression (self) && check (FM_PART (self), edit)))
    apply_under_way (self, edit);
  else
    set_pending_text (self, fm_edit_get_refusal (edit) == NULL ? fm_edit_get_text (edit) : NULL);
}

/* A complaint was of the text before. An expression keeps its own until it is checked again, so
 * that the rows below do not jump at every key. */
static void
typed_cb (FmTypedField *self)
{
  FmTypedFieldPrivate *priv = get_private (self);

  if (!fm_part_is_listening (FM_PART (self)))
    return;
  if (!fm_typed_field_is_expression (self) || !fm_typed_field_is_changed (self))
    fm_part_complain (FM_PART (self), NULL);
  if (!fm_typed_field_is_changed (self))
    set_pending_text (self, NULL);
  if (is_prose (self) && priv->pause_id != 0)
    return;
  g_clear_handle_id (&priv->pause_id, g_source_remove);
  priv->pause_id =
      g_timeout_add_once (is_prose (self) ? PROSE_INTERVAL_MS : PAUSE_MS, paused_cb, self);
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

  if (field == NULL || !fm_typed_field_is_changed (field))
    return FALSE;
  fm_typed_field_take_back (field);
  return TRUE;
}

static gboolean
take_back_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return fm_typed_field_take_back_focused (widget);
}

/* The focus has not moved if only the window has become inactive, as it does while a menu closes.
 */
static void
left_cb (FmTypedField *self)
{
  GtkWidget *input = get_private (self)->input;

  if (gtk_widget_get_root (input) == NULL
      || gtk_widget_is_focus (GTK_IS_ENTRY (input) ? gtk_widget_get_first_child (input) : input))
    return;
  fm_typed_field_commit (self);
  if (GTK_IS_ENTRY (input))
    gtk_editable_select_region (GTK_EDITABLE (input), 0, 0);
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
  fm_follow (self, left_cb, focus, "leave");
  gtk_widget_add_controller (input, focus);
  fm_follow (self, typed_cb, get_text_holder (self), "changed");
  if (GTK_IS_ENTRY (input))
    g_signal_connect_swapped (input, "activate", G_CALLBACK (fm_typed_field_commit), self);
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
  fm_widget_set_accessible_label (priv->input, fm_part_get_label (FM_PART (object)));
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

  g_clear_handle_id (&priv->pause_id, g_source_remove);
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
  klass->read = fm_typed_field_read;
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
