#include "fm-census.h"

void
fm_census_clear (FmCensus *self)
{
  g_clear_pointer (&self->own_runs, g_free);
  g_clear_pointer (&self->own_spreads, g_free);
}

void
fm_census_begin (FmCensus *self, gsize n_spreads)
{
  if (n_spreads >= self->room)
    {
      self->room = n_spreads + 1;
      self->own_runs = g_renew (FmRun, self->own_runs, self->room);
      self->own_spreads = g_renew (FmSpread, self->own_spreads, self->room);
    }
  self->runs = self->own_runs;
  self->n_runs = self->n_spreads = 0;
  self->pilot = NULL;
}

FmSpread *
fm_census_add_run (FmCensus *self, FmRun run)
{
  const guint width = self->puzzle->groups[run.group].n_members;
  FmSpread *spreads = &self->own_spreads[self->n_spreads];

  if (run.n_copies == 0)
    return NULL;
  run.spreads = memcpy (spreads, run.spreads, width * sizeof (FmSpread));
  self->own_runs[self->n_runs++] = run;
  self->n_spreads += width;
  return spreads;
}

guint
fm_census_get_boats (const FmCensus *self, guint place)
{
  guint boats = 0;

  for (guint i = 0; i < self->puzzle->n_boats; i++)
    if (place == FM_EVERYWHERE || self->boats[i] == place)
      boats |= 1U << i;
  return boats;
}

static gboolean
has_counter_mark (const FmSpread *spread, FmMarkSet marks)
{
  for (marks &= ~FM_MARK_PILOT; marks != 0; marks &= marks - 1)
    if (spread->counters[__builtin_ctz (marks)] > 0)
      return TRUE;
  return FALSE;
}

/* How many of one copy's @member are in focus, and among the @actors or marked. */
static inline guint
count_selected (const FmCensus *self, const FmFocus *focus, const FmMember *member,
                const FmSpread *spread, FmActorSet actors, FmMarkSet marks)
{
  const guint there = focus->place == FM_EVERYWHERE ? member->size : spread->at[focus->place];

  if (there == 0)
    return 0;

  const guint pilots = spread == self->pilot && focus->place == FM_ABOARD;
  if (fm_actor_set_has (actors, member->actor) || has_counter_mark (spread, marks))
    return focus->is_pilot_only ? pilots : there;
  return (marks & FM_MARK_PILOT) != 0 ? pilots : 0;
}

static gint64
get_value (const FmPuzzle *puzzle, guint property, guint actor, const FmSpread *spread)
{
  const guint counter = puzzle->properties[property].counter;

  return counter != FM_NO_COUNTER ? spread->counters[counter]
                                  : puzzle->actors[actor].values[property];
}

typedef struct
{
  gint64 heads;
  gint64 value;
} Total;

static void
add_to_total (Total *total, FmOp op, gint64 heads, gint64 value)
{
  if (op == FM_OP_SUM)
    total->value += heads * value;
  else if (total->heads == 0 || (op == FM_OP_MAX ? value > total->value : value < total->value))
    total->value = value;
  total->heads += heads;
}

gint64
fm_census_evaluate (const FmCensus *self, const FmFocus *focus, const FmExpr *term)
{
  const FmPuzzle *puzzle = self->puzzle;
  const gboolean is_own = term->op == FM_OP_OWN;
  const gboolean is_count = is_own || term->op == FM_OP_HEADS;
  const FmRun *runs = is_own ? focus->copy : self->runs;
  const guint n_runs = is_own ? runs != NULL : self->n_runs;
  Total total = { 0 };

  for (guint r = 0; r < n_runs; r++)
    {
      const FmGroup *group = &puzzle->groups[runs[r].group];
      const gint64 n_copies = is_own ? 1 : runs[r].n_copies;

      for (guint i = 0; i < group->n_members; i++)
        {
          const FmMember *member = &puzzle->members[group->first_member + i];
          const FmSpread *spread = &runs[r].spreads[i];
          const gint64 heads =
              n_copies * count_selected (self, focus, member, spread, term->set, term->marks);

          if (is_count)
            total.value += heads;
          else if (heads > 0)
            add_to_total (&total, term->op, heads,
                          get_value (puzzle, (guint) term->value, member->actor, spread));
        }
    }
  return total.value;
}

void
fm_census_land (FmCensus *self, guint place)
{
  for (FmSpread *spread = self->own_spreads; spread < self->own_spreads + self->n_spreads; spread++)
    {
      spread->at[place] += spread->at[FM_ABOARD];
      spread->at[FM_ABOARD] = 0;
    }
  for (guint i = 0; i < self->puzzle->n_boats; i++)
    if (self->boats[i] == FM_ABOARD)
      self->boats[i] = place;
  self->pilot = NULL;
}

/* Returns what the counter would have come to. */
static gint64
write_counter (const FmCensus *self, const FmCounterChange *change, gint64 value, guint32 *counters)
{
  const gint64 most = self->puzzle->counters[change->counter].max;

  if (change->is_relative)
    value = MIN (value, G_MAXINT64 - most) + counters[change->counter];
  counters[change->counter] = (guint32) CLAMP (value, 0, most);
  return value;
}

static gboolean
change_individuals (FmCensus *self, const FmCounterChange *change, guint place, gint64 value,
                    FmOverrun *overrun)
{
  const FmPuzzle *puzzle = self->puzzle;
  FmActorSet actors = change->who.n_terms == 0 ? FM_EVERYONE : (FmActorSet){ 0 };
  FmMarkSet marks = 0;
  FmSpread *spread = self->own_spreads;
  gboolean fits = TRUE;

  for (guint i = 0; i < change->who.n_terms; i++)
    {
      actors = fm_actor_set_union (actors, change->who.terms[i].actors);
      marks |= change->who.terms[i].marks;
    }
  for (const FmRun *run = self->runs; run < self->runs + self->n_runs; run++)
    for (guint i = 0; i < puzzle->groups[run->group].n_members; i++, spread++)
      {
        const guint index = puzzle->groups[run->group].first_member + i;
        const FmMember *member = &puzzle->members[index];

        if (!fm_actor_set_has (puzzle->counters[change->counter].holders, member->actor)
            || count_selected (self, &(FmFocus){ .place = place }, member, spread, actors, marks)
                   == 0)
          continue;

        const gint64 wanted = write_counter (self, change, value, spread->counters);
        if (fits && wanted != spread->counters[change->counter])
          {
            *overrun = (FmOverrun){ wanted, index, run->first_copy };
            fits = FALSE;
          }
      }
  return fits;
}

gboolean
fm_census_change (FmCensus *self, const FmCounterChange *change, guint place, gint64 value,
                  FmOverrun *overrun)
{
  if (!self->puzzle->counters[change->counter].is_shared)
    return change_individuals (self, change, place, value, overrun);
  *overrun = (FmOverrun){ .value = write_counter (self, change, value, self->counters) };
  return overrun->value == self->counters[change->counter];
}
