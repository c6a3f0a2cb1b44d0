#include "config.h"

#include <glib/gi18n.h>

#include "fm-document.h"
#include "fm-reading.h"
#include "fm-shorten.h"

/* Up to this many characters, a text is read in a small part of a frame. */
#define SHORT_TEXT 16384
#define TYPING_PAUSE_MS 150
#define MAX_TITLE 200

struct _FmDocument
{
  GObject parent_instance;

  FmJobs *jobs;
  GtkTextBuffer *buffer;
  GSignalGroup *buffer_signals;
  char *text; /* the buffer's, which is slow to gather; NULL until it is asked for */
  GFile *file;
  char *name;
  char *folder;
  char *title;
  gboolean distinct;

  FmReading *reading;
  FmOutline *edited; /* the last edit's outline, until its text has been read */
  gboolean is_reading;
  gboolean is_outline_current;
  guint read_id;
};

G_DEFINE_FINAL_TYPE (FmDocument, fm_document, G_TYPE_OBJECT)

enum
{
  PROP_BUFFER = 1,
  PROP_FILE,
  PROP_TITLE,
  PROP_MODIFIED,
  PROP_READING,
  PROP_DISTINCT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint replaced_signal;

static void
notify (FmDocument *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* Broken YAML keeps the title that it had, so that typing does not make it flicker. */
static void
update_title (FmDocument *self)
{
  const char *title = fm_reading_get_title (self->reading);

  if (self->reading->outline == NULL && self->title != NULL)
    return;
  if (title == NULL)
    title = self->name;
  g_free (self->title);
  self->title = fm_shorten (title, MAX_TITLE);
  g_strstrip (g_strdelimit (self->title, "\r\n", ' '));
  notify (self, PROP_TITLE);
}

static gpointer
read_run (gpointer input, const FmLimits *limits, GError **error)
{
  fm_reading_run (input);
  return input;
}

static void
read_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmDocument *self = owner;

  fm_jobs_discard (self->reading, (GDestroyNotify) fm_reading_unref);
  fm_jobs_discard (g_steal_pointer (&self->edited), (GDestroyNotify) fm_outline_unref);
  self->reading = fm_reading_ref (input);
  self->is_reading = FALSE;
  self->is_outline_current = TRUE;
  update_title (self);
  notify (self, PROP_READING);
  g_signal_emit (self, changed_signal, 0);
}

static const FmJobKind read_job = {
  .run = read_run,
  .done = read_done,
  .free_input = (GDestroyNotify) fm_reading_unref,
};

gboolean
fm_document_is_long (FmDocument *self)
{
  return gtk_text_buffer_get_char_count (self->buffer) > SHORT_TEXT;
}

static void
begin_reading (FmDocument *self)
{
  g_clear_handle_id (&self->read_id, g_source_remove);
  fm_jobs_drop (self->jobs, &read_job, self);
  if (!self->is_reading)
    {
      self->is_reading = TRUE;
      notify (self, PROP_READING);
    }
}

static void
read_now (FmDocument *self)
{
  const FmPuzzleOptions options = fm_document_get_options (self);
  g_autoptr (FmReading) reading =
      fm_reading_new (fm_document_dup_text (self), fm_document_get_outline (self), &options);

  begin_reading (self);
  if (fm_document_is_long (self))
    fm_jobs_start (self->jobs, &read_job, self, g_steal_pointer (&reading));
  else
    read_done (self, reading, read_run (reading, NULL, NULL), NULL);
}

static void
paused_cb (gpointer data)
{
  FmDocument *self = data;

  self->read_id = 0;
  read_now (self);
}

static void
text_changed_cb (FmDocument *self)
{
  g_clear_pointer (&self->text, g_free);
  self->is_outline_current = FALSE;
  begin_reading (self);
  self->read_id =
      g_timeout_add_once (fm_document_is_long (self) ? TYPING_PAUSE_MS : 0, paused_cb, self);
}

static void
step_ended_cb (FmDocument *self)
{
  if (self->read_id != 0 && !fm_document_is_long (self))
    read_now (self);
}

static void
modified_changed_cb (FmDocument *self)
{
  notify (self, PROP_MODIFIED);
}

static void
store_file (FmDocument *self, GFile *file)
{
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  g_set_object (&self->file, file);
  g_free (self->name);
  g_free (self->folder);
  self->name = path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("Untitled"));
  self->folder = path != NULL ? g_path_get_dirname (path) : NULL;
  if (g_str_has_suffix (self->name, ".river"))
    *strrchr (self->name, '.') = '\0';
}

