/* What one gesture in the form does to the text, apart from any widget, so that it can be worked
 * out on another thread. Reference-counted. */

#pragma once

#include "fm-edit.h"

G_BEGIN_DECLS

typedef struct FmGesture FmGesture;

typedef struct
{
  /* Makes the changes in the gesture's edit. It may run on a worker. */
  void (*make) (FmGesture *gesture);
  /* On the main thread, with the part that the gesture began in; NULL just applies the edit. */
  void (*finish) (gpointer part, FmGesture *gesture);
  /* Whether the paths of other items mean something else afterwards. */
  gboolean shifts_items;
} FmGestureKind;

struct FmGesture
{
  const FmGestureKind *kind;
  char *path;
  GVariant *argument; /* may be NULL */

  FmOutline *outline; /* that the edit begins at */
  FmEdit *edit;
  GVariant *outcome; /* anything else that make has to tell finish */
};

/* A floating @argument is consumed. */
FmGesture *fm_gesture_new (const FmGestureKind *kind, FmOutline *outline, const char *path,
                           GVariant *argument);
FmGesture *fm_gesture_ref (FmGesture *self);
void fm_gesture_unref (FmGesture *self);

/* Fills in the edit and the outcome. */
void fm_gesture_make (FmGesture *self);
/* The argument, where that is a string. */
const char *fm_gesture_get_text (const FmGesture *self);

/* The commonest make: writes the argument at the path, where "" removes the key. */
void fm_gesture_set_value (FmGesture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmGesture, fm_gesture_unref)

G_END_DECLS
