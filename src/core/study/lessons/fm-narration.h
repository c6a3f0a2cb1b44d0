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
  gboolean is_numbered;   /* the states are called q0, q1 and so on instead, as on the figure */
  gboolean is_predicting; /* the order of the queue is for the class to work out */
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

/* Whether the class is asked which node the next step takes. */
static inline gboolean
fm_moment_asks (const FmMoment *self)
{
  return self->is_predicting && self->step < fm_moment_get_trace (self)->n_visited
         && fm_trace_count_waiting (fm_moment_get_trace (self), self->step) > 1;
}

/* Every text below belongs to @phrases. */

/* fm-narration-terms.c */

/* "Breadth-first" */
const char *fm_algorithm_get_name (FmAlgorithm algorithm);
/* "queue" or "stack" */
const char *fm_algorithm_get_queue_name (FmAlgorithm algorithm);
const char *fm_narrate_state (FmPhrases *phrases, const FmMoment *moment, guint vertex);
const char *fm_narrate_move (FmPhrases *phrases, const FmMoment *moment, guint edge);
/* "1 state", "1,000 states" */
const char *fm_narrate_count (FmPhrases *phrases, gint64 number, const char *noun);
/* A cost, and a value of h or f. */
const char *fm_narrate_cost (FmPhrases *phrases, const FmLesson *lesson, gint64 cost);
const char *fm_narrate_estimate (FmPhrases *phrases, const FmLesson *lesson, gint64 estimate);
/* "5 crossings, time 17" */
const char *fm_narrate_way (FmPhrases *phrases, const FmLesson *lesson, guint crossings,
                            gint64 cost);
/* What the search knows of @node, as "2+3=5", and the key to that, as "g + h = f". Both are NULL
 * for a search that goes by no number. */
const char *fm_narrate_values (FmPhrases *phrases, const FmMoment *moment,
                               const FmSearchNode *node);
const char *fm_narrate_values_key (const FmMoment *moment);

/* fm-narration.c */

/* What the step does, and a few sentences on why and with what result. */
const char *fm_narrate_headline (FmPhrases *phrases, const FmMoment *moment);
const char *fm_narrate_detail (FmPhrases *phrases, const FmMoment *moment);
/* What became of a successor, and why. For a forbidden one it asks the rules. */
const char *fm_narrate_successor (FmPhrases *phrases, const FmMoment *moment,
                                  const FmSearchNode *node);
/* The same without particulars, so that it holds for all of that kind and that rule. */
const char *fm_narrate_successor_kind (FmPhrases *phrases, const FmMoment *moment,
                                       const FmSearchNode *node);
/* Why the next step does not take the waiting node @guess, without saying which it takes. */
const char *fm_narrate_wrong_guess (FmPhrases *phrases, const FmMoment *moment,
                                    const FmSearchNode *guess);

/* fm-narration-verdicts.c */

/* "States visited" */
const char *fm_score_get_title (FmScore score);
/* The informed searches are compared only with a heuristic, unless one is the moment's own. */
gboolean fm_moment_compares (const FmMoment *self, FmAlgorithm algorithm);
const char *fm_narrate_score (FmPhrases *phrases, const FmLesson *lesson, FmAlgorithm algorithm,
                              FmScore score);
/* Of the lesson's heuristic: "Admissible, but not consistent"; and a sentence for each half, with
 * the proof where it fails. */
const char *fm_narrate_verdict (const FmHeuristic *heuristic);
const char *fm_narrate_admissibility (FmPhrases *phrases, const FmMoment *moment);
const char *fm_narrate_consistency (FmPhrases *phrases, const FmMoment *moment);

G_END_DECLS
