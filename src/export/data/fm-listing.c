#include "fm-listing.h"

#include "fm-graph-labels.h"

#define CHECK_INTERVAL 1024
#define PREVIEW_BYTES 6000

void
fm_listing_add (FmListing *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (self->file, format, arguments);
  va_end (arguments);
}

void
fm_listing_add_xml (FmListing *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (self->file, text);
}

void
fm_listing_add_escaped (FmListing *self, const char *text, const char *specials,
                        const char *const *escapes)
{
  for (; *text != '\0'; text++)
    {
      const char *special = strchr (specials, *text);

      if (special != NULL)
        g_string_append (self->file, escapes[special - specials]);
      else
        g_string_append_c (self->file, *text);
    }
}

void
fm_listing_add_number (FmListing *self, const char *before, guint number, guint base,
                       const char *none)
{
  if (number == FM_NONE)
    fm_listing_add (self, "%s%s", before, none);
  else
    fm_listing_add (self, "%s%u", before, number + base);
}

char *
fm_listing_flatten (const char *text)
{
  GString *line = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (line, g_unichar_iscntrl (c) || c == 0xfffe || c == 0xffff ? ' ' : c);
    }
  return g_string_free (line, FALSE);
}

/* Now and then reports progress, and looks for a reason to stop. */
static gboolean
carry_on (const FmListing *self, guint done, guint total, GError **error)
{
  const FmLimits *limits = &self->export->limits;
  const gsize room = limits->max_memory > 0 ? limits->max_memory : FM_DEFAULT_MAX_MEMORY;

  if (done % CHECK_INTERVAL != 0)
    return TRUE;
  if (limits->progress != NULL && done % (16 * CHECK_INTERVAL) == 0)
    limits->progress (done, total, limits->progress_data);
  if (self->file->len <= room / 2)
    return !g_cancellable_set_error_if_cancelled (limits->cancellable, error);
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "the file would be over %" G_GSIZE_FORMAT " MiB. Choose fewer states, or allow more "
               "memory",
               self->file->len / FM_MIB);
  return FALSE;
}

static char *
write_move (const FmGraph *graph, guint edge)
{
  g_autoptr (FmState) state = fm_graph_dup_state (graph, graph->edges[edge].from);
  g_autoptr (FmMove) move = fm_graph_dup_move (graph, edge);

  return fm_notation_write_edge (state, move);
}

static guint
find_letter (FmListing *self, GHashTable *letters, guint edge)
{
  g_autofree char *move = write_move (self->graph, edge);
  gpointer letter;

  if (g_hash_table_lookup_extended (letters, move, NULL, &letter))
    return GPOINTER_TO_UINT (letter);
  g_ptr_array_add (self->alphabet, fm_listing_flatten (move));
  g_hash_table_insert (letters, g_steal_pointer (&move),
                       GUINT_TO_POINTER (self->alphabet->len - 1));
  return self->alphabet->len - 1;
}

static gboolean
write_names (FmListing *self, GError **error)
{
  const FmGraph *graph = self->graph;
  g_autoptr (GHashTable) letters = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  self->letters = g_new (guint, graph->n_edges);
  for (guint i = 0; i < graph->n_vertices; i++)
    {
      const FmVertex *vertex = &graph->vertices[i];

      if (!carry_on (self, i, graph->n_vertices, error))
        return FALSE;
      g_ptr_array_add (self->states,
                       fm_graph_label_vertex (graph, i, self->export->options.style.labels));
      for (guint edge = vertex->first_edge; edge < vertex->first_edge + vertex->n_edges; edge++)
        self->letters[edge] = find_letter (self, letters, edge);
    }
  return TRUE;
}

static gboolean
add_each (FmListing *self, void (*add) (FmListing *, guint), guint count, GError **error)
{
  const gsize most =
      self->export->preview != FM_PREVIEW_NONE ? self->file->len + PREVIEW_BYTES : G_MAXSIZE;

  for (guint i = 0; add != NULL && i < count && self->file->len < most; i++)
    {
      if (!carry_on (self, i, count, error))
        return FALSE;
      add (self, i);
    }
  return TRUE;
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
find_graph (FmListing *self, gboolean needs_layout, GError **error)
{
  FmExport export = *self->export;
  const FmLabels labels = export.options.style.labels;

  if (labels == FM_LABELS_PICTURES)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                   "%s holds text, not pictures. Choose counts or vectors", export.format->name);
      return FALSE;
    }
  if (!fm_notation_check (fm_labels_get_notation (labels), export.query->puzzle, error))
    return FALSE;
  export.options.style.edges = FM_EDGES_DIRECTED;
  if (!needs_layout)
    self->graph = fm_export_build_graph (&export, 0, error);
  else if ((self->layout = fm_export_lay_out_graph (&export, error)) != NULL)
    self->graph = fm_graph_ref (self->layout->graph);
  return self->graph != NULL;
}

static void
listing_clear (FmListing *self)
{
  g_clear_pointer (&self->graph, fm_graph_unref);
  g_clear_pointer (&self->layout, fm_graph_layout_unref);
  g_clear_pointer (&self->solution, fm_graph_path_unref);
  g_free (self->title);
  g_ptr_array_unref (self->states);
  g_ptr_array_unref (self->alphabet);
  g_free (self->letters);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmListing, listing_clear)

GBytes *
fm_listing_make (const FmListingFormat *format, const FmExport *export, GError **error)
{
  g_autoptr (GString) file = g_string_new (NULL);
  g_auto (FmListing) self = {
    .export = export,
    .title = fm_listing_flatten (export->query->puzzle->title),
    .states = g_ptr_array_new_with_free_func (g_free),
    .alphabet = g_ptr_array_new_with_free_func (g_free),
    .file = file,
  };

  if (!find_graph (&self, format->needs_layout, error) || !write_names (&self, error)
      || (format->check != NULL && !format->check (&self, error)))
    return NULL;
  if (export->path != NULL)
    self.solution = fm_graph_path_new (self.graph, export->path);
  return write_file (&self, format, error) ? g_string_free_to_bytes (g_steal_pointer (&file))
                                           : NULL;
}
