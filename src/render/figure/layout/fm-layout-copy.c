/* A copy of a layout, or of a part of it. */

#include "fm-layout-builder.h"
#include "fm-layout-changes.h"

FmFigureLayout *
fm_figure_layout_copy (FmFigureLayout *self)
{
  FmFigureLayout *copy = g_atomic_rc_box_dup (sizeof *self, self);

  fm_figure_ref (copy->figure);
  copy->widths = g_memdup2 (self->widths, self->figure->n_nodes * sizeof (double));
  copy->centers = g_memdup2 (self->centers, self->figure->n_nodes * sizeof (FmPoint));
  copy->lines = g_memdup2 (self->lines, self->n_lines * sizeof (FmLine));
  copy->line_of_edge = g_memdup2 (self->line_of_edge, self->figure->n_edges * sizeof (guint));
  copy->points = g_memdup2 (self->points, self->n_points * sizeof (FmPoint));
  copy->frame = FM_BOX_EMPTY;
  copy->guides = fm_guides_new ();
  for (guint i = 0; i < self->guides->len; i++)
    {
      FmGuide guide = g_array_index (self->guides, FmGuide, i);

      guide.text = g_strdup (guide.text);
      g_array_append_val (copy->guides, guide);
    }
  return copy;
}

static void
select_lines (FmFigureLayout *copy, const FmFigureLayout *whole, const gboolean *is_left_out,
              const gboolean *is_edge_left_out)
{
  const FmFigureEdge *edges = whole->figure->edges;
  g_autofree guint *numbers = g_new (guint, whole->figure->n_edges);
  guint n_edges = 0;

  for (guint i = 0; i < whole->figure->n_edges; i++)
    numbers[i] = is_left_out[edges[i].from] || is_left_out[edges[i].to]
                         || (is_edge_left_out != NULL && is_edge_left_out[i])
                     ? FM_NONE
                     : n_edges++;
  copy->n_lines = 0;
  for (guint i = 0; i < whole->n_lines; i++)
    {
      FmLine line = whole->lines[i];

      line.edge = numbers[line.edge];
      if (line.edge == FM_NONE)
        continue;
      copy->line_of_edge[line.edge] = copy->n_lines;
      if (line.opposite != FM_NONE)
        {
          line.opposite = numbers[line.opposite];
          copy->line_of_edge[line.opposite] = copy->n_lines;
        }
      copy->lines[copy->n_lines++] = line;
    }
}

/* The number of a column and the box of the unreachable go with the last of their nodes. */
static void
select_headings (FmFigureLayout *self)
{
  g_autoptr (GHashTable) depths = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->figure->n_nodes; i++)
    g_hash_table_add (depths, GUINT_TO_POINTER (self->figure->nodes[i].depth));
  if (!g_hash_table_contains (depths, GUINT_TO_POINTER (FM_NONE)))
    self->apart = FM_BOX_EMPTY;
  for (guint i = self->n_numbered > 0 && !self->figure->keeps_unreachable_near ? self->guides->len
                                                                               : 0;
       i-- > 0;)
    {
      const char *text = g_array_index (self->guides, FmGuide, i).text;
      guint64 depth;

      if (text != NULL && g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &depth, NULL)
          && !g_hash_table_contains (depths, GUINT_TO_POINTER (depth)))
        g_array_remove_index (self->guides, i);
    }
}

FmFigureLayout *
fm_figure_layout_select (FmFigureLayout *self, FmFigure *part, const gboolean *is_left_out,
                         const gboolean *is_edge_left_out)
{
  FmFigureLayout *copy = fm_figure_layout_copy (self);
  guint n_nodes = 0;

  fm_figure_unref (copy->figure);
  copy->figure = fm_figure_ref (part);
  for (guint i = 0; i < self->figure->n_nodes; i++)
    {
      copy->centers[n_nodes] = self->centers[i];
      if (self->widths != NULL)
        copy->widths[n_nodes] = self->widths[i];
      n_nodes += !is_left_out[i];
    }
  select_lines (copy, self, is_left_out, is_edge_left_out);
  select_headings (copy);
  fm_figure_layout_trim (copy);
  return copy;
}
