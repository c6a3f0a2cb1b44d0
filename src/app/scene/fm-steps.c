#include "fm-steps.h"

/* A list view makes about this many rows at once, however few are in sight. */
#define ROWS_MADE 210
#define FIRST_ROWS 18
#define ROWS_A_FRAME 10
#define FRAME_MILLISECONDS 16

struct _FmSteps
{
  GObject parent_instance;

  guint n_items;
  guint length; /* that it is growing to */
  guint growth;
};

static GType
fm_steps_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
fm_steps_get_n_items (GListModel *model)
{
  return FM_STEPS (model)->n_items;
}

static gpointer
fm_steps_get_item (GListModel *model, guint position)
{
  return position < FM_STEPS (model)->n_items ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = fm_steps_get_item_type;
  iface->get_n_items = fm_steps_get_n_items;
  iface->get_item = fm_steps_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FmSteps, fm_steps, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
fm_steps_finalize (GObject *object)
{
  g_clear_handle_id (&FM_STEPS (object)->growth, g_source_remove);
  G_OBJECT_CLASS (fm_steps_parent_class)->finalize (object);
}

static void
fm_steps_class_init (FmStepsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_steps_finalize;
}

static void
fm_steps_init (FmSteps *self)
{
}

FmSteps *
fm_steps_new (void)
{
  return g_object_new (FM_TYPE_STEPS, NULL);
}

static void
splice (FmSteps *self, guint n_kept, guint n_items)
{
  const guint n_removed = self->n_items - n_kept;

  self->n_items = n_items;
  if (n_items == self->length)
    g_clear_handle_id (&self->growth, g_source_remove);
  g_list_model_items_changed (G_LIST_MODEL (self), n_kept, n_removed, n_items - n_kept);
}

static gboolean
grow_cb (gpointer user_data)
{
  FmSteps *self = user_data;

  splice (self, self->n_items,
          self->n_items < ROWS_MADE ? MIN (self->n_items + ROWS_A_FRAME, self->length)
                                    : self->length);
  return G_SOURCE_CONTINUE;
}

void
fm_steps_reset (FmSteps *self, guint length)
{
  self->length = length;
  if (self->growth == 0)
    self->growth =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FRAME_MILLISECONDS, grow_cb, self, NULL);
  splice (self, 0, MIN (length, FIRST_ROWS));
}

void
fm_steps_require (FmSteps *self, guint position)
{
  if (position >= self->n_items && position < self->length)
    splice (self, self->n_items, self->length);
}
