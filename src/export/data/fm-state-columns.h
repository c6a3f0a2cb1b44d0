/* The columns in which the data formats spell out a state. Their names have no space and no ASCII
 * sign but "_", are short enough for any database, and differ in more than case. */

#pragma once

#include "fm-state.h"

G_BEGIN_DECLS

typedef enum
{
  FM_FACT_BOAT,    /* the place of one of several */
  FM_FACT_COUNTER, /* a shared one */
  FM_FACT_ELAPSED,
  FM_FACT_SCORE,
} FmFactKind;

/* What a state has besides who is where. */
typedef struct
{
  FmFactKind kind;
  guint index;      /* of the boat or the counter */
  const char *name; /* as the puzzle has it */
  char *column;
} FmFact;

typedef struct
{
  GStrv counts; /* such as lion_west: each actor at the first place, then at the next, and so on */
  FmFact facts[FM_MAX_BOATS + FM_MAX_COUNTERS + 2]; /* by kind */
  guint n_facts;
} FmStateColumns;

/* No name is one of @taken, which ends with NULL. */
FmStateColumns fm_state_columns_list (const FmPuzzle *puzzle, const char *const *taken);
void fm_state_columns_clear (FmStateColumns *self);

/* A place's name for a boat, and otherwise a number. */
char *fm_fact_write (const FmFact *self, const FmState *state);

G_END_DECLS
