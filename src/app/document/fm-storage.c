/* A change on the disk is told from our own save, or a mere touch, by loading the file aside and
 * comparing it with the text that the disk was last known to hold. */

#include "fm-storage.h"
#include "fm-disk.h"
#include "fm-picture-paths.h"

#define QUIET_MS 100

struct _FmStorage
{
  GObject parent_instance;

  FmDocument *document;
  FmJobs *jobs;
  FmDiskFormat format;
  char *on_disk; /* NULL if that is not known */
  GFileMonitor *monitor;
  guint check_id;
  GCancellable *cancellable; /* of the load or the check that is under way */
  GFile *loading;
  GFile *next_save;
};

G_DEFINE_FINAL_TYPE (FmStorage, fm_storage, G_TYPE_OBJECT)

static guint loaded_signal;
static guint saved_signal;
static guint overtaken_signal;
static guint reloaded_signal;
static guint conflict_signal;

typedef struct
{
  GFile *file;
  char *text;
  FmDiskFormat format;
  char *old_folder; /* or NULL */
  FmEdit *move;     /* of the pictures' paths, to suit another folder; or NULL */
} Save;

static void
stop_loading (FmStorage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->loading);
}

static void
start_loading (FmStorage *self, GFile *file, GAsyncReadyCallback callback)
{
  stop_loading (self);
  self->cancellable = g_cancellable_new ();
  fm_disk_load_async (file, self->cancellable, callback, self);
}

static void
set_on_disk (FmStorage *self, char *text)
{
  g_free (self->on_disk);
  self->on_disk = text;
}

static void
adopt (FmStorage *self, GtkSourceBuffer *buffer, GFile *file, FmDiskFormat format)
{
  fm_document_adopt (self->document, buffer, file);
  self->format = format;
  set_on_disk (self, fm_document_dup_text (self->document));
}

static void
loaded_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  FmStorage *self = user_data;
  FmDiskFormat format;
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkSourceBuffer) buffer = fm_disk_load_finish (result, &format, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->loading);
  if (buffer != NULL)
    adopt (self, buffer, G_FILE (file), format);
  g_signal_emit (self, loaded_signal, 0, file, error);
}

void
fm_storage_load (FmStorage *self, GFile *file)
{
  start_loading (self, file, loaded_cb);
  self->loading = g_object_ref (file);
}

void
fm_storage_reload (FmStorage *self)
{
  GFile *file = fm_document_get_file (self->document);

  if (file != NULL)
    fm_storage_load (self, file);
}

static void
compare (FmStorage *self, GtkSourceBuffer *buffer, GFile *file, FmDiskFormat format)
{
  g_autofree char *before = g_steal_pointer (&self->on_disk);
  g_autofree char *text = fm_document_dup_text (self->document);

  g_object_get (buffer, "text", &self->on_disk, NULL);
  self->format = format;
  if (g_str_equal (text, self->on_disk))
    {
      gtk_text_buffer_set_modified (fm_document_get_buffer (self->document), FALSE);
      return;
    }
  if (before == NULL || g_str_equal (before, self->on_disk))
    return;
  g_signal_emit (self, overtaken_signal, 0);
  if (fm_document_get_modified (self->document))
    {
      g_signal_emit (self, conflict_signal, 0);
      return;
    }
  adopt (self, buffer, file, format);
  g_signal_emit (self, reloaded_signal, 0);
}

/* Once the file is gone or unreadable, the document is the only copy, and so counts as unsaved. */
static void
checked_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  FmStorage *self = user_data;
  FmDiskFormat format;
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkSourceBuffer) buffer = fm_disk_load_finish (result, &format, &error);

  if (buffer != NULL)
    compare (self, buffer, G_FILE (file), format);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_text_buffer_set_modified (fm_document_get_buffer (self->document), TRUE);
}

static gboolean
quiet_cb (gpointer data)
{
  FmStorage *self = data;

  if (self->loading != NULL || fm_storage_is_saving (self))
    return G_SOURCE_CONTINUE;
  self->check_id = 0;
  start_loading (self, fm_document_get_file (self->document), checked_cb);
  return G_SOURCE_REMOVE;
}

static void
disk_changed_cb (FmStorage *self)
{
  g_clear_handle_id (&self->check_id, g_source_remove);
  self->check_id = g_timeout_add (QUIET_MS, quiet_cb, self);
}

static void
stop_watching (FmStorage *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_clear_handle_id (&self->check_id, g_source_remove);
}

static void
file_cb (FmStorage *self)
{
  GFile *file = fm_document_get_file (self->document);
  g_autoptr (GFile) target = file != NULL ? fm_disk_resolve (file) : NULL;

  stop_watching (self);
  if (target == NULL)
    return;
  self->monitor = g_file_monitor_file (target, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (disk_changed_cb), self,
                             G_CONNECT_SWAPPED);
  /* It may have changed since it was read, or never have been read, as under a recovered draft. */
  disk_changed_cb (self);
}

