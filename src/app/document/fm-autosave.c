#include "fm-autosave.h"

#include "fm-toolkit.h"

#define DELAY_MS 1000

struct _FmAutosave
{
  GObject parent_instance;

  FmDocument *document;
  FmStorage *storage;
  FmJobs *jobs;
  FmRecoveryFile *recovery;
  guint write_id;
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (FmAutosave, fm_autosave, G_TYPE_OBJECT)

static guint failed_signal;

static gpointer
write_run (gpointer input, const FmLimits *limits, GError **error)
{
  return fm_recovery_file_write (input, error) ? input : NULL;
}

static void
write_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmAutosave *self = owner;

  if (error != NULL && !self->has_failed)
    g_signal_emit (self, failed_signal, 0);
  self->has_failed = error != NULL;
}

/* In a job, since typing must not wait for a busy disk. */
static const FmJobKind write_job = {
  .run = write_run,
  .done = write_done,
  .free_input = (GDestroyNotify) fm_recovery_file_unref,
};

static gboolean
due_cb (gpointer data)
{
  FmAutosave *self = data;
  const char *pending = fm_document_get_pending_text (self->document);
  g_autofree char *text = fm_document_dup_text (self->document);

  if (fm_jobs_is_running (self->jobs, &write_job, self))
    return G_SOURCE_CONTINUE;
  if (self->recovery == NULL)
    self->recovery = fm_recovery_file_new ();
  fm_recovery_file_set (
      self->recovery, pending != NULL ? pending : text, fm_document_get_title (self->document),
      fm_document_get_file (self->document), fm_storage_get_base_checksum (self->storage));
  fm_jobs_start (self->jobs, &write_job, self, fm_recovery_file_ref (self->recovery));
  self->write_id = 0;
  return G_SOURCE_REMOVE;
}

static void
forget (FmAutosave *self)
{
  g_clear_handle_id (&self->write_id, g_source_remove);
  g_clear_pointer (&self->recovery, fm_recovery_file_unref);
}

/* More typing does not put off a write that is due. */
static void
modified_cb (FmAutosave *self)
{
  if (!fm_document_get_modified (self->document))
    forget (self);
  else if (self->write_id == 0)
    self->write_id = g_timeout_add (DELAY_MS, due_cb, self);
}

void
fm_autosave_adopt (FmAutosave *self, FmRecoveryFile *recovery)
{
  forget (self);
  recovery->is_kept = FALSE;
  if (fm_document_get_modified (self->document))
    self->recovery = fm_recovery_file_ref (recovery);
}

static void
fm_autosave_finalize (GObject *object)
{
  FmAutosave *self = FM_AUTOSAVE (object);

  forget (self);
  g_clear_object (&self->document);
  g_clear_object (&self->storage);
  g_clear_object (&self->jobs);
  G_OBJECT_CLASS (fm_autosave_parent_class)->finalize (object);
}

static void
fm_autosave_class_init (FmAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_autosave_finalize;
  failed_signal = g_signal_new ("failed", FM_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
fm_autosave_init (FmAutosave *self)
{
}

FmAutosave *
fm_autosave_new (FmDocument *document, FmStorage *storage, FmJobs *jobs)
{
  FmAutosave *self = g_object_new (FM_TYPE_AUTOSAVE, NULL);

  self->document = g_object_ref (document);
  self->storage = g_object_ref (storage);
  self->jobs = g_object_ref (jobs);
  fm_follow (self, modified_cb, document, "notify::modified");
  return self;
}
