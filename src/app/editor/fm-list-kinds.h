/* How the form's lists differ: in what stands for items that the text leaves out, and in how few
 * and how many there may be. */

#pragma once

#include "fm-edit.h"

G_BEGIN_DECLS

typedef struct
{
  const char *path;
  guint least;
  guint most;
  /* Both are optional: how many items the default has, and how to write those out. */
  guint (*count_implied) (const FmOutline *outline);
  void (*write_out) (FmEdit *edit);
  gboolean is_numbered; /* its items have no names, and so can be duplicated */
} FmListKind;

/* Never NULL. */
const FmListKind *fm_list_kind_lookup (const char *path);

G_END_DECLS
