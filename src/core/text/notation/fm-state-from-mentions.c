/* Counts say how many husbands and wives are at each place, but not who belongs to whom. So the
 * individuals are assigned to copies: first as the patterns say, then to as many copies as can be
 * together at one place, and then in the order of the places. The writer assigns in the same way
 * to see whether a state needs patterns. */

#include "fm-state-from-mentions.h"

#include "fm-cast.h"

typedef struct
{
  const FmPuzzle *puzzle;
  GArray *pool;       /* the mentions, counting down those that are still unassigned */
  GArray *runs;       /* of FmRun */
  GPtrArray *spreads; /* owns what the runs point to */
} Assignment;

static FmSpread *
new_spreads (Assignment *self, gsize n_spreads)
{
  FmSpread *spreads = g_new0 (FmSpread, n_spreads);

  g_ptr_array_add (self->spreads, spreads);
  return spreads;
}

static void
add_run (Assignment *self, guint group, guint64 n_copies, const FmSpread *spreads)
{
  const FmRun run = { .group = group, .n_copies = (guint) n_copies, .spreads = spreads };

  g_array_append_val (self->runs, run);
}

/* What is unsaid is as at the start. */
static void
set_memory (const FmPuzzle *puzzle, FmSpread *spread, const FmMention *mention)
{
  const FmActor *actor = &puzzle->actors[mention->actor];

  spread->trips = MAX (mention->trips, 0);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if ((actor->counters & FM_MARK_COUNTER (i)) != 0)
      spread->counters[i] = mention->counters != NULL ? mention->counters[i]
                                                      : actor->values[puzzle->counters[i].property];
}

static gboolean
offers (const FmMention *mention, const FmMember *member, guint place)
{
  return mention->actor == member->actor && mention->count > 0
         && (place == FM_ANY_PLACE || mention->place == place);
}

/* How many copies in a row are assigned alike for @member; 0 if too few are left. */
static guint64
count_alike (const Assignment *self, const FmMember *member, guint place)
{
  guint64 left = 0;

  for (guint i = 0; i < self->pool->len && left < member->size; i++)
    if (offers (fm_mentions_get (self->pool, i), member, place))
      {
        const guint64 count = fm_mentions_get (self->pool, i)->count;

        if (left == 0 && count >= member->size)
          return count / member->size;
        left += count;
      }
  return left >= member->size;
}

static void
take_member (Assignment *self, const FmMember *member, guint place, guint64 n_copies,
             FmSpread *spread)
{
  guint64 wanted = member->size;

  for (guint i = 0; wanted > 0; i++)
    {
      FmMention *mention = fm_mentions_get (self->pool, i);

      if (!offers (mention, member, place))
        continue;

      const guint64 taken = MIN (wanted, mention->count);
      spread->at[mention->place] += taken;
      set_memory (self->puzzle, spread, mention);
      mention->count -= taken * n_copies;
      wanted -= taken;
    }
}

static gboolean
assign_run (Assignment *self, guint group, guint place)
{
  const guint n_members = self->puzzle->groups[group].n_members;
  const FmMember *members = &self->puzzle->members[self->puzzle->groups[group].first_member];
  guint64 n_copies = G_MAXUINT64;

  for (guint i = 0; i < n_members && n_copies > 0; i++)
    {
      const guint64 n_alike = count_alike (self, &members[i], place);

      n_copies = MIN (n_copies, n_alike);
    }
  if (n_copies == 0)
    return FALSE;

  FmSpread *spreads = new_spreads (self, n_members);
  for (guint i = 0; i < n_members; i++)
    take_member (self, &members[i], place, n_copies, &spreads[i]);
  add_run (self, group, n_copies, spreads);
  return TRUE;
}

