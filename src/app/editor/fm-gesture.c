#include "fm-gesture.h"

FmGesture *
fm_gesture_new (const FmGestureKind *kind, FmOutline *outline, const char *path, GVariant *argument)
{
  FmGesture *self = g_atomic_rc_box_new0 (FmGesture);

  self->kind = kind;
  self->outline = fm_outline_ref (outline);
  self->path = g_strdup (path);
  self->argument = argument != NULL ? g_variant_ref_sink (argument) : NULL;
  return self;
}

FmGesture *
fm_gesture_ref (FmGesture *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FmGesture *self = data;

  g_free (self->path);
  g_clear_pointer (&self->argument, g_variant_unref);
  fm_outline_unref (self->outline);
  g_clear_pointer (&self->edit, fm_edit_free);
  g_clear_pointer (&self->outcome, g_variant_unref);
}

void
fm_gesture_unref (FmGesture *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
fm_gesture_make (FmGesture *self)
{
  self->edit = fm_edit_new (self->outline);
  self->kind->make (self);
}

const char *
fm_gesture_get_text (const FmGesture *self)
{
  return g_variant_get_string (self->argument, NULL);
}

void
fm_gesture_set_value (FmGesture *self)
{
  if (g_variant_is_of_type (self->argument, G_VARIANT_TYPE_STRING))
    fm_edit_set_text (self->edit, self->path, fm_gesture_get_text (self));
  else
    fm_edit_set (self->edit, self->path, self->argument);
}
