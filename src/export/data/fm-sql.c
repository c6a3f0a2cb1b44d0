/* A script that makes and fills two tables: plain ones for SQLite, or graph tables for SQL Server.
 */

#include "fm-listing.h"

#define STATE_COLUMNS \
  "id, summary, is_valid_state, is_start, is_goal, broken_rule, depth, remaining"
#define TRANSITION_COLUMNS \
  "pre, post, transition, is_valid_transition, is_on_solution, broken_rule, duration"

static gboolean
is_for_server (const FmListing *self)
{
  return self->export->options.dialect == FM_DIALECT_SQLSERVER;
}

static void
add_string (FmListing *self, const char *before, const char *text)
{
  fprintf (self->stream, "%s%s'", before, is_for_server (self) ? "N" : "");
  fm_write_escaped (self->stream, text, "'", (const char *[]){ "''" });
  fprintf (self->stream, "'");
}

static void
create_sqlite_tables (FmListing *self)
{
  fprintf (self->stream, "BEGIN;\n\n"
                         "CREATE TABLE placement (\n"
                         "  id INTEGER PRIMARY KEY,\n"
                         "  summary TEXT NOT NULL UNIQUE,\n"
                         "  is_valid_state INTEGER NOT NULL,\n"
                         "  is_start INTEGER NOT NULL,\n"
                         "  is_goal INTEGER NOT NULL,\n"
                         "  broken_rule INTEGER,\n"
                         "  depth INTEGER,\n"
                         "  remaining INTEGER\n"
                         ");\n\n"
                         "CREATE TABLE transition (\n"
                         "  pre TEXT NOT NULL REFERENCES placement (summary),\n"
                         "  post TEXT NOT NULL REFERENCES placement (summary),\n"
                         "  transition TEXT NOT NULL,\n"
                         "  is_valid_transition INTEGER NOT NULL,\n"
                         "  is_on_solution INTEGER NOT NULL,\n"
                         "  broken_rule INTEGER,\n"
                         "  duration INTEGER,\n"
                         "  PRIMARY KEY (pre, post)\n"
                         ");\n\n");
}

static void
create_graph_tables (FmListing *self)
{
  fprintf (self->stream,
           "CREATE TABLE placement (\n"
           "  id INT PRIMARY KEY,\n"
           "  summary NVARCHAR(4000) NOT NULL,\n"
           "  is_valid_state TINYINT NOT NULL,\n"
           "  is_start TINYINT NOT NULL,\n"
           "  is_goal TINYINT NOT NULL,\n"
           "  broken_rule INT,\n"
           "  depth INT,\n"
           "  remaining INT\n"
           ") AS NODE;\n\n"
           "CREATE TABLE transition (\n"
           "  pre NVARCHAR(4000) NOT NULL,\n"
           "  post NVARCHAR(4000) NOT NULL,\n"
           "  transition NVARCHAR(4000) NOT NULL,\n"
           "  is_valid_transition TINYINT NOT NULL,\n"
           "  is_on_solution TINYINT NOT NULL,\n"
           "  broken_rule INT,\n"
           "  duration BIGINT\n"
           ") AS EDGE;\n\n"
           "-- The valid transitions, for SHORTEST_PATH, which follows every edge of a table.\n"
           "CREATE TABLE crossing (transition NVARCHAR(4000) NOT NULL) AS EDGE;\n"
           "GO\n\n");
}

static void
begin (FmListing *self)
{
  fprintf (self->stream, "-- The state graph of “%s”\n", self->title);
  if (is_for_server (self))
    create_graph_tables (self);
  else
    create_sqlite_tables (self);
}

static void
add_state (FmListing *self, guint index)
{
  const FmVertex *vertex = &self->graph->vertices[index];

  fprintf (self->stream, "INSERT INTO placement %sVALUES (%u",
           is_for_server (self) ? "(" STATE_COLUMNS ")\n  " : "", index);
  add_string (self, ", ", fm_listing_get_state (self, index));
  fprintf (self->stream, ", %d, %d, %d", vertex->rule == FM_NONE, vertex->is_start,
           vertex->is_goal);
  fm_listing_add_number (self, ", ", vertex->rule, 1, "NULL");
  fm_listing_add_number (self, ", ", vertex->depth, 0, "NULL");
  fm_listing_add_number (self, ", ", vertex->remaining, 0, "NULL");
  fprintf (self->stream, ");\n");
}

static void
turn (FmListing *self)
{
  fprintf (self->stream, "\n");
}

static void
add_transition (FmListing *self, guint index)
{
  const FmEdge *edge = &self->graph->edges[index];

  /* By id, since the server's usual collation takes "Ab" and "AB" for the same. */
  if (is_for_server (self))
    fprintf (self->stream,
             "INSERT INTO transition ($from_id, $to_id, " TRANSITION_COLUMNS ")\n"
             "  VALUES ((SELECT $node_id FROM placement WHERE id = %u), "
             "(SELECT $node_id FROM placement WHERE id = %u),\n    ",
             edge->from, edge->to);
  else
    fprintf (self->stream, "INSERT INTO transition VALUES (");
  add_string (self, "", fm_listing_get_state (self, edge->from));
  add_string (self, ", ", fm_listing_get_state (self, edge->to));
  add_string (self, ", ", fm_listing_get_move (self, index));
  fprintf (self->stream, ", %d, %d", edge->rule == FM_NONE,
           fm_graph_path_has_edge (self->solution, index));
  fm_listing_add_number (self, ", ", edge->rule, 1, "NULL");
  if (fm_listing_has_times (self))
    fprintf (self->stream, ", %" G_GINT64_FORMAT ");\n", edge->time);
  else
    fprintf (self->stream, ", NULL);\n");
}

static void
end (FmListing *self)
{
  if (!is_for_server (self))
    {
      fprintf (self->stream, "\nCOMMIT;\n");
      return;
    }
  fprintf (self->stream,
           "\nINSERT INTO crossing ($from_id, $to_id, transition)\n"
           "  SELECT $from_id, $to_id, transition FROM transition WHERE is_valid_transition = 1;\n"
           "GO\n\n"
           "-- The fewest crossings from the start to each goal.\n"
           "SELECT crossings, moves\n"
           "FROM (\n"
           "  SELECT\n"
           "    COUNT(landing.id) WITHIN GROUP (GRAPH PATH) AS crossings,\n"
           "    STRING_AGG(trip.transition, ', ') WITHIN GROUP (GRAPH PATH) AS moves,\n"
           "    LAST_VALUE(landing.is_goal) WITHIN GROUP (GRAPH PATH) AS ends_at_goal\n"
           "  FROM placement AS origin, crossing FOR PATH AS trip, placement FOR PATH AS landing\n"
           "  WHERE MATCH(SHORTEST_PATH(origin(-(trip)->landing)+)) AND origin.is_start = 1\n"
           ") AS paths\n"
           "WHERE ends_at_goal = 1\n"
           "ORDER BY crossings;\n");
}

gboolean
fm_make_sql (const FmExport *export, GError **error)
{
  static const FmListingFormat format = { .begin = begin, add_state, turn, add_transition, end };

  return fm_listing_make (&format, export, error);
}
