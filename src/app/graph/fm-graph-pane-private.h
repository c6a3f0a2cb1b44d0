/* Shared by the pane's files: what it shows, its commands, its figures and changes by hand. */

#pragma once

#include "fm-edit-figures.h"
#include "fm-graph-canvas.h"
#include "fm-graph-pane.h"
#include "fm-graph-request.h"

G_BEGIN_DECLS

/* Takes what was typed at the prompt, and gives what is wrong with it, or NULL. */
typedef char *(*FmAnswerFunc) (FmGraphPane *self, const char *text);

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

  FmGraphReply *reply; /* on show, before any change by hand; or NULL */
  guint refit_id;
  guint figure_index;    /* in the file, where it need not exist; FM_NONE for none */
  FmSavedFigure *figure; /* as the last valid text has it, or NULL */
  FmAnswerFunc answer;
  char *noted_key; /* of what the prompt asks a note for */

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
  GMenu *crossing_items;
  GtkWidget *figure_button;
  GtkLabel *figure_name;
  GMenu *figure_items;
  GtkPopover *prompt;
  GtkLabel *prompt_title;
  GtkEditable *prompt_entry;
  GtkLabel *prompt_problem;
};

/* fm-graph-pane.c */
/* The graph on show, if it is of the workspace's present query; else NULL. */
FmGraph *fm_graph_pane_get_graph (FmGraphPane *self);
void fm_graph_pane_reload (FmGraphPane *self);
/* Shows the figure's changes by hand as they are now, without moving the view. */
void fm_graph_pane_readjust (FmGraphPane *self);
void fm_graph_pane_update_look (FmGraphPane *self);

/* fm-graph-pane-actions.c */
void fm_graph_pane_init_actions (FmGraphPane *self);

/* fm-graph-pane-choices.c */
void fm_graph_pane_init_choices (FmGraphPane *self);
/* Those of the figure on show, which they borrow, or else of the settings. */
FmExportOptions fm_graph_pane_read_choices (FmGraphPane *self);
/* Makes the buttons and the menus say so. */
void fm_graph_pane_show_choices (FmGraphPane *self);

/* fm-graph-pane-figures.c */
void fm_graph_pane_init_figures (FmGraphPane *self);
/* The figure on show, or NULL. */
FmSavedFigure *fm_graph_pane_get_figure (FmGraphPane *self);
/* Begins an edit of the figure on show, which is number @index. If there is none it makes one of
 * what is on show; with @keeps_frame, laid out just as that is. NULL if the text has problems. */
FmEdit *fm_graph_pane_begin_edit (FmGraphPane *self, gboolean keeps_frame, guint *index);
/* Gives why it was refused, or NULL. @edit may be NULL. */
char *fm_graph_pane_try_edit (FmGraphPane *self, const FmEdit *edit, guint index);
/* The same, telling the user why. */
void fm_graph_pane_finish_edit (FmGraphPane *self, const FmEdit *edit, guint index);
/* Asks for a line of text beside @area of @widget, or beside all of it for NULL. */
void fm_graph_pane_ask (FmGraphPane *self, const char *title, const char *text, gpointer widget,
                        const GdkRectangle *area, FmAnswerFunc answer);

/* fm-graph-pane-adjust.c */
void fm_graph_pane_init_adjusting (FmGraphPane *self);
/* Enables the commands that have something to act on. */
void fm_graph_pane_enable_adjusting (FmGraphPane *self);
/* Fills the part of a state's menu that depends on the state. */
void fm_graph_pane_list_crossings (FmGraphPane *self, guint vertex);

G_END_DECLS
