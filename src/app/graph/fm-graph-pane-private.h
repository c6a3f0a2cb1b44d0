/* Shared by the pane's files: what it shows, and its commands. */

#pragma once

#include "fm-graph-canvas.h"
#include "fm-graph-pane.h"

G_BEGIN_DECLS

struct _FmGraphPane
{
  AdwBin parent_instance;

  FmWorkspace *workspace;
  GActionMap *actions;
  gboolean is_outdated; /* something changed while it was off screen */
  FmPath *solution;     /* the chosen one, which stays on show under a game or an answer */
  FmWalk *solution_walk;
  FmWalk *path_walk;
  FmState *menu_state;

  FmGraphCanvas *canvas;
  GtkStack *stack;
  GtkLabel *absence;
  GtkWidget *retry_button;
  GtkLabel *summary;
  GtkLabel *notice;
  GtkSearchBar *search_bar;
  GtkEditable *search_entry;
  GtkLabel *search_problem;
  GtkPopover *menu;
};

/* fm-graph-pane.c */
/* The graph on show, if it is of the workspace's present query; else NULL. */
FmGraph *fm_graph_pane_get_graph (FmGraphPane *self);
void fm_graph_pane_reload (FmGraphPane *self);

/* fm-graph-pane-actions.c */
void fm_graph_pane_init_actions (FmGraphPane *self);
/* Presses the button of the chosen view; or none, while the blocked ways out are shown. */
void fm_graph_pane_show_states (FmGraphPane *self);

G_END_DECLS
