#include "config.h"

#include <glib/gi18n.h>

#include "fm-class-list.h"
#include "fm-english.h"
#include "fm-grade-look.h"
#include "fm-graph-canvas.h"
#include "fm-graph-fit.h"
#include "fm-mistakes-view.h"
#include "fm-mistakes.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_STATES 2000
#define NEIGHBOURHOOD 400
#define MAX_ROWS 100
#define MAX_NAMES 8
#define MAX_TEXT 200
#define FRAME ((FmPoint){ 660, 480 })

struct _FmMistakesView
{
  GtkBox parent_instance;

  FmWorkspace *workspace;
  FmResult *best; /* that the marks are against */
  GPtrArray *responses;
  GPtrArray *marks;
  GPtrArray *mistakes;
  FmNodeMark *node_marks; /* these two the canvas borrows */
  FmWalk *solution;

  FmGraphCanvas *canvas;
  GtkLabel *notice;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (FmMistakesView, fm_mistakes_view, GTK_TYPE_BOX)

static guint activated_signal;

static const FmMistake *
get_mistake (const FmMistakesView *self, GtkListBoxRow *row)
{
  return self->mistakes->pdata[gtk_list_box_row_get_index (row)];
}

static const FmGraph *
get_graph (const FmMistakesView *self)
{
  return fm_graph_figure_get_graph (fm_graph_canvas_get_layout (self->canvas)->figure);
}

static GtkWidget *
new_label (const char *text, const char *style, const char *other_style)
{
  g_autofree char *brief = fm_shorten (text, MAX_TEXT);

  return g_object_new (GTK_TYPE_LABEL, "label", brief, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                       (const char *[]){ style, other_style, NULL }, NULL);
}

static GtkWidget *
new_row (const FmMistakesView *self, const FmMistake *mistake)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 9, NULL);
  GtkBox *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  g_autofree char *count = g_strdup_printf ("%u", mistake->answers->len);
  GtkWidget *number = new_label (count, "title-3", fm_grade_get_style (mistake->grade));
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (mistake->answers->len, MAX_NAMES); i++)
    {
      const guint index = g_array_index (mistake->answers, guint, i);
      g_autofree char *name = fm_response_write_name (self->responses->pdata[index], index);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }
  g_string_append (names, mistake->answers->len > MAX_NAMES ? ", …" : "");
  g_object_set (number, "wrap", FALSE, "width-chars", 2, "xalign", 1.0, NULL);
  gtk_box_append (words, new_label (mistake->reason, NULL, NULL));
  gtk_box_append (words, new_label (mistake->place, "caption", "monospace"));
  gtk_box_append (words, new_label (names->str, "caption", "dim-label"));
  gtk_box_append (row, number);
  gtk_box_append (row, GTK_WIDGET (words));
  return GTK_WIDGET (row);
}

static void
list_mistakes (FmMistakesView *self, const FmGraph *graph)
{
  GtkListBoxRow *row = NULL;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->mistakes, g_ptr_array_unref);
  self->mistakes = fm_mistakes_find (self->marks, graph);
  for (guint i = 0; i < MIN (self->mistakes->len, MAX_ROWS); i++)
    gtk_list_box_append (self->list, new_row (self, self->mistakes->pdata[i]));
}

static void
mark_graph (FmMistakesView *self, guint selected)
{
  const FmGraph *graph = get_graph (self);

  g_free (self->node_marks);
  self->node_marks = g_new0 (FmNodeMark, graph->n_vertices);
  for (guint i = 0; i < self->mistakes->len; i++)
    {
      const FmMistake *mistake = self->mistakes->pdata[i];

      if (mistake->vertex == FM_NONE)
        continue;

      FmNodeMark *mark = &self->node_marks[mistake->vertex];
      mark->badge += mistake->answers->len;
      mark->emphasis = mistake->vertex == selected ? FM_EMPHASIS_CURRENT : FM_EMPHASIS_WAITING;
    }
  g_clear_pointer (&self->solution, fm_walk_unref);
  self->solution = self->best->path != NULL ? fm_graph_find_walk (graph, self->best->path) : NULL;

  const FmFigureLook look = {
    .theme = fm_workspace_get_theme (self->workspace),
    .solution = self->solution,
    .node_marks = self->node_marks,
    .legend_detail = FM_LEGEND_BRIEF,
    .emphasis_names[FM_EMPHASIS_WAITING] = _ ("Answers go wrong from here (badge: how many)"),
  };
  fm_graph_canvas_set_look (self->canvas, &look);
}

