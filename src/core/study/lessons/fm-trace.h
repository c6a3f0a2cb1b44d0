/* One textbook search of a puzzle's graph, recorded so that any step of it can be shown.
 *
 * At step 0 only the start is in the queue. Each step from 1 takes the first state out of it, and
 * unless that is a goal, classifies each successor. One more step gives the outcome. */

#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

typedef enum
{
  FM_ALGORITHM_BREADTH_FIRST,
  FM_ALGORITHM_DEPTH_FIRST,
  FM_ALGORITHM_LOWEST_COST,
} FmAlgorithm;

#define FM_N_ALGORITHMS 3

typedef enum
{
  FM_SUCCESSOR_ADDED,
  FM_SUCCESSOR_PROMOTED, /* it was waiting, and moves up: this way is deeper, or cheaper */
  FM_SUCCESSOR_WAITING,
  FM_SUCCESSOR_VISITED,
  FM_SUCCESSOR_FORBIDDEN, /* by a rule */
} FmSuccessorKind;

#define FM_N_SUCCESSOR_KINDS 5

/* A state's stay in the queue, and the way that was found to it. */
typedef struct FmSearchNode FmSearchNode;
struct FmSearchNode
{
  guint vertex;
  guint edge;                 /* the last of the way; FM_NONE at the start */
  const FmSearchNode *parent; /* NULL at the start */
  guint crossings;
  gint64 time;  /* 0 unless the objective is time */
  guint joined; /* the step that put it in the queue */
  guint left;   /* the step that took it out, or replaced it; FM_NONE if none did */
};

typedef struct
{
  FmGraph *graph;
  FmAlgorithm algorithm;
  GPtrArray *nodes;                 /* all of them, in the order of the queue */
  GPtrArray *visited;               /* the one that each step from 1 takes */
  FmSuccessorKind *successor_kinds; /* by edge, for those out of an expanded state */

  const FmSearchNode *goal; /* NULL if the queue ran out */
  guint n_found;            /* states that were ever in the queue */
  guint longest_queue;
} FmTrace;

/* @graph is of FM_STATES_BLOCKED, and holds the start. */
FmTrace *fm_trace_new (FmGraph *graph, FmAlgorithm algorithm);
void fm_trace_free (FmTrace *self);

guint fm_trace_get_last_step (const FmTrace *self);
/* What @step takes from the queue; NULL at the first step and the last. */
const FmSearchNode *fm_trace_get_taken (const FmTrace *self, guint step);
/* The step that takes @vertex from the queue; FM_NONE if none does. */
guint fm_trace_find_visit (const FmTrace *self, guint vertex);
/* How many states have been taken by the end of @step. */
guint fm_trace_count_visited (const FmTrace *self, guint step);
/* The nodes in the queue at the end of @step, the next to be taken first. */
GPtrArray *fm_trace_list_queue (const FmTrace *self, guint step);
/* How many successors @step looks at. Their edges are consecutive from @first_edge. */
guint fm_trace_get_successors (const FmTrace *self, guint step, guint *first_edge);

/* Below 0 if the way to @a costs less than that to @b: less time, or else fewer crossings. */
int fm_search_node_compare_costs (const FmSearchNode *a, const FmSearchNode *b);

G_END_DECLS
