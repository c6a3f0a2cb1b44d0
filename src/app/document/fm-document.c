#include "config.h"

#include <glib/gi18n.h>

#include "fm-document.h"
#include "fm-edit-figures.h"
#include "fm-field.h"
#include "fm-figure-options.h"
#include "fm-shorten.h"
#include "fm-step-names.h"
#include "fm-toolkit.h"

#define MAX_TITLE 200

struct _FmDocument
{
  GObject parent_instance;

  GtkTextBuffer *buffer;
  GSignalGroup *buffer_signals;
  FmStepNames *steps;
  char *text_before_step; /* while a step that is not typing is under way */
  const char *step_name;
  char *text; /* the buffer's, which is slow to gather; NULL until it is asked for */
  char *saved_text;
  char *pending_text;
  GFile *file;
  char *name;
  char *folder;
  char *title;
  gboolean distinct;

  FmOutline *outline;
  FmPuzzle *puzzle;
  GPtrArray *problems;
  FmOutline *valid_outline; /* of the last text that was a puzzle, read as it is now; or NULL */
  FmPuzzle *valid_puzzle;
  guint read_id;
};

G_DEFINE_FINAL_TYPE (FmDocument, fm_document, G_TYPE_OBJECT)

enum
{
  PROP_MODIFIED = 1,
  PROP_DISTINCT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint replaced_signal;

static const char *
get_text (FmDocument *self)
{
  GtkTextIter start;
  GtkTextIter end;

  if (self->text == NULL)
    {
      gtk_text_buffer_get_bounds (self->buffer, &start, &end);
      self->text = gtk_text_buffer_get_slice (self->buffer, &start, &end, TRUE);
    }
  return self->text;
}

/* Broken YAML keeps the title that it had, so that typing does not make it flicker. */
static void
update_title (FmDocument *self)
{
  const FmNode *title = self->outline != NULL ? fm_field_find (self->outline, "title") : NULL;
  const char *given = title != NULL && !fm_node_is_absent (title) ? title->text : NULL;

  if (self->outline == NULL && self->title != NULL)
    return;
  g_free (self->title);
  self->title = fm_shorten (given != NULL ? given : self->name, MAX_TITLE);
  g_strstrip (g_strdelimit (self->title, "\r\n", ' '));
}

static void
forget_valid_text (FmDocument *self)
{
  g_clear_pointer (&self->valid_outline, fm_outline_unref);
  g_clear_pointer (&self->valid_puzzle, fm_puzzle_unref);
}

static void
keep_unchanged_puzzle (FmDocument *self)
{
  if (self->valid_outline != NULL
      && fm_outline_equal_but_for_figures (self->valid_outline, self->outline))
    {
      fm_puzzle_unref (self->puzzle);
      self->puzzle = fm_puzzle_ref (self->valid_puzzle);
    }
  forget_valid_text (self);
  self->valid_outline = fm_outline_ref (self->outline);
  self->valid_puzzle = fm_puzzle_ref (self->puzzle);
}

static void
read_text (FmDocument *self)
{
  const FmPuzzleOptions options = fm_document_get_options (self);
  g_autoptr (GPtrArray) problems = NULL;
  FmProblem *problem = NULL;

  g_clear_handle_id (&self->read_id, g_source_remove);
  g_clear_pointer (&self->outline, fm_outline_unref);
  g_clear_pointer (&self->puzzle, fm_puzzle_unref);
  g_ptr_array_set_size (self->problems, 0);

  self->outline = fm_outline_new (get_text (self), -1, &problem);
  if (self->outline != NULL)
    self->puzzle = fm_puzzle_new (self->outline, &options, &problems);
  if (self->outline == NULL)
    g_ptr_array_add (self->problems, problem);
  else if (self->puzzle == NULL)
    g_ptr_array_extend_and_steal (self->problems, g_steal_pointer (&problems));
  else
    keep_unchanged_puzzle (self);

  update_title (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
  g_signal_emit (self, changed_signal, 0);
}

static void
step_ended_cb (FmDocument *self)
{
  g_autofree char *before = g_steal_pointer (&self->text_before_step);

  if (self->read_id == 0)
    return;
  if (before != NULL)
    fm_step_names_add (self->steps, self->step_name, before, get_text (self));
  else
    fm_step_names_add_typing (self->steps);
  read_text (self);
}

static void
undone_cb (FmDocument *self)
{
  if (self->read_id == 0)
    return;
  fm_step_names_undo (self->steps, get_text (self));
  read_text (self);
}

static void
redone_cb (FmDocument *self)
{
  if (self->read_id == 0)
    return;
  fm_step_names_redo (self->steps, get_text (self));
  read_text (self);
}

/* The timeout is for a change outside any step, such as by an assistive technology. */
static void
text_changed_cb (FmDocument *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->pending_text, g_free);
  if (self->read_id == 0)
    self->read_id = g_timeout_add_once (0, (GSourceOnceFunc) step_ended_cb, self);
}

static void
store_file (FmDocument *self, GFile *file)
{
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  forget_valid_text (self);
  g_set_object (&self->file, file);
  g_free (self->name);
  g_free (self->folder);
  self->name = path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("Untitled"));
  self->folder = path != NULL ? g_path_get_dirname (path) : NULL;
  if (g_str_has_suffix (self->name, ".river"))
    *strrchr (self->name, '.') = '\0';
}

