#include "fm-gesture-queue.h"

typedef struct
{
  GObject *part;
  FmGesture *gesture; /* never made itself, so that a worker shares nothing with the queue */
} Entry;

struct _FmGestureQueue
{
  GObject parent_instance;

  FmWorkspace *workspace;
  GQueue entries; /* the first is being made */
};

G_DEFINE_FINAL_TYPE (FmGestureQueue, fm_gesture_queue, G_TYPE_OBJECT)

static guint made_signal;

static void start_first (FmGestureQueue *self);

static void
entry_free (gpointer data)
{
  g_autofree Entry *entry = data;

  g_object_unref (entry->part);
  fm_gesture_unref (entry->gesture);
}

void
fm_gesture_queue_clear (FmGestureQueue *self)
{
  fm_jobs_drop (fm_workspace_get_jobs (self->workspace), NULL, self);
  g_queue_clear_full (&self->entries, entry_free);
}

static FmGesture *
copy_first (FmGestureQueue *self)
{
  const FmGesture *first = ((const Entry *) g_queue_peek_head (&self->entries))->gesture;

  return fm_gesture_new (first->kind, first->outline, first->path, first->argument);
}

/* Those that wait go on from where @made ends, unless it has moved what they point at. */
static void
rebase (FmGestureQueue *self, const FmGesture *made)
{
  if (made->kind->shifts_items)
    g_queue_clear_full (&self->entries, entry_free);
  for (const GList *link = self->entries.head; link != NULL; link = link->next)
    {
      FmGesture *waiting = ((Entry *) link->data)->gesture;

      fm_outline_unref (waiting->outline);
      waiting->outline = fm_outline_ref (fm_edit_get_outline (made->edit));
    }
}

static void
finish_first (FmGestureQueue *self, FmGesture *made)
{
  Entry *entry = g_queue_pop_head (&self->entries);

  rebase (self, made);
  g_signal_emit (self, made_signal, 0, entry->part, made);
  entry_free (entry);
}

static gpointer
make_run (gpointer input, const FmLimits *limits, GError **error)
{
  fm_gesture_make (input);
  return input;
}

static void
make_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  finish_first (owner, input);
  start_first (owner);
}

static const FmJobKind make_job = {
  .run = make_run,
  .done = make_done,
  .free_input = (GDestroyNotify) fm_gesture_unref,
};

static void
start_first (FmGestureQueue *self)
{
  FmJobs *jobs = fm_workspace_get_jobs (self->workspace);

  if (!fm_document_is_long (fm_workspace_get_document (self->workspace)))
    fm_gesture_queue_flush (self);
  else if (!g_queue_is_empty (&self->entries) && !fm_jobs_is_running (jobs, &make_job, self))
    fm_jobs_start (jobs, &make_job, self, copy_first (self));
}

void
fm_gesture_queue_push (FmGestureQueue *self, gpointer part, FmGesture *gesture)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ g_object_ref (part), gesture };
  g_queue_push_tail (&self->entries, entry);
  start_first (self);
}

void
fm_gesture_queue_flush (FmGestureQueue *self)
{
  while (!g_queue_is_empty (&self->entries))
    {
      g_autoptr (FmGesture) gesture = copy_first (self);

      fm_jobs_drop (fm_workspace_get_jobs (self->workspace), &make_job, self);
      fm_gesture_make (gesture);
      finish_first (self, gesture);
    }
}

static void
fm_gesture_queue_finalize (GObject *object)
{
  FmGestureQueue *self = FM_GESTURE_QUEUE (object);

  g_queue_clear_full (&self->entries, entry_free);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (fm_gesture_queue_parent_class)->finalize (object);
}

static void
fm_gesture_queue_class_init (FmGestureQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_gesture_queue_finalize;
  made_signal = g_signal_new ("made", FM_TYPE_GESTURE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_OBJECT, G_TYPE_POINTER);
}

static void
fm_gesture_queue_init (FmGestureQueue *self)
{
}

FmGestureQueue *
fm_gesture_queue_new (FmWorkspace *workspace)
{
  FmGestureQueue *self = g_object_new (FM_TYPE_GESTURE_QUEUE, NULL);

  self->workspace = g_object_ref (workspace);
  return self;
}
