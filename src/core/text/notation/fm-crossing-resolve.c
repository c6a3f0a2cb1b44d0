/* Finds the individuals that a crossing means. Numbered ones are plain. A bare count is plain if it
 * takes all of an actor who are at the boat. If it takes only some, every choice must come to the
 * same thing: the copies to choose from are placed alike, the count cannot be shared out among
 * them in two ways, and no other choice is made among those same copies. */

#include "fm-crossing.h"

#include "fm-wording.h"

/* Far more than a crew can be told from, and a bound on what a line can make us allocate. */
#define MAX_SEATS 4000000

typedef struct
{
  const FmState *state;
  const FmPuzzle *puzzle;
  guint place; /* of the boat */
  GArray *seats;
  FmActorSet numbered; /* the groups that the crossing names copies of */
  FmActorSet picked;   /* those that it leaves a choice in */
  GPtrArray *choices;  /* an FmRun for each kind of copy that has been chosen among */
} Resolver;

static guint
get_group (const FmPuzzle *puzzle, guint actor)
{
  return puzzle->members[fm_mention_find_member (puzzle, actor)].group;
}

static gboolean
are_alike (const FmPuzzle *puzzle, const FmRun *a, const FmRun *b)
{
  return a->group == b->group
         && memcmp (a->spreads, b->spreads, puzzle->groups[a->group].n_members * sizeof (FmSpread))
                == 0;
}

static guint
count_at_boat (const Resolver *self, const FmRun *run, guint member)
{
  if (run->group != self->puzzle->members[member].group)
    return 0;
  return run->spreads[member - self->puzzle->groups[run->group].first_member].at[self->place];
}

static gboolean
is_only_choice (Resolver *self, guint member, guint64 wanted)
{
  const FmRun *kind = NULL;
  guint64 n_copies = 0;

  for (guint i = 0; i < self->state->n_runs; i++)
    {
      const FmRun *run = &self->state->runs[i];

      if (count_at_boat (self, run, member) == 0)
        continue;
      if (kind != NULL && !are_alike (self->puzzle, kind, run))
        return FALSE;
      kind = kind != NULL ? kind : run;
      n_copies += run->n_copies;
    }
  if (kind == NULL || n_copies == 1)
    return TRUE;

  const guint each = count_at_boat (self, kind, member);
  if (g_ptr_array_find (self->choices, kind, NULL)
      || (each > 1 && wanted > 1 && wanted < n_copies * each - 1))
    return FALSE;
  g_ptr_array_add (self->choices, (gpointer) kind);
  fm_actor_set_add (&self->picked, kind->group);
  return TRUE;
}

/* Seats the first @wanted of @member at the boat, and returns how many are missing. */
static guint64
seat_first (Resolver *self, guint member, guint64 wanted)
{
  for (guint i = 0; i < self->state->n_runs; i++)
    {
      const FmRun *run = &self->state->runs[i];
      const guint each = count_at_boat (self, run, member);

      for (guint copy = 0; each > 0 && copy < run->n_copies && wanted > 0; copy++)
        {
          fm_seats_add (self->seats, member, run->first_copy + copy, MIN (each, wanted));
          wanted -= MIN (each, wanted);
        }
    }
  return wanted;
}

static gboolean
check_choice (Resolver *self, const FmMention *mention, GError **error)
{
  const guint member = fm_mention_find_member (self->puzzle, mention->actor);
  const gboolean is_mixed =
      fm_actor_set_has (self->numbered, get_group (self->puzzle, mention->actor));

  if (!fm_mention_takes_number (self->puzzle, mention->actor))
    return TRUE;
  if (!is_mixed && mention->count >= fm_state_count (self->state, mention->actor, self->place))
    return TRUE;
  if (!is_mixed && !self->puzzle->distinct && is_only_choice (self, member, mention->count))
    return TRUE;

  g_auto (FmWording) wording = fm_wording_begin (self->puzzle);
  const FmNoun noun = fm_wording_actor (&wording, mention->actor);
  return FM_REFUSE (error, "it matters which %s %s; use numbers throughout, as in %s#1",
                    mention->count == 1 ? noun.one : noun.many,
                    VERB (&wording, "go", mention->count != 1), noun.one);
}

