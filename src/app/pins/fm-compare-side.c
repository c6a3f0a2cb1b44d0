#include "config.h"

#include <glib/gi18n.h>

#include "fm-appearance.h"
#include "fm-compare-side.h"
#include "fm-graph-canvas.h"
#include "fm-number.h"
#include "fm-toolkit.h"

struct _FmCompareSide
{
  AdwBin parent_instance;

  GSignalGroup *pin_signals;
  FmNodeMark *node_marks;
  FmEmphasis *edge_marks;

  GtkDropDown *choice;
  GtkLabel *figures;
  GtkLabel *summary;
  FmGraphCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (FmCompareSide, fm_compare_side, ADW_TYPE_BIN)

void
fm_compare_side_set_choices (FmCompareSide *self, GListModel *names, guint chosen)
{
  gtk_drop_down_set_model (self->choice, names);
  gtk_drop_down_set_selected (self->choice, chosen);
}

guint
fm_compare_side_get_chosen (FmCompareSide *self)
{
  return gtk_drop_down_get_selected (self->choice);
}

static void
show_figures (FmCompareSide *self, FmPin *pin)
{
  g_autofree char *figures = fm_pin_describe_figures (pin);

  gtk_label_set_text (self->figures, figures);
}

static void
update_look (FmCompareSide *self)
{
  const FmFigureLook look = {
    .theme = fm_theme_get_current (),
    .node_marks = self->node_marks,
    .edge_marks = self->edge_marks,
    .legend_detail = FM_LEGEND_BRIEF,
    .emphasis_names[FM_EMPHASIS_CURRENT] = _ ("Only here"),
  };

  fm_graph_canvas_set_look (self->canvas, &look);
}

static void
set_layout (FmCompareSide *self, FmFigureLayout *layout)
{
  fm_graph_canvas_set_layout (self->canvas, layout);
  g_clear_pointer (&self->node_marks, g_free);
  g_clear_pointer (&self->edge_marks, g_free);
}

void
fm_compare_side_set_pin (FmCompareSide *self, FmPin *pin)
{
  g_signal_group_set_target (self->pin_signals, pin);
  show_figures (self, pin);
  set_layout (self, NULL);
  gtk_label_set_text (self->summary, _ ("Drawing the graph…"));
}

static void
mark (FmCompareSide *self, const FmFigure *figure, const FmContrast *contrast)
{
  self->node_marks = g_new0 (FmNodeMark, figure->n_nodes);
  self->edge_marks = g_new0 (FmEmphasis, figure->n_edges);
  for (guint i = 0; i < figure->n_nodes; i++)
    self->node_marks[i].emphasis = contrast->vertices[i] ? FM_EMPHASIS_CURRENT : FM_EMPHASIS_NONE;
  for (guint i = 0; i < figure->n_edges; i++)
    self->edge_marks[i] = contrast->edges[i] ? FM_EMPHASIS_CURRENT : FM_EMPHASIS_NONE;
}

static char *
summarise (const FmGraphReply *reply, const FmContrast *contrast)
{
  if (reply == NULL)
    return g_strdup (_ ("The graph is too large to draw"));
  if (reply->layout->figure->n_nodes == 0)
    return g_strdup (_ ("The start is not allowed"));
  if (contrast == NULL)
    return g_strdup (_ ("There are too many states to compare"));

  g_autofree char *n_states = fm_number_format (reply->layout->figure->n_nodes);
  g_autofree char *n_edges = fm_number_format (reply->layout->figure->n_edges);
  g_autofree char *own_states = fm_number_format (contrast->n_vertices);
  g_autofree char *own_edges = fm_number_format (contrast->n_edges);
  return g_strdup_printf (_ ("Only here: %s of %s states, %s of %s transitions"), own_states,
                          n_states, own_edges, n_edges);
}

void
fm_compare_side_set_graph (FmCompareSide *self, const FmGraphReply *reply,
                           const FmContrast *contrast)
{
  const gboolean has_states = reply != NULL && reply->layout->figure->n_nodes > 0;
  g_autofree char *summary = summarise (reply, contrast);

  set_layout (self, has_states ? reply->layout : NULL);
  if (has_states && contrast != NULL)
    mark (self, reply->layout->figure, contrast);
  update_look (self);
  gtk_label_set_text (self->summary, summary);
}

static void
chosen_cb (FmCompareSide *self)
{
  g_signal_emit_by_name (self, "chosen");
}

static void
fm_compare_side_finalize (GObject *object)
{
  FmCompareSide *self = FM_COMPARE_SIDE (object);

  g_clear_object (&self->pin_signals);
  g_free (self->node_marks);
  g_free (self->edge_marks);
  G_OBJECT_CLASS (fm_compare_side_parent_class)->finalize (object);
}

static void
fm_compare_side_class_init (FmCompareSideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_compare_side_finalize;
  g_signal_new ("chosen", FM_TYPE_COMPARE_SIDE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_type_ensure (FM_TYPE_GRAPH_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-compare-side.ui");
  gtk_widget_class_bind_template_child (widget_class, FmCompareSide, choice);
  gtk_widget_class_bind_template_child (widget_class, FmCompareSide, figures);
  gtk_widget_class_bind_template_child (widget_class, FmCompareSide, summary);
  gtk_widget_class_bind_template_child (widget_class, FmCompareSide, canvas);
}

static void
fm_compare_side_init (FmCompareSide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pin_signals = g_signal_group_new (FM_TYPE_PIN);
  g_signal_group_connect_swapped (self->pin_signals, "solved", G_CALLBACK (show_figures), self);
  fm_graph_canvas_set_shows_legend (self->canvas, TRUE);
  fm_follow (self, chosen_cb, self->choice, "notify::selected");
  fm_follow (self, update_look, adw_style_manager_get_default (), "notify::dark");
}
