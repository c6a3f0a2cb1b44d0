#include "fm-mention.h"

#include "fm-cast.h"

GArray *
fm_mentions_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (FmMention));
}

FmMention
fm_mention_for_seat (const FmPuzzle *puzzle, const FmSeat *seat)
{
  const FmMember *member = &puzzle->members[seat->member];
  const gboolean has_copies = puzzle->groups[member->group].n_copies > 1;
  const guint number = has_copies ? seat->copy + 1 : member->number;

  return (FmMention){
    .actor = member->actor,
    .count = seat->count,
    .first = number,
    .last = number,
    .part = has_copies ? member->number : 0,
    .trips = FM_TRIPS_UNSAID,
  };
}

guint64
fm_mention_get_size (const FmMention *self)
{
  return self->count * (self->last - self->first + 1);
}

guint64
fm_mentions_get_size (const GArray *self)
{
  guint64 size = 0;

  for (guint i = 0; i < self->len; i++)
    size += fm_mention_get_size (fm_mentions_get (self, i));
  return size;
}

static GArray *
list_crew (const FmPuzzle *puzzle, const FmMove *move, gboolean numbered, FmSeat left_out)
{
  GArray *self = fm_mentions_new ();

  for (const FmSeat *seat = move->seats; seat < move->seats + move->n_seats; seat++)
    {
      FmMention mention = fm_mention_for_seat (puzzle, seat);

      if (seat->member == left_out.member && seat->copy == left_out.copy)
        mention.count -= left_out.count;
      if (!numbered)
        mention.first = mention.last = mention.part = 0;
      g_array_append_val (self, mention);
    }
  fm_mentions_tidy (self);
  return self;
}

GArray *
fm_mentions_new_for_move (const FmPuzzle *puzzle, const FmMove *move, gboolean numbered)
{
  return list_crew (puzzle, move, numbered, (FmSeat){ 0 });
}

GArray *
fm_mentions_new_for_passengers (const FmPuzzle *puzzle, const FmMove *move, gboolean numbered)
{
  return list_crew (puzzle, move, numbered, move->pilot);
}

gboolean
fm_mention_needs_pilot (const FmPuzzle *puzzle, const FmMove *move)
{
  guint64 n_others = 0;

  if (move->pilot.count == 0)
    return FALSE;
  for (const FmSeat *seat = move->seats; seat < move->seats + move->n_seats; seat++)
    n_others += fm_cast_get_actor (puzzle, seat->member)->rows ? seat->count : 0;
  return n_others > (fm_cast_get_actor (puzzle, move->pilot.member)->rows ? 1 : 0);
}

static void
tell_memory (FmMention *self, const FmActor *actor, const FmSpread *spread)
{
  if (actor->max_trips != FM_NO_LIMIT)
    self->trips = spread->trips;
  if (actor->counters != 0)
    self->counters = spread->counters;
}

static void
add_run (GArray *self, const FmPuzzle *puzzle, const FmRun *run, gboolean with_memory)
{
  const FmGroup *group = &puzzle->groups[run->group];

  for (guint i = 0; i < group->n_members; i++)
    for (guint place = 0; place < puzzle->n_places; place++)
      {
        const FmSeat seat = { group->first_member + i, run->first_copy, run->spreads[i].at[place] };

        if (seat.count == 0)
          continue;

        FmMention mention = fm_mention_for_seat (puzzle, &seat);
        if (!puzzle->distinct)
          {
            mention.first = mention.last = 0;
            mention.count *= run->n_copies;
          }
        if (with_memory)
          tell_memory (&mention, &puzzle->actors[mention.actor], &run->spreads[i]);
        mention.place = place;
        for (guint copy = 0; copy < (puzzle->distinct ? run->n_copies : 1); copy++)
          {
            g_array_append_val (self, mention);
            mention.last = ++mention.first;
          }
      }
}

GArray *
fm_mentions_new_for_state (const FmState *state, gboolean with_memory)
{
  GArray *self = fm_mentions_new ();

  for (guint i = 0; i < state->n_runs; i++)
    add_run (self, state->puzzle, &state->runs[i], with_memory);
  fm_mentions_tidy (self);
  return self;
}

void
fm_mentions_add_copy (GArray *self, const FmPuzzle *puzzle, const FmRun *run)
{
  add_run (self, puzzle, &(FmRun){ run->group, run->first_copy, 1, run->spreads }, TRUE);
}

int
fm_mention_compare_memory (const FmMention *a, const FmMention *b)
{
  if (a->trips != b->trips)
    return a->trips < b->trips ? -1 : 1;
  if (a->counters == NULL || b->counters == NULL)
    return (a->counters != NULL) - (b->counters != NULL);
  for (guint i = 0; i < FM_MAX_COUNTERS; i++)
    if (a->counters[i] != b->counters[i])
      return a->counters[i] < b->counters[i] ? -1 : 1;
  return 0;
}

