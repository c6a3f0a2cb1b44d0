/* A user who does not look: works whatever a window offers, chosen by a seeded generator. It finds
 * controls, shortcuts and gestures in the widgets themselves, so new ones are tried without being
 * listed. Each deed goes to the test's log before it is done. */

#pragma once

#include "fm-app-test.h"

G_BEGIN_DECLS

/* Works one control under the widget @root, or of the menu that is open in it. */
void fm_monkey_work_control (GRand *rand, gpointer root);
/* Gives one of the program's own widgets in @window a shortcut, a key or a gesture. */
void fm_monkey_work_widget (GRand *rand, GtkWindow *window);
/* Replaces a few characters of @buffer, or moves a line, as one step of its history. */
void fm_monkey_type (GRand *rand, GtkTextBuffer *buffer);

/* A number below @n. */
guint fm_monkey_roll (GRand *rand, gsize n);
#define fm_monkey_choose(rand, array) ((array)[fm_monkey_roll (rand, G_N_ELEMENTS (array))])

/* Waits for every window's work to end, or for two seconds, and then for a frame. */
void fm_monkey_rest (void);

G_END_DECLS
