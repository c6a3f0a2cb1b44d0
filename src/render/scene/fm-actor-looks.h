/* How a puzzle's actors look in a scene: their sprites, and what tells them apart. One thread. */

#pragma once

#include "fm-palette.h"
#include "fm-scene-frame.h"
#include "fm-sprite-cache.h"
#include "fm-typesetter.h"

G_BEGIN_DECLS

typedef struct
{
  FmSprite *sprite;
  char *tag;          /* the words that tell it from those who look alike; NULL if nobody does */
  guint party_color;  /* of its party's first copy */
  guint party_number; /* for a party of one copy */
} FmActorLook;

typedef struct
{
  FmPuzzle *puzzle;
  FmActorLook *by_actor;
  FmSprite *signs;                     /* of the moods of those who have no faces */
  FmSprite *counters[FM_MAX_COUNTERS]; /* on their badges; NULL where a name stands in */
  gboolean has_labels;
  gboolean marks_rowers; /* only some of the cast can row */
  FmTypesetter *typesetter;
} FmActorLooks;

FmActorLooks *fm_actor_looks_new (FmPuzzle *puzzle, FmSpriteCache *sprites);
void fm_actor_looks_free (FmActorLooks *self);

/* Whether @pose is of one copy of a party, and then the @color and @number that it wears. */
gboolean fm_actor_looks_get_party (const FmActorLooks *self, const FmPose *pose, FmColor *color,
                                   guint *number);

/* The three layers of an actor, from the back. */
void fm_actor_looks_paint_shadow (const FmActorLooks *self, cairo_t *cr, const FmPose *pose,
                                  const FmPalette *palette);
void fm_actor_looks_paint_body (const FmActorLooks *self, cairo_t *cr, const FmPose *pose);
void fm_actor_looks_paint_badges (const FmActorLooks *self, cairo_t *cr, const FmPose *pose,
                                  const FmSceneLayout *layout);
/* The mark of whatever is at fault. */
void fm_actor_looks_paint_alarm (const FmActorLooks *self, cairo_t *cr, FmPoint center,
                                 double size);

G_END_DECLS
