/* The transitions as a table, after RFC 4180. */

#include "fm-csv.h"

#include "fm-listing.h"

/* A spreadsheet takes a cell that begins with one of =+-@ for a formula, even in quotes. A name
 * gets the usual apostrophe. The notation's empty bank gets a space, and so still reads back. */
static const char *
get_guard (const char *text)
{
  if (g_str_has_prefix (text, "- |"))
    return " ";
  return strspn (text, "=+-@") > 0 ? "'" : "";
}

void
fm_csv_append_text (GString *table, const char *text)
{
  g_autoptr (GString) escaped = g_string_new (text);

  g_string_replace (escaped, "\"", "\"\"", 0);
  g_string_append_printf (table, "\"%s%s\",", get_guard (text), escaped->str);
}

static void
begin (FmListing *self)
{
  fm_listing_add (self, "from,to,move,valid,rule,time,solution\r\n");
}

static void
add_transition (FmListing *self, guint index)
{
  const FmEdge *edge = &self->graph->edges[index];

  fm_csv_append_text (self->file, fm_listing_get_state (self, edge->from));
  fm_csv_append_text (self->file, fm_listing_get_state (self, edge->to));
  fm_csv_append_text (self->file, fm_listing_get_move (self, index));
  fm_listing_add_number (self, edge->rule == FM_NONE ? "1," : "0,", edge->rule, 1, "");
  fm_listing_add (self, ",");
  if (fm_listing_has_times (self))
    fm_listing_add (self, "%" G_GINT64_FORMAT, edge->time);
  fm_listing_add (self, ",%d\r\n", fm_graph_path_has_edge (self->solution, index));
}

GBytes *
fm_make_csv (const FmExport *export, GError **error)
{
  static const FmListingFormat format = { .begin = begin, .add_transition = add_transition };

  return fm_listing_make (&format, export, error);
}
