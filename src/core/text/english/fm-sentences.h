/* Moves, states, rules and whole puzzles in English. All of it is plain text, never markup. */

#pragma once

#include "fm-judge.h"
#include "fm-path.h"
#include "fm-query.h"

G_BEGIN_DECLS

/* The parts that a puzzle's statement can be told in. */
typedef enum
{
  FM_TOPIC_GOAL,
  FM_TOPIC_CAST, /* who answers to which tag, and their own values */
  FM_TOPIC_BOAT, /* the limits of one boat */
  FM_TOPIC_ROWERS,
  FM_TOPIC_ROUTES,
  FM_TOPIC_CLOCK, /* how long crossings take, and the deadline */
  FM_TOPIC_TRIPS,
  FM_TOPIC_TURNS,
  FM_TOPIC_COUNTER, /* one counter, and what changes it */
  FM_TOPIC_RULE,
  FM_N_TOPICS,
} FmTopic;

/* "2 lions cross to the east bank." @state is the one that the move leaves. */
char *fm_say_move (const FmState *state, const FmMove *move);
/* The same for a @crossing of @path, counted from 1. */
char *fm_say_crossing (const FmPath *path, guint crossing);
/* Who is where, a line for each place. */
char *fm_say_state (const FmState *state);
/* Its counters, its named turn and the time that has passed; "" if it holds none of these. */
char *fm_say_memory (const FmState *state);
/* "the man and the lions" */
char *fm_say_actors (const FmPuzzle *puzzle, FmActorSet actors);
/* After a verb or a preposition: "the lions", "me" */
char *fm_say_object (const FmPuzzle *puzzle, guint actor);
/* "1 cannibal", "3 wolves" */
char *fm_say_count (const FmPuzzle *puzzle, guint actor, guint64 count);
/* "the west bank", "the island" */
char *fm_say_place (const FmPuzzle *puzzle, guint place);
/* "on the west bank", "at the mill" */
char *fm_say_at (const FmPuzzle *puzzle, guint place);
/* "row", "carry the torch" */
char *fm_say_row (const FmPuzzle *puzzle);
/* "14.5 minutes"; without a unit in the file, "17 time units" */
char *fm_say_time (const FmPuzzle *puzzle, gint64 time);
/* "32.5 kg", of a @value with the decimals of its @property */
char *fm_say_amount (const FmPuzzle *puzzle, guint property, gint64 value);
/* "by day", "on Monday"; for a @turn without a name, "on turn 2" */
char *fm_say_turn (const FmPuzzle *puzzle, guint turn);
/* "11 crossings", "3 flights"; where the objective is time, "17 minutes and 5 crossings" */
char *fm_say_cost (const FmPuzzle *puzzle, guint crossings, gint64 time);
/* What a rule demands, made from the rule itself. */
char *fm_say_rule (const FmPuzzle *puzzle, guint rule);
/* What a change does, and when: a sentence, or two if it runs both aboard and ashore. */
char *fm_say_change (const FmPuzzle *puzzle, guint change);
/* What has gone wrong: for a rule, its `says` if it has one. @move is NULL for a state's fault. */
char *fm_say_fault (const FmState *state, const FmMove *move, const FmFault *fault);
/* The whole puzzle, made from what is solved and not from its story. Blank lines part its
 * paragraphs. */
char *fm_say_puzzle (const FmPuzzle *puzzle);
/* The same, with the query's start and end in place of the puzzle's. Two queries with different
 * answers never share a statement. */
char *fm_say_query (const FmQuery *query);
/* Only its paragraphs on that start and end; NULL if both are the puzzle's own. */
char *fm_say_ends (const FmQuery *query);
/* One part of that statement, for the boat, counter or rule at @index; NULL if it has nothing to
 * tell. */
char *fm_say_topic (const FmQuery *query, FmTopic topic, guint index);
/* What the statement has besides its topics: where and when the rules are judged and what boats
 * there are, or NULL; and its closing question. */
char *fm_say_judging (const FmPuzzle *puzzle);
char *fm_say_question (const FmPuzzle *puzzle);

G_END_DECLS
