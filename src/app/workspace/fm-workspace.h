/* What a window's panes share. They talk to this, and never to each other.
 *
 * Each getter has a property of the same name: connect to "notify::path" and so on, with
 * g_signal_connect_object(). Values that change together are all in place before the first
 * notification. Getters lend their values; take a reference to keep one. */

#pragma once

#include "fm-analysis.h"
#include "fm-difficulty.h"
#include "fm-document.h"
#include "fm-jobs.h"
#include "fm-levels.h"
#include "fm-optimum.h"
#include "fm-scene-moment.h"
#include "fm-theme.h"

G_BEGIN_DECLS

#define FM_TYPE_WORKSPACE (fm_workspace_get_type ())
G_DECLARE_FINAL_TYPE (FmWorkspace, fm_workspace, FM, WORKSPACE, GObject)

typedef enum
{
  FM_PATH_SOLUTION, /* an optimal one; or no moves at all, where none was found */
  FM_PATH_ANSWER,   /* somebody's answer, whose last move may break a rule */
  FM_PATH_GAME,     /* the player's own moves */
} FmPathKind;

/* What has become of the analysis. */
typedef enum
{
  FM_COUNTING_UNDER_WAY,
  FM_COUNTING_DONE,
  FM_COUNTING_LIMIT, /* there may still be an analysis of the solutions alone */
  FM_COUNTING_STOPPED,
} FmCounting;

/* What a puzzle came to, from its own start to its own goals. */
typedef struct
{
  FmPuzzle *puzzle;
  FmOptimum optimum;
} FmFinding;

FmWorkspace *fm_workspace_new (void);

FmDocument *fm_workspace_get_document (FmWorkspace *self);
FmJobs *fm_workspace_get_jobs (FmWorkspace *self);
FmLevels *fm_workspace_get_levels (FmWorkspace *self);
/* The application's settings, in which a pane keeps its view choices. */
GSettings *fm_workspace_get_settings (FmWorkspace *self);

/* The results. The query, the result and the path change together, when a search ends with any
 * outcome, and are NULL only until the first one has. The analysis is NULL from then until the
 * counting ends, and stays so if that is stopped. */
FmQuery *fm_workspace_get_query (FmWorkspace *self);
FmResult *fm_workspace_get_result (FmWorkspace *self);
FmAnalysis *fm_workspace_get_analysis (FmWorkspace *self);
/* No properties: they follow the analysis. */
FmCounting fm_workspace_get_counting (FmWorkspace *self);
FmDifficulty fm_workspace_get_difficulty (FmWorkspace *self);
/* That of the last puzzle to be decided before an edit made this one; or NULL. */
const FmFinding *fm_workspace_get_earlier (FmWorkspace *self);
/* Whether the results are those of an earlier text. The window dims the scene and the graph. */
gboolean fm_workspace_get_stale (FmWorkspace *self);

/* Each changes one end of the query until the next edit; NULL is the puzzle's own. The verdict bar
 * says so, and offers the way back. */
void fm_workspace_solve_from (FmWorkspace *self, FmState *state);
void fm_workspace_solve_to (FmWorkspace *self, FmState *state);
/* Searches again, from the puzzle's own start to its own goals. */
void fm_workspace_solve_whole (FmWorkspace *self);
/* Whether the query has an end that is not the puzzle's own. No property: it follows the query. */
gboolean fm_workspace_is_rerouted (FmWorkspace *self);

/* Which optimal solution is chosen, from 0. The actions win.previous-solution and
 * win.next-solution step it. Setting one that does not exist does nothing. */
guint fm_workspace_get_solution (FmWorkspace *self);
void fm_workspace_set_solution (FmWorkspace *self, guint index);
gboolean fm_workspace_has_solution (FmWorkspace *self, guint index);

/* The path on show. A new result puts its own solution there. */
FmPath *fm_workspace_get_path (FmWorkspace *self);
/* No property: it follows the path. */
FmPathKind fm_workspace_get_path_kind (FmWorkspace *self);
/* Shows @path, standing at @step. An answer leaves Play. */
void fm_workspace_show_path (FmWorkspace *self, FmPath *path, FmPathKind kind, guint step);
/* Goes back to the start of the chosen solution. */
void fm_workspace_show_solution (FmWorkspace *self);

/* The position on the path: @step moves are made, and @fraction, from 0 up to 1, of the next.
 * Setting it clamps it to the path, and lets go of the picked state. */
guint fm_workspace_get_step (FmWorkspace *self);
double fm_workspace_get_fraction (FmWorkspace *self);
void fm_workspace_set_position (FmWorkspace *self, guint step, double fraction);
/* Whether the path is being played through. Anyone may ask for that; the scene keeps the time. */
gboolean fm_workspace_get_running (FmWorkspace *self);
void fm_workspace_set_running (FmWorkspace *self, gboolean running);

/* A state picked on the graph, which the scene shows in place of the path's; or NULL. */
FmState *fm_workspace_get_picked (FmWorkspace *self);
void fm_workspace_set_picked (FmWorkspace *self, FmState *state);
/* The picked state, or else the position; the caller clears it. There must be a path. */
FmSceneMoment fm_workspace_dup_moment (FmWorkspace *self);

/* Play rather than Watch. The scene shows the game's path; leaving Play shows the solution. */
gboolean fm_workspace_get_play_mode (FmWorkspace *self);
void fm_workspace_set_play_mode (FmWorkspace *self, gboolean play_mode);
/* The player's wish, which counts only in Play. Play begins with the one that was last kept. */
void fm_workspace_set_hide_spoilers (FmWorkspace *self, gboolean hide);
void fm_workspace_keep_hide_spoilers (FmWorkspace *self, gboolean hide);
/* Both of those at once: the game fills the window. No property. */
gboolean fm_workspace_get_spoilers_hidden (FmWorkspace *self);

/* Whether the graph is asked to show FM_STATES_BLOCKED. A new result clears it. */
gboolean fm_workspace_get_show_blocked (FmWorkspace *self);
void fm_workspace_set_show_blocked (FmWorkspace *self, gboolean show);

/* Follows the desktop. */
FmTheme fm_workspace_get_theme (FmWorkspace *self);

/* Shows a toast. @message is plain text. @action, such as "win.undo", gets a @button; both may be
 * NULL. */
void fm_workspace_tell (FmWorkspace *self, const char *message, const char *button,
                        const char *action);
/* Opens @text as a new puzzle in this window, asking first if that would lose edits. */
void fm_workspace_open_text (FmWorkspace *self, const char *text);

G_END_DECLS
