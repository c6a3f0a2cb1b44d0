/* A PDF with a sheet for each puzzle, and then their keys. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

/* Whether @option means nothing to that kind, set for one puzzle or for a class. */
gboolean fm_exercise_ignores (FmExerciseKind kind, gboolean is_class, const FmOption *option);

/* An FmMakeFunc. */
gboolean fm_make_exercises (const FmExport *export, GError **error);

G_END_DECLS
