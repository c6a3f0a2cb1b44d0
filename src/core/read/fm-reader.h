/* From a file's text or outline to the checked puzzle. */

#pragma once

#include "fm-outline.h"
#include "fm-puzzle.h"

G_BEGIN_DECLS

/* All zeros, or a NULL pointer in its place, reads the file as it stands. */
typedef struct
{
  const char *name; /* the title, if the file gives none */
  const char *folder;
  const FmParameter *overrides;
  guint n_overrides;
  gboolean distinct;
  /* Says what is wrong with the value of a figure's option, or gives NULL. The exports know that.
   */
  char *(*check_export_option) (const char *name, const char *text);
} FmPuzzleOptions;

/* Both return NULL and the @problems, an array of FmProblem in the order of the text. */
FmPuzzle *fm_puzzle_new (const FmOutline *outline, const FmPuzzleOptions *options,
                         GPtrArray **problems);
FmPuzzle *fm_puzzle_new_from_text (const char *text, gssize length, const FmPuzzleOptions *options,
                                   GPtrArray **problems);

G_END_DECLS
