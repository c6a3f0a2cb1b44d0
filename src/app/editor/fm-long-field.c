#include "fm-long-field.h"

#include "fm-completion.h"

#define PLACEHOLDER_OPACITY 0.55

struct _FmLongField
{
  FmTypedField parent_instance;

  gboolean is_expression;
  FmCompletion *completion; /* made at the first key */
  GtkTextView *view;
  GtkLabel *backing;
};

G_DEFINE_FINAL_TYPE (FmLongField, fm_long_field, FM_TYPE_TYPED_FIELD)

enum
{
  PROP_IS_EXPRESSION = 1,
};

/* An expression is checked by reading the whole puzzle with the draft in its place. */
typedef struct
{
  FmOutline *outline;
  char *path;
  char *draft;
} Trial;

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  fm_outline_unref (trial->outline);
  g_free (trial->path);
  g_free (trial->draft);
  g_free (trial);
}

static gpointer
trial_run (gpointer input, const FmLimits *limits, GError **error)
{
  const Trial *trial = input;
  g_autoptr (FmEdit) edit = fm_edit_new (trial->outline);
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmPuzzle) puzzle = NULL;

  fm_edit_set (edit, trial->path, g_variant_new_string (trial->draft));
  puzzle = fm_puzzle_new (fm_edit_get_outline (edit), NULL, &problems);
  for (guint i = 0; puzzle == NULL && i < problems->len; i++)
    if (g_str_equal (((const FmProblem *) problems->pdata[i])->path, trial->path))
      return g_strdup (((const FmProblem *) problems->pdata[i])->message);
  return g_strdup ("");
}

static void
trial_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  g_autofree char *draft = fm_typed_field_dup_draft (owner);

  if (fm_typed_field_has_draft (owner) && g_str_equal (draft, ((const Trial *) input)->draft))
    fm_part_complain (owner, result);
}

static const FmJobKind trial_job = {
  .run = trial_run,
  .done = trial_done,
  .free_input = free_trial,
  .free_result = g_free,
};

static void
check_draft (FmLongField *self)
{
  FmPart *part = FM_PART (self);
  FmWorkspace *workspace = fm_form_model_get_workspace (fm_part_get_model (part));
  Trial *trial;

  if (!fm_typed_field_has_draft (FM_TYPED_FIELD (self)))
    {
      fm_part_complain (part, NULL);
      return;
    }
  trial = g_new (Trial, 1);
  *trial = (Trial){ fm_outline_ref (fm_part_get_outline (part)), g_strdup (fm_part_get_path (part)),
                    fm_typed_field_dup_draft (FM_TYPED_FIELD (self)) };
  fm_jobs_start (fm_workspace_get_jobs (workspace), &trial_job, self, trial);
}

static FmCompletion *
get_completion (FmLongField *self)
{
  if (self->completion == NULL)
    self->completion = fm_completion_new (FM_PART (self), self->view);
  return self->completion;
}

static void
typed_cb (FmLongField *self)
{
  if (!self->is_expression || !fm_part_is_listening (FM_PART (self)))
    return;
  fm_completion_update (get_completion (self));
  check_draft (self);
}

/* A text view cannot say how tall it is at a width. So it lies over a label, which shows the
 * placeholder, or else holds the same text unseen. */
static void
changed_cb (FmLongField *self)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->view), "text", &text, NULL);
  gtk_label_set_label (
      self->backing, *text != '\0' ? text : fm_typed_field_get_placeholder (FM_TYPED_FIELD (self)));
  gtk_widget_set_opacity (GTK_WIDGET (self->backing), *text != '\0' ? 0 : PLACEHOLDER_OPACITY);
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

  if (self->is_expression && fm_completion_take_key (get_completion (self), key, modifiers))
    return TRUE;
  if (!is_enter || (!self->is_expression && (modifiers & GDK_SHIFT_MASK) != 0))
    return FALSE;
  fm_typed_field_commit (FM_TYPED_FIELD (self));
  return TRUE;
}

static char *
fm_long_field_read (FmTypedField *field)
{
  return fm_part_dup_text (FM_PART (field));
}

/* A rule without its `never` would be one of another kind. */
static void
fm_long_field_write (FmTypedField *field, FmEdit *edit, const char *text)
{
  const char *path = fm_part_get_path (FM_PART (field));

  if (g_str_has_suffix (path, "/never"))
    fm_edit_set (edit, path, g_variant_new_string (text));
  else
    fm_edit_set_text (edit, path, text);
}

static gboolean
fm_long_field_grab_focus (GtkWidget *widget)
{
  FmLongField *self = FM_LONG_FIELD (widget);

  g_signal_emit_by_name (self->view, "select-all", TRUE);
  return GTK_WIDGET_CLASS (fm_long_field_parent_class)->grab_focus (widget);
}

static void
fm_long_field_constructed (GObject *object)
{
  FmLongField *self = FM_LONG_FIELD (object);

  G_OBJECT_CLASS (fm_long_field_parent_class)->constructed (object);
  changed_cb (self);
  if (self->is_expression)
    gtk_widget_add_css_class (GTK_WIDGET (self), "expression");
}

static void
fm_long_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FM_LONG_FIELD (object)->is_expression = g_value_get_boolean (value);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = fm_long_field_constructed;
  object_class->set_property = fm_long_field_set_property;
  object_class->dispose = fm_long_field_dispose;
  widget_class->grab_focus = fm_long_field_grab_focus;
  FM_TYPED_FIELD_CLASS (klass)->read = fm_long_field_read;
  FM_TYPED_FIELD_CLASS (klass)->write = fm_long_field_write;
  g_object_class_install_property (
      object_class, PROP_IS_EXPRESSION,
      g_param_spec_boolean ("is-expression", NULL, NULL, FALSE, FM_LAYOUT_PARAM));

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-long-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmLongField, view);
  gtk_widget_class_bind_template_child (widget_class, FmLongField, backing);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, left_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
fm_long_field_init (FmLongField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_typed_field_set_input (FM_TYPED_FIELD (self), self->view);
}
