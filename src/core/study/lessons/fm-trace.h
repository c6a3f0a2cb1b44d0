/* One textbook search of a puzzle's graph, recorded so that any step of it can be shown.
 *
 * At step 0 only the start is in the queue. Each step from 1 takes the first node out of it, and
 * unless that ends the search, classifies each successor. One more step gives the outcome. */

#pragma once

#include "fm-heuristic.h"
#include "fm-search-options.h"

G_BEGIN_DECLS

/* The first three join the queue. */
typedef enum
{
  FM_SUCCESSOR_ADDED,
  FM_SUCCESSOR_PROMOTED, /* it was waiting, and moves up: this way is deeper, or cheaper */
  FM_SUCCESSOR_REOPENED, /* it was visited, but this way is better */
  FM_SUCCESSOR_WAITING,
  FM_SUCCESSOR_VISITED,
  FM_SUCCESSOR_FORBIDDEN, /* by a rule */
} FmSuccessorKind;

#define FM_N_SUCCESSOR_KINDS 6

/* A way to a state: a root, or a successor, whatever became of it. */
typedef struct FmSearchNode FmSearchNode;
struct FmSearchNode
{
  const FmSearchNode *parent; /* NULL for a root */
  const FmSearchNode *twin;   /* the earlier node of the same state, which it repeats; or NULL */
  gint64 cost;                /* g */
  guint index;                /* in the trace's nodes */
  guint vertex;
  guint edge; /* the last of the way; FM_NONE for a root */
  guint crossings;
  guint made;     /* the step */
  guint left;     /* the step that took it from the queue, or replaced it; FM_NONE if none did */
  guint round;    /* of iterative deepening, which is also its limit; else 0 */
  guint kind : 3; /* FmSuccessorKind */
  guint is_backward : 1; /* its root is a goal, and it follows edges against their direction */
};

typedef enum
{
  FM_ENDING_SOLVED,
  FM_ENDING_EXHAUSTED, /* the queue ran out */
  FM_ENDING_LOOP,      /* it would go round for ever */
  FM_ENDING_LIMIT,     /* it is too long to record */
} FmEnding;

typedef struct
{
  const FmSearchNode *taken;
  guint first_successor; /* in the trace's nodes */
  guint n_successors;
  guint n_waiting; /* after it */
} FmSearchStep;

typedef struct
{
  FmSearchGraph *graph;
  const FmHeuristic *heuristic; /* borrowed; NULL for 0 everywhere */
  FmAlgorithm algorithm;
  FmSearchOptions options;

  GPtrArray *nodes;  /* in the order in which they were made */
  GPtrArray *queued; /* those that joined the queue, in its order */
  GArray *rounds;    /* where each begins in those */
  GArray *steps;     /* of FmSearchStep, from step 0 */

  FmEnding ending;
  const FmSearchNode *goal;    /* the end of the way from the start; NULL unless it is solved */
  const FmSearchNode *meeting; /* the backward node of the same state, or NULL */
  guint crossings;             /* of the whole answer */
  gint64 cost;
  guint n_visited; /* nodes that were taken */
  guint n_found;   /* nodes that joined the queue as new */
  guint longest_queue;
} FmTrace;

/* Of @options, the text of the heuristic is not read. */
FmTrace *fm_trace_new (FmSearchGraph *graph, const FmHeuristic *heuristic, FmAlgorithm algorithm,
                       const FmSearchOptions *options);
void fm_trace_free (FmTrace *self);

guint fm_trace_get_last_step (const FmTrace *self);
/* What @step takes from the queue; NULL at the first step and the last. */
const FmSearchNode *fm_trace_get_taken (const FmTrace *self, guint step);
/* The round of iterative deepening that @step is in; 0 for any other search. */
guint fm_trace_get_round (const FmTrace *self, guint step);
/* The first step after @step that takes @vertex, or else the first of all; FM_NONE if none does. */
guint fm_trace_find_visit (const FmTrace *self, guint vertex, guint step);
/* How many nodes of its round have been taken by the end of @step. */
guint fm_trace_count_visited (const FmTrace *self, guint step);
/* The nodes in the queue at the end of @step, the next to be taken first. */
GPtrArray *fm_trace_list_queue (const FmTrace *self, guint step);
guint fm_trace_count_waiting (const FmTrace *self, guint step);
/* The successors that @step looks at, in order. */
const FmSearchNode *const *fm_trace_get_successors (const FmTrace *self, guint step, guint *count);
/* Whether iterative deepening leaves @node unexpanded, as it lies at the limit. */
gboolean fm_trace_cuts_off (const FmTrace *self, const FmSearchNode *node);

/* h and f = g + h, with the heuristic's decimals. */
gint64 fm_trace_get_h (const FmTrace *self, const FmSearchNode *node);
gint64 fm_trace_get_f (const FmTrace *self, const FmSearchNode *node);
/* The number that orders a queue that has priorities. */
gint64 fm_trace_get_priority (const FmTrace *self, const FmSearchNode *node);

static inline gboolean
fm_search_node_is_queued (const FmSearchNode *self)
{
  return self->kind <= FM_SUCCESSOR_REOPENED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmTrace, fm_trace_free)

G_END_DECLS
