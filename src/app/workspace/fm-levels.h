/* The collection that a window is playing through, if any, and the stars that have been won in
 * every collection. Emits "changed". */

#pragma once

#include "fm-collection.h"

G_BEGIN_DECLS

#define FM_NO_LEVEL G_MAXUINT

#define FM_TYPE_LEVELS (fm_levels_get_type ())
G_DECLARE_FINAL_TYPE (FmLevels, fm_levels, FM, LEVELS, GObject)

FmLevels *fm_levels_new (GSettings *settings);
/* As fm_collection_new(), but it also fails where there is nothing to play. */
FmCollection *fm_levels_read (const char *folder, GError **error);

/* @collection may be NULL, for none. */
void fm_levels_set (FmLevels *self, FmCollection *collection, guint level);
FmCollection *fm_levels_get_collection (FmLevels *self);
guint fm_levels_get_current (FmLevels *self);
/* The puzzle after the current one, or after the last an unsolved one; or FM_NO_LEVEL. */
guint fm_levels_find_next (FmLevels *self);
/* Keeps @n_stars for the current level, unless it has more. */
void fm_levels_award (FmLevels *self, guint n_stars);
/* "Heavy loads · puzzle 7 of 30 · 14 stars" */
char *fm_levels_describe (FmLevels *self);

/* 0 for a puzzle that has not been solved. */
guint fm_levels_get_stars (FmLevels *self, const FmCollection *collection, guint level);
/* Where to take up a @collection that has something to play. */
guint fm_levels_find_first (FmLevels *self, const FmCollection *collection);

G_END_DECLS
