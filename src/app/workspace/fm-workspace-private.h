/* Shared by the two halves of the workspace: its state, and the searches that fill it. */

#pragma once

#include "fm-workspace.h"

G_BEGIN_DECLS

struct _FmWorkspace
{
  GObject parent_instance;

  FmDocument *document;
  FmJobs *jobs;
  GSettings *settings;

  FmPuzzle *puzzle;   /* that was last given to the solver */
  gboolean is_paused; /* its results are whole, and stale only while the text has problems */
  FmResult *result;
  FmAnalysis *analysis;
  FmCounting counting;
  FmDifficulty difficulty;
  FmFinding latest; /* each is all zeros until there is one */
  FmFinding earlier;
  gboolean stale;
  FmState *from; /* the ends that were asked for; NULL for the puzzle's own */
  FmState *to;
  guint solution;
  FmPath *solution_path;

  FmPath *path;
  FmPathKind path_kind;
  guint step;
  double fraction;
  gboolean running;
  FmState *picked;
  gboolean play_mode;
  gboolean hide_spoilers;
  FmLevels *levels;
  gboolean show_blocked;
};

/* Solves the document's puzzle, if that is a new one. */
void fm_workspace_follow_document (FmWorkspace *self);
void fm_workspace_forget_findings (FmWorkspace *self);
/* Stores @value in @flag, and notifies @property if that changed it. */
void fm_workspace_set_flag (FmWorkspace *self, gboolean *flag, gboolean value,
                            const char *property);

G_END_DECLS
