#include "fm-data-formats.h"
#include "fm-listing.h"

static const char *const fact_types[] = {
  [FM_FACT_BOAT] = "string",
  [FM_FACT_COUNTER] = "int",
  [FM_FACT_ELAPSED] = "double",
  [FM_FACT_SCORE] = "double",
};

static void
begin (FmListing *self)
{
  const char *time_type = self->graph->query->puzzle->time_decimals > 0 ? "double" : "long";
  const char *const keys[][4] = {
    { "title", "graph", "title", "string" },       { "label", "node", "label", "string" },
    { "safe", "node", "safe", "boolean" },         { "start", "node", "start", "boolean" },
    { "goal", "node", "goal", "boolean" },         { "depth", "node", "depth", "int" },
    { "remaining", "node", "remaining", "int" },   { "state-rule", "node", "rule", "int" },
    { "move", "edge", "label", "string" },         { "valid", "edge", "valid", "boolean" },
    { "solution", "edge", "solution", "boolean" }, { "time", "edge", "time", time_type },
    { "move-rule", "edge", "rule", "int" },        { "boat", "node", "boat", "string" },
  };

  fprintf (self->stream, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    fprintf (self->stream, "  <key id=\"%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"%s\"/>\n",
             keys[i][0], keys[i][1], keys[i][2], keys[i][3]);
  for (guint i = 0; self->columns.counts[i] != NULL; i++)
    fprintf (self->stream,
             "  <key id=\"count-%u\" for=\"node\" attr.name=\"%s\" attr.type=\"long\"/>\n", i,
             self->columns.counts[i]);
  for (guint i = 0; i < self->columns.n_facts; i++)
    fprintf (self->stream,
             "  <key id=\"fact-%u\" for=\"node\" attr.name=\"%s\" attr.type=\"%s\"/>\n", i,
             self->columns.facts[i].column, fact_types[self->columns.facts[i].kind]);
  fm_write_xml (self->stream,
                "  <graph id=\"states\" edgedefault=\"directed\">\n"
                "    <data key=\"title\">%s</data>\n",
                self->title);
}

static void
add_text (FmListing *self, const char *key, const char *text)
{
  fm_write_xml (self->stream, "      <data key=\"%s\">%s</data>\n", key, text);
}

static void
add_flag (FmListing *self, const char *key, gboolean flag)
{
  fprintf (self->stream, "      <data key=\"%s\">%s</data>\n", key, flag ? "true" : "false");
}

static void
add_number (FmListing *self, const char *key, guint number, guint base)
{
  if (number != FM_NONE)
    fprintf (self->stream, "      <data key=\"%s\">%u</data>\n", key, number + base);
}

static void
add_state (FmListing *self, guint index)
{
  const FmVertex *vertex = &self->graph->vertices[index];
  g_autoptr (FmState) state = fm_graph_dup_state (self->graph, index);
  g_autofree char *boat = fm_flatten_text (state->puzzle->places[state->boats[0]]);

  fprintf (self->stream, "    <node id=\"s%u\">\n", index);
  add_text (self, "label", fm_listing_get_state (self, index));
  add_flag (self, "safe", vertex->rule == FM_NONE);
  add_flag (self, "start", vertex->is_start != 0);
  add_flag (self, "goal", vertex->is_goal != 0);
  add_number (self, "depth", vertex->depth, 0);
  add_number (self, "remaining", vertex->remaining, 0);
  add_number (self, "state-rule", vertex->rule, 1);
  for (guint i = 0; self->columns.counts[i] != NULL; i++)
    fprintf (self->stream, "      <data key=\"count-%u\">%" G_GUINT64_FORMAT "</data>\n", i,
             fm_listing_count (state, i));
  add_text (self, "boat", boat);
  for (guint i = 0; i < self->columns.n_facts; i++)
    {
      g_autofree char *key = g_strdup_printf ("fact-%u", i);
      g_autofree char *value = fm_fact_write (&self->columns.facts[i], state);

      add_text (self, key, value);
    }
  fprintf (self->stream, "    </node>\n");
}

static void
add_transition (FmListing *self, guint index)
{
  const FmEdge *edge = &self->graph->edges[index];

  fprintf (self->stream, "    <edge source=\"s%u\" target=\"s%u\">\n", edge->from, edge->to);
  add_text (self, "move", fm_listing_get_move (self, index));
  add_flag (self, "valid", edge->rule == FM_NONE);
  add_flag (self, "solution", fm_walk_has_edge (self->solution, index));
  if (fm_listing_has_times (self))
    {
      fm_listing_add_time (self, "      <data key=\"time\">", index, "");
      fprintf (self->stream, "</data>\n");
    }
  add_number (self, "move-rule", edge->rule, 1);
  fprintf (self->stream, "    </edge>\n");
}

static void
end (FmListing *self)
{
  fprintf (self->stream, "  </graph>\n</graphml>\n");
}

gboolean
fm_make_graphml (const FmExport *export, GError **error)
{
  static const FmListingFormat format = { .begin = begin, add_state, NULL, add_transition, end };

  return fm_listing_make (&format, export, error);
}
