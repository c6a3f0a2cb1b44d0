/* The faults of single widgets. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* In GTK 4.8 it goes on taking the clicks where its handle was, after a child is hidden. */
void fm_mend_paned (GtkPaned *paned);
/* In GTK 4.8 both give the focus to a button inside them that has no accessible name. */
void fm_mend_drop_down (GtkDropDown *drop_down);
void fm_mend_split_button (AdwSplitButton *button);
/* Call this before the @view gets another buffer. GTK 4.8 keeps an unmeasured line of the old text
 * in its cache, and crashes on it once it is freed. */
void fm_empty_line_cache (GtkTextView *view);
/* Whether the widget's window is closing, where GTK 4.8 would attach a tooltip to it again. */
gboolean fm_would_leak_tooltip (GtkWidget *widget);

G_END_DECLS
