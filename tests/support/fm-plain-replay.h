/* Carries the searches' states, moves and paths over to the plain solver, individual by individual.
 */

#pragma once

#include "fm-path.h"
#include "fm-plain.h"

G_BEGIN_DECLS

FmPlainState fm_plain_from_state (const FmPlainCast *cast, const FmState *state);
/* Fails the test unless the whole crew of @move is at its start in @state. */
FmPlainMove fm_plain_from_move (const FmPlainCast *cast, const FmPlainState *state,
                                const FmMove *move);

/* Fails the test unless every move of @path is legal, with the individuals that it names, and the
 * whole is an optimal solution. Returns the nodes that it passes through. */
GPtrArray *fm_plain_replay (const FmPlain *plain, const FmPath *path);

G_END_DECLS
