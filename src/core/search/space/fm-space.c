#include "fm-space.h"

gpointer
fm_space_alloc (gsize size, const FmSpaceClass *class, FmQuery *query, FmBudget *budget)
{
  FmSpace *self = g_malloc0 (size);

  *self = (FmSpace){
    .class = class,
    .query = fm_query_ref (query),
    .budget = budget,
    .steps = FM_ARRAY (FmStep, budget),
  };
  return self;
}

void
fm_space_free (FmSpace *self)
{
  self->class->clear (self);
  fm_array_clear (&self->steps);
  fm_query_unref (self->query);
  g_free (self);
}

guint32
fm_space_add (FmSpace *self, FmState *state)
{
  g_autoptr (FmState) canonical = fm_state_to_canonical (state);

  return self->class->add (self, canonical);
}

static gsize
count_nodes (const FmExpr *expr)
{
  return expr == NULL ? 0 : 1 + count_nodes (expr->left) + count_nodes (expr->right);
}

gsize
fm_space_measure_rules (const FmPuzzle *puzzle)
{
  gsize n_nodes = 0;

  for (guint i = 0; i < puzzle->n_boats; i++)
    n_nodes += count_nodes (puzzle->boats[i].trip_time);
  for (guint i = 0; i < puzzle->n_changes; i++)
    n_nodes += count_nodes (puzzle->changes[i].value) + count_nodes (puzzle->changes[i].when);
  for (guint i = 0; i < puzzle->n_rules; i++)
    n_nodes += count_nodes (puzzle->rules[i].broken);
  return n_nodes * puzzle->n_places;
}

gboolean
fm_space_has_rules_ashore (const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_rules; i++)
    if ((puzzle->rules[i].where.with_boat | puzzle->rules[i].where.without_boat) != 0)
      return TRUE;
  return FALSE;
}
