/* The routes as rows of the form, whether the text has a pair, a mapping, or leaves them all out.
 */

#pragma once

#include "fm-choices.h"

G_BEGIN_DECLS

typedef struct
{
  char *ends[2]; /* never NULL */
  gboolean is_one_way;
} FmRoute;

/* @path is such as "routes/1". */
FmRoute fm_route_read (const FmOutline *outline, const char *path);
void fm_route_clear (FmRoute *self);

/* How many routes a text without any has; and writing those out. */
guint fm_routes_count_implied (const FmOutline *outline);
void fm_routes_write_out (FmEdit *edit);
/* If @path is within a route, writes that in a shape that can say it. */
void fm_routes_prepare (FmEdit *edit, const char *path);
/* Adds one that is lacking, or refuses. */
void fm_routes_add (FmEdit *edit);

/* The context's path is the route's. */
extern const FmChoices fm_route_from_choices;
extern const FmChoices fm_route_to_choices;
extern const FmChoices fm_route_way_choices;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmRoute, fm_route_clear)

G_END_DECLS
