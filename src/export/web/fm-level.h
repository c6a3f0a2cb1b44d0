/* One puzzle as a page plays it: every state, every crew with what comes of it, and the pictures
 * and the spots. data/web/types.js describes the JSON. */

#pragma once

#include "fm-atlas.h"
#include "fm-export.h"
#include "fm-sprite-cache.h"

G_BEGIN_DECLS

/* The most that one puzzle of a page may have. Copies that wear numbers count as told apart. */
#define FM_MAX_PAGE_CAST 60
#define FM_MAX_PAGE_STATES 10000
#define FM_MAX_PAGE_CROSSINGS 250000

/* What the levels of a page draw with, and on. */
typedef struct
{
  FmAtlas *atlas;
  FmSpriteCache *sprites;
  GHashTable *bodies; /* for each FmSprite, the numbers of its pictures by mood */
} FmStudio;

/* Appends the puzzle of @export to a JSON array. A page remembers its stars by @id. */
gboolean fm_level_write (const FmExport *export, const char *id, const FmStudio *studio,
                         GString *json, GError **error);

G_END_DECLS
