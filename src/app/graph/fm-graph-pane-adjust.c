/* Changes by hand: moving, hiding and noting, and taking those back. Each is one edit of the figure
 * on show. An entry whose key names nothing in the graph is left alone. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-figure-options.h"
#include "fm-graph-adjust.h"
#include "fm-graph-pane-private.h"
#include "fm-layout-changes.h"
#include "fm-menus.h"
#include "fm-toolkit.h"

#define MAX_LISTED_CROSSINGS 40

static const char *const reset_actions[FM_N_ADJUSTMENT_KINDS] = { "reset-positions", "reset-notes",
                                                                  "reset-hidden" };

static gboolean
can_adjust (FmGraphPane *self)
{
  return fm_graph_pane_get_graph (self) != NULL && !fm_workspace_get_stale (self->workspace);
}

/* A number for the state or the line that @key names among all, hidden or not; or FM_NONE. */
static guint
identify (FmGraphPane *self, const char *key)
{
  const FmFigureLayout *layout = self->reply->layout;
  const FmGraphPart part = fm_graph_find_key (fm_graph_figure_get_graph (layout->figure), key);

  return part.edge != FM_NONE ? layout->figure->n_nodes + layout->line_of_edge[part.edge]
                              : part.vertex;
}

/* The indices of the figure's entries for what @key names; for NULL, for anything in the graph. */
static GArray *
find_entries (FmGraphPane *self, FmAdjustmentKind kind, const char *key)
{
  const FmSavedFigure *figure = can_adjust (self) ? fm_graph_pane_get_figure (self) : NULL;
  const guint wanted = figure != NULL && key != NULL ? identify (self, key) : FM_NONE;
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; figure != NULL && i < figure->adjustments[kind]->len; i++)
    {
      const guint found =
          identify (self, g_array_index (figure->adjustments[kind], FmAdjustment, i).key);

      if (found != FM_NONE && (key == NULL || found == wanted))
        g_array_append_val (indices, i);
    }
  return indices;
}

/* Of several, the last is the one that counts. */
static guint
get_last (const GArray *indices)
{
  return indices->len > 0 ? g_array_index (indices, guint, indices->len - 1) : FM_NONE;
}

static gboolean
has_entries (FmGraphPane *self, FmAdjustmentKind kind, const char *key)
{
  g_autoptr (GArray) indices = find_entries (self, kind, key);

  return indices->len > 0;
}

/* Positions mean something only in one layout, so its choices stop being automatic. */
static void
fix_layout (FmGraphPane *self, FmEdit *edit, guint index)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  options.style = fm_graph_figure_get_style (self->reply->layout->figure);
  fm_figure_options_write (edit, index, fm_option_find ("notation"), &options);
  fm_figure_options_write (edit, index, fm_option_find ("label-form"), &options);
  fm_figure_options_write (edit, index, fm_option_find ("layout"), &options);
}

/* An edit that gives @key a @value, or for NULL takes its entries away; or NULL. */
static FmEdit *
plan (FmGraphPane *self, FmAdjustmentKind kind, const char *key, GVariant *value, guint *index)
{
  g_autoptr (GVariant) held = value != NULL ? g_variant_ref_sink (value) : NULL;
  g_autoptr (GArray) entries = find_entries (self, kind, key);
  FmEdit *edit = can_adjust (self) ? fm_graph_pane_begin_edit (self, TRUE, index) : NULL;

  if (edit == NULL)
    return NULL;
  if (held != NULL && kind == FM_ADJUSTMENT_POSITION && !has_entries (self, kind, NULL))
    fix_layout (self, edit, *index);
  if (held != NULL)
    fm_edit_set_adjustment (edit, *index, kind, get_last (entries), key, held);
  else
    fm_edit_remove_adjustments (edit, *index, kind, entries);
  return edit;
}

static void
adjust (FmGraphPane *self, FmAdjustmentKind kind, const char *key, GVariant *value)
{
  guint index = 0;
  g_autoptr (FmEdit) edit = plan (self, kind, key, value, &index);

  fm_graph_pane_finish_edit (self, edit, index);
}

/* NULL if there is no such state to act on. */
static char *
write_key (FmGraphPane *self, guint vertex)
{
  if (!can_adjust (self) || vertex == FM_NONE)
    return NULL;
  return fm_graph_write_key (fm_graph_pane_get_graph (self), (FmGraphPart){ vertex, FM_NONE });
}

static void
moved_cb (FmGraphPane *self, guint vertex)
{
  const FmPoint position =
      fm_figure_layout_get_position (fm_graph_canvas_get_layout (self->canvas), vertex);
  g_autofree char *key = write_key (self, vertex);

  adjust (self, FM_ADJUSTMENT_POSITION, key,
          g_variant_new_parsed ("[%i, %i]", (int) lround (position.x), (int) lround (position.y)));
}