static void
replaced_cb (FmStorage *self)
{
  stop_loading (self);
  set_on_disk (self, NULL);
  self->format = FM_DISK_FORMAT_DEFAULT;
}

static void
save_free (gpointer data)
{
  g_autofree Save *save = data;

  g_object_unref (save->file);
  g_free (save->text);
  g_free (save->old_folder);
  g_clear_pointer (&save->move, fm_edit_free);
}

static const char *
get_saved_text (const Save *save)
{
  return save->move != NULL ? fm_edit_get_text (save->move) : save->text;
}

static gboolean
has_text (FmStorage *self, const char *expected)
{
  g_autofree char *text = fm_document_dup_text (self->document);

  return g_str_equal (text, expected);
}

static gpointer
save_run (gpointer input, const FmLimits *limits, GError **error)
{
  Save *save = input;
  const char *path = g_file_peek_path (save->file);
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  if (folder != NULL && save->old_folder != NULL && !g_str_equal (folder, save->old_folder))
    save->move = fm_picture_paths_move (save->text, save->old_folder, folder);
  return fm_disk_save (save->file, get_saved_text (save), save->format, error);
}

static void
save_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmStorage *self = owner;
  const Save *save = input;
  g_autoptr (GFile) next = g_steal_pointer (&self->next_save);

  if (result != NULL)
    {
      set_on_disk (self, g_strdup (result));
      if (save->move != NULL && has_text (self, save->text))
        fm_document_apply (self->document, save->move);
      fm_document_set_file (self->document, save->file);
      gtk_text_buffer_set_modified (fm_document_get_buffer (self->document),
                                    !has_text (self, get_saved_text (save)));
    }
  if (next != NULL)
    fm_storage_save (self, next);
  else
    g_signal_emit (self, saved_signal, 0, save->file, error);
}

static const FmJobKind save_job = {
  .is_kept = TRUE,
  .run = save_run,
  .done = save_done,
  .free_input = save_free,
  .free_result = g_free,
};

void
fm_storage_save (FmStorage *self, GFile *file)
{
  Save *save;

  if (fm_storage_is_saving (self))
    {
      g_set_object (&self->next_save, file);
      return;
    }
  stop_loading (self);
  save = g_new (Save, 1);
  *save = (Save){
    .file = g_object_ref (file),
    .text = fm_document_dup_text (self->document),
    .format = self->format,
    .old_folder = g_strdup (fm_document_get_options (self->document).folder),
  };
  fm_jobs_start (self->jobs, &save_job, self, save);
}

gboolean
fm_storage_is_saving (FmStorage *self)
{
  return fm_jobs_is_running (self->jobs, &save_job, self);
}

gboolean
fm_storage_has_file (FmStorage *self, GFile *file)
{
  GFile *own = self->loading != NULL ? self->loading : fm_document_get_file (self->document);

  return own != NULL && g_file_equal (own, file);
}

char *
fm_storage_describe_file (GFile *file)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *relative = g_file_get_relative_path (home, file);
  g_autofree char *path =
      relative != NULL ? g_build_filename ("~", relative, NULL) : g_file_get_path (file);

  return path != NULL ? g_filename_display_name (path) : g_file_get_parse_name (file);
}

static void
fm_storage_finalize (GObject *object)
{
  FmStorage *self = FM_STORAGE (object);

  stop_loading (self);
  stop_watching (self);
  g_clear_object (&self->next_save);
  g_clear_object (&self->document);
  g_clear_object (&self->jobs);
  g_free (self->on_disk);
  G_OBJECT_CLASS (fm_storage_parent_class)->finalize (object);
}

static guint
new_outcome_signal (const char *name)
{
  return g_signal_new (name, FM_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       2, G_TYPE_FILE, G_TYPE_ERROR);
}

static guint
new_plain_signal (const char *name)
{
  return g_signal_new (name, FM_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       0);
}

static void
fm_storage_class_init (FmStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_storage_finalize;
  loaded_signal = new_outcome_signal ("loaded");
  saved_signal = new_outcome_signal ("saved");
  overtaken_signal = new_plain_signal ("overtaken");
  reloaded_signal = new_plain_signal ("reloaded");
  conflict_signal = new_plain_signal ("conflict");
}

static void
fm_storage_init (FmStorage *self)
{
  self->format = FM_DISK_FORMAT_DEFAULT;
}

FmStorage *
fm_storage_new (FmDocument *document, FmJobs *jobs)
{
  FmStorage *self = g_object_new (FM_TYPE_STORAGE, NULL);

  self->document = g_object_ref (document);
  self->jobs = g_object_ref (jobs);
  g_signal_connect_object (document, "notify::file", G_CALLBACK (file_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (replaced_cb), self, G_CONNECT_SWAPPED);
  return self;
}
