#include "fm-listing.h"

#include "fm-graph-figure.h"

#define N_LABELS 1024
#define LETTER_SIZE 96 /* in bytes, beside two copies of its text */

/* The labels of all states would take more room than the graph, so only the latest are kept. */
struct FmListingLabel
{
  guint vertex;
  char *text;
};

const char *
fm_listing_get_state (const FmListing *self, guint vertex)
{
  struct FmListingLabel *label = &self->labels[vertex % N_LABELS];

  if (label->text == NULL || label->vertex != vertex)
    {
      g_free (label->text);
      label->text = fm_graph_label_vertex (self->graph, vertex, self->export->options.style.labels);
      label->vertex = vertex;
    }
  return label->text;
}

void
fm_listing_add_number (FmListing *self, const char *before, guint number, guint base,
                       const char *none)
{
  if (number == FM_NONE)
    fprintf (self->stream, "%s%s", before, none);
  else
    fprintf (self->stream, "%s%u", before, number + base);
}

void
fm_listing_add_time (FmListing *self, const char *before, guint edge, const char *none)
{
  g_autofree char *time =
      fm_decimal_format (self->graph->edges[edge].time, self->graph->query->puzzle->time_decimals);

  fprintf (self->stream, "%s%s", before, fm_listing_has_times (self) ? time : none);
}

static char *
write_move (const FmGraph *graph, guint edge)
{
  g_autoptr (FmState) state = fm_graph_dup_state (graph, graph->edges[edge].from);
  g_autoptr (FmMove) move = fm_graph_dup_move (graph, edge);

  return fm_notation_write_edge (state, move);
}

static gboolean
list_moves (FmListing *self, FmExport *export, GError **error)
{
  g_autoptr (GHashTable) letters = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  self->letters = g_new (guint, self->graph->n_edges);
  for (guint i = 0; i < self->graph->n_edges; i++)
    {
      g_autofree char *move = write_move (self->graph, i);

      if (g_cancellable_set_error_if_cancelled (export->limits.cancellable, error))
        return FALSE;
      if (!g_hash_table_contains (letters, move))
        {
          if (!fm_export_hold (export, LETTER_SIZE + 2 * strlen (move), "fewer states", error))
            return FALSE;
          g_hash_table_insert (letters, g_strdup (move), GUINT_TO_POINTER (self->alphabet->len));
          g_ptr_array_add (self->alphabet, fm_flatten_text (move));
        }
      self->letters[i] = GPOINTER_TO_UINT (g_hash_table_lookup (letters, move));
    }
  return TRUE;
}

static gboolean
add_each (FmListing *self, void (*add) (FmListing *, guint), guint count, GError **error)
{
  return add == NULL
         || fm_export_write_each (self->export, (FmWriteItemFunc) add, self, count, error);
}

static gboolean
write_file (FmListing *self, const FmListingFormat *format, GError **error)
{
  if (format->begin != NULL)
    format->begin (self);
  if (!add_each (self, format->add_state, self->graph->n_vertices, error))
    return FALSE;
  if (format->turn != NULL)
    format->turn (self);
  if (!add_each (self, format->add_transition, self->graph->n_edges, error))
    return FALSE;
  if (format->end != NULL)
    format->end (self);
  return TRUE;
}

static gboolean
find_graph (FmListing *self, gboolean is_automaton, GError **error)
{
  FmExport export = *self->export;

  if (!fm_export_choose_text_style (&export, error))
    return FALSE;
  if (!is_automaton)
    {
      self->graph = fm_export_build_graph (&export, 0, error);
      return self->graph != NULL && list_moves (self, &export, error);
    }
  self->layout = fm_export_lay_out_graph (&export, error);
  if (self->layout == NULL)
    return FALSE;
  self->graph = fm_graph_ref (fm_graph_figure_get_graph (self->layout->figure));
  self->crews = fm_alphabet_new (self->graph, &export.limits, error);
  return self->crews != NULL;
}

static void
listing_clear (FmListing *self)
{
  g_clear_pointer (&self->graph, fm_graph_unref);
  g_clear_pointer (&self->layout, fm_figure_layout_unref);
  g_clear_pointer (&self->crews, fm_alphabet_free);
  g_clear_pointer (&self->solution, fm_walk_unref);
  g_free (self->title);
  fm_state_columns_clear (&self->columns);
  for (guint i = 0; i < N_LABELS; i++)
    g_free (self->labels[i].text);
  g_free (self->labels);
  g_ptr_array_unref (self->alphabet);
  g_free (self->letters);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmListing, listing_clear)

gboolean
fm_listing_make (const FmListingFormat *format, const FmExport *export, GError **error)
{
  /* The columns of SQL, and the keys of GraphML, that a name from the puzzle could be. */
  static const char *const taken[] = { "id",       "summary",     "is_valid_state", "is_start",
                                       "is_goal",  "broken_rule", "depth",          "remaining",
                                       "boat_pos", "label",       "safe",           "start",
                                       "goal",     "rule",        "boat",           NULL };
  g_auto (FmListing) self = {
    .export = export,
    .stream = export->stream,
    .title = fm_flatten_text (export->query->puzzle->title),
    .columns = fm_state_columns_list (export->query->puzzle, taken),
    .alphabet = g_ptr_array_new_with_free_func (g_free),
    .labels = g_new0 (struct FmListingLabel, N_LABELS),
  };

  if (!find_graph (&self, format->is_automaton, error))
    return FALSE;
  if (export->path != NULL)
    self.solution = fm_graph_find_walk (self.graph, export->path);
  return write_file (&self, format, error);
}
