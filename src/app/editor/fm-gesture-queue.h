/* Works out a form's gestures in turn, each from the text that the one before has left. In a text
 * of ordinary size that happens at once; in a long one, where it would hold up the window, in a
 * job. */

#pragma once

#include "fm-gesture.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_GESTURE_QUEUE (fm_gesture_queue_get_type ())
G_DECLARE_FINAL_TYPE (FmGestureQueue, fm_gesture_queue, FM, GESTURE_QUEUE, GObject)

/* Emits "made" with the part and the FmGesture, whose edit is then to be applied. */
FmGestureQueue *fm_gesture_queue_new (FmWorkspace *workspace);

/* Takes @gesture, which is yet to be made. */
void fm_gesture_queue_push (FmGestureQueue *self, gpointer part, FmGesture *gesture);
/* Makes all that wait, here and now. */
void fm_gesture_queue_flush (FmGestureQueue *self);
/* Forgets them. */
void fm_gesture_queue_clear (FmGestureQueue *self);

G_END_DECLS
