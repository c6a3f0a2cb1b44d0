#pragma once

#include <glib.h>

/* For an index that names nothing, and a distance that no path has. */
#define FM_NONE G_MAXUINT
