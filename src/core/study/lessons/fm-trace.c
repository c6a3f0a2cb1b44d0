/* Reads a finished trace. Two nodes never change their order, so the queue of any step is all that
 * ever joined it, sorted once, less those that had not joined or had left. */

#include "fm-trace.h"

void
fm_trace_free (FmTrace *self)
{
  fm_search_graph_unref (self->graph);
  g_ptr_array_unref (self->nodes);
  g_ptr_array_unref (self->queued);
  g_array_unref (self->rounds);
  g_array_unref (self->steps);
  g_free (self);
}

guint
fm_trace_get_last_step (const FmTrace *self)
{
  return self->n_visited + 1;
}

/* The outcome leaves all as the step before it did. */
static const FmSearchStep *
get_step (const FmTrace *self, guint step)
{
  return &g_array_index (self->steps, FmSearchStep, MIN (step, self->n_visited));
}

const FmSearchNode *
fm_trace_get_taken (const FmTrace *self, guint step)
{
  return step <= self->n_visited ? get_step (self, step)->taken : NULL;
}

guint
fm_trace_get_round (const FmTrace *self, guint step)
{
  const FmSearchNode *taken = get_step (self, step)->taken;

  return taken != NULL ? taken->round : 0;
}

guint
fm_trace_find_visit (const FmTrace *self, guint vertex, guint step)
{
  for (guint i = 0; i < self->n_visited; i++)
    {
      const guint other = (MIN (step, self->n_visited) + i) % self->n_visited + 1;

      if (get_step (self, other)->taken->vertex == vertex)
        return other;
    }
  return FM_NONE;
}

guint
fm_trace_count_visited (const FmTrace *self, guint step)
{
  const FmSearchNode *root = get_step (self, step)->taken;

  if (root == NULL)
    return 0;
  while (root->parent != NULL)
    root = root->parent;
  return MIN (step, self->n_visited) - root->made;
}

guint
fm_trace_count_waiting (const FmTrace *self, guint step)
{
  return get_step (self, step)->n_waiting;
}

GPtrArray *
fm_trace_list_queue (const FmTrace *self, guint step)
{
  const guint length = fm_trace_count_waiting (self, step);
  GPtrArray *queue = g_ptr_array_sized_new (length);

  for (guint i = g_array_index (self->rounds, guint, fm_trace_get_round (self, step));
       queue->len < length; i++)
    {
      FmSearchNode *node = self->queued->pdata[i];

      if (node->made <= step && step < node->left)
        g_ptr_array_add (queue, node);
    }
  return queue;
}

const FmSearchNode *const *
fm_trace_get_successors (const FmTrace *self, guint step, guint *count)
{
  *count = step <= self->n_visited ? get_step (self, step)->n_successors : 0;
  return (const FmSearchNode *const *) self->nodes->pdata + get_step (self, step)->first_successor;
}

gboolean
fm_trace_cuts_off (const FmTrace *self, const FmSearchNode *node)
{
  return self->algorithm == FM_ALGORITHM_DEEPENING && node->crossings == node->round;
}

gint64
fm_trace_get_h (const FmTrace *self, const FmSearchNode *node)
{
  return self->heuristic != NULL ? self->heuristic->values[node->vertex] : 0;
}

gint64
fm_trace_get_f (const FmTrace *self, const FmSearchNode *node)
{
  if (self->heuristic == NULL)
    return node->cost;
  return fm_add_costs (fm_scale_cost (node->cost, self->heuristic->scale),
                       fm_trace_get_h (self, node));
}

gint64
fm_trace_get_priority (const FmTrace *self, const FmSearchNode *node)
{
  if (self->algorithm == FM_ALGORITHM_GREEDY)
    return fm_trace_get_h (self, node);
  return self->algorithm == FM_ALGORITHM_A_STAR ? fm_trace_get_f (self, node) : node->cost;
}