static void
put_back_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;
  g_autofree char *key = write_key (self, fm_graph_canvas_get_current (self->canvas));

  if (key != NULL && has_entries (self, FM_ADJUSTMENT_POSITION, key))
    adjust (self, FM_ADJUSTMENT_POSITION, key, NULL);
}

static void
hide_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;
  g_autofree char *key = write_key (self, fm_graph_canvas_get_current (self->canvas));

  if (key != NULL)
    adjust (self, FM_ADJUSTMENT_HIDDEN, key, g_variant_new_string (key));
}

static void
reset_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  for (guint kind = 0; kind < FM_N_ADJUSTMENT_KINDS; kind++)
    if (g_str_equal (g_action_get_name (G_ACTION (action)), reset_actions[kind]))
      adjust (user_data, kind, NULL, NULL);
}

static char *
take_note (FmGraphPane *self, const char *text)
{
  guint index = 0;

  if (*text == '\0' && !has_entries (self, FM_ADJUSTMENT_NOTE, self->noted_key))
    return NULL;

  g_autoptr (FmEdit) edit = plan (self, FM_ADJUSTMENT_NOTE, self->noted_key,
                                  *text != '\0' ? g_variant_new_string (text) : NULL, &index);
  return fm_graph_pane_try_edit (self, edit, index);
}

static void
ask_for_note (FmGraphPane *self, FmGraphPart part, GdkRectangle area)
{
  g_free (self->noted_key);
  self->noted_key = fm_graph_write_key (fm_graph_pane_get_graph (self), part);

  g_autoptr (GArray) entries = find_entries (self, FM_ADJUSTMENT_NOTE, self->noted_key);
  const char *note = entries->len > 0
                         ? g_array_index (self->figure->adjustments[FM_ADJUSTMENT_NOTE],
                                          FmAdjustment, get_last (entries))
                               .note
                         : NULL;
  fm_graph_pane_ask (self,
                     part.edge != FM_NONE ? _ ("Note on the Crossing") : _ ("Note on the State"),
                     note != NULL ? note : "", self->canvas, &area, take_note);
}

static void
note_state_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;
  const guint vertex = fm_graph_canvas_get_current (self->canvas);

  if (can_adjust (self))
    ask_for_note (self, (FmGraphPart){ vertex, FM_NONE },
                  fm_graph_canvas_get_area (self->canvas, vertex));
}

static void
note_edge_cb (FmGraphPane *self, guint edge)
{
  if (can_adjust (self) && edge < fm_graph_pane_get_graph (self)->n_edges)
    ask_for_note (self, (FmGraphPart){ FM_NONE, edge },
                  fm_graph_canvas_get_edge_area (self->canvas, edge));
}

static void
note_crossing_cb (GSimpleAction *action, GVariant *edge, gpointer user_data)
{
  note_edge_cb (user_data, g_variant_get_uint32 (edge));
}

void
fm_graph_pane_list_crossings (FmGraphPane *self, guint vertex)
{
  const FmGraph *graph = fm_graph_pane_get_graph (self);
  const FmVertex *from = &graph->vertices[vertex];

  g_menu_remove_all (self->crossing_items);
  for (guint i = 0; i < MIN (from->n_edges, MAX_LISTED_CROSSINGS); i++)
    {
      g_autofree char *move = fm_figure_describe_edge (
          fm_graph_canvas_get_layout (self->canvas)->figure, from->first_edge + i);

      fm_menu_append_name (self->crossing_items, move, "graph.note-crossing",
                           g_variant_new_uint32 (from->first_edge + i));
    }
}

void
fm_graph_pane_enable_adjusting (FmGraphPane *self)
{
  fm_graph_canvas_set_movable (self->canvas, can_adjust (self));
  for (guint kind = 0; kind < FM_N_ADJUSTMENT_KINDS; kind++)
    fm_action_map_enable (self->actions, reset_actions[kind], has_entries (self, kind, NULL));
  fm_action_map_enable (self->actions, "put-back",
                        has_entries (self, FM_ADJUSTMENT_POSITION, NULL));
  fm_action_map_enable (self->actions, "hide",
                        can_adjust (self) && fm_graph_pane_get_graph (self)->n_vertices > 1);
}

void
fm_graph_pane_init_adjusting (FmGraphPane *self)
{
  static const GActionEntry entries[] = {
    { .name = "put-back", .activate = put_back_cb },
    { .name = "hide", .activate = hide_cb },
    { .name = "note-state", .activate = note_state_cb },
    { .name = "note-crossing", .activate = note_crossing_cb, .parameter_type = "u" },
    { .name = "reset-positions", .activate = reset_cb },
    { .name = "reset-notes", .activate = reset_cb },
    { .name = "reset-hidden", .activate = reset_cb },
  };

  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (self->canvas, "moved", G_CALLBACK (moved_cb), self);
  g_signal_connect_swapped (self->canvas, "edge-menu-requested", G_CALLBACK (note_edge_cb), self);
  fm_follow (self, fm_graph_pane_enable_adjusting, self->workspace, "notify::stale");
  fm_graph_pane_enable_adjusting (self);
}
