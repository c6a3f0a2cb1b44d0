/* The textbook searches, and the details in which textbooks differ. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FM_ALGORITHM_BREADTH_FIRST,
  FM_ALGORITHM_DEPTH_FIRST,
  FM_ALGORITHM_LOWEST_COST,
  FM_ALGORITHM_A_STAR,
  FM_ALGORITHM_GREEDY,
  FM_ALGORITHM_DEEPENING,
  FM_ALGORITHM_BIDIRECTIONAL,
} FmAlgorithm;

#define FM_N_ALGORITHMS 7

typedef enum
{
  FM_GOAL_TEST_TAKING,
  FM_GOAL_TEST_FINDING,
} FmGoalTest;

/* What keeps a search from looking at a state again. */
typedef enum
{
  FM_PRUNING_GRAPH, /* it knows every state that it has found */
  FM_PRUNING_TREE,  /* nothing */
  FM_PRUNING_PATH,  /* it knows those on the way to the one in hand */
} FmPruning;

typedef enum
{
  FM_SUCCESSORS_FORWARD, /* in the order of their crews */
  FM_SUCCESSORS_REVERSED,
} FmSuccessorOrder;

/* Which of two that have the same priority is taken first. */
typedef enum
{
  FM_TIES_OLDEST,
  FM_TIES_NEWEST,
  FM_TIES_LOWEST_H, /* then the oldest */
} FmTies;

/* All zeros are the defaults. */
typedef struct
{
  const char *heuristic; /* as fm_heuristic_new() takes it; NULL or empty for none */
  FmGoalTest goal_test;
  FmPruning pruning;
  FmSuccessorOrder successors;
  FmTies ties;
} FmSearchOptions;

static inline gboolean
fm_algorithm_is_informed (FmAlgorithm self)
{
  return self == FM_ALGORITHM_A_STAR || self == FM_ALGORITHM_GREEDY;
}

/* Whether a number orders its queue. */
static inline gboolean
fm_algorithm_has_priorities (FmAlgorithm self)
{
  return self == FM_ALGORITHM_LOWEST_COST || fm_algorithm_is_informed (self);
}

static inline gboolean
fm_algorithm_has_stack (FmAlgorithm self)
{
  return self == FM_ALGORITHM_DEPTH_FIRST || self == FM_ALGORITHM_DEEPENING;
}

G_END_DECLS
