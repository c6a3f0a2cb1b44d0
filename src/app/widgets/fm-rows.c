#include "fm-rows.h"

#include "fm-toolkit.h"

/* A list view makes about this many rows at once, however few are in sight. */
#define ROWS_MADE 210
#define FRAME_MILLISECONDS 16

struct _FmRows
{
  GObject parent_instance;

  guint n_items;
  guint length; /* that it is growing to */
  guint n_a_frame;
  guint growth;
  GtkAdjustment *scrolling; /* may be NULL */
};

static GType
fm_rows_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
fm_rows_get_n_items (GListModel *model)
{
  return FM_ROWS (model)->n_items;
}

static gpointer
fm_rows_get_item (GListModel *model, guint position)
{
  return position < FM_ROWS (model)->n_items ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = fm_rows_get_item_type;
  iface->get_n_items = fm_rows_get_n_items;
  iface->get_item = fm_rows_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FmRows, fm_rows, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
fm_rows_finalize (GObject *object)
{
  g_clear_handle_id (&FM_ROWS (object)->growth, g_source_remove);
  g_clear_object (&FM_ROWS (object)->scrolling);
  G_OBJECT_CLASS (fm_rows_parent_class)->finalize (object);
}

static void
fm_rows_class_init (FmRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_rows_finalize;
}

static void
fm_rows_init (FmRows *self)
{
}

static void
splice (FmRows *self, guint n_kept, guint n_items)
{
  const guint n_removed = self->n_items - n_kept;

  self->n_items = n_items;
  if (n_items == self->length)
    g_clear_handle_id (&self->growth, g_source_remove);
  g_list_model_items_changed (G_LIST_MODEL (self), n_kept, n_removed, n_items - n_kept);
}

static gboolean
has_page_in_hand (GtkAdjustment *scrolling)
{
  return gtk_adjustment_get_upper (scrolling) - gtk_adjustment_get_value (scrolling)
         >= 2 * gtk_adjustment_get_page_size (scrolling);
}

static gboolean
grow_cb (gpointer user_data)
{
  FmRows *self = user_data;

  if (self->scrolling != NULL && has_page_in_hand (self->scrolling))
    {
      self->growth = 0;
      return G_SOURCE_REMOVE;
    }
  splice (self, self->n_items,
          self->n_items < ROWS_MADE ? MIN (self->n_items + self->n_a_frame, self->length)
                                    : self->length);
  return G_SOURCE_CONTINUE;
}

static void
start_growing (FmRows *self)
{
  if (self->growth == 0 && self->n_items < self->length)
    self->growth =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FRAME_MILLISECONDS, grow_cb, self, NULL);
}

void
fm_rows_follow (FmRows *self, GtkAdjustment *scrolling)
{
  self->scrolling = g_object_ref (scrolling);
  fm_follow (self, start_growing, scrolling, "changed", "value-changed");
}

static void
refill (FmRows *self, guint n_kept, guint length, guint n_first)
{
  self->length = length;
  self->n_a_frame = (n_first + 1) / 2;
  splice (self, n_kept, MIN (length, n_first));
  start_growing (self);
}

void
fm_rows_reset (FmRows *self, guint length, guint n_first)
{
  refill (self, 0, length, n_first);
}

void
fm_rows_resize (FmRows *self, guint length, guint n_first)
{
  refill (self, MIN (self->n_items, MIN (length, n_first)), length, n_first);
}

void
fm_rows_require (FmRows *self, guint position)
{
  if (position >= self->n_items && position < self->length)
    splice (self, self->n_items, self->length);
}