static void
store_text (FmDocument *self, const char *text)
{
  g_autoptr (GtkTextBuffer) buffer = GTK_TEXT_BUFFER (gtk_source_buffer_new (NULL));
  GtkTextIter start;

  gtk_text_buffer_set_max_undo_levels (buffer, 0);
  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  g_signal_group_set_target (self->buffer_signals, buffer);
  g_set_object (&self->buffer, buffer);
  g_clear_pointer (&self->steps, fm_step_names_free);
  self->steps = fm_step_names_new ();
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->pending_text, g_free);
  g_clear_pointer (&self->title, g_free);
  fm_document_set_saved_text (self, get_text (self));
}

void
fm_document_replace (FmDocument *self, const char *text, GFile *file)
{
  store_file (self, file);
  store_text (self, text);
  g_signal_emit (self, replaced_signal, 0);
  read_text (self);
}

static void
replace_span (FmDocument *self, FmSpan span, const char *text)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &start, (int) span.start);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &end, (int) span.end);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text, -1);
}

/* GTK's history joins a step to one that was just redone, which an empty step prevents. It also
 * joins a lone insertion or deletion to the one before, as it should for typing, which a space that
 * comes and goes prevents. */
static void
begin_step (FmDocument *self, guint offset, const char *name)
{
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_end_user_action (self->buffer);

  fm_set_str (&self->text_before_step, get_text (self));
  self->step_name = name;
  gtk_text_buffer_begin_user_action (self->buffer);
  replace_span (self, (FmSpan){ offset, offset }, " ");
  replace_span (self, (FmSpan){ offset, offset + 1 }, "");
}

/* Only what differs is replaced, so that the cursor and the view keep their places. */
void
fm_document_set_named_text (FmDocument *self, const char *text, const char *name)
{
  glong n_old;
  glong n_new;
  g_autofree gunichar *old = g_utf8_to_ucs4_fast (get_text (self), -1, &n_old);
  g_autofree gunichar *new = g_utf8_to_ucs4_fast (text, -1, &n_new);
  g_autofree char *middle = NULL;
  guint start = 0;

  if (g_str_equal (text, get_text (self)))
    return;
  while (old[start] == new[start])
    start++;
  for (; MIN (n_old, n_new) > start && old[n_old - 1] == new[n_new - 1]; n_new--)
    n_old--;
  middle = g_utf8_substring (text, start, n_new);

  begin_step (self, start, name);
  replace_span (self, (FmSpan){ start, (guint) n_old }, middle);
  gtk_text_buffer_end_user_action (self->buffer);
}

void
fm_document_set_text (FmDocument *self, const char *text)
{
  fm_document_set_named_text (self, text, NULL);
}

static void
make_replacements (FmDocument *self, const FmEdit *edit)
{
  guint n_replacements;
  const FmReplacement *replacements = fm_edit_get_replacements (edit, &n_replacements);

  for (guint i = 0; i < n_replacements; i++)
    replace_span (self, replacements[i].span, replacements[i].text);
}

/* Many edits change a symbol: a new name, a new order of the actors, or one more of them. */
static void
carry_figures (FmDocument *self, FmOutline *outline)
{
  if (self->valid_puzzle == NULL || fm_field_count (outline, "figures") == 0)
    return;

  g_autoptr (FmPuzzle) after = fm_puzzle_new (outline, NULL, NULL);
  g_autoptr (FmEdit) edit = fm_edit_new (outline);
  if (after != NULL)
    fm_edit_carry_figures (edit, self->valid_puzzle, after);
  make_replacements (self, edit);
}

gboolean
fm_document_apply (FmDocument *self, const FmEdit *edit)
{
  guint n_replacements;
  const FmReplacement *replacements = fm_edit_get_replacements (edit, &n_replacements);

  if (!g_str_equal (fm_outline_get_text (fm_edit_get_origin (edit)), get_text (self)))
    return FALSE;
  if (n_replacements == 0)
    return TRUE;

  begin_step (self, replacements[0].span.start, fm_edit_get_name (edit));
  make_replacements (self, edit);
  carry_figures (self, fm_edit_get_outline (edit));
  gtk_text_buffer_end_user_action (self->buffer);
  return TRUE;
}

