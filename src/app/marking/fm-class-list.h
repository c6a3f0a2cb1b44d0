/* The names of a class with their verdicts, under a tally. Its button steps through the answers
 * that are unclear. Signals: "selected" (guint index); "activated", where the user wants to work on
 * it. */

#pragma once

#include <gtk/gtk.h>

#include "fm-responses.h"

G_BEGIN_DECLS

#define FM_TYPE_CLASS_LIST (fm_class_list_get_type ())
G_DECLARE_FINAL_TYPE (FmClassList, fm_class_list, FM, CLASS_LIST, GtkBox)

/* Lists a class anew, with nobody selected. */
void fm_class_list_show (FmClassList *self, const GPtrArray *responses, GPtrArray *marks);
/* New marks for the same class. */
void fm_class_list_set_marks (FmClassList *self, GPtrArray *marks);
void fm_class_list_select (FmClassList *self, guint index);

/* What the window calls the writer of @response, which is at @index. */
char *fm_response_write_name (const FmResponse *response, guint index);

G_END_DECLS
