#include "fm-long-field.h"

#include "fm-compat.h"

#include "fm-completion.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define PLACEHOLDER_OPACITY 0.55
#define FOLDED_OPACITY 0.7
#define FOLDED_LINES 2
#define MAX_MEASURED 500 /* characters */

struct _FmLongField
{
  FmTypedField parent_instance;

  FmCompletion *completion; /* made at the first key */
  gboolean folds;
  gboolean is_unfolded;
  GtkTextView *view;
  GtkScrolledWindow *scroller;
  GtkLabel *backing;
};

G_DEFINE_FINAL_TYPE (FmLongField, fm_long_field, FM_TYPE_TYPED_FIELD)

enum
{
  PROP_FOLDS = 1,
};

static FmCompletion *
get_completion (FmLongField *self)
{
  if (self->completion == NULL)
    self->completion =
        fm_completion_new (GTK_WIDGET (self), self->view, (FmNamesFunc) fm_part_get_names);
  return self->completion;
}

static void
typed_cb (FmLongField *self)
{
  if (fm_part_is_listening (FM_PART (self)) && fm_typed_field_is_expression (FM_TYPED_FIELD (self)))
    fm_completion_update (get_completion (self));
}

/* The label stands in for the view, and shows the first lines. */
static void
fold (FmLongField *self, const char *text)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\n", ' ');

  gtk_label_set_label (self->backing, line);
  gtk_widget_set_opacity (GTK_WIDGET (self->backing), FOLDED_OPACITY);
}

/* A text view cannot say how tall it is at a width. So it lies over a label, which shows the
 * placeholder, or else holds the same text unseen. Wrapping takes quadratic time, so a long text
 * scrolls. */
static void
changed_cb (FmLongField *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const gboolean is_long = gtk_text_buffer_get_char_count (buffer) > MAX_MEASURED;
  const gboolean is_folded =
      self->folds && !self->is_unfolded && gtk_text_buffer_get_char_count (buffer) > 0;
  g_autofree char *text = NULL;
  g_autofree char *start = NULL;

  g_object_get (buffer, "text", &text, NULL);
  start = fm_shorten (text, MAX_MEASURED);
  if (is_folded)
    fold (self, start);
  else
    {
      gtk_label_set_label (self->backing,
                           *text != '\0' ? start
                                         : fm_typed_field_get_placeholder (FM_TYPED_FIELD (self)));
      gtk_widget_set_opacity (GTK_WIDGET (self->backing), *text != '\0' ? 0 : PLACEHOLDER_OPACITY);
    }
  gtk_label_set_lines (self->backing, is_folded ? FOLDED_LINES : -1);
  gtk_label_set_ellipsize (self->backing, is_folded ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_opacity (GTK_WIDGET (self->scroller), !is_folded);
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  is_long ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  fm_set_takes_wheel (self->scroller, is_long);
}

/* The view scrolls to a new line just before the field grows to hold it, and would stay there. */
static void
scrolled_cb (FmLongField *self, GtkAdjustment *scrolling)
{
  GtkPolicyType policy;

  gtk_scrolled_window_get_policy (self->scroller, NULL, &policy);
  if (policy != GTK_POLICY_NEVER || gtk_adjustment_get_value (scrolling) == 0)
    return;
  gtk_adjustment_set_value (scrolling, 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self->view));
}

/* It stays unfolded, or what is clicked next would move from under the pointer. */
static void
entered_cb (FmLongField *self)
{
  self->is_unfolded = TRUE;
  changed_cb (self);
}

static void
fm_long_field_reset (FmPart *part)
{
  FmLongField *self = FM_LONG_FIELD (part);

  FM_PART_CLASS (fm_long_field_parent_class)->reset (part);
  self->is_unfolded = gtk_widget_is_focus (GTK_WIDGET (self->view));
}

static void
left_cb (FmLongField *self)
{
  if (self->completion != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->completion), FALSE);
}

static gboolean
key_pressed_cb (FmLongField *self, guint key, guint code, GdkModifierType modifiers)
{
  const gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  const gboolean is_expression = fm_typed_field_is_expression (FM_TYPED_FIELD (self));

  if (is_expression && fm_completion_take_key (get_completion (self), key, modifiers))
    return TRUE;
  if (!is_enter || (!is_expression && (modifiers & GDK_SHIFT_MASK) != 0))
    return FALSE;
  fm_typed_field_commit (FM_TYPED_FIELD (self));
  return TRUE;
}

/* A rule without its `never` would be one of another kind. */
static void
fm_long_field_write (FmTypedField *field, FmEdit *edit, const char *text)
{
  const char *path = fm_part_get_path (FM_PART (field));

  if ((fm_part_get_schema (FM_PART (field))->flags & FM_KEY_RULE_KIND) != 0)
    fm_edit_set (edit, path, g_variant_new_string (text));
  else
    fm_edit_set_text (edit, path, text);
}

static gboolean
fm_long_field_grab_focus (GtkWidget *widget)
{
  FmLongField *self = FM_LONG_FIELD (widget);

  entered_cb (self);
  g_signal_emit_by_name (self->view, "select-all", TRUE);
  return GTK_WIDGET_CLASS (fm_long_field_parent_class)->grab_focus (widget);
}

static void
fm_long_field_refresh (FmPart *part)
{
  FM_PART_CLASS (fm_long_field_parent_class)->refresh (part);
  fm_widget_set_css_class (part, "expression",
                           fm_typed_field_is_expression (FM_TYPED_FIELD (part)));
  changed_cb (FM_LONG_FIELD (part));
}

static void
fm_long_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FM_LONG_FIELD (object)->folds = g_value_get_boolean (value);
}

static void
fm_long_field_dispose (GObject *object)
{
  FM_LONG_FIELD (object)->completion = NULL;
  G_OBJECT_CLASS (fm_long_field_parent_class)->dispose (object);
}

static void
fm_long_field_class_init (FmLongFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_long_field_dispose;
  G_OBJECT_CLASS (klass)->set_property = fm_long_field_set_property;
  widget_class->grab_focus = fm_long_field_grab_focus;
  FM_TYPED_FIELD_CLASS (klass)->write = fm_long_field_write;
  FM_PART_CLASS (klass)->refresh = fm_long_field_refresh;
  FM_PART_CLASS (klass)->reset = fm_long_field_reset;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_FOLDS,
      g_param_spec_boolean ("folds", NULL, NULL, FALSE, FM_LAYOUT_PARAM));

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-long-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmLongField, view);
  gtk_widget_class_bind_template_child (widget_class, FmLongField, scroller);
  gtk_widget_class_bind_template_child (widget_class, FmLongField, backing);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, left_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
fm_long_field_init (FmLongField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "value-changed",
                           G_CALLBACK (scrolled_cb), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  fm_typed_field_set_input (FM_TYPED_FIELD (self), self->view);
}
