/* The picture that an actor's name or tags call for. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One of the @built_in names, or an emoji, or NULL. @tags may be NULL. */
const char *fm_implied_picture_find (const char *name, GStrv tags, GStrv built_in);

G_END_DECLS