static void
store_buffer (FmDocument *self, GtkSourceBuffer *buffer)
{
  g_clear_pointer (&self->text, g_free);
  g_signal_group_set_target (self->buffer_signals, buffer);
  g_set_object (&self->buffer, GTK_TEXT_BUFFER (buffer));
  gtk_text_buffer_set_max_undo_levels (self->buffer, 0);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
}

static void
place_cursor (GtkTextBuffer *buffer, int offset)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_offset (buffer, &place, offset);
  gtk_text_buffer_place_cursor (buffer, &place);
}

void
fm_document_adopt (FmDocument *self, GtkSourceBuffer *buffer, GFile *file)
{
  const gboolean is_reload = file != NULL && self->file != NULL && g_file_equal (file, self->file);
  int cursor = 0;

  if (is_reload)
    g_object_get (self->buffer, "cursor-position", &cursor, NULL);
  place_cursor (GTK_TEXT_BUFFER (buffer), cursor);
  store_buffer (self, buffer);
  store_file (self, file);
  g_clear_pointer (&self->title, g_free);
  self->is_outline_current = FALSE;
  begin_reading (self);
  if (!is_reload)
    g_signal_emit (self, replaced_signal, 0);
  notify (self, PROP_BUFFER);
  notify (self, PROP_FILE);
  notify (self, PROP_MODIFIED);
  read_now (self);
}

