/* The index.jsonl of a folder: a line for each puzzle in it, in the order of their names. */

#pragma once

#include "fm-analysis.h"

G_BEGIN_DECLS

typedef struct FmFolderIndex FmFolderIndex;

/* Fails if the index cannot be written, or is a file of some other kind. */
FmFolderIndex *fm_folder_index_new (const char *folder, GError **error);
void fm_folder_index_free (FmFolderIndex *self);

/* For a puzzle that was just invented. Gives its line. */
char *fm_folder_index_add (FmFolderIndex *self, const char *name, const FmAnalysis *analysis,
                           gboolean meets_request);
/* Solves the folder's other puzzles afresh, since they may have been edited. Keys that somebody
 * added to a line stay. */
gboolean fm_folder_index_save (FmFolderIndex *self, const FmLimits *limits, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFolderIndex, fm_folder_index_free)

G_END_DECLS