static gpointer
draw_run (gpointer input, const FmLimits *limits, GError **error)
{
  const FmResult *best = input;
  /* In the order of the crossings, so that one sees how far each answer got. */
  const FmFitting fitting = { .style.arrangement = FM_ARRANGEMENT_FOLDED, .frame = FRAME };
  g_autoptr (FmGraph) graph =
      fm_graph_new (best->query, FM_STATES_REACHABLE, MAX_STATES, limits, NULL);

  if (graph == NULL)
    graph = fm_graph_new_around (best->query, best->path, NEIGHBOURHOOD, limits, error);
  return graph != NULL ? fm_graph_fit (graph, &fitting, limits->cancellable, error) : NULL;
}

static void
show_notice (FmMistakesView *self, const char *notice)
{
  gtk_label_set_text (self->notice, notice);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), *notice != '\0');
}

static void
show_mistakes (FmMistakesView *self)
{
  const FmGraph *graph = get_graph (self);

  list_mistakes (self, graph);
  mark_graph (self, FM_NONE);
  show_notice (
      self,
      graph->is_partial ? _ (
          "There are too many states to draw them all, so some mistakes may be only in the list.")
                        : "");
}

static void
draw_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmMistakesView *self = owner;
  g_autofree char *failure = result == NULL ? fm_english_sentence (error->message) : NULL;

  fm_graph_canvas_set_layout (self->canvas, result);
  if (result != NULL)
    show_mistakes (self);
  else
    show_notice (self, failure);
}

static const FmJobKind draw_job = {
  .label = N_ ("Drawing the graph"),
  .run = draw_run,
  .done = draw_done,
  .free_input = (GDestroyNotify) fm_result_unref,
  .free_result = (GDestroyNotify) fm_figure_layout_unref,
};

static void
update (FmMistakesView *self)
{
  if (self->marks == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (fm_graph_canvas_get_layout (self->canvas) != NULL)
    show_mistakes (self);
  else
    fm_jobs_start (fm_workspace_get_jobs (self->workspace), &draw_job, self,
                   fm_result_ref (self->best));
}

void
fm_mistakes_view_show (FmMistakesView *self, FmWorkspace *workspace, GPtrArray *responses,
                       GPtrArray *marks)
{
  if (g_set_object (&self->workspace, workspace))
    fm_follow (self, update, workspace, "notify::theme");
  if (self->best != fm_workspace_get_result (workspace))
    {
      g_clear_pointer (&self->best, fm_result_unref);
      self->best = fm_result_ref (fm_workspace_get_result (workspace));
      fm_jobs_drop (fm_workspace_get_jobs (workspace), &draw_job, self);
      fm_graph_canvas_set_layout (self->canvas, NULL);
    }
  g_clear_pointer (&self->responses, g_ptr_array_unref);
  g_clear_pointer (&self->marks, g_ptr_array_unref);
  self->responses = g_ptr_array_ref (responses);
  self->marks = g_ptr_array_ref (marks);
  update (self);
}

static void
row_selected_cb (FmMistakesView *self, GtkListBoxRow *row)
{
  if (row == NULL || fm_graph_canvas_get_layout (self->canvas) == NULL)
    return;

  const guint vertex = get_mistake (self, row)->vertex;
  mark_graph (self, vertex);
  if (vertex != FM_NONE)
    fm_graph_canvas_reveal (self->canvas, vertex);
}

static void
row_activated_cb (FmMistakesView *self, GtkListBoxRow *row)
{
  g_signal_emit (self, activated_signal, 0,
                 g_array_index (get_mistake (self, row)->answers, guint, 0));
}

static void
vertex_activated_cb (FmMistakesView *self, guint vertex)
{
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (vertex != FM_NONE && get_mistake (self, row)->vertex == vertex)
      {
        gtk_list_box_select_row (self->list, row);
        gtk_widget_grab_focus (GTK_WIDGET (row));
        return;
      }
}

static void
fm_mistakes_view_finalize (GObject *object)
{
  FmMistakesView *self = FM_MISTAKES_VIEW (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->best, fm_result_unref);
  g_clear_pointer (&self->responses, g_ptr_array_unref);
  g_clear_pointer (&self->marks, g_ptr_array_unref);
  g_clear_pointer (&self->mistakes, g_ptr_array_unref);
  g_clear_pointer (&self->solution, fm_walk_unref);
  g_free (self->node_marks);
  G_OBJECT_CLASS (fm_mistakes_view_parent_class)->finalize (object);
}

static void
fm_mistakes_view_class_init (FmMistakesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_mistakes_view_finalize;
  activated_signal = g_signal_new ("answer-activated", FM_TYPE_MISTAKES_VIEW, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_type_ensure (FM_TYPE_GRAPH_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-mistakes-view.ui");
  gtk_widget_class_bind_template_child (widget_class, FmMistakesView, canvas);
  gtk_widget_class_bind_template_child (widget_class, FmMistakesView, notice);
  gtk_widget_class_bind_template_child (widget_class, FmMistakesView, list);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, vertex_activated_cb);
}

static void
fm_mistakes_view_init (FmMistakesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_graph_canvas_set_shows_legend (self->canvas, TRUE);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}
