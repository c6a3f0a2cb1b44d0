/* Tests of the real window. Each gets default settings and a new window on the opening example,
 * solved; afterwards the window must be freed. Any warning fails the test.
 *
 * Run one with `meson test -C build NAME`, or `tests/app/headless build/tests/app/test-NAME`. */

#pragma once

#include "fm-application.h"
#include "fm-window.h"

G_BEGIN_DECLS

typedef struct
{
  FmApplication *application;
  FmWindow *window;
  FmWorkspace *workspace;
  FmDocument *document;
} FmAppTest;

typedef void (*FmAppTestFunc) (FmAppTest *test);

/* In place of g_test_init(). */
void fm_app_test_init (int *argc, char ***argv);
void fm_app_test_add (const char *path, FmAppTestFunc func);

/* For a second window. */
FmAppTest fm_app_test_for_window (FmWindow *window);

/* Runs the main loop until @condition holds, and fails the test if it never does. */
#define fm_wait_until(condition)                              \
  G_STMT_START                                                \
  {                                                           \
    const gint64 began_ = g_get_monotonic_time ();            \
    while (!(condition))                                      \
      fm_app_test_iterate (began_, G_STRLOC ": " #condition); \
  }                                                           \
  G_STMT_END
void fm_app_test_iterate (gint64 began, const char *what);

/* Waits until every job has ended and a frame has been drawn. */
void fm_app_test_settle (FmAppTest *self);
/* Waits until every window and dialog on screen has drawn a frame or gone. */
void fm_app_test_wait_for_frames (void);
/* Both replace the document, and settle. */
void fm_app_test_load_text (FmAppTest *self, const char *text);
void fm_app_test_load_example (FmAppTest *self, const char *name);
/* Types @text over the whole of the old one. */
void fm_app_test_retype (FmAppTest *self, const char *text);
/* Edits the document as the form would, without waiting. */
void fm_app_test_set_number (FmAppTest *self, const char *path, gint64 number);
/* Activates an action such as "win.undo" or "win.page::text" from @widget. It must exist. */
void fm_app_test_activate (gpointer widget, const char *detailed_action);
/* Waits for a dialog of @type, or of one derived from it, to be on screen. */
gpointer fm_app_test_wait_for_dialog (GType type);
/* A dialog that is open over @parent, or NULL at once. */
GtkWindow *fm_app_test_find_dialog (gpointer parent);
/* Waits for a message dialog with @heading, and presses its @button, such as "Discard". */
void fm_app_test_answer (const char *heading, const char *button);

/* The first visible widget within @root that has @name as its id in a template, its accessible
 * label, its tooltip, its title as a row or its label as a button. The first fails the test if
 * none appears; the second gives NULL at once. */
gpointer fm_app_test_find (gpointer root, const char *name);
gpointer fm_app_test_try_find (gpointer root, const char *name);
gpointer fm_app_test_find_type (gpointer root, GType type);
/* Whether a visible label within @root contains @text. */
gboolean fm_app_test_shows (gpointer root, const char *text);
const char *fm_app_test_get_verdict (FmAppTest *self);

G_END_DECLS
