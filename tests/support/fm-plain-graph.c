#include "fm-plain-graph.h"

#include "fm-plain-replay.h"

static gboolean
holds_link (FmStates states, const FmPlainNode *from, const FmPlainLink *link)
{
  switch (states)
    {
    case FM_STATES_SAFE:
      return link->is_valid;
    case FM_STATES_REACHABLE:
      return link->is_valid && from->depth != FM_PLAIN_NONE;
    case FM_STATES_OPTIMAL:
      return link->is_optimal;
    case FM_STATES_BLOCKED:
      return from->depth != FM_PLAIN_NONE;
    default:
      return TRUE;
    }
}

/* Whether it is there even with no transition that leads to it. */
static gboolean
holds_node (FmStates states, const FmPlainNode *node)
{
  switch (states)
    {
    case FM_STATES_ALL:
      return TRUE;
    case FM_STATES_SAFE:
      return node->rule == FM_PLAIN_NONE;
    case FM_STATES_OPTIMAL:
      return node->is_optimal;
    default:
      return node->depth != FM_PLAIN_NONE;
    }
}

/* The set of nodes that a graph of @states has. */
static GHashTable *
collect (const FmPlain *plain, FmStates states, guint *n_links)
{
  GHashTable *nodes = g_hash_table_new (NULL, NULL);

  *n_links = 0;
  for (guint n = 0; n < plain->nodes->len; n++)
    {
      FmPlainNode *node = plain->nodes->pdata[n];

      if (holds_node (states, node))
        g_hash_table_add (nodes, node);
      for (guint i = 0; i < node->links->len; i++)
        if (holds_link (states, node, &g_array_index (node->links, FmPlainLink, i)))
          {
            g_hash_table_add (nodes, g_array_index (node->links, FmPlainLink, i).to);
            ++*n_links;
          }
    }
  return nodes;
}

FmPlainTally
fm_plain_tally (const FmPlain *plain, FmStates states)
{
  FmPlainTally tally;
  g_autoptr (GHashTable) nodes = collect (plain, states, &tally.n_transitions);

  tally.n_states = g_hash_table_size (nodes);
  return tally;
}

static FmPlainNode *
assert_vertex (const FmPlain *plain, const FmGraph *graph, guint index)
{
  const FmVertex *vertex = &graph->vertices[index];
  g_autoptr (FmState) state = fm_graph_dup_state (graph, index);
  const FmPlainState converted = fm_plain_from_state (&plain->cast, state);
  FmPlainNode *node = fm_plain_find (plain, &converted);

  g_assert_nonnull (node);
  g_assert_cmpuint (fm_graph_find_state (graph, state), ==, index);
  g_assert_cmpuint (vertex->rule, ==, node->rule);
  g_assert_cmpint (vertex->is_start, ==, node == plain->start);
  g_assert_cmpint (vertex->is_goal, ==, node->is_goal);
  g_assert_cmpint (vertex->is_best, ==, node->is_best);
  g_assert_cmpint (vertex->is_optimal, ==, node->is_optimal);
  if (graph->states != FM_STATES_OPTIMAL)
    g_assert_cmpuint (vertex->depth, ==, node->depth);
  if (graph->states < FM_STATES_OPTIMAL
      || (graph->states == FM_STATES_BLOCKED && node->depth != FM_PLAIN_NONE))
    g_assert_cmpuint (vertex->remaining, ==, node->remaining);
  if (index > 0)
    g_assert_cmpuint (graph->vertices[index - 1].depth, <=, vertex->depth);
  return node;
}

static void
assert_move (const FmPlain *plain, const FmGraph *graph, guint index, const FmPlainLink *link)
{
  g_autoptr (FmState) state = fm_graph_dup_state (graph, graph->edges[index].from);
  g_autoptr (FmMove) move = fm_graph_dup_move (graph, index);
  const FmPlainState from = fm_plain_from_state (&plain->cast, state);
  const FmPlainMove made = fm_plain_from_move (&plain->cast, &from, move);
  const FmPlainOutcome outcome = fm_plain_sail (&plain->cast, &from, made);

  g_assert_true (fm_plain_can_sail (&plain->cast, &from, made));
  g_assert_true (outcome.is_transition);
  g_assert_true (fm_plain_find (plain, &outcome.next) == link->to);
  if (!link->is_valid)
    return;
  g_assert_cmpuint (outcome.rule, ==, FM_PLAIN_NONE);
  if (plain->cast.puzzle->objective == FM_OBJECTIVE_TIME)
    g_assert_cmpint (outcome.time, ==, link->time);
}

/* The rule that the graph names is the one that the judge finds, and at the same place. */
static void
assert_located (const FmGraph *graph, guint index)
{
  const FmEdge *edge = &graph->edges[index];
  const guint broken_before = graph->vertices[edge->from].rule;
  g_autoptr (FmState) state = fm_graph_dup_state (graph, edge->from);
  g_autoptr (FmMove) move = broken_before == FM_NONE ? fm_graph_dup_move (graph, index) : NULL;
  const FmFault found = move != NULL ? fm_judge_move (state, move) : fm_judge_state (state);
  const FmFault located = fm_judge_locate (state, move, move != NULL ? edge->rule : broken_before);

  g_assert_cmpuint (located.rule, ==, found.rule);
  g_assert_cmpuint (located.place, ==, found.place);
}

static void
assert_edge (const FmPlain *plain, const FmGraph *graph, guint index, FmPlainNode *const *nodes)
{
  const FmEdge *edge = &graph->edges[index];
  const FmVertex *from = &graph->vertices[edge->from];
  const FmPlainLink *link = fm_plain_find_link (nodes[edge->from], nodes[edge->to]);

  g_assert_nonnull (link);
  g_assert_true (holds_link (graph->states, nodes[edge->from], link));
  g_assert_cmpuint (fm_graph_find_edge (graph, edge->from, edge->to), ==, index);
  g_assert_cmpuint (index - from->first_edge, <, from->n_edges);
  g_assert_cmpint (edge->is_optimal, ==, link->is_optimal);
  g_assert_cmpint (edge->rule == FM_NONE, ==, link->is_valid);
  if (link->is_valid)
    g_assert_cmpint (edge->time, ==, link->time);
  else
    g_assert_true (link->faults >> edge->rule & 1);
  assert_move (plain, graph, index, link);
  if (!link->is_valid)
    assert_located (graph, index);
}

void
fm_plain_assert_graph (const FmPlain *plain, const FmGraph *graph)
{
  guint n_links;
  g_autoptr (GHashTable) expected = collect (plain, graph->states, &n_links);
  g_autofree FmPlainNode **nodes = g_new0 (FmPlainNode *, graph->n_vertices + 1);

  g_assert_cmpuint (graph->n_vertices, ==, g_hash_table_size (expected));
  g_assert_cmpuint (graph->n_edges, ==, n_links);
  for (guint i = 0; i < graph->n_vertices; i++)
    {
      nodes[i] = assert_vertex (plain, graph, i);
      g_assert_true (g_hash_table_remove (expected, nodes[i]));
    }
  for (guint i = 0; i < graph->n_edges; i++)
    assert_edge (plain, graph, i, nodes);
}
