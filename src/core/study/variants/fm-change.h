/* One thing that an author might change in a puzzle, with its words. Immutable and
 * reference-counted. */

#pragma once

#include "fm-variants.h"

G_BEGIN_DECLS

typedef enum
{
  FM_CHANGE_SEATS,
  FM_CHANGE_MAX_WEIGHT,
  FM_CHANGE_DEADLINE,
  FM_CHANGE_COUNTER,
  FM_CHANGE_ROWER,
  FM_CHANGE_DROP_RULE,
  FM_CHANGE_FEWER,
  FM_CHANGE_ISLAND,
  FM_CHANGE_MORE,
  FM_CHANGE_PARAMETER,
  FM_CHANGE_ADD_ACTOR,
  FM_CHANGE_REMOVE_ACTOR,
  FM_CHANGE_ADD_RULE,
  FM_CHANGE_ENABLE_RULE,
  FM_CHANGE_NARROW_RULE,
  FM_CHANGE_WEIGHT,
  FM_CHANGE_TIME,
  FM_CHANGE_START,
  FM_CHANGE_GOAL,
} FmChangeKind;

typedef struct
{
  FmChangeKind kind;
  char *condition;  /* "With 3 seats" */
  GStrv paths;      /* of what it sets, adds to or removes; seldom more than one */
  GVariant *value;  /* that it sets or adds; NULL for a removal */
  char *name;       /* of the actor, party, listed boat or counter that it is about; or NULL */
  FmDecimal number; /* the size, the count that is left, or the rule from 1; else 0 */
} FmChange;

/* Takes @condition, and @value if that is floating. */
FmChange *fm_change_new (FmChangeKind kind, const char *path, GVariant *value, char *condition);
/* The same for a constant. Where that is a parameter which nothing else uses, it is the parameter
 * that changes. */
FmChange *fm_change_new_constant (const FmVariants *variants, FmChangeKind kind, const char *path,
                                  FmDecimal number, char *condition);
FmChange *fm_change_ref (FmChange *self);
void fm_change_unref (FmChange *self);

/* Each gives a @size to one of the boats or the counters, by its @index. A weight has the decimals
 * of the weights, and a deadline, whose @index is not read, fm_change_get_deadline_decimals(). */
typedef FmChange *(*FmResizeFunc) (const FmVariants *variants, guint index, gint64 size);
FmChange *fm_change_new_seats (const FmVariants *variants, guint index, gint64 size);
FmChange *fm_change_new_max_weight (const FmVariants *variants, guint index, gint64 size);
FmChange *fm_change_new_deadline (const FmVariants *variants, guint index, gint64 size);
FmChange *fm_change_new_counter_size (const FmVariants *variants, guint index, gint64 size);
FmChange *fm_change_new_counter_start (const FmVariants *variants, guint index, gint64 size);

static inline guint
fm_change_get_deadline_decimals (const FmPuzzle *puzzle)
{
  return MIN (puzzle->time_decimals, FM_MAX_DECIMALS);
}

/* Lets an actor row who does not, or the other way round. */
FmChange *fm_change_new_rower (const FmVariants *variants, guint actor);
/* Drops a rule, or switches it on if it is off. */
FmChange *fm_change_new_for_rule (const FmVariants *variants, guint rule);
/* One more of an actor or a party, or one less, by the sign of @step. */
FmChange *fm_change_new_count (const FmVariants *variants, guint actor, int step);
FmChange *fm_change_new_party_count (const FmVariants *variants, guint party, int step);
/* One that @is_in_the_way replaces the only route of a puzzle with two places. */
FmChange *fm_change_new_island (const FmVariants *variants, gboolean is_in_the_way);

/* A number as fm_edit_set() takes it, floating. */
GVariant *fm_change_write_number (FmDecimal number);

/* The edit that makes all of @changes, each of which speaks of the text as it stands. Those that
 * remove something must be in the order of the text. */
FmEdit *fm_changes_make_edit (FmChange *const *changes, guint n_changes,
                              const FmVariants *variants);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmChange, fm_change_unref)

G_END_DECLS
