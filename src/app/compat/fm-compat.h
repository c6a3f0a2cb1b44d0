/* This folder works around faults of GTK and libadwaita. Each workaround asks for the version that
 * is running, and does nothing from the one that mends its fault. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The minor version that mends each. All were seen on GTK 4.8 and libadwaita 1.2. */
enum
{
  /* By libadwaita's release notes. */
  FM_ADW_MENDS_TOASTS = 3,
  FM_ADW_DROPS_LEAFLETS = 4,

  /* Gone from these; it may be that an earlier one would do. */
  FM_ADW_MENDS_STYLES = 9,
  FM_GTK_MENDS_NAMES = 22,
  FM_GTK_MENDS_PANED = 22,
  FM_GTK_MENDS_SCROLLING = 22,

  /* Not tried on a later one. */
  FM_GTK_MENDS_WHEEL = G_MAXINT,

  /* Still there in GTK 4.22. */
  FM_GTK_MENDS_FOCUS = G_MAXINT,
  FM_GTK_MENDS_HIGHLIGHTING = G_MAXINT,
  FM_GTK_MENDS_LINE_CACHE = G_MAXINT,
  FM_GTK_MENDS_TOOLTIPS = G_MAXINT,
};

/* Adds the workarounds of ui/compat/fm-compat.css. Call it once, when there is a display. */
void fm_compat_add_styles (void);

/* fm-focus-guard.c */
/* For as long as @window lives, a popover that closes gives the focus back to whoever had it. In a
 * closed one, the window's shortcuts would not hear the keys. */
void fm_focus_guard_attach (GtkWindow *window);
/* Call this before hiding @container. GTK 4.8 leaks one that is hidden with the focus in it, if its
 * parent is hidden next. */
void fm_focus_guard_leave (GtkWidget *container);

/* fm-scroll-animation.c */
/* Call this before a list's rows are replaced. It stops scrolling until the new ones are laid out.
 */
void fm_freeze_list_scrolling (GtkListView *list);
/* Call this before a source view is drawn. It highlights lines as it draws them, which can resize
 * the text, and a scrollbar that hears of that in mid-frame warns, and goes undrawn. */
void fm_freeze_scrollbars (GtkScrollable *view);
/* Has every view stop scrolling when it is hidden. Call it once. */
void fm_stop_scrolling_on_unmap (void);

/* fm-stock-windows.c */
/* Goes through all within the About or the Shortcuts window. Where the version's own button would
 * queue toasts and crash, it calls @copy_version in their place. */
void fm_mend_stock_window (GtkWidget *widget, GCallback copy_version);

/* fm-toast-guard.c */
/* In place of adw_toast_overlay_add_toast(), for one toast at a time. It does not take @toast. */
void fm_toast_guard_add (AdwToastOverlay *overlay, AdwToast *toast);

/* fm-widget-faults.c */
/* In GTK 4.8 it goes on taking the clicks where its handle was, after a child is hidden. */
void fm_mend_paned (GtkPaned *paned);
/* In GTK 4.8 both give the focus to a button inside them that has no accessible name. */
void fm_mend_drop_down (GtkDropDown *drop_down);
void fm_mend_split_button (AdwSplitButton *button);
/* Call this before the @view gets another buffer. GTK 4.8 keeps an unmeasured line of the old text
 * in its cache, and crashes on it once it is freed. */
void fm_empty_line_cache (GtkTextView *view);
/* GTK 4.8 keeps the wheel from what is around a @scroller, even if it has nothing to scroll. */
void fm_set_takes_wheel (GtkScrolledWindow *scroller, gboolean takes_wheel);
/* Whether the widget's window is closing, where GTK 4.8 would attach a tooltip to it again. */
gboolean fm_would_leak_tooltip (GtkWidget *widget);

static inline gboolean
fm_gtk_is_before (guint minor)
{
  return gtk_get_minor_version () < minor;
}

static inline gboolean
fm_adw_is_before (guint minor)
{
  return adw_get_minor_version () < minor;
}

G_END_DECLS
