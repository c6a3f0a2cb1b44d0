#include "config.h"

#include <glib/gi18n.h>

#include "fm-compare-dialog.h"
#include "fm-compare-side.h"
#include "fm-toolkit.h"

/* About the room that a graph has, in a dialog of the usual size. */
#define FRAME ((FmPoint){ 560, 480 })

struct _FmCompareDialog
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  GPtrArray *variants; /* of FmPin */

  FmCompareSide *left;
  FmCompareSide *right;
  GtkLabel *difference;
};

G_DEFINE_FINAL_TYPE (FmCompareDialog, fm_compare_dialog, ADW_TYPE_WINDOW)

/* Both the input of the job and its result. */
typedef struct
{
  FmQuery *queries[2];
  FmGraphReply *replies[2];
  gboolean is_contrasted;
  FmContrast contrasts[2];
} Comparison;

static void
free_comparison (gpointer data)
{
  Comparison *comparison = data;

  for (guint i = 0; i < 2; i++)
    {
      fm_query_unref (comparison->queries[i]);
      g_clear_pointer (&comparison->replies[i], fm_graph_reply_unref);
      fm_contrast_clear (&comparison->contrasts[i]);
    }
  g_free (comparison);
}

static gpointer
compare_run (gpointer input, const FmLimits *limits, GError **error)
{
  Comparison *comparison = input;
  const FmGraph *graphs[2] = { NULL };

  for (guint i = 0; i < 2; i++)
    {
      FmGraphRequest request = { comparison->queries[i], NULL, FM_EXPORT_OPTIONS_INIT, FRAME };
      g_autoptr (GError) cause = NULL;

      request.options.solution = 0;
      request.options.style.arrangement = FM_ARRANGEMENT_ROWS;
      comparison->replies[i] = fm_graph_request_run (&request, limits, &cause);
      if (comparison->replies[i] != NULL)
        graphs[i] = fm_graph_figure_get_graph (comparison->replies[i]->layout->figure);
    }
  comparison->is_contrasted =
      graphs[0] != NULL && graphs[1] != NULL && !graphs[0]->is_partial && !graphs[1]->is_partial;
  for (guint i = 0; i < 2 && comparison->is_contrasted; i++)
    comparison->contrasts[i] = fm_contrast_find (graphs[i], graphs[1 - i]);
  return comparison;
}

static void
compare_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmCompareDialog *self = owner;
  const Comparison *comparison = result;

  for (guint i = 0; i < 2 && comparison != NULL; i++)
    fm_compare_side_set_graph (i == 0 ? self->left : self->right, comparison->replies[i],
                               comparison->is_contrasted ? &comparison->contrasts[i] : NULL);
}

static const FmJobKind compare_job = {
  .run = compare_run,
  .done = compare_done,
  .free_input = free_comparison,
};

static void
compare (FmCompareDialog *self)
{
  FmPin *left = self->variants->pdata[fm_compare_side_get_chosen (self->left)];
  FmPin *right = self->variants->pdata[fm_compare_side_get_chosen (self->right)];
  g_autofree char *difference = fm_pin_describe_difference (right, left, "\n");
  Comparison *comparison = g_new0 (Comparison, 1);

  gtk_label_set_text (self->difference, difference);
  fm_compare_side_set_pin (self->left, left);
  fm_compare_side_set_pin (self->right, right);
  comparison->queries[0] = fm_query_ref (fm_pin_get_variant (left)->query);
  comparison->queries[1] = fm_query_ref (fm_pin_get_variant (right)->query);
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &compare_job, self, comparison);
}

static void
fm_compare_dialog_finalize (GObject *object)
{
  FmCompareDialog *self = FM_COMPARE_DIALOG (object);

  g_ptr_array_unref (self->variants);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_compare_dialog_parent_class)->finalize (object);
}

static void
fm_compare_dialog_class_init (FmCompareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_compare_dialog_finalize;
  g_type_ensure (FM_TYPE_COMPARE_SIDE);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-compare-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FmCompareDialog, left);
  gtk_widget_class_bind_template_child (widget_class, FmCompareDialog, right);
  gtk_widget_class_bind_template_child (widget_class, FmCompareDialog, difference);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_compare_dialog_init (FmCompareDialog *self)
{
  self->variants = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_compare_dialog_new (FmPins *pins)
{
  FmCompareDialog *self = g_object_new (FM_TYPE_COMPARE_DIALOG, NULL);
  FmWorkspace *workspace = fm_pins_get_workspace (pins);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autofree char *text = fm_document_dup_text (fm_workspace_get_document (workspace));
  const guint current = fm_pins_find_current (pins);
  FmPin *unpinned = current == FM_NONE ? fm_pin_new (workspace, text) : NULL;

  self->workspace = g_object_ref (workspace);
  for (guint i = 0; fm_pins_get (pins, i) != NULL; i++)
    {
      g_ptr_array_add (self->variants, g_object_ref (fm_pins_get (pins, i)));
      gtk_string_list_take (names, g_strdup_printf (_ ("Pin %u"), i + 1));
    }
  if (unpinned != NULL)
    {
      g_ptr_array_add (self->variants, unpinned);
      gtk_string_list_append (names, _ ("Now"));
    }
  fm_compare_side_set_choices (self->left, G_LIST_MODEL (names), 0);
  fm_compare_side_set_choices (self->right, G_LIST_MODEL (names),
                               current != FM_NONE && current > 0 ? current
                                                                 : self->variants->len - 1);
  fm_follow (self, compare, self->left, "chosen");
  fm_follow (self, compare, self->right, "chosen");
  compare (self);
  return GTK_WIDGET (self);
}
