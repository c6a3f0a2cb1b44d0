/* The free layout. Graphviz runs as a subprocess, since that can be cancelled, and is told only
 * numbers and sizes. It places the nodes and, in a small figure, leads the lines around them. The
 * labels are then put here, each at the clearest spot beside its line. */

#include "fm-error.h"
#include "fm-layout-builder.h"

#define INCH 72.0
#define MAX_NEATO_NODES 300
#define MAX_SPLINE_LINKS 200
#define MAX_FREE_LINKS 8000

typedef struct
{
  FmLayoutBuilder *builder;
  GPtrArray *splines; /* by link: the array of FmPoint that Graphviz gave it */
} FreeLayout;

static void
append_inches (GString *dot, const char *before, double points)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (dot, before);
  g_string_append (dot, g_ascii_formatd (number, sizeof number, "%.3f", points / INCH));
}

/* Busy nodes need longer lines, to have room for the labels between them. */
static double
choose_length (const FmLayoutBuilder *builder)
{
  const FmFigureLayout *layout = builder->layout;
  const double degree = 2.0 * builder->n_links / layout->figure->n_nodes;
  double label = 0;

  for (guint i = 0; i < builder->n_links; i++)
    label = fmax (label, builder->links[i].label_width);
  const double node = builder->plan.aspect < 1 ? (layout->shape.width + layout->shape.height) / 2
                                               : layout->shape.width;
  return (node + label + 20) * (1 - 0.3 * builder->plan.tightness.x) * CLAMP (degree / 2.2, 1, 3)
         * (layout->figure->is_directed ? 1.25 : 1);
}

static char *
write_input (const FmLayoutBuilder *builder)
{
  const FmFigureLayout *layout = builder->layout;
  const double length = choose_length (builder);
  GString *dot = g_string_new ("graph {\noverlap=false; sep=\"+14\"; esep=\"+9\";\n");

  if (builder->n_links <= MAX_SPLINE_LINKS)
    g_string_append (dot, "splines=true;\n");
  append_inches (dot, "K=", length);
  append_inches (dot, ";\nedge [len=", length);
  g_string_append (dot, "];\nnode [shape=box, fixedsize=true, label=\"\"];\n");
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    {
      const FmBox box = fm_figure_layout_get_box (layout, i);
      const guint depth = layout->figure->nodes[i].depth;
      const double along = (depth != FM_NONE ? depth : i % 8) * length;
      const double across = sin (i * 2.4) * length;
      const gboolean is_upright = builder->plan.aspect < 1;

      g_string_append_printf (dot, "%u", i);
      append_inches (dot, " [width=", box.right - box.left);
      append_inches (dot, ", height=", box.bottom - box.top);
      /* Only a first guess, which leaves the drawing to run the long way of its room. */
      append_inches (dot, ", pos=\"", is_upright ? across : along);
      append_inches (dot, ",", is_upright ? -along : across);
      g_string_append (dot, "\"];\n");
    }
  /* The output has an edge's colour, but no name, so that is where its number goes. */
  for (guint i = 0; i < builder->n_links; i++)
    g_string_append_printf (dot, "%u -- %u [color=\"#%06x\"];\n", builder->links[i].a,
                            builder->links[i].b, i);
  g_string_append (dot, "}\n");
  return g_string_free (dot, FALSE);
}

/* g_subprocess_communicate() would need GIO's thread pool, which the window's jobs cannot use. */
static char *
read_to_end (GSubprocess *process, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) text = g_memory_output_stream_new_resizable ();

  if (g_output_stream_splice (text, g_subprocess_get_stdout_pipe (process),
                              G_OUTPUT_STREAM_SPLICE_NONE, cancellable, error)
          < 0
      || !g_output_stream_write_all (text, "", 1, NULL, NULL, error)
      || !g_output_stream_close (text, NULL, error)
      || !g_subprocess_wait (process, cancellable, error))
    return NULL;
  return g_memory_output_stream_steal_data (G_MEMORY_OUTPUT_STREAM (text));
}

