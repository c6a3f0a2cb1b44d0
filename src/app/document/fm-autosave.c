#include "config.h"

#include <glib/gi18n.h>

#include "fm-autosave.h"

#define DELAY_MS 1000

struct _FmAutosave
{
  GObject parent_instance;

  FmWorkspace *workspace;
  GSignalGroup *buffer_signals;
  FmRecoveryFile *draft;
  guint write_id;
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (FmAutosave, fm_autosave, G_TYPE_OBJECT)

typedef struct
{
  FmRecoveryFile *draft;
  char *text;
  char *title;
  GFile *file;
} Write;

static void
write_free (gpointer data)
{
  g_autofree Write *write = data;

  fm_recovery_file_unref (write->draft);
  g_free (write->text);
  g_free (write->title);
  g_clear_object (&write->file);
}

static gpointer
write_run (gpointer input, const FmLimits *limits, GError **error)
{
  const Write *write = input;

  return fm_recovery_file_write (write->draft, write->text, write->title, write->file, error)
             ? input
             : NULL;
}

static void
write_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmAutosave *self = owner;

  if (error != NULL && !self->has_failed)
    fm_workspace_tell (self->workspace, _ ("Could not keep a recovery copy of your edits"),
                       _ ("Save"), "win.save");
  self->has_failed = error != NULL;
}

static const FmJobKind write_job = {
  .run = write_run,
  .done = write_done,
  .free_input = write_free,
};

static gboolean
due_cb (gpointer data)
{
  FmAutosave *self = data;
  FmDocument *document = fm_workspace_get_document (self->workspace);
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);
  Write *write;

  if (fm_jobs_is_running (jobs, &write_job, self))
    return G_SOURCE_CONTINUE;
  if (self->draft == NULL)
    self->draft = fm_recovery_file_new ();
  write = g_new0 (Write, 1);
  write->draft = fm_recovery_file_ref (self->draft);
  write->text = fm_document_dup_text (document);
  write->title = g_strdup (fm_document_get_title (document));
  g_set_object (&write->file, fm_document_get_file (document));
  fm_jobs_start (jobs, &write_job, self, write);
  self->write_id = 0;
  return G_SOURCE_REMOVE;
}

/* The last to let go of a draft deletes it, which can wait long for a busy disk. */
static void
forget (FmAutosave *self)
{
  g_clear_handle_id (&self->write_id, g_source_remove);
  fm_jobs_discard (g_steal_pointer (&self->draft), (GDestroyNotify) fm_recovery_file_unref);
}

/* More typing does not put off a write that is due. */
static void
changed_cb (FmAutosave *self)
{
  if (!fm_document_get_modified (fm_workspace_get_document (self->workspace)))
    forget (self);
  else if (self->write_id == 0)
    self->write_id = g_timeout_add (DELAY_MS, due_cb, self);
}

void
fm_autosave_adopt (FmAutosave *self, FmRecoveryFile *draft)
{
  forget (self);
  fm_recovery_file_set_kept (draft, FALSE);
  self->draft = fm_recovery_file_ref (draft);
}

static void
fm_autosave_finalize (GObject *object)
{
  FmAutosave *self = FM_AUTOSAVE (object);

  forget (self);
  g_clear_object (&self->buffer_signals);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_autosave_parent_class)->finalize (object);
}

static void
fm_autosave_class_init (FmAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_autosave_finalize;
}

static void
fm_autosave_init (FmAutosave *self)
{
  self->buffer_signals = g_signal_group_new (GTK_TYPE_TEXT_BUFFER);
  g_signal_group_connect_swapped (self->buffer_signals, "changed", G_CALLBACK (changed_cb), self);
}

FmAutosave *
fm_autosave_new (FmWorkspace *workspace)
{
  FmAutosave *self = g_object_new (FM_TYPE_AUTOSAVE, NULL);
  FmDocument *document = fm_workspace_get_document (workspace);

  self->workspace = g_object_ref (workspace);
  g_object_bind_property (document, "buffer", self->buffer_signals, "target",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (document, "notify::modified", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