static gboolean
seat_counted (Resolver *self, const FmMention *mention, GError **error)
{
  const guint first = fm_mention_find_member (self->puzzle, mention->actor);
  guint64 wanted = mention->count;

  if (first == self->puzzle->n_members)
    return FM_REFUSE (error, "this puzzle has no %s", self->puzzle->actors[mention->actor].plural);
  if (!check_choice (self, mention, error))
    return FALSE;

  for (guint member = first;
       member < self->puzzle->n_members && self->puzzle->members[member].actor == mention->actor;
       member++)
    wanted = seat_first (self, member, wanted);
  /* Those who are not there take a seat too, for the judge to find. */
  fm_seats_add (self->seats, first, 0, MIN (wanted, FM_MAX_SEAT));
  return TRUE;
}

static gboolean
seat_numbered (Resolver *self, const FmMention *mention, FmActorSet picked, GError **error)
{
  if (!fm_mention_list_seats (mention, self->puzzle, self->seats, error))
    return FALSE;
  if (self->seats->len > MAX_SEATS)
    return FM_REFUSE (error, "it names more than %d individuals", MAX_SEATS);
  if (fm_actor_set_has (picked, get_group (self->puzzle, mention->actor)))
    return FM_REFUSE (error,
                      "it is unclear who %s#%u is, since an earlier crossing gave no numbers",
                      self->puzzle->actors[mention->actor].name, mention->first);
  fm_actor_set_add (&self->numbered, get_group (self->puzzle, mention->actor));
  return TRUE;
}

static gboolean
is_whole_at_boat (const Resolver *self, const FmRun *run, guint party)
{
  const FmGroup *group = &self->puzzle->groups[run->group];

  for (guint i = group->first_member; i < group->first_member + group->n_members; i++)
    if (count_at_boat (self, run, i) < self->puzzle->members[i].size)
      return FALSE;
  return group->party == party;
}

static gboolean
seat_parties (Resolver *self, guint party, guint64 wanted, GError **error)
{
  g_auto (FmWording) wording = fm_wording_begin (self->puzzle);
  const char *name = fm_wording_kind (&wording, self->puzzle->parties[party].name, 0).one;
  const FmRun *kind = NULL;
  gboolean all_alike = !self->puzzle->distinct;
  guint64 found = 0;

  for (guint i = 0; i < self->state->n_runs; i++)
    {
      const FmRun *run = &self->state->runs[i];
      const FmGroup *group = &self->puzzle->groups[run->group];

      if (!is_whole_at_boat (self, run, party))
        continue;
      kind = kind != NULL ? kind : run;
      all_alike &= are_alike (self->puzzle, kind, run);
      for (guint copy = 0; copy < run->n_copies && found + copy < wanted; copy++)
        for (guint m = group->first_member; m < group->first_member + group->n_members; m++)
          fm_seats_add (self->seats, m, run->first_copy + copy, self->puzzle->members[m].size);
      found += run->n_copies;
    }

  if (kind == NULL || found < wanted)
    return FM_REFUSE (error, "not enough of a whole %s are at %s; name those who go", name,
                      fm_wording_boat (&wording));
  if (fm_actor_set_has (self->numbered, kind->group) || (found > wanted && !all_alike))
    return FM_REFUSE (error, "it matters which %s goes; use numbers throughout, as in %s#1", name,
                      name);
  if (found > wanted)
    fm_actor_set_add (&self->picked, kind->group);
  fm_actor_set_add (&self->numbered, kind->group);
  return TRUE;
}