static int
compare_mentions (gconstpointer left, gconstpointer right)
{
  const FmMention *a = left;
  const FmMention *b = right;
  const gint64 differences[] = {
    (gint64) a->place - b->place,
    (gint64) a->actor - b->actor,
    (gint64) a->first - b->first,
    (gint64) a->part - b->part,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (differences); i++)
    if (differences[i] != 0)
      return differences[i] < 0 ? -1 : 1;
  return fm_mention_compare_memory (a, b);
}

static gboolean
absorb (FmMention *self, const FmMention *next)
{
  if (self->place != next->place || self->actor != next->actor
      || fm_mention_compare_memory (self, next) != 0 || self->part > 0 || next->part > 0)
    return FALSE;

  if (next->first == 0)
    self->count += next->count;
  else if (self->first > 0 && self->last + 1 == next->first && self->count == next->count)
    self->last = next->last;
  else
    return FALSE;
  return TRUE;
}

void
fm_mentions_tidy (GArray *self)
{
  guint kept = 0;

  g_array_sort (self, compare_mentions);
  for (guint i = 0; i < self->len; i++)
    {
      const FmMention mention = *fm_mentions_get (self, i);

      if (mention.count > 0 && (kept == 0 || !absorb (fm_mentions_get (self, kept - 1), &mention)))
        *fm_mentions_get (self, kept++) = mention;
    }
  g_array_set_size (self, kept);
}

guint
fm_mention_find_member (const FmPuzzle *puzzle, guint actor)
{
  guint member = 0;

  while (member < puzzle->n_members && puzzle->members[member].actor != actor)
    member++;
  return member;
}

gboolean
fm_mention_hides_partners (const FmPuzzle *puzzle, guint group)
{
  return !puzzle->distinct && puzzle->groups[group].n_copies > 1
         && puzzle->groups[group].party != FM_NO_PARTY;
}

gboolean
fm_mention_takes_number (const FmPuzzle *puzzle, guint actor)
{
  const guint member = fm_mention_find_member (puzzle, actor);

  return member < puzzle->n_members
         && fm_mention_for_seat (puzzle, &(FmSeat){ member, 0, 1 }).first > 0;
}

void
fm_seats_add (GArray *seats, guint member, guint copy, guint count)
{
  const FmSeat seat = { member, copy, count };

  g_array_append_val (seats, seat);
}

static gboolean
check_numbers (const FmMention *self, const FmPuzzle *puzzle, const FmMember *member,
               GError **error)
{
  const FmActor *actor = &puzzle->actors[self->actor];
  const guint n_copies = puzzle->groups[member->group].n_copies;
  const guint n_parts = member->number > 0 ? actor->count : 0;
  const gboolean needs_part = n_copies > 1 && n_parts > 0;

  if (self->last > (n_copies > 1 ? n_copies : MAX (n_parts, 1)))
    return FM_REFUSE (error, "there is no %s#%u", actor->name, self->last);
  if (self->part > (needs_part ? n_parts : 0))
    return FM_REFUSE (error, "there is no %s#%u.%u", actor->name, self->last, self->part);
  if (needs_part && self->part == 0 && self->count != n_parts)
    return FM_REFUSE (error, "%s#%u could be %s#%u.1 or %s#%u.2; say which", actor->name,
                      self->first, actor->name, self->first, actor->name, self->first);
  return TRUE;
}

gboolean
fm_mention_list_seats (const FmMention *self, const FmPuzzle *puzzle, GArray *seats, GError **error)
{
  const FmActor *actor = &puzzle->actors[self->actor];
  const guint first = fm_mention_find_member (puzzle, self->actor);

  if (!fm_mention_takes_number (puzzle, self->actor) && fm_cast_count (puzzle, self->actor) != 1)
    return FM_REFUSE (error, "the %s are not told apart, so they have no numbers", actor->plural);

  const FmMember *member = &puzzle->members[first];
  if (!check_numbers (self, puzzle, member, error))
    return FALSE;

  const guint count = (guint) MIN (self->count, FM_MAX_SEAT);
  for (guint number = self->first; number <= self->last; number++)
    if (puzzle->groups[member->group].n_copies == 1)
      fm_seats_add (seats, first + number - 1, 0, count);
    else if (member->number == 0 || self->part > 0)
      fm_seats_add (seats, first + MAX (self->part, 1) - 1, number - 1, count);
    else
      for (guint part = 0; part < actor->count; part++)
        fm_seats_add (seats, first + part, number - 1, 1);
  return TRUE;
}
