/* Finds each actor's picture, and keeps it. A cache and its sprites belong to one thread. */

#pragma once

#include "fm-puzzle.h"
#include "fm-sprite.h"

G_BEGIN_DECLS

typedef struct FmSpriteCache FmSpriteCache;

FmSpriteCache *fm_sprite_cache_new (void);
FmSpriteCache *fm_sprite_cache_ref (FmSpriteCache *self);
void fm_sprite_cache_unref (FmSpriteCache *self);

/* The names of the built-in sprites, sorted. */
GStrv fm_sprite_cache_list (void);
/* The sprite or the emoji that an actor without a picture gets: by its @name, or else by one of its
 * @tags, which may be NULL. NULL if there is none. */
const char *fm_sprite_cache_find_implied (FmSpriteCache *self, const char *name, GStrv tags);

/* The sprites that these return belong to the cache. A file is read again once it changes.
 *
 * @picture is a built-in name, an emoji, or a file's path from @folder, which may be NULL. Gives
 * NULL and a sentence that says why, if it cannot be shown. */
FmSprite *fm_sprite_cache_lookup (FmSpriteCache *self, const char *picture, const char *folder,
                                  GError **error);
/* Its picture, or without one that of its name or of a tag, or else a lettered token. Only
 * the name, symbol, picture and tags of @actor are read, and all but the name may be NULL. Its
 * @position in the cast gives a token a colour of its own. */
FmSprite *fm_sprite_cache_lookup_actor (FmSpriteCache *self, const FmActor *actor, guint position,
                                        const char *folder);
/* The same for an @actor of @puzzle, where tokens that a rule opposes differ in hue. */
FmSprite *fm_sprite_cache_lookup_in_cast (FmSpriteCache *self, FmPuzzle *puzzle, guint actor);
/* "boat", "raft", "bridge" or "torch" */
FmSprite *fm_sprite_cache_lookup_vessel (FmSpriteCache *self, const char *name);
/* In a mood, the signs of it that go over a picture that has no faces. */
FmSprite *fm_sprite_cache_lookup_signs (FmSpriteCache *self);

/* A sentence for each actor whose picture cannot be shown. */
GStrv fm_sprite_cache_list_warnings (FmSpriteCache *self, const FmPuzzle *puzzle);

/* One of a cycle of colours that go with the artwork, and that white can be read on. */
FmColor fm_sprite_cache_get_color (guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSpriteCache, fm_sprite_cache_unref)

G_END_DECLS
