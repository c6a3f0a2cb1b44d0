#include "fm-graph-adjust.h"

#include "fm-layout-changes.h"

static guint
find_vertex (const FmGraph *graph, const char *text)
{
  g_autoptr (FmState) state = fm_notation_read_state (graph->query->puzzle, text, NULL, NULL);

  return state != NULL ? fm_graph_find_state (graph, state) : FM_NONE;
}

FmGraphPart
fm_graph_find_key (const FmGraph *graph, const char *key)
{
  const char *arrow = strchr (key, '>');

  if (arrow == NULL)
    return (FmGraphPart){ find_vertex (graph, key), FM_NONE };

  g_autofree char *from = g_strndup (key, arrow - key - (arrow > key && arrow[-1] == '-'));
  return (FmGraphPart){ FM_NONE, fm_graph_find_edge (graph, find_vertex (graph, from),
                                                     find_vertex (graph, arrow + 1)) };
}

char *
fm_graph_write_key (const FmGraph *graph, FmGraphPart part)
{
  if (part.vertex != FM_NONE)
    return fm_graph_label_vertex (graph, part.vertex, FM_LABELS_COUNTS);

  g_autofree char *from =
      fm_graph_label_vertex (graph, graph->edges[part.edge].from, FM_LABELS_COUNTS);
  g_autofree char *to = fm_graph_label_vertex (graph, graph->edges[part.edge].to, FM_LABELS_COUNTS);
  return g_strconcat (from, " > ", to, NULL);
}

static FmGraphPart
find_part (const FmFigureLayout *layout, const GArray *adjustments, guint index)
{
  return fm_graph_find_key (fm_graph_figure_get_graph (layout->figure),
                            g_array_index (adjustments, FmAdjustment, index).key);
}

static FmFigureLayout *
hide_states (FmFigureLayout *layout, const GArray *hidden)
{
  const FmGraph *graph = fm_graph_figure_get_graph (layout->figure);
  const FmGraphStyle style = fm_graph_figure_get_style (layout->figure);
  g_autofree gboolean *is_hidden = g_new0 (gboolean, graph->n_vertices);
  guint n_hidden = 0;

  for (guint i = 0; i < hidden->len; i++)
    {
      const guint vertex = find_part (layout, hidden, i).vertex;

      if (vertex == FM_NONE || is_hidden[vertex])
        continue;
      is_hidden[vertex] = TRUE;
      n_hidden++;
    }
  if (n_hidden == 0)
    return fm_figure_layout_ref (layout);
  is_hidden[0] &= n_hidden < graph->n_vertices;

  g_autoptr (FmGraph) rest = fm_graph_new_without (graph, is_hidden);
  g_autoptr (FmFigure) figure = fm_graph_figure_new (rest, &style, NULL);
  return fm_figure_layout_select (layout, figure, is_hidden, NULL);
}

static FmFigureLayout *
move_states (FmFigureLayout *layout, const GArray *positions)
{
  g_autofree FmPin *pins = g_new (FmPin, positions->len);
  guint n_pins = 0;

  for (guint i = 0; i < positions->len; i++)
    {
      const FmAdjustment *it = &g_array_index (positions, FmAdjustment, i);
      const guint vertex = find_part (layout, positions, i).vertex;

      if (vertex != FM_NONE)
        pins[n_pins++] = (FmPin){ vertex, { it->x, it->y } };
    }
  return fm_figure_layout_move (layout, pins, n_pins, FALSE);
}

static FmFigureLayout *
add_notes (FmFigureLayout *layout, const GArray *texts)
{
  g_autofree FmNote *notes = g_new (FmNote, texts->len);
  guint n_notes = 0;

  for (guint i = 0; i < texts->len; i++)
    {
      const char *text = g_array_index (texts, FmAdjustment, i).note;
      const FmGraphPart part = find_part (layout, texts, i);

      if (text != NULL && (part.vertex != FM_NONE || part.edge != FM_NONE))
        notes[n_notes++] = (FmNote){ part.vertex, part.edge, text };
    }
  return fm_figure_layout_annotate (layout, notes, n_notes);
}

FmFigureLayout *
fm_graph_adjust (FmFigureLayout *layout, const FmSavedFigure *saved)
{
  if (saved == NULL || layout->figure->n_nodes == 0)
    return fm_figure_layout_ref (layout);

  g_autoptr (FmFigureLayout) shown = hide_states (layout, saved->adjustments[FM_ADJUSTMENT_HIDDEN]);
  g_autoptr (FmFigureLayout) moved =
      move_states (shown, saved->adjustments[FM_ADJUSTMENT_POSITION]);
  return add_notes (moved, saved->adjustments[FM_ADJUSTMENT_NOTE]);
}