static char *
run_graphviz (const FmLayoutBuilder *builder, const char *input_path, GError **error)
{
  const gboolean is_small = builder->layout->figure->n_nodes <= MAX_NEATO_NODES;

  g_autofree char *output = NULL;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, &cause,
                        "dot", "-q", is_small ? "-Kneato" : "-Ksfdp", "-Tplain", input_path, NULL);

  if (process == NULL)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                 "the free layout needs Graphviz, from the package “graphviz”: %s", cause->message);
  else if ((output = read_to_end (process, builder->cancellable, error)) == NULL)
    g_subprocess_force_exit (process);
  else if (!g_subprocess_get_successful (process))
    {
      g_autofree char *complaint = g_utf8_make_valid (output, -1);

      g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "Graphviz failed: %.*s",
                   (int) strcspn (complaint, "\n"), complaint);
    }
  else
    return g_steal_pointer (&output);
  return NULL;
}

/* Through a file, since writing to the pipe of a Graphviz that has died would end this program. */
static char *
ask_graphviz (const FmLayoutBuilder *builder, GError **error)
{
  g_autofree char *input = write_input (builder);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("ferryman-XXXXXX.dot", &stream, error);
  char *output = NULL;

  if (file == NULL)
    return NULL;
  if (g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)), input,
                                 strlen (input), NULL, NULL, error))
    output = run_graphviz (builder, g_file_peek_path (file), error);
  g_file_delete (file, NULL, NULL);
  return output;
}

static FmPoint
read_point (char **text)
{
  const double x = g_ascii_strtod (*text, text);

  return (FmPoint){ x * INCH, -g_ascii_strtod (*text, text) * INCH };
}

/* "edge TAIL HEAD N X Y ... STYLE COLOR" */
static void
read_edge (FreeLayout *self, char *text)
{
  const char *color = strrchr (text, '#');
  const guint64 link = color != NULL ? g_ascii_strtoull (color + 1, NULL, 16) : G_MAXUINT64;
  guint64 n_points = 0;

  for (guint field = 0; field < 3; field++)
    n_points = g_ascii_strtoull (text, &text, 10);
  if (link >= self->splines->len || n_points < 4 || n_points % 3 != 1)
    return;
  for (guint i = 0; i < n_points; i++)
    {
      const FmPoint point = read_point (&text);

      g_array_append_val (self->splines->pdata[link], point);
    }
}

/* "node NAME X Y ..." */
static void
read_node (FreeLayout *self, char *text)
{
  const guint64 node = g_ascii_strtoull (text, &text, 10);

  if (node < self->builder->layout->figure->n_nodes)
    self->builder->layout->centers[node] = read_point (&text);
}

static gboolean
read_output (FreeLayout *self, const char *output, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (output, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "node "))
      read_node (self, *line + strlen ("node "));
    else if (g_str_has_prefix (*line, "edge "))
      read_edge (self, *line + strlen ("edge "));

  for (guint i = 0; i < self->builder->n_links; i++)
    if (((GArray *) self->splines->pdata[i])->len == 0)
      {
        g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, "Graphviz left out an edge");
        return FALSE;
      }
  return TRUE;
}

static gboolean
add_routes (FreeLayout *self, GError **error)
{
  FmLayoutBuilder *builder = self->builder;
  g_autoptr (FmObstacles) obstacles = fm_obstacles_new (builder->layout);
  g_autofree FmCurve *routes = g_new (FmCurve, builder->n_links);

  for (guint i = 0; i < builder->n_links; i++)
    {
      const GArray *points = self->splines->pdata[i];

      routes[i] = (FmCurve){ (const FmPoint *) points->data, points->len / 3 };
      if (builder->n_links <= MAX_SPLINE_LINKS * 5)
        fm_obstacles_add_curve (obstacles, routes[i], i);
    }
  return fm_layout_builder_add_routes (builder, routes, obstacles, error);
}

gboolean
fm_layout_builder_arrange_freely (FmLayoutBuilder *self, GError **error)
{
  if (self->layout->figure->n_nodes > FM_MAX_FREE_NODES || self->n_links > MAX_FREE_LINKS)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                   "the free layout takes up to %d states and %d lines, and this graph has %u and "
                   "%u. Choose columns, or fewer states",
                   FM_MAX_FREE_NODES, MAX_FREE_LINKS, self->layout->figure->n_nodes, self->n_links);
      return FALSE;
    }

  g_autofree char *output = ask_graphviz (self, error);
  g_autoptr (GPtrArray) splines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  FreeLayout layout = { self, splines };

  for (guint i = 0; i < self->n_links; i++)
    g_ptr_array_add (splines, g_array_new (FALSE, FALSE, sizeof (FmPoint)));
  return output != NULL && read_output (&layout, output, error) && add_routes (&layout, error);
}