static gboolean
seat_crew (Resolver *self, const FmCrossing *crossing, GError **error)
{
  const FmActorSet picked = self->picked;

  for (guint i = 0; i < crossing->crew->len; i++)
    if (fm_mentions_get (crossing->crew, i)->first > 0
        && !seat_numbered (self, fm_mentions_get (crossing->crew, i), picked, error))
      return FALSE;
  if (crossing->n_copies > 0 && !seat_parties (self, crossing->party, crossing->n_copies, error))
    return FALSE;
  for (guint i = 0; i < crossing->crew->len; i++)
    if (fm_mentions_get (crossing->crew, i)->first == 0
        && !seat_counted (self, fm_mentions_get (crossing->crew, i), error))
      return FALSE;
  return TRUE;
}

/* An end that @self may well mean, in the writer's manner: "to the island", "west <". */
static const char *
suggest_end (const FmCrossing *self, const FmWording *wording, guint start, guint candidates)
{
  const int home = (int) wording->puzzle->boats[0].start;
  int end = g_bit_nth_msf (candidates, -1);

  for (int place = end; self->is_return && place >= 0; place = g_bit_nth_msf (candidates, place))
    if (ABS (place - home) < ABS (end - home))
      end = place;
  if (!self->in_symbols)
    return SAY (wording, "to %s", fm_wording_place (wording, (guint) end));
  return SAY (wording, (guint) end < start ? "%s <" : "> %s", wording->puzzle->places[end]);
}

static gboolean
fail_on_places (const FmCrossing *self, const FmPuzzle *puzzle, guint start, guint candidates,
                GError **error)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  GPtrArray *places = fm_phrases_new_list (wording.phrases);

  for (guint place = 0; place < puzzle->n_places; place++)
    if ((candidates >> place & 1) != 0)
      fm_phrases_add (places, fm_wording_place (&wording, place));
  return FM_REFUSE (error, "it could end at %s; say which, as in “%s”",
                    fm_phrases_join (wording.phrases, places, "or"),
                    suggest_end (self, &wording, start, candidates));
}

/* A crossing that cannot start at the boat's place is given another, for the judge to find. */
static gboolean
find_ends (const FmCrossing *self, const FmState *state, guint boat, guint *from, guint *to,
           GError **error)
{
  const FmPuzzle *puzzle = state->puzzle;
  const guint start = self->from != FM_ANY_PLACE ? self->from : state->boats[boat];
  const guint earlier = (1U << start) - 1;
  const guint later = ((1U << puzzle->n_places) - 1) & ~(earlier | 1U << start);
  guint ahead = (self->direction >= 0 ? later : 0) | (self->direction <= 0 ? earlier : 0);

  if (self->may_be_origin && self->to == start)
    return FM_REFUSE (error, "the %s is at “%s” already; say whether it goes to or from there",
                      puzzle->boats[boat].name, puzzle->places[start]);
  if (self->to != FM_ANY_PLACE)
    ahead = (earlier | later) & 1U << self->to;
  if (ahead == 0)
    {
      if (self->from != FM_ANY_PLACE)
        return FM_REFUSE (error, "it leads nowhere from %s", puzzle->places[start]);
      *from = start > 0 ? start - 1 : 1;
      *to = start;
      return TRUE;
    }

  const guint routed = ahead & puzzle->routes[start];
  if ((routed & (routed - 1)) != 0)
    return fail_on_places (self, puzzle, start, routed, error);
  *from = start;
  *to = (guint) g_bit_nth_lsf (routed != 0 ? routed : ahead, -1);
  return TRUE;
}

FmMove *
fm_crossing_resolve_crew (const FmCrossing *self, const FmState *state, guint boat,
                          FmActorSet *picked, GError **error)
{
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (FmSeat));
  g_autoptr (GPtrArray) choices = g_ptr_array_new ();
  Resolver resolver = { state, state->puzzle, state->boats[boat], seats, .choices = choices };
  guint from = 0;
  guint to = 0;

  resolver.picked = *picked;
  if (!find_ends (self, state, boat, &from, &to, error) || !seat_crew (&resolver, self, error))
    return NULL;
  *picked = resolver.picked;
  return fm_move_new_full (state->puzzle, &(FmMove){ boat, from, to, seats->len,
                                                     .seats = (const FmSeat *) seats->data });
}
