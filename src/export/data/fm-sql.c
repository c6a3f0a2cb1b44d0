/* A script that makes and fills two tables: plain ones for SQLite, or graph tables for SQL Server.
 */

#include "fm-cast.h"
#include "fm-data-formats.h"
#include "fm-listing.h"

/* The server takes a batch of at most 256 MB. */
#define ROWS_IN_BATCH 100

/* Its table has 1,024 columns, of which nine are the others and two its own, and its row 8,060
 * bytes. SQLite's 2,000 columns hold any puzzle. */
#define MAX_SERVER_COUNTS 1013
#define MAX_SERVER_COUNT_BYTES 7700
#define MAX_FACT_BYTES 24

#define STATE_COLUMNS \
  "id, summary, is_valid_state, is_start, is_goal, broken_rule, depth, remaining"
#define TRANSITION_COLUMNS \
  "pre, post, transition, is_valid_transition, is_on_solution, broken_rule, duration"

static gboolean
is_for_server (const FmListing *self)
{
  return self->export->options.dialect == FM_DIALECT_SQLSERVER;
}

/* sqlcmd takes "$(" for a variable, even in quotes, so the two are joined only by the server. That
 * would cut the result at 4,000 characters, unless it begins with a long string. */
static void
add_string (FmListing *self, const char *before, const char *text)
{
  g_autoptr (GString) escaped = g_string_new (text);
  const char *prefix = "";

  g_string_replace (escaped, "'", "''", 0);
  if (is_for_server (self))
    prefix = g_string_replace (escaped, "$(", "$' + N'(", 0) > 0 ? "CAST(N'' AS NVARCHAR(MAX)) + N"
                                                                 : "N";
  fprintf (self->stream, "%s%s'%s'", before, prefix, escaped->str);
}

static void
end_row (FmListing *self, guint index)
{
  fputs (");\n", self->stream);
  if (is_for_server (self) && (index + 1) % ROWS_IN_BATCH == 0)
    fputs ("GO\n", self->stream);
}

static gboolean
is_big (const FmListing *self, guint count)
{
  const FmPuzzle *puzzle = self->graph->query->puzzle;

  return fm_cast_count (puzzle, count % puzzle->n_actors) > G_MAXINT32;
}

/* Those left out are of the last place, and so follow from the others. */
static void
drop_excess_counts (FmListing *self)
{
  const guint n_counts = g_strv_length (self->columns.counts);
  guint size = self->columns.n_facts * MAX_FACT_BYTES;

  for (guint i = 0; i < n_counts; i++)
    {
      size += is_big (self, i) ? 8 : 4;
      if (i + self->columns.n_facts < MAX_SERVER_COUNTS && size <= MAX_SERVER_COUNT_BYTES)
        continue;
      fprintf (self->stream, "-- The table has no room for %s.\n", self->columns.counts[i]);
      g_clear_pointer (&self->columns.counts[i], g_free);
    }
}

static void
declare_counts (FmListing *self)
{
  for (guint i = 0; self->columns.counts[i] != NULL; i++)
    if (is_for_server (self))
      fprintf (self->stream, "  [%s] %s NOT NULL,\n", self->columns.counts[i],
               is_big (self, i) ? "BIGINT" : "INT");
    else
      fprintf (self->stream, "  \"%s\" INTEGER NOT NULL,\n", self->columns.counts[i]);
}

static const char *
get_number_type (const FmListing *self, gboolean has_decimals)
{
  if (is_for_server (self))
    return has_decimals ? "DECIMAL(25, 6)" : "BIGINT";
  return has_decimals ? "NUMERIC" : "INTEGER";
}

static const char *
get_time_type (const FmListing *self)
{
  return get_number_type (self, self->graph->query->puzzle->time_decimals > 0);
}

static void
declare_facts (FmListing *self)
{
  const char *text_type = is_for_server (self) ? "NVARCHAR(MAX)" : "TEXT";

  for (guint i = 0; i < self->columns.n_facts; i++)
    {
      const FmFact *fact = &self->columns.facts[i];

      fprintf (self->stream,
               is_for_server (self) ? "  [%s] %s NOT NULL,\n" : "  \"%s\" %s NOT NULL,\n",
               fact->column,
               fact->kind == FM_FACT_BOAT ? text_type
                                          : get_number_type (self, fact->kind != FM_FACT_COUNTER));
    }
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
                         "  remaining INTEGER,\n");
  declare_counts (self);
  declare_facts (self);
  fprintf (self->stream,
           "  boat_pos TEXT NOT NULL\n"
           ");\n\n"
           "CREATE TABLE transition (\n"
           "  pre TEXT NOT NULL REFERENCES placement (summary),\n"
           "  post TEXT NOT NULL REFERENCES placement (summary),\n"
           "  transition TEXT NOT NULL,\n"
           "  is_valid_transition INTEGER NOT NULL,\n"
           "  is_on_solution INTEGER NOT NULL,\n"
           "  broken_rule INTEGER,\n"
           "  duration %s,\n"
           "  PRIMARY KEY (pre, post)\n"
           ");\n\n",
           get_time_type (self));
}