void
fm_document_replace (FmDocument *self, const char *text, GFile *file)
{
  g_autoptr (GtkSourceBuffer) buffer = gtk_source_buffer_new (NULL);

  gtk_text_buffer_begin_irreversible_action (GTK_TEXT_BUFFER (buffer));
  gtk_text_buffer_set_text (GTK_TEXT_BUFFER (buffer), text, -1);
  gtk_text_buffer_end_irreversible_action (GTK_TEXT_BUFFER (buffer));
  fm_document_adopt (self, buffer, file);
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

/* The history joins a lone insertion or deletion to the one before, as it should for typing. A
 * space that comes and goes keeps this step to itself. */
static void
begin_step (FmDocument *self, guint offset)
{
  gtk_text_buffer_begin_user_action (self->buffer);
  replace_span (self, (FmSpan){ offset, offset }, " ");
  replace_span (self, (FmSpan){ offset, offset + 1 }, "");
}

gboolean
fm_document_apply (FmDocument *self, const FmEdit *edit)
{
  guint n_replacements;
  const FmReplacement *replacements = fm_edit_get_replacements (edit, &n_replacements);

  if (!self->is_outline_current)
    return FALSE;
  if (n_replacements == 0)
    return TRUE;

  begin_step (self, replacements[0].span.start);
  for (guint i = 0; i < n_replacements; i++)
    replace_span (self, replacements[i].span, replacements[i].text);
  fm_jobs_discard (self->edited, (GDestroyNotify) fm_outline_unref);
  self->edited = fm_outline_ref (fm_edit_get_outline (edit));
  self->is_outline_current = TRUE;
  gtk_text_buffer_end_user_action (self->buffer);
  return TRUE;
}

GtkTextBuffer *
fm_document_get_buffer (FmDocument *self)
{
  return self->buffer;
}

char *
fm_document_dup_text (FmDocument *self)
{
  GtkTextIter start;
  GtkTextIter end;

  if (self->text == NULL)
    {
      gtk_text_buffer_get_bounds (self->buffer, &start, &end);
      self->text = gtk_text_buffer_get_slice (self->buffer, &start, &end, TRUE);
    }
  return g_strdup (self->text);
}

gboolean
fm_document_get_modified (FmDocument *self)
{
  return gtk_text_buffer_get_modified (self->buffer);
}

GFile *
fm_document_get_file (FmDocument *self)
{
  return self->file;
}

void
fm_document_set_file (FmDocument *self, GFile *file)
{
  if (file != NULL && self->file != NULL && g_file_equal (file, self->file))
    return;
  store_file (self, file);
  notify (self, PROP_FILE);
  read_now (self);
}

const char *
fm_document_get_title (FmDocument *self)
{
  return self->title != NULL ? self->title : self->name;
}

static void
set_distinct (FmDocument *self, gboolean distinct)
{
  if (self->distinct == distinct)
    return;
  self->distinct = distinct;
  notify (self, PROP_DISTINCT);
  read_now (self);
}

FmPuzzleOptions
fm_document_get_options (FmDocument *self)
{
  return (
      FmPuzzleOptions){ .name = self->name, .folder = self->folder, .distinct = self->distinct };
}

gboolean
fm_document_is_reading (FmDocument *self)
{
  return self->is_reading;
}

FmOutline *
fm_document_get_outline (FmDocument *self)
{
  return self->edited != NULL ? self->edited : self->reading->outline;
}

FmPuzzle *
fm_document_get_puzzle (FmDocument *self)
{
  return self->reading->puzzle;
}

GPtrArray *
fm_document_get_problems (FmDocument *self)
{
  return self->reading->problems;
}

static void
fm_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FmDocument *self = FM_DOCUMENT (object);

  switch (id)
    {
    case PROP_BUFFER:
      g_value_set_object (value, self->buffer);
      break;
    case PROP_FILE:
      g_value_set_object (value, self->file);
      break;
    case PROP_TITLE:
      g_value_set_string (value, fm_document_get_title (self));
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, fm_document_get_modified (self));
      break;
    case PROP_READING:
      g_value_set_boolean (value, self->is_reading);
      break;
    case PROP_DISTINCT:
      g_value_set_boolean (value, self->distinct);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
fm_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DISTINCT)
    set_distinct (FM_DOCUMENT (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
fm_document_finalize (GObject *object)
{
  FmDocument *self = FM_DOCUMENT (object);

  g_clear_handle_id (&self->read_id, g_source_remove);
  g_clear_object (&self->buffer_signals);
  g_clear_object (&self->buffer);
  g_clear_object (&self->file);
  g_clear_object (&self->jobs);
  g_clear_pointer (&self->edited, fm_outline_unref);
  fm_reading_unref (self->reading);
  g_free (self->text);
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

  properties[PROP_BUFFER] = g_param_spec_object ("buffer", NULL, NULL, GTK_TYPE_TEXT_BUFFER, flags);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_READING] = g_param_spec_boolean ("reading", NULL, NULL, FALSE, flags);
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
  static const char *const step_ends[] = { "end-user-action", "undo", "redo" };
  g_autoptr (GtkSourceBuffer) buffer = gtk_source_buffer_new (NULL);

  self->buffer_signals = g_signal_group_new (GTK_TYPE_TEXT_BUFFER);
  g_signal_group_connect_swapped (self->buffer_signals, "changed", G_CALLBACK (text_changed_cb),
                                  self);
  g_signal_group_connect_swapped (self->buffer_signals, "modified-changed",
                                  G_CALLBACK (modified_changed_cb), self);
  for (gsize i = 0; i < G_N_ELEMENTS (step_ends); i++)
    g_signal_group_connect_data (self->buffer_signals, step_ends[i], G_CALLBACK (step_ended_cb),
                                 self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  store_buffer (self, buffer);
  store_file (self, NULL);
  self->reading = fm_reading_new (NULL, NULL, &(FmPuzzleOptions){ 0 });
}

FmDocument *
fm_document_new (FmJobs *jobs)
{
  FmDocument *self = g_object_new (FM_TYPE_DOCUMENT, NULL);

  self->jobs = g_object_ref (jobs);
  return self;
}
