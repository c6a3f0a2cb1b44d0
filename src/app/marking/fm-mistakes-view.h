/* Where a class went wrong: the state graph with a count at each such place, and the mistakes in a
 * list. It does no work while it is out of sight. Signal: "answer-activated" (guint index). */

#pragma once

#include <gtk/gtk.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_MISTAKES_VIEW (fm_mistakes_view_get_type ())
G_DECLARE_FINAL_TYPE (FmMistakesView, fm_mistakes_view, FM, MISTAKES_VIEW, GtkBox)

/* @marks are those of @responses, against the result of @workspace. */
void fm_mistakes_view_show (FmMistakesView *self, FmWorkspace *workspace, GPtrArray *responses,
                            GPtrArray *marks);

G_END_DECLS
