/* The kinds of exercise. Private to this folder. */

#pragma once

#include "fm-figure-layout.h"
#include "fm-graph.h"
#include "fm-handout.h"
#include "fm-phrases.h"

G_BEGIN_DECLS

/* The most states that a sheet draws or lists. */
#define FM_MAX_EXERCISE_STATES 60
/* Of a row that is to be written in. */
#define FM_BLANK_HEIGHT 24.0

/* One puzzle's sheet, or its key, which goes on where the handout is. */
typedef struct
{
  const FmExport *export; /* with that puzzle's query */
  FmHandout *handout;
  FmPhrases *phrases;
  gboolean is_key;
  const char *title; /* of a key */
} FmExercise;

/* By FmExerciseKind. */
gboolean fm_exercise_set_queue (const FmExercise *self, GError **error);
gboolean fm_exercise_set_graph (const FmExercise *self, GError **error);
gboolean fm_exercise_set_table (const FmExercise *self, GError **error);
gboolean fm_exercise_set_heuristic (const FmExercise *self, GError **error);
gboolean fm_exercise_set_mistake (const FmExercise *self, GError **error);

/* Begins a key, on a page that also has room for @height of it. It adds nothing to a sheet. */
void fm_exercise_add_key_heading (const FmExercise *self, double height);
/* Both add nothing to a key. */
void fm_exercise_add_task (const FmExercise *self, const char *heading, const char *task);
void fm_exercise_add_lines (const FmExercise *self, guint n_lines);
/* With rows that can be written in, on one page if it can be. */
void fm_exercise_add_table (const FmExercise *self, const FmTable *table);
/* How states are written; nothing in a key. */
void fm_exercise_explain_notation (const FmExercise *self, gboolean is_stacked);
/* In a key, @text; on a sheet, nothing. */
void fm_exercise_add_answer_cell (const FmExercise *self, FmTable *table, const char *text);

/* The reachable states. FM_ERROR_INPUT if they are too many for a sheet, or none. */
FmGraph *fm_exercise_build_graph (const FmExercise *self, GError **error);
/* With numbered states, if it can be read on half a page; else FALSE. */
gboolean fm_exercise_add_graph (const FmExercise *self, FmGraph *graph);

G_END_DECLS