static void
create_graph_tables (FmListing *self)
{
  drop_excess_counts (self);
  fprintf (self->stream, "CREATE TABLE placement (\n"
                         "  id INT PRIMARY KEY,\n"
                         "  summary NVARCHAR(MAX) NOT NULL,\n"
                         "  is_valid_state TINYINT NOT NULL,\n"
                         "  is_start TINYINT NOT NULL,\n"
                         "  is_goal TINYINT NOT NULL,\n"
                         "  broken_rule INT,\n"
                         "  depth INT,\n"
                         "  remaining INT,\n");
  declare_counts (self);
  declare_facts (self);
  fprintf (self->stream,
           "  boat_pos NVARCHAR(MAX) NOT NULL\n"
           ") AS NODE;\n\n"
           "CREATE TABLE transition (\n"
           "  pre NVARCHAR(MAX) NOT NULL,\n"
           "  post NVARCHAR(MAX) NOT NULL,\n"
           "  transition NVARCHAR(MAX) NOT NULL,\n"
           "  is_valid_transition TINYINT NOT NULL,\n"
           "  is_on_solution TINYINT NOT NULL,\n"
           "  broken_rule INT,\n"
           "  duration %s\n"
           ") AS EDGE;\n\n"
           "-- The valid transitions, for SHORTEST_PATH, which follows every edge of a table.\n"
           "CREATE TABLE crossing (transition NVARCHAR(MAX) NOT NULL) AS EDGE;\n"
           "GO\n\n",
           get_time_type (self));
}

static void
begin (FmListing *self)
{
  g_autoptr (GString) title = g_string_new (self->title);

  if (is_for_server (self))
    g_string_replace (title, "$(", "$ (", 0);
  fprintf (self->stream, "-- The state graph of “%s”\n", title->str);
  if (is_for_server (self))
    create_graph_tables (self);
  else
    create_sqlite_tables (self);
}

static void
add_state (FmListing *self, guint index)
{
  const FmVertex *vertex = &self->graph->vertices[index];
  g_autoptr (FmState) state = fm_graph_dup_state (self->graph, index);
  g_autofree char *boat = fm_flatten_text (state->puzzle->places[state->boats[0]]);

  fputs ("INSERT INTO placement ", self->stream);
  if (is_for_server (self))
    {
      fputs ("(" STATE_COLUMNS, self->stream);
      for (char **name = self->columns.counts; *name != NULL; name++)
        fprintf (self->stream, ", [%s]", *name);
      for (guint i = 0; i < self->columns.n_facts; i++)
        fprintf (self->stream, ", [%s]", self->columns.facts[i].column);
      fputs (", boat_pos)\n  ", self->stream);
    }
  fprintf (self->stream, "VALUES (%u", index);
  add_string (self, ", ", fm_listing_get_state (self, index));
  fprintf (self->stream, ", %d, %d, %d", vertex->rule == FM_NONE, vertex->is_start,
           vertex->is_goal);
  fm_listing_add_number (self, ", ", vertex->rule, 1, "NULL");
  fm_listing_add_number (self, ", ", vertex->depth, 0, "NULL");
  fm_listing_add_number (self, ", ", vertex->remaining, 0, "NULL");
  for (guint i = 0; self->columns.counts[i] != NULL; i++)
    fprintf (self->stream, ", %" G_GUINT64_FORMAT, fm_listing_count (state, i));
  for (guint i = 0; i < self->columns.n_facts; i++)
    {
      g_autofree char *value = fm_fact_write (&self->columns.facts[i], state);

      if (self->columns.facts[i].kind == FM_FACT_BOAT)
        add_string (self, ", ", value);
      else
        fprintf (self->stream, ", %s", value);
    }
  add_string (self, ", ", boat);
  end_row (self, index);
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
           fm_walk_has_edge (self->solution, index));
  fm_listing_add_number (self, ", ", edge->rule, 1, "NULL");
  fm_listing_add_time (self, ", ", index, "NULL");
  end_row (self, index);
}

static void
end (FmListing *self)
{
  if (!is_for_server (self))
    {
      fprintf (self->stream, "\nCOMMIT;\n");
      return;
    }
  fprintf (
      self->stream,
      "\nINSERT INTO crossing ($from_id, $to_id, transition)\n"
      "  SELECT $from_id, $to_id, transition FROM transition WHERE is_valid_transition = 1;\n"
      "GO\n\n"
      "-- The fewest crossings from the start to each goal.\n"
      "SELECT crossings, moves\n"
      "FROM (\n"
      "  SELECT\n"
      "    COUNT(landing.id) WITHIN GROUP (GRAPH PATH) AS crossings,\n"
      "    STRING_AGG(trip.transition, ', ') WITHIN GROUP (GRAPH PATH) AS moves,\n"
      "    LAST_VALUE(landing.is_goal) WITHIN GROUP (GRAPH PATH) AS ends_at_goal,\n"
      "    LAST_VALUE(landing.is_start) WITHIN GROUP (GRAPH PATH) AS ends_at_start\n"
      "  FROM placement AS origin, crossing FOR PATH AS trip, placement FOR PATH AS landing\n"
      "  WHERE MATCH(SHORTEST_PATH(origin(-(trip)->landing)+)) AND origin.is_start = 1\n"
      ") AS paths\n"
      "WHERE ends_at_goal = 1 AND ends_at_start = 0\n"
      "UNION ALL\n"
      "SELECT 0, N'' FROM placement WHERE is_start = 1 AND is_goal = 1 AND is_valid_state = 1\n"
      "ORDER BY crossings;\n");
}

gboolean
fm_make_sql (const FmExport *export, GError **error)
{
  static const FmListingFormat format = { .begin = begin, add_state, turn, add_transition, end };

  return fm_listing_make (&format, export, error);
}
