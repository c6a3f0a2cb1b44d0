/* One picture of an actor or a vessel. Reference-counted, but for one thread only, since it keeps
 * the bitmaps that it has made. An actor fills a square and stands on its lower edge. */

#pragma once

#include "fm-geometry.h"
#include "fm-theme.h"

G_BEGIN_DECLS

/* The outline of all the artwork. */
#define FM_INK 0x3b2a26
#define FM_PAPER 0xfffaf0

typedef enum
{
  FM_MOOD_CALM,
  FM_MOOD_THREATENING,
  FM_MOOD_FRIGHTENED,
  FM_MOOD_HAPPY,
  FM_MOOD_GLARING, /* would threaten, but for a guard */
  FM_MOOD_UNEASY,  /* and would be frightened */
  FM_N_MOODS,
} FmMood;

typedef struct FmSprite FmSprite;

/* Whether @picture ends as the name of an SVG, PNG or JPEG file does. */
gboolean fm_picture_is_file (const char *picture);

/* Built-in artwork, which is drawn just as it lies in its view box. */
FmSprite *fm_sprite_new_from_resource (const char *path);
/* A user's SVG, PNG or JPEG, trimmed and stood on the ground. It can read no other file. */
FmSprite *fm_sprite_new_from_file (const char *path, GError **error);
/* NULL unless @text is one character that some font can draw. */
FmSprite *fm_sprite_new_emoji (const char *text);
FmSprite *fm_sprite_new_token (const char *letters, FmColor color);
FmSprite *fm_sprite_ref (FmSprite *self);
void fm_sprite_unref (FmSprite *self);

/* The way it looks: 1 for right, -1 for left, and 0 where it must not be mirrored. */
int fm_sprite_get_facing (const FmSprite *self);
gboolean fm_sprite_is_token (const FmSprite *self);
/* The part of its square that is drawn on, from 0 to 1 each way. */
FmBox fm_sprite_get_ink (FmSprite *self);
/* The same character with another face, which belongs to @self. One that has no faces, as only
 * built-in artwork can, gives itself. */
FmSprite *fm_sprite_get_in_mood (FmSprite *self, FmMood mood);
/* The same picture in black lines. It belongs to @self. */
FmSprite *fm_sprite_get_line_art (FmSprite *self);

/* Fills the box: from a cached bitmap on an image surface, and with outlines on any other. */
void fm_sprite_paint (FmSprite *self, cairo_t *cr, double x, double y, double width, double height);
/* An ARGB32 image of that many pixels, which the caller must not draw on. */
cairo_surface_t *fm_sprite_dup_image (FmSprite *self, int width, int height);

/* cairo 1.16 keeps a reference to a recording that was painted into an SVG file, so this empties it
 * as well. */
static inline void
fm_recording_free (cairo_surface_t *recording)
{
  cairo_surface_finish (recording);
  cairo_surface_destroy (recording);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSprite, fm_sprite_unref)

G_END_DECLS
