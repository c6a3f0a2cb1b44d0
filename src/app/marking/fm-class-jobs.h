/* The work of marking that is done off the main thread, in the shape of an FmJobKind. */

#pragma once

#include "fm-class-marks.h"

G_BEGIN_DECLS

/* An open class. A job is given a new one, fills it in, and lends it as its result. */
typedef struct
{
  char *path;
  FmClassColumns columns;
  FmResult *best;       /* by which the answers' column is told */
  FmSheet *sheet;       /* NULL for a folder */
  GPtrArray *inputs;    /* the paths of its files */
  GPtrArray *responses; /* NULL while the columns are unknown */
  guint selected;
} FmOpenClass;

FmOpenClass *fm_open_class_new (const char *path, FmClassColumns columns, FmResult *best);
gpointer fm_open_class_run (gpointer request, const FmLimits *limits, GError **error);
FmOpenClass *fm_open_class_ref (FmOpenClass *self);
void fm_open_class_unref (FmOpenClass *self);

/* The input of a job that gives an FmMark, or the marks of a class. The first takes @text. */
gpointer fm_marking_new_for_answer (FmResult *best, GArray *words, char *text, GArray *choices);
gpointer fm_marking_new_for_class (FmResult *best, GArray *words, GPtrArray *responses);
gpointer fm_marking_run_answer (gpointer marking, const FmLimits *limits, GError **error);
gpointer fm_marking_run_class (gpointer marking, const FmLimits *limits, GError **error);
void fm_marking_free (gpointer marking);

G_END_DECLS
