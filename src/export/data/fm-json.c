/* The graph as a finite automaton in JSON. It is written a line at a time, since a tree of a large
 * one would take many times the room. */

#include "fm-data-formats.h"
#include "fm-escape.h"
#include "fm-listing.h"

static void
add_string (FmListing *self, const char *before, const char *text)
{
  fputs (before, self->stream);
  fm_escape_write (self->stream, text, FM_ESCAPE_JSON_STRING);
}

static void
add_flag (FmListing *self, const char *key, gboolean flag)
{
  fprintf (self->stream, ", \"%s\": %s", key, flag ? "true" : "false");
}

static void
begin (FmListing *self)
{
  add_string (self, "{\n  \"title\": ", self->title);
  fprintf (self->stream, ",\n  \"states\": [");
}

static void
add_places (FmListing *self, const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;

  for (guint place = 0; place < puzzle->n_places; place++)
    {
      add_string (self, place > 0 ? "}, " : ", \"places\": {", puzzle->places[place]);
      for (guint actor = 0; actor < puzzle->n_actors; actor++)
        {
          add_string (self, actor > 0 ? ", " : ": {", puzzle->actors[actor].name);
          fprintf (self->stream, ": %" G_GUINT64_FORMAT, fm_state_count (state, actor, place));
        }
    }
  add_string (self, "}}, \"boat\": ", puzzle->places[state->boats[0]]);
}

/* Boats and counters each go in an object, by their names. */
static void
add_facts (FmListing *self, const FmState *state)
{
  static const char *const openings[] = {
    [FM_FACT_BOAT] = ", \"boats\": {",
    [FM_FACT_COUNTER] = ", \"counters\": {",
  };
  const FmFact *facts = self->columns.facts;

  for (guint i = 0; i < self->columns.n_facts; i++)
    {
      const FmFactKind kind = facts[i].kind;
      const gboolean is_grouped = kind < G_N_ELEMENTS (openings);
      g_autofree char *value = fm_fact_write (&facts[i], state);

      add_string (self, is_grouped && (i == 0 || facts[i - 1].kind != kind) ? openings[kind] : ", ",
                  facts[i].name);
      if (kind == FM_FACT_BOAT)
        add_string (self, ": ", value);
      else
        fprintf (self->stream, ": %s", value);
      if (is_grouped && (i + 1 == self->columns.n_facts || facts[i + 1].kind != kind))
        fprintf (self->stream, "}");
    }
}

static void
add_state (FmListing *self, guint index)
{
  const FmVertex *vertex = &self->graph->vertices[index];
  g_autoptr (FmState) state = fm_graph_dup_state (self->graph, index);

  fprintf (self->stream, "%s\n    {\"id\": %u", index > 0 ? "," : "", index);
  add_string (self, ", \"label\": ", fm_listing_get_state (self, index));
  add_flag (self, "safe", vertex->rule == FM_NONE);
  fm_listing_add_number (self, ", \"rule\": ", vertex->rule, 1, "null");
  fm_listing_add_number (self, ", \"depth\": ", vertex->depth, 0, "null");
  fm_listing_add_number (self, ", \"remaining\": ", vertex->remaining, 0, "null");
  add_places (self, state);
  add_facts (self, state);
  fprintf (self->stream, "}");
}

static void
turn (FmListing *self)
{
  fprintf (self->stream, "\n  ],\n  \"alphabet\": [");
  for (guint i = 0; i < self->alphabet->len; i++)
    add_string (self, i > 0 ? ", " : "", self->alphabet->pdata[i]);
  fprintf (self->stream, "],\n  \"transitions\": [");
}

static void
add_transition (FmListing *self, guint index)
{
  const FmEdge *edge = &self->graph->edges[index];

  fprintf (self->stream, "%s\n    {\"from\": %u, \"to\": %u", index > 0 ? "," : "", edge->from,
           edge->to);
  add_string (self, ", \"move\": ", fm_listing_get_move (self, index));
  add_flag (self, "valid", edge->rule == FM_NONE);
  fm_listing_add_number (self, ", \"rule\": ", edge->rule, 1, "null");
  fm_listing_add_time (self, ", \"time\": ", index, "null");
  fprintf (self->stream, "}");
}

static void
add_solution (FmListing *self)
{
  if (self->solution == NULL)
    {
      fprintf (self->stream, "null");
      return;
    }
  for (guint step = 0; step <= fm_path_get_length (self->export->path); step++)
    fm_listing_add_number (self, step > 0 ? ", " : "[",
                           fm_walk_get_stop (self->solution, step).node, 0, "null");
  fprintf (self->stream, "]");
}

static void
end (FmListing *self)
{
  guint start = FM_NONE;
  guint n_goals = 0;

  for (guint i = 0; i < self->graph->n_vertices; i++)
    start = self->graph->vertices[i].is_start ? i : start;
  fm_listing_add_number (self, "\n  ],\n  \"start\": ", start, 0, "null");
  fprintf (self->stream, ",\n  \"goals\": [");
  for (guint i = 0; i < self->graph->n_vertices; i++)
    if (self->graph->vertices[i].is_goal)
      fprintf (self->stream, "%s%u", n_goals++ > 0 ? ", " : "", i);
  fprintf (self->stream, "],\n  \"solution\": ");
  add_solution (self);
  fprintf (self->stream, "\n}\n");
}

gboolean
fm_make_json (const FmExport *export, GError **error)
{
  static const FmListingFormat format = { .begin = begin, add_state, turn, add_transition, end };

  return fm_listing_make (&format, export, error);
}
