/* A deliberately plain solver, for small puzzles: it lists every state, tries every subset of
 * those at each boat as a crew, with each as its pilot, and relaxes distances until nothing
 * changes. */

#pragma once

#include <gmp.h>

#include "fm-plain-rules.h"

G_BEGIN_DECLS

typedef struct FmPlainNode FmPlainNode;

/* A transition, whichever crews make it. */
typedef struct
{
  FmPlainNode *to;
  gboolean is_valid;
  gboolean is_optimal;
  gint64 time;    /* of the quickest crew that breaks no rule; 0 unless the objective is time */
  guint64 faults; /* a bit for the first rule that each crew breaks, aboard or at either end */
} FmPlainLink;

struct FmPlainNode
{
  FmPlainState state; /* sorted */
  guint rule;         /* the first that it breaks, or FM_PLAIN_NONE like the distances */
  guint depth;        /* the fewest crossings from the start */
  guint remaining;    /* the fewest crossings to a best goal */
  gint64 time;        /* the least from the start */
  guint crossings;    /* the fewest in that time */
  gboolean is_goal;
  gboolean is_best; /* a goal, with a score that no reachable goal beats */
  gboolean is_optimal;
  mpz_t n_ways;  /* of getting here in that time and so many crossings */
  GArray *links; /* of FmPlainLink */
};

typedef gboolean (*FmPlainGoalFunc) (const FmPlainCast *cast, const FmPlainState *state,
                                     gconstpointer user_data);

/* All zeros, or a NULL pointer in its place, asks for the puzzle's own start and goals. */
typedef struct
{
  const FmPlainState *from;
  FmPlainGoalFunc is_goal;
  gconstpointer goal_data;
  gboolean everything; /* every possible state too, for a puzzle without a memory */
  guint max_states;
} FmPlainOptions;

typedef struct
{
  FmPlainCast cast;
  GPtrArray *nodes; /* the reachable, where links out of them end, and the rest if asked for */
  GHashTable *by_state;
  FmPlainNode *start; /* NULL unless it is possible */
  gboolean is_solvable;
  gint64 score;
  guint crossings;
  gint64 time;
  mpz_t n_solutions;
} FmPlain;

/* Borrows @puzzle. NULL where there are more states than the options allow. */
FmPlain *fm_plain_solve (const FmPuzzle *puzzle, const FmPlainOptions *options);
void fm_plain_free (FmPlain *self);

/* Both give NULL where there is no such thing. @state need not be sorted. */
FmPlainNode *fm_plain_find (const FmPlain *self, const FmPlainState *state);
FmPlainLink *fm_plain_find_link (const FmPlainNode *from, const FmPlainNode *to);

/* Whether no more would be reachable without @rule. @text is the puzzle's. */
gboolean fm_plain_is_redundant (const FmPlain *self, const char *text, guint rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmPlain, fm_plain_free)

G_END_DECLS
