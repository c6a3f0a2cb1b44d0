/* Changes to a collection's folder. None of them ever replaces a file, or alters what one holds.
 * The collection itself stays as it was read. */

#pragma once

#include "fm-collection.h"
#include "fm-limits.h"

G_BEGIN_DECLS

typedef struct
{
  char *from; /* both are paths */
  char *to;
} FmRename;

/* Makes a file of @text at the end of the last chapter, named after @title, and gives its path. */
char *fm_collection_add (const FmCollection *self, const char *title, const char *text,
                         GError **error);

/* Each gives an array of FmRename, which number the files of the chapters whose order changes. */
GArray *fm_collection_plan_move (const FmCollection *self, guint item, guint to);
/* The easiest first in each chapter, and last those that have no grade. NULL if it is cancelled. */
GArray *fm_collection_plan_sort (const FmCollection *self, const FmLimits *limits, GError **error);

/* Makes all of the @renames, or none. */
gboolean fm_renames_apply (const GArray *renames, GError **error);
/* Turns them into those that undo them. */
void fm_renames_reverse (GArray *renames);

G_END_DECLS
