/* What a teacher would say at each step of a search. All of it is plain text. */

#pragma once

#include "fm-lesson.h"
#include "fm-notation.h"
#include "fm-phrases.h"

G_BEGIN_DECLS

/* One step of one search. It borrows the lesson. */
typedef struct
{
  const FmLesson *lesson;
  FmAlgorithm algorithm;
  guint step;
  FmNotation notation;
  gboolean is_numbered; /* the states are called q0, q1 and so on instead, as on the figure */
} FmMoment;

/* The columns of the table that compares the searches. */
typedef enum
{
  FM_SCORE_NAME,
  FM_SCORE_VISITED,
  FM_SCORE_FOUND,
  FM_SCORE_LONGEST_QUEUE,
  FM_SCORE_ANSWER,
  FM_SCORE_OPTIMAL,
} FmScore;

#define FM_N_SCORES 6

static inline const FmTrace *
fm_moment_get_trace (const FmMoment *self)
{
  return self->lesson->traces[self->algorithm];
}

static inline gboolean
fm_moment_is_last (const FmMoment *self)
{
  return self->step == fm_trace_get_last_step (fm_moment_get_trace (self));
}

/* "Breadth-first" */
const char *fm_algorithm_get_name (FmAlgorithm algorithm);

/* Every text below belongs to @phrases. */

/* What the step does, and a few sentences on why and with what result. */
const char *fm_narrate_headline (FmPhrases *phrases, const FmMoment *moment);
const char *fm_narrate_detail (FmPhrases *phrases, const FmMoment *moment);

const char *fm_narrate_state (FmPhrases *phrases, const FmMoment *moment, guint vertex);
const char *fm_narrate_move (FmPhrases *phrases, const FmMoment *moment, guint edge);
/* The number that orders a lowest-cost queue: the time, or else the crossings. */
const char *fm_narrate_cost (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *node);
/* What became of the successor along @edge, and why. For a forbidden one it asks the rules. */
const char *fm_narrate_successor (FmPhrases *phrases, const FmMoment *moment, guint edge);
/* The same without particulars, so that it holds for all of that kind and that rule. */
const char *fm_narrate_successor_kind (FmPhrases *phrases, const FmMoment *moment, guint edge);
const char *fm_narrate_score (FmPhrases *phrases, const FmLesson *lesson, FmAlgorithm algorithm,
                              FmScore score);

G_END_DECLS
