/* The paragraph on what changes: each counter, then the changes in the order in which they run. */

#include "fm-statement.h"

#include "fm-say-rule.h"

static const char *
say_count (const FmStatement *self, const FmCounter *counter, gint64 value)
{
  return fm_wording_amount (self->wording, (FmDecimal){ value, 0 }, counter->unit);
}

static const char *
say_range (const FmStatement *self, const FmCounter *counter)
{
  return SAY (self, "no %s may take it below 0 or above %s", fm_wording_crossing (self->wording),
              say_count (self, counter, counter->max));
}

static void
state_shared (const FmStatement *self, guint index)
{
  const FmCounter *counter = &self->puzzle->counters[index];
  const char *name = fm_wording_counter (self->wording, index);

  if (self->has_own_start)
    STATE (self, "the %s starts at %s, and %s", name, say_count (self, counter, counter->start),
           say_range (self, counter));
  else
    STATE (self, "as for the %s, %s", name, say_range (self, counter));
}

/* Whether the changes themselves will say who can have the counter. */
static gboolean
is_told_by_changes (const FmStatement *self, guint index)
{
  for (guint i = 0; i < self->puzzle->n_changes; i++)
    if (self->puzzle->changes[i].counter == index && self->puzzle->changes[i].who.n_terms > 0)
      return FALSE;
  return !fm_wording_holders (self->wording, index).is_everyone;
}

static void
state_flag (const FmStatement *self, guint index, FmActorSet holders)
{
  const FmWording *wording = self->wording;
  const FmActorSet marked = fm_actor_set_intersect (
      holders, fm_statement_select (self, fm_statement_get_value,
                                    self->puzzle->counters[index].property, 1));
  const gboolean is_told = is_told_by_changes (self, index);

  if (!is_told && !fm_statement_is_everyone (self, holders))
    STATE (self, "only %s can %s", fm_statement_name (self, holders),
           fm_wording_condition (wording, index));
  if (!self->has_own_start)
    return;
  if (fm_actor_set_is_empty (marked))
    STATE (self, "at first %s %s",
           is_told ? SAY (self, "no %s", fm_wording_holders (wording, index).one) : "nobody",
           fm_wording_has_condition (wording, index, TRUE, FM_AGREES_AS_ONE));
  else
    STATE (
        self, "at first %s%s %s", fm_statement_is_everyone (self, marked) ? "" : "just ",
        fm_statement_name (self, marked),
        fm_wording_has_condition (wording, index, TRUE, fm_wording_actors_agree (wording, marked)));
}

static const char *
say_starts (const FmStatement *self, const FmCounter *counter, FmActorSet holders)
{
  GPtrArray *starts = fm_phrases_new_list (self->phrases);
  FmActorSet alike;

  for (gint64 value; fm_statement_pop_alike (self, &holders, fm_statement_get_value,
                                             counter->property, &alike, &value);)
    {
      const char *who = fm_wording_actors (
          OBJECT (self->wording), fm_actor_set_intersect (alike, counter->holders), fm_wording_the);

      if (fm_actor_set_is_empty (holders))
        fm_phrases_add (starts, SAY (self, starts->len > 0 ? "%s for the rest" : "%s",
                                     say_count (self, counter, value)));
      else
        fm_phrases_add (starts, SAY (self, "%s for %s", say_count (self, counter, value), who));
    }
  return JOIN (self, starts);
}

static void
state_individual (const FmStatement *self, guint index)
{
  const FmCounter *counter = &self->puzzle->counters[index];
  const FmActorSet holders = fm_actor_set_intersect (counter->holders, self->cast);
  const char *name = fm_wording_counter (self->wording, index);

  if (fm_actor_set_is_empty (holders))
    STATE (self, "nobody can %s", fm_wording_condition (self->wording, index));
  else if (fm_wording_is_flag (self->wording, index))
    state_flag (self, index, holders);
  else
    STATE (self, "%s their own %s%s; %s",
           fm_statement_is_everyone (self, holders)
               ? "everyone has"
               : SAY (self, "%s each have", fm_statement_name (self, holders)),
           name,
           self->has_own_start
               ? SAY (self, ", which starts at %s", say_starts (self, counter, holders))
               : "",
           say_range (self, counter));
}

/* Whether what it does at one place can bear on what it does at another. */
static gboolean
depends_on_order (const FmPuzzle *puzzle, const FmCounterChange *change)
{
  const FmWhere where = change->where;
  const guint all = (1U << puzzle->n_places) - 1;
  const gboolean is_at_boat = puzzle->n_boats == 1 && where.without_boat == 0;

  return !is_at_boat && __builtin_popcount ((where.with_boat | where.without_boat) & all) > 1
         && (puzzle->counters[change->counter].is_shared || fm_expr_uses (change->value, FM_OP_AT)
             || fm_expr_uses (change->when, FM_OP_AT));
}

/* Of one @counter, or of all for FM_NO_COUNTER. */
static void
state_changes (const FmStatement *self, guint counter)
{
  const FmPuzzle *puzzle = self->puzzle;
  GPtrArray *places = fm_phrases_new_list (self->phrases);
  gboolean needs_order = FALSE;
  guint n_told = 0;

  for (int aboard = TRUE; aboard >= FALSE && puzzle->n_changes > 0; aboard--)
    for (const FmCounterChange *change = puzzle->changes;
         change < puzzle->changes + puzzle->n_changes; change++)
      if ((counter == FM_NO_COUNTER || change->counter == counter)
          && (aboard ? change->where.aboard
                     : (change->where.with_boat | change->where.without_boat) != 0))
        {
          STATE (self, "%s%s", n_told++ > 0 ? "then, " : "",
                 fm_say_change_at (self->wording, change, aboard));
          needs_order |= depends_on_order (puzzle, change);
        }
  for (guint i = 0; needs_order && i < puzzle->n_places; i++)
    fm_phrases_add (places, fm_wording_place (self->wording, i));
  if (needs_order)
    STATE (self, "each change is made for one place at a time, in this order: %s",
           JOIN (self, places));
}

void
fm_statement_add_counters (const FmStatement *self)
{
  if (self->puzzle->n_counters == 0)
    return;
  fm_statement_begin_paragraph (self);
  for (guint i = 0; i < self->puzzle->n_counters; i++)
    (self->puzzle->counters[i].is_shared ? state_shared : state_individual) (self, i);
  state_changes (self, FM_NO_COUNTER);
}

void
fm_statement_add_counter (const FmStatement *self, guint counter)
{
  (self->puzzle->counters[counter].is_shared ? state_shared : state_individual) (self, counter);
  state_changes (self, counter);
}
