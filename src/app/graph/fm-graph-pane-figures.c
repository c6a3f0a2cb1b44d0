/* The figures of the file: choosing, adding, naming and deleting them. The pane changes one only by
 * editing the text, and shows what it then reads back. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-figure-options.h"
#include "fm-graph-pane-private.h"
#include "fm-menus.h"
#include "fm-toolkit.h"

static FmDocument *
get_document (FmGraphPane *self)
{
  return fm_workspace_get_document (self->workspace);
}

/* NULL while the text has problems. */
static FmOutline *
get_outline (FmGraphPane *self)
{
  FmDocument *document = get_document (self);

  return fm_document_get_puzzle (document) != NULL ? fm_document_get_outline (document) : NULL;
}

FmSavedFigure *
fm_graph_pane_get_figure (FmGraphPane *self)
{
  return fm_workspace_get_show_blocked (self->workspace) ? NULL : self->figure;
}

static void
show_figures_cb (FmGraphPane *self)
{
  const FmSavedFigure *figure = fm_graph_pane_get_figure (self);
  const FmOutline *outline = get_outline (self);
  g_auto (GStrv) names = outline != NULL ? fm_saved_figure_list_names (outline) : NULL;

  if (names != NULL)
    g_menu_remove_all (self->figure_items);
  for (int i = 0; names != NULL && names[i] != NULL; i++)
    fm_menu_append_name (self->figure_items, names[i], "graph.figure", g_variant_new_int32 (i));
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, "figure")),
                             g_variant_new_int32 (figure != NULL ? (int) self->figure_index : -1));
  gtk_label_set_label (self->figure_name, figure != NULL ? figure->name : _ ("Figure"));
  fm_widget_set_css_class (self->figure_name, "accent", figure != NULL);
  fm_action_map_enable (self->actions, "rename-figure", figure != NULL);
  fm_action_map_enable (self->actions, "delete-figure", figure != NULL);
  fm_graph_pane_show_choices (self);
}

static gboolean
have_same_options (const FmSavedFigure *a, const FmSavedFigure *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->width == b->width && a->height == b->height
         && g_strv_equal ((const char *const *) a->options, (const char *const *) b->options);
}

static void
read_figure_cb (FmGraphPane *self)
{
  if (get_outline (self) == NULL)
    return;

  g_autoptr (FmSavedFigure) old = self->figure;
  self->figure = fm_saved_figure_new (get_outline (self), self->figure_index);
  show_figures_cb (self);
  if (fm_workspace_get_stale (self->workspace) || (old == NULL && self->figure == NULL))
    return;
  fm_graph_pane_readjust (self);
  if (!have_same_options (old, self->figure))
    fm_graph_pane_reload (self);
}

static void
replaced_cb (FmGraphPane *self)
{
  self->figure_index = 0;
  g_clear_pointer (&self->figure, fm_saved_figure_unref);
  g_menu_remove_all (self->figure_items);
  gtk_popover_popdown (self->prompt);
}

/* A figure may be of another optimal solution than the first, which is known once they are counted.
 */
static void
show_solution_cb (FmGraphPane *self)
{
  const FmExportOptions options = fm_graph_pane_read_choices (self);

  if (options.figure != NULL && options.solution > 0 && options.solution <= G_MAXUINT
      && options.solution - 1 != fm_workspace_get_solution (self->workspace))
    fm_workspace_set_solution (self->workspace, (guint) options.solution - 1);
}

static void
choose_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  FmGraphPane *self = user_data;

  if (get_outline (self) == NULL)
    return;
  self->figure_index = (guint) g_variant_get_int32 (value);
  fm_workspace_set_show_blocked (self->workspace, FALSE);
  read_figure_cb (self);
  show_solution_cb (self);
}

static char *
suggest_name (FmGraphPane *self)
{
  g_auto (GStrv) names = fm_saved_figure_list_names (get_outline (self));

  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("figure-%u"), number);

      if (fm_name_find (name, (const char *const *) names) < 0)
        return g_steal_pointer (&name);
    }
}

static guint
add_figure (FmGraphPane *self, FmEdit *edit, const char *name)
{
  const guint index = fm_edit_add_figure (edit, name);
  FmExportOptions options = fm_graph_pane_get_options (self);

  options.solution = (guint64) fm_workspace_get_solution (self->workspace) + 1;
  fm_figure_options_write_all (edit, index, &options);
  return index;
}

FmEdit *
fm_graph_pane_begin_edit (FmGraphPane *self, gboolean keeps_frame, guint *index)
{
  FmEdit *edit = get_outline (self) != NULL ? fm_edit_new (get_outline (self)) : NULL;

  *index = self->figure_index;
  if (edit == NULL || fm_graph_pane_get_figure (self) != NULL)
    return edit;

  g_autofree char *name = suggest_name (self);
  *index = add_figure (self, edit, name);
  if (keeps_frame && self->reply != NULL && self->reply->frame.x > 0)
    fm_edit_set_in_figure (
        edit, *index, "frame",
        g_variant_new_parsed ("[%i, %i]", (int) self->reply->frame.x, (int) self->reply->frame.y));
  return edit;
}

