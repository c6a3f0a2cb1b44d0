/* The question before typing that the form has refused goes out of sight, and is lost. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Enters what is typed within @root, and asks whether to drop what a field refuses; NULL if none
 * does. The response "discard" drops it. */
AdwMessageDialog *fm_refusal_ask (GtkWidget *root);
/* The same for an @action of @widget, which is activated again on that response. Whether it asked.
 */
gboolean fm_refusal_holds_back (GtkWidget *root, GtkWidget *widget, const char *action,
                                GVariant *parameter);

G_END_DECLS
