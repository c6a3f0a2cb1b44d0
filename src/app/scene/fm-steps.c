#include "fm-steps.h"

struct _FmSteps
{
  GObject parent_instance;

  guint n_items;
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
fm_steps_class_init (FmStepsClass *klass)
{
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

void
fm_steps_reset (FmSteps *self, guint n_items)
{
  const guint removed = self->n_items;

  self->n_items = n_items;
  g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, n_items);
}
