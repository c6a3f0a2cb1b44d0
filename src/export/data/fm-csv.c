/* Tables of a graph's transitions and of a sweep's cells, after RFC 4180. */

#include "fm-data-formats.h"
#include "fm-escape.h"
#include "fm-listing.h"

static void
write_text (FILE *stream, const char *text)
{
  fm_escape_write_cell (stream, text);
  fputc (',', stream);
}

static void
begin (FmListing *self)
{
  fprintf (self->stream, "from,to,move,valid,rule,time,solution\r\n");
}

static void
add_transition (FmListing *self, guint index)
{
  const FmEdge *edge = &self->graph->edges[index];

  write_text (self->stream, fm_listing_get_state (self, edge->from));
  write_text (self->stream, fm_listing_get_state (self, edge->to));
  write_text (self->stream, fm_listing_get_move (self, index));
  fm_listing_add_number (self, edge->rule == FM_NONE ? "1," : "0,", edge->rule, 1, "");
  fm_listing_add_time (self, ",", index, "");
  fprintf (self->stream, ",%d\r\n", fm_walk_has_edge (self->solution, index));
}

gboolean
fm_make_csv (const FmExport *export, GError **error)
{
  static const FmListingFormat format = { .begin = begin, .add_transition = add_transition };

  return fm_listing_make (&format, export, error);
}

static void
write_figure (FILE *stream, gboolean is_known, FmDecimal figure)
{
  g_autofree char *text = fm_decimal_format (figure.scaled, figure.decimals);

  fprintf (stream, ",%s", is_known ? text : "");
}

static void
write_cell (FILE *stream, const FmSweep *sweep, guint index)
{
  const FmCell *cell = fm_sweep_get_cell (sweep, index);

  for (guint axis = 0; axis < sweep->n_axes; axis++)
    fprintf (stream, "%" G_GINT64_FORMAT ",", fm_sweep_get_value (sweep, index, axis));
  fprintf (stream, "%s,", fm_cell_status_get_name (cell->status));
  if (cell->status == FM_CELL_SOLVED)
    fprintf (stream, "%u", cell->optimum.crossings);
  write_figure (stream, cell->status == FM_CELL_SOLVED && fm_sweep_is_timed (sweep),
                cell->optimum.time);
  fprintf (stream, ",%s", cell->optimum.solutions != NULL ? cell->optimum.solutions : "");
  if (fm_sweep_is_scored (sweep))
    write_figure (stream, cell->status == FM_CELL_SOLVED, cell->optimum.score);
  fputs ("\r\n", stream);
}

gboolean
fm_make_sweep_csv (const FmExport *export, GError **error)
{
  const FmSweep *sweep = export->sweep;

  for (guint axis = 0; axis < sweep->n_axes; axis++)
    write_text (export->stream, sweep->axes[axis].name);
  fprintf (export->stream, "status,crossings,time,solutions%s\r\n",
           fm_sweep_is_scored (sweep) ? ",score" : "");
  for (guint i = 0; i < sweep->n_cells; i++)
    write_cell (export->stream, sweep, i);
  return TRUE;
}
