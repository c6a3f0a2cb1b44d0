/* One pass from a text to its outline, puzzle and problems. It may run on any thread. */

#pragma once

#include "fm-reader.h"

G_BEGIN_DECLS

/* Reference-counted, and immutable once it has run. */
typedef struct
{
  char *text;
  char *name;
  char *folder;
  gboolean distinct;

  FmOutline *outline;  /* NULL if the YAML is broken */
  FmPuzzle *puzzle;    /* NULL if there are problems */
  GPtrArray *problems; /* never NULL */
} FmReading;

/* Takes @text. The outline that is @likely to be its own, if there is one, saves parsing it. */
FmReading *fm_reading_new (char *text, FmOutline *likely, const FmPuzzleOptions *options);
FmReading *fm_reading_ref (FmReading *self);
void fm_reading_unref (FmReading *self);

void fm_reading_run (FmReading *self);
/* The title that the text gives, even if it has problems; or NULL. */
const char *fm_reading_get_title (const FmReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmReading, fm_reading_unref)

G_END_DECLS
