/* Which columns of a form's responses hold the names and the answers. */

#pragma once

#include "fm-none.h"
#include "fm-sheet.h"
#include "fm-verify.h"

G_BEGIN_DECLS

/* FM_NONE for one that is not known. */
typedef struct
{
  guint name;
  guint surname; /* where the names take two columns */
  guint answer;
} FmClassColumns;

#define FM_CLASS_COLUMNS_UNKNOWN ((FmClassColumns){ FM_NONE, FM_NONE, FM_NONE })

/* Fills in the name and the answer where they are unknown, unless there is a doubt. The answers are
 * those to the query of @best. Returns whether both are known. */
gboolean fm_class_columns_find (FmClassColumns *self, const FmSheet *sheet, const FmResult *best,
                                const FmLimits *limits);
/* Whether the first row of @sheet is a response, and so the file has no header. */
gboolean fm_class_columns_lack_header (const FmClassColumns *self, const FmSheet *sheet,
                                       const FmResult *best, const FmLimits *limits);

G_END_DECLS
