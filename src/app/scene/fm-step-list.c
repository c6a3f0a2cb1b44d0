#include "config.h"

#include <glib/gi18n.h>

#include "fm-step-list.h"

#include "fm-captions.h"
#include "fm-compat.h"
#include "fm-number.h"
#include "fm-rows.h"
#include "fm-sentences.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define FIRST_ROWS 18
#define MAX_SENTENCE 160
#define MAX_COUNT 9999999

struct _FmStepList
{
  GtkBox parent_instance;

  FmWorkspace *workspace;
  FmPath *path; /* that the rows are of */
  GList *bound; /* the GtkListItems that show a step */
  gboolean is_following;

  GtkWidget *list;
  GtkSingleSelection *selection;
  FmRows *rows;
  GtkWidget *pager;
  GtkLabel *page;
};

G_DEFINE_FINAL_TYPE (FmStepList, fm_step_list, GTK_TYPE_BOX)

static GtkWidget *
add_label (GtkWidget *row, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach_next_to (GTK_GRID (row), label, NULL, GTK_POS_RIGHT, 1, 1);
  return label;
}

/* Not a box, which would wrap the sentence at many widths to find the least for its height. */
static void
setup_cb (FmStepList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);

  g_object_set (add_label (row, "step-number"), "xalign", 0.5, "valign", GTK_ALIGN_START, NULL);
  g_object_set (add_label (row, "step-text"), "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                12, "max-width-chars", 12, NULL);
  add_label (row, "step-time");
  gtk_list_item_set_child (item, row);
}

static void
show_step (FmStepList *self, GtkListItem *item)
{
  const guint step = gtk_list_item_get_position (item);
  GtkWidget *number = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *text = gtk_widget_get_next_sibling (number);
  GtkWidget *time = gtk_widget_get_next_sibling (text);
  g_autofree char *widest = g_strdup_printf ("%u", fm_path_get_length (self->path));
  g_autofree char *digits = g_strdup_printf ("%u", step);
  g_autofree char *elapsed = fm_decimal_format_grouped (
      fm_path_get_elapsed (self->path, step), fm_path_get_puzzle (self->path)->time_decimals);
  g_autofree char *sentence =
      step > 0 ? fm_say_crossing (self->path, step) : g_strdup (_ ("Start"));
  g_autofree char *shortened = fm_shorten (sentence, MAX_SENTENCE);

  gtk_label_set_width_chars (GTK_LABEL (number), (int) strlen (widest));
  gtk_label_set_text (GTK_LABEL (number), digits);
  gtk_label_set_text (GTK_LABEL (text), shortened);
  gtk_label_set_text (GTK_LABEL (time), elapsed);
  gtk_widget_set_visible (time, fm_crossing_is_timed (fm_path_get_puzzle (self->path)));
}

static void
bind_cb (FmStepList *self, GtkListItem *item)
{
  self->bound = g_list_prepend (self->bound, item);
  show_step (self, item);
}

static void
unbind_cb (FmStepList *self, GtkListItem *item)
{
  self->bound = g_list_remove (self->bound, item);
}

/* The rows are rewritten in place, since making new ones is slow. */
static void
follow_path (FmStepList *self, FmPath *path)
{
  if (path == self->path)
    return;
  fm_freeze_list_scrolling (GTK_LIST_VIEW (self->list));
  g_clear_pointer (&self->path, fm_path_unref);
  self->path = fm_path_ref (path);
  fm_rows_resize (self->rows, fm_path_get_length (path) + 1, FIRST_ROWS);
  for (const GList *link = self->bound; link != NULL; link = link->next)
    show_step (self, link->data);
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
}

static void
follow_cb (FmStepList *self)
{
  const guint row = fm_workspace_get_picked (self->workspace) != NULL
                        ? GTK_INVALID_LIST_POSITION
                        : fm_get_current_crossing (self->workspace);

  if (fm_workspace_get_path (self->workspace) == NULL)
    return;
  self->is_following = TRUE;
  follow_path (self, fm_workspace_get_path (self->workspace));
  fm_rows_require (self->rows, row);
  if (gtk_single_selection_get_selected (self->selection) != row)
    {
      gtk_single_selection_set_selected (self->selection, row);
      if (row != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", row);
    }
  self->is_following = FALSE;
}

/* A game's rows only tell its story. */
static void
selected_cb (FmStepList *self)
{
  const guint row = gtk_single_selection_get_selected (self->selection);

  if (self->is_following)
    return;
  if (row != GTK_INVALID_LIST_POSITION && !fm_workspace_get_play_mode (self->workspace))
    {
      fm_workspace_set_running (self->workspace, FALSE);
      fm_workspace_set_position (self->workspace, row, 0);
    }
  follow_cb (self);
}

static void
activate_cb (FmStepList *self, guint row)
{
  if (row == 0 || fm_workspace_get_play_mode (self->workspace))
    return;
  fm_workspace_set_position (self->workspace, row - 1, 0);
  gtk_widget_activate_action (GTK_WIDGET (self), "watch.next", NULL);
}

static void
count_cb (FmStepList *self)
{
  const FmAnalysis *analysis = fm_workspace_get_analysis (self->workspace);
  const gboolean has_solutions = analysis != NULL && mpz_sgn (analysis->n_solutions) > 0;

  gtk_widget_set_visible (self->pager,
                          has_solutions
                              && fm_workspace_get_path_kind (self->workspace) == FM_PATH_SOLUTION);
  if (!has_solutions)
    return;

  g_autofree char *number = fm_number_format (fm_workspace_get_solution (self->workspace) + 1);
  g_autofree char *count = fm_number_format (mpz_get_si (analysis->n_solutions));
  g_autofree char *page = mpz_cmp_ui (analysis->n_solutions, MAX_COUNT) > 0
                              ? g_strdup_printf (_ ("Solution %s of many"), number)
                              : g_strdup_printf (_ ("Solution %s of %s"), number, count);
  gtk_label_set_text (self->page, page);
}

static void
fm_step_list_dispose (GObject *object)
{
  FmStepList *self = FM_STEP_LIST (object);

  self->is_following = TRUE;
  if (self->rows != NULL)
    fm_rows_reset (self->rows, 0, FIRST_ROWS);
  gtk_widget_dispose_template (GTK_WIDGET (self), FM_TYPE_STEP_LIST);
  g_clear_pointer (&self->path, fm_path_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_step_list_parent_class)->dispose (object);
}

static void
fm_step_list_class_init (FmStepListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_step_list_dispose;
  g_type_ensure (FM_TYPE_ROWS);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-step-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FmStepList, list);
  gtk_widget_class_bind_template_child (widget_class, FmStepList, selection);
  gtk_widget_class_bind_template_child (widget_class, FmStepList, rows);
  gtk_widget_class_bind_template_child (widget_class, FmStepList, pager);
  gtk_widget_class_bind_template_child (widget_class, FmStepList, page);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
fm_step_list_init (FmStepList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_step_list_new (FmWorkspace *workspace)
{
  FmStepList *self = g_object_new (FM_TYPE_STEP_LIST, NULL);

  self->workspace = g_object_ref (workspace);
  fm_follow (self, follow_cb, workspace, "notify::path", "notify::step", "notify::fraction",
             "notify::picked");
  fm_follow (self, count_cb, workspace, "notify::analysis", "notify::solution", "notify::path");
  return GTK_WIDGET (self);
}