const char *
fm_document_get_undo_name (FmDocument *self)
{
  return gtk_text_buffer_get_can_undo (self->buffer) ? fm_step_names_get_undo (self->steps) : NULL;
}

const char *
fm_document_get_redo_name (FmDocument *self)
{
  if (!gtk_text_buffer_get_can_redo (self->buffer))
    return NULL;
  return fm_step_names_get_redo (self->steps, get_text (self));
}

GtkTextBuffer *
fm_document_get_buffer (FmDocument *self)
{
  return self->buffer;
}

char *
fm_document_dup_text (FmDocument *self)
{
  return g_strdup (get_text (self));
}

const char *
fm_document_get_pending_text (FmDocument *self)
{
  return self->pending_text;
}

void
fm_document_set_pending_text (FmDocument *self, const char *text)
{
  fm_set_str (&self->pending_text, g_strcmp0 (text, get_text (self)) != 0 ? text : NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

void
fm_document_set_saved_text (FmDocument *self, const char *text)
{
  fm_set_str (&self->saved_text, text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

gboolean
fm_document_get_modified (FmDocument *self)
{
  return self->pending_text != NULL || g_strcmp0 (get_text (self), self->saved_text) != 0;
}

GFile *
fm_document_get_file (FmDocument *self)
{
  return self->file;
}

void
fm_document_set_file (FmDocument *self, GFile *file)
{
  store_file (self, file);
  read_text (self);
}

const char *
fm_document_get_title (FmDocument *self)
{
  return self->title != NULL ? self->title : self->name;
}

FmPuzzleOptions
fm_document_get_options (FmDocument *self)
{
  return (FmPuzzleOptions){ .name = self->name,
                            .folder = self->folder,
                            .distinct = self->distinct,
                            .check_export_option = fm_figure_options_check };
}

FmOutline *
fm_document_get_outline (FmDocument *self)
{
  return self->outline;
}

FmPuzzle *
fm_document_get_puzzle (FmDocument *self)
{
  return self->puzzle;
}

GPtrArray *
fm_document_get_problems (FmDocument *self)
{
  return self->problems;
}

static void
fm_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FmDocument *self = FM_DOCUMENT (object);

  if (id == PROP_MODIFIED)
    g_value_set_boolean (value, fm_document_get_modified (self));
  else if (id == PROP_DISTINCT)
    g_value_set_boolean (value, self->distinct);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
fm_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmDocument *self = FM_DOCUMENT (object);

  if (id != PROP_DISTINCT)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (self->distinct != g_value_get_boolean (value))
    {
      self->distinct = !self->distinct;
      forget_valid_text (self);
      g_object_notify_by_pspec (object, pspec);
      read_text (self);
    }
}

static void
fm_document_finalize (GObject *object)
{
  FmDocument *self = FM_DOCUMENT (object);

  g_clear_handle_id (&self->read_id, g_source_remove);
  g_clear_object (&self->buffer_signals);
  g_clear_object (&self->buffer);
  g_clear_object (&self->file);
  g_clear_pointer (&self->outline, fm_outline_unref);
  g_clear_pointer (&self->puzzle, fm_puzzle_unref);
  forget_valid_text (self);
  g_ptr_array_unref (self->problems);
  fm_step_names_free (self->steps);
  g_free (self->text);
  g_free (self->saved_text);
  g_free (self->pending_text);
  g_free (self->name);
  g_free (self->folder);
  g_free (self->title);
  G_OBJECT_CLASS (fm_document_parent_class)->finalize (object);
}

static void
fm_document_class_init (FmDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fm_document_get_property;
  object_class->set_property = fm_document_set_property;
  object_class->finalize = fm_document_finalize;

  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_DISTINCT] =
      g_param_spec_boolean ("distinct", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", FM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  replaced_signal = g_signal_new ("replaced", FM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
fm_document_init (FmDocument *self)
{
  static const struct
  {
    const char *signal;
    void (*callback) (FmDocument *self);
  } step_ends[] = { { "end-user-action", step_ended_cb },
                    { "undo", undone_cb },
                    { "redo", redone_cb } };

  self->buffer_signals = g_signal_group_new (GTK_TYPE_TEXT_BUFFER);
  g_signal_group_connect_swapped (self->buffer_signals, "changed", G_CALLBACK (text_changed_cb),
                                  self);
  for (gsize i = 0; i < G_N_ELEMENTS (step_ends); i++)
    g_signal_group_connect_data (self->buffer_signals, step_ends[i].signal,
                                 G_CALLBACK (step_ends[i].callback), self, NULL,
                                 G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  self->problems = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_problem_free);
  store_file (self, NULL);
  store_text (self, "");
}

FmDocument *
fm_document_new (void)
{
  return g_object_new (FM_TYPE_DOCUMENT, NULL);
}
