/* A number in a puzzle's text that a sweep can vary, and its range. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

typedef enum
{
  FM_AXIS_PARAMETER,
  FM_AXIS_SEATS,
  FM_AXIS_COUNT, /* of an actor or a party */
  FM_AXIS_DEADLINE,
  FM_AXIS_COUNTER,
} FmAxisKind;

typedef struct
{
  FmAxisKind kind;
  char *name;  /* of the parameter, actor, party, counter or one of several boats; or "seats" or
                  "deadline" */
  GStrv paths; /* in the outline; only a counter has more than one */
  gint64 first;
  gint64 last;
} FmAxis;

/* An array of FmAxis: the parameters, the seats, the deadline, the counters, then the counts. Each
 * has a range to begin with, around its current value. */
GArray *fm_axis_list (const FmPuzzle *puzzle);
/* Reads "n=1..10", or "n=4", into one of @axes and returns that. Fails with FM_ERROR_INPUT. */
const FmAxis *fm_axis_read (GArray *axes, const char *text, GError **error);

static inline guint
fm_axis_get_length (const FmAxis *self)
{
  return (guint) (self->last - self->first + 1);
}

G_END_DECLS