static gboolean
take_mention (Assignment *self, const FmMention *wanted, guint64 n_copies)
{
  for (guint i = 0; i < self->pool->len; i++)
    {
      FmMention *mention = fm_mentions_get (self->pool, i);

      if (mention->actor == wanted->actor && mention->place == wanted->place
          && fm_mention_compare_memory (mention, wanted) == 0
          && mention->count / wanted->count >= n_copies)
        {
          mention->count -= wanted->count * n_copies;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
assign_pattern (Assignment *self, guint group, const FmPattern *pattern)
{
  const FmGroup *whole = &self->puzzle->groups[group];
  FmSpread *spreads = new_spreads (self, whole->n_members);
  guint n_used = 0;

  for (guint i = 0; i < whole->n_members; i++)
    {
      const FmMember *member = &self->puzzle->members[whole->first_member + i];
      guint64 size = 0;

      for (guint j = 0; j < pattern->mentions->len; j++)
        {
          const FmMention *mention = fm_mentions_get (pattern->mentions, j);

          if (!offers (mention, member, FM_ANY_PLACE) || mention->first > 0
              || !take_mention (self, mention, pattern->n_copies))
            continue;
          spreads[i].at[mention->place] += mention->count;
          set_memory (self->puzzle, &spreads[i], mention);
          size += mention->count;
          n_used++;
        }
      if (size != member->size)
        return FALSE;
    }
  add_run (self, group, pattern->n_copies, spreads);
  return n_used == pattern->mentions->len;
}

static guint
find_group (const FmPuzzle *puzzle, const FmPattern *pattern)
{
  if (pattern->mentions->len == 0)
    return puzzle->n_groups;

  const guint member =
      fm_mention_find_member (puzzle, fm_mentions_get (pattern->mentions, 0)->actor);
  return member < puzzle->n_members ? puzzle->members[member].group : puzzle->n_groups;
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return (int) ((const FmRun *) a)->group - (int) ((const FmRun *) b)->group;
}

static gboolean
assign_interchangeable (Assignment *self, const GArray *patterns, GError **error)
{
  for (guint i = 0; patterns != NULL && i < patterns->len; i++)
    {
      const FmPattern *pattern = &g_array_index (patterns, FmPattern, i);
      const guint group = find_group (self->puzzle, pattern);

      if (group == self->puzzle->n_groups || !assign_pattern (self, group, pattern))
        return FM_REFUSE (
            error, "each [...] must place one whole party, where the counts have room for it");
    }

  for (guint group = 0; group < self->puzzle->n_groups; group++)
    for (guint place = 0; place <= self->puzzle->n_places;)
      if (!assign_run (self, group, place < self->puzzle->n_places ? place : FM_ANY_PLACE))
        place++;
  g_array_sort (self->runs, compare_groups);
  return TRUE;
}

static gboolean
is_placed (const FmSpread *spread)
{
  return memcmp (spread, &(FmSpread){ 0 }, sizeof *spread) != 0;
}

/* @slots has, for each group, the spreads of all its copies. */
static FmSpread *
get_slot (const FmPuzzle *puzzle, FmSpread **slots, guint member, guint copy)
{
  const guint group = puzzle->members[member].group;
  const FmGroup *whole = &puzzle->groups[group];

  return &slots[group][(gsize) copy * whole->n_members + member - whole->first_member];
}

static void
place_slot (const FmPuzzle *puzzle, FmSpread *slot, const FmMention *mention)
{
  slot->at[mention->place] = 1;
  set_memory (puzzle, slot, mention);
}

static gboolean
place_numbered (const FmPuzzle *puzzle, FmSpread **slots, const FmMention *mention, GError **error)
{
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (FmSeat));

  if (!fm_mention_list_seats (mention, puzzle, seats, error))
    return FALSE;
  for (guint i = 0; i < seats->len; i++)
    {
      const FmSeat *seat = &g_array_index (seats, FmSeat, i);
      FmSpread *slot = get_slot (puzzle, slots, seat->member, seat->copy);

      if (is_placed (slot) || seat->count > 1)
        return FM_REFUSE (error, "%s#%u is there twice", puzzle->actors[mention->actor].name,
                          MAX (fm_mention_for_seat (puzzle, seat).first, 1));
      place_slot (puzzle, slot, mention);
    }
  return TRUE;
}

/* A plain count is clear only if it stands for all those whom no number has placed. */
static gboolean
place_rest (const FmPuzzle *puzzle, FmSpread **slots, const FmMention *mention, GError **error)
{
  guint64 n_placed = 0;

  for (guint member = fm_mention_find_member (puzzle, mention->actor);
       member < puzzle->n_members && puzzle->members[member].actor == mention->actor; member++)
    for (guint copy = 0; copy < puzzle->groups[puzzle->members[member].group].n_copies; copy++)
      if (!is_placed (get_slot (puzzle, slots, member, copy)))
        {
          place_slot (puzzle, get_slot (puzzle, slots, member, copy), mention);
          n_placed++;
        }

  return n_placed == mention->count
         || FM_REFUSE (error, "the %s are told apart, so say which are where, as in %s#1",
                       puzzle->actors[mention->actor].plural,
                       puzzle->actors[mention->actor].symbol);
}

static gboolean
assign_distinct (Assignment *self, GError **error)
{
  const FmPuzzle *puzzle = self->puzzle;
  FmSpread *slots[FM_MAX_ACTORS];

  for (guint i = 0; i < puzzle->n_groups; i++)
    {
      const FmGroup *group = &puzzle->groups[i];

      slots[i] = new_spreads (self, (gsize) group->n_copies * group->n_members);
      for (guint copy = 0; copy < group->n_copies; copy++)
        add_run (self, i, 1, &slots[i][(gsize) copy * group->n_members]);
    }
  for (guint i = 0; i < self->pool->len; i++)
    if (fm_mentions_get (self->pool, i)->first > 0
        && !place_numbered (puzzle, slots, fm_mentions_get (self->pool, i), error))
      return FALSE;
  for (guint i = 0; i < self->pool->len; i++)
    if (fm_mentions_get (self->pool, i)->first == 0
        && !place_rest (puzzle, slots, fm_mentions_get (self->pool, i), error))
      return FALSE;
  return TRUE;
}

static gboolean
check_totals (const FmPuzzle *puzzle, const GArray *mentions, GError **error)
{
  guint64 totals[FM_MAX_ACTORS] = { 0 };

  for (guint i = 0; i < mentions->len; i++)
    totals[fm_mentions_get (mentions, i)->actor] +=
        fm_mention_get_size (fm_mentions_get (mentions, i));

  for (guint i = 0; i < puzzle->n_actors; i++)
    if (totals[i] != fm_cast_count (puzzle, i))
      return FM_REFUSE (error,
                        "it places %" G_GUINT64_FORMAT " of %s (%s), but the puzzle has "
                        "%" G_GUINT64_FORMAT,
                        totals[i], puzzle->actors[i].symbol, puzzle->actors[i].name,
                        fm_cast_count (puzzle, i));
  return TRUE;
}

FmState *
fm_state_from_mentions (const FmState *fields, const GArray *mentions, const GArray *patterns,
                        GError **error)
{
  g_autoptr (GArray) pool = g_array_append_vals (fm_mentions_new (), mentions->data, mentions->len);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (FmRun));
  g_autoptr (GPtrArray) spreads = g_ptr_array_new_with_free_func (g_free);
  Assignment assignment = { fields->puzzle, pool, runs, spreads };
  FmState whole = *fields;

  if (!check_totals (assignment.puzzle, mentions, error)
      || !(assignment.puzzle->distinct ? assign_distinct (&assignment, error)
                                       : assign_interchangeable (&assignment, patterns, error)))
    return NULL;

  whole.runs = (const FmRun *) runs->data;
  whole.n_runs = runs->len;
  g_autoptr (FmState) state = fm_state_new (&whole);
  return fm_state_to_canonical (state);
}