char *
fm_graph_pane_try_edit (FmGraphPane *self, const FmEdit *edit, guint index)
{
  const FmPuzzleOptions options = fm_document_get_options (get_document (self));
  g_autoptr (GPtrArray) problems = NULL;

  if (edit == NULL)
    return g_strdup (_ ("A figure can be changed once the puzzle has no problems."));
  if (fm_edit_get_refusal (edit) != NULL)
    return g_strdup (fm_edit_get_refusal (edit));

  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new (fm_edit_get_outline (edit), &options, &problems);
  if (puzzle == NULL)
    return g_strdup (((FmProblem *) problems->pdata[0])->message);
  self->figure_index = index;
  if (!fm_document_apply (get_document (self), edit))
    return g_strdup (_ ("The text has changed. Try again."));
  fm_workspace_set_show_blocked (self->workspace, FALSE);
  return NULL;
}

void
fm_graph_pane_finish_edit (FmGraphPane *self, const FmEdit *edit, guint index)
{
  g_autofree char *refusal = fm_graph_pane_try_edit (self, edit, index);

  if (refusal == NULL)
    return;
  fm_graph_pane_readjust (self);
  fm_workspace_tell (self->workspace, refusal, NULL, NULL);
}

void
fm_graph_pane_ask (FmGraphPane *self, const char *title, const char *text, gpointer widget,
                   const GdkRectangle *area, FmAnswerFunc answer)
{
  GdkRectangle target = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  FmPoint corner;

  target = area != NULL ? *area : target;
  gtk_widget_translate_coordinates (widget, gtk_widget_get_parent (GTK_WIDGET (self->prompt)),
                                    target.x, target.y, &corner.x, &corner.y);
  target.x = (int) corner.x;
  target.y = (int) corner.y;
  self->answer = answer;
  gtk_label_set_label (self->prompt_title, title);
  gtk_editable_set_text (self->prompt_entry, text);
  gtk_widget_hide (GTK_WIDGET (self->prompt_problem));
  gtk_popover_set_pointing_to (self->prompt, &target);
  gtk_popover_popup (self->prompt);
  gtk_widget_grab_focus (GTK_WIDGET (self->prompt_entry));
}

static void
answer_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->prompt_entry)));
  g_autofree char *problem =
      gtk_widget_get_visible (GTK_WIDGET (self->prompt)) ? self->answer (self, text) : NULL;

  gtk_label_set_label (self->prompt_problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->prompt_problem), problem != NULL);
  if (problem == NULL)
    gtk_popover_popdown (self->prompt);
}

static char *
add_named (FmGraphPane *self, const char *name)
{
  g_autoptr (FmEdit) edit = get_outline (self) != NULL ? fm_edit_new (get_outline (self)) : NULL;

  return fm_graph_pane_try_edit (self, edit, edit != NULL ? add_figure (self, edit, name) : 0);
}

static char *
rename_to (FmGraphPane *self, const char *name)
{
  guint index;
  g_autoptr (FmEdit) edit = fm_graph_pane_begin_edit (self, TRUE, &index);

  if (edit != NULL)
    fm_edit_set_in_figure (edit, index, "name", g_variant_new_string (name));
  return fm_graph_pane_try_edit (self, edit, index);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;
  g_autofree char *name = get_outline (self) != NULL ? suggest_name (self) : g_strdup ("");

  fm_graph_pane_ask (self, _ ("Name of the New Figure"), name, self->figure_button, NULL,
                     add_named);
}

static void
rename_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;

  fm_graph_pane_ask (self, _ ("Name of the Figure"), gtk_label_get_label (self->figure_name),
                     self->figure_button, NULL, rename_to);
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmGraphPane *self = user_data;
  g_autofree char *message =
      g_strdup_printf (_ ("Deleted the figure “%s”"), gtk_label_get_label (self->figure_name));
  guint index;
  g_autoptr (FmEdit) edit = fm_graph_pane_begin_edit (self, FALSE, &index);

  if (edit != NULL)
    fm_edit_remove_figure (edit, index);
  fm_graph_pane_finish_edit (self, edit, index);
  if (edit != NULL)
    fm_workspace_tell (self->workspace, message, _ ("Undo"), "win.undo-edit");
}

void
fm_graph_pane_init_figures (FmGraphPane *self)
{
  static const GActionEntry entries[] = {
    { .name = "figure", .parameter_type = "i", .state = "-1", .change_state = choose_cb },
    { .name = "new-figure", .activate = new_cb },
    { .name = "rename-figure", .activate = rename_cb },
    { .name = "delete-figure", .activate = delete_cb },
    { .name = "answer", .activate = answer_cb },
  };

  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  fm_follow (self, replaced_cb, get_document (self), "replaced");
  fm_follow (self, read_figure_cb, get_document (self), "changed");
  fm_follow (self, show_figures_cb, self->workspace, "notify::show-blocked");
  fm_follow (self, show_solution_cb, self->workspace, "notify::analysis");
  show_figures_cb (self);
  read_figure_cb (self);
}
