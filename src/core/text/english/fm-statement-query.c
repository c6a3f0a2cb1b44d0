/* A start or an end that replaces the puzzle's own. All that a search compares in such a state is
 * said: who is where, who belongs to whom, and each part of its memory that counts. */

#include "fm-statement.h"

#include "fm-say-rule.h"
#include "fm-sentences.h"

/* "has made two crossings and is numb"; NULL if @memory has nothing of theirs. */
static const char *
say_own_memory (const FmStatement *self, const FmMention *mention, FmMemory memory,
                FmAgreement agreement)
{
  GPtrArray *facts = fm_phrases_new_list (self->phrases);
  const gint64 trips = (memory & FM_MEMORY_TRIPS) != 0 ? mention->trips : FM_TRIPS_UNSAID;

  if (trips != FM_TRIPS_UNSAID)
    fm_phrases_add (facts, SAY (self, "%s made %s %s%s%s", VERB (self, "have", agreement),
                                trips > 0 ? fm_phrases_number (self->phrases, trips) : "no",
                                fm_wording_crossing (self->wording), fm_english_s (trips),
                                fm_mention_get_size (mention) > 1 && trips > 0 ? " each" : ""));
  fm_wording_add_counters (self->wording, mention, memory, agreement, facts);
  return facts->len > 0 ? JOIN (self, facts) : NULL;
}

/* "the guard", "1 star": of one copy of a party. */
static const char *
say_share (const FmStatement *self, const FmMention *mention)
{
  const FmNoun noun = fm_wording_actor (self->wording, mention->actor);

  if (mention->count < self->puzzle->actors[mention->actor].count)
    return fm_wording_count (self->wording, noun, mention->count);
  return SAY (self, "the %s", mention->count == 1 ? noun.one : noun.many);
}

/* "the guard and 1 star are on the west bank", or NULL if nobody of the @copy is at @place. */
static const char *
say_shares_at (const FmStatement *self, const GArray *copy, guint place)
{
  GPtrArray *shares = fm_phrases_new_list (self->phrases);
  guint64 count = 0;

  for (guint i = 0; i < copy->len; i++)
    if (fm_mentions_get (copy, i)->place == place)
      {
        fm_phrases_add (shares, say_share (self, fm_mentions_get (copy, i)));
        count += fm_mentions_get (copy, i)->count;
      }
  if (count == 0)
    return NULL;
  return SAY (self, "%s %s %s", JOIN (self, shares), VERB (self, "be", count > 1),
              fm_wording_at (self->wording, place));
}

/* NULL for copies that are whole and have no memory to tell of. */
static const char *
say_copies (const FmStatement *self, const FmRun *run, FmMemory memory)
{
  g_autoptr (GArray) copy = fm_mentions_new ();
  GPtrArray *clauses = fm_phrases_new_list (self->phrases);

  fm_mentions_add_copy (copy, self->puzzle, run);
  for (guint place = 0; place < self->puzzle->n_places; place++)
    {
      const char *clause = say_shares_at (self, copy, place);

      if (clause != NULL)
        fm_phrases_add (clauses, clause);
    }
  for (guint i = 0; i < copy->len; i++)
    {
      const char *own = say_own_memory (self, fm_mentions_get (copy, i), memory, FM_AGREES_AS_ONE);

      if (own != NULL)
        fm_phrases_add (clauses,
                        SAY (self, "%s %s", say_share (self, fm_mentions_get (copy, i)), own));
    }
  return clauses->len > 1 ? fm_phrases_join (self->phrases, clauses, "and") : NULL;
}

static void
state_party (const FmStatement *self, const FmState *canonical, guint group, FmMemory memory)
{
  const FmGroup *whole = &self->puzzle->groups[group];
  const FmNoun party =
      fm_wording_kind (self->wording, self->puzzle->parties[whole->party].name, whole->n_copies);
  const gboolean can_split =
      whole->n_members > 1 || self->puzzle->members[whole->first_member].size > 1;
  guint n_runs = 0;
  guint n_told = 0;

  for (const FmRun *run = canonical->runs; run < canonical->runs + canonical->n_runs; run++)
    {
      const char *copies = run->group == group ? say_copies (self, run, memory) : NULL;

      n_runs += run->group == group;
      if (copies != NULL)
        STATE (self, "in %s %s%s, %s", fm_phrases_number (self->phrases, run->n_copies),
               n_told++ > 0 ? "other " : "", run->n_copies == 1 ? party.one : party.many, copies);
    }
  if (can_split && n_runs > MAX (n_told, 1))
    STATE (self, "no %s%s is split", n_told > 0 ? "other " : "", party.one);
}

/* Members of interchangeable parties are passed over unless @of_all, for their copies tell it. */
static void
state_own_memory (const FmStatement *self, const FmState *state, FmMemory memory, gboolean of_all)
{
  g_autoptr (GArray) mentions = fm_mentions_new_for_state (state, TRUE);
  g_autoptr (GArray) one = g_array_set_size (fm_mentions_new (), 1);

  for (guint i = 0; i < mentions->len; i++)
    {
      const FmMention *mention = fm_mentions_get (mentions, i);
      const FmNoun noun = fm_wording_actor (self->wording, mention->actor);
      const guint member = fm_mention_find_member (self->puzzle, mention->actor);

      *fm_mentions_get (one, 0) = *mention;

      const char *own =
          say_own_memory (self, mention, memory, fm_wording_mentions_agree (self->wording, one));
      if (own != NULL
          && (of_all
              || !fm_mention_hides_partners (self->puzzle, self->puzzle->members[member].group)))
        STATE (self, "%s%s %s", fm_wording_mentions (self->wording, one, FALSE),
               noun.count > 1 && mention->first == 0
                   ? SAY (self, " %s", fm_wording_at (self->wording, mention->place))
                   : "",
               own);
    }
}

static void
state_shared_memory (const FmStatement *self, const FmState *state, FmMemory memory)
{
  const FmPuzzle *puzzle = self->puzzle;

  for (guint i = 0; i < puzzle->n_counters; i++)
    if (puzzle->counters[i].is_shared && (memory & FM_MEMORY_COUNTER (i)) != 0)
      STATE (self, "the %s is at %s", fm_wording_counter (self->wording, i),
             fm_wording_amount (self->wording, (FmDecimal){ state->counters[i], 0 },
                                puzzle->counters[i].unit));
  if (puzzle->deadline != FM_NO_LIMIT && (memory & FM_MEMORY_ELAPSED) != 0)
    STATE (self, "the clock stands at %s", fm_wording_time (self->wording, state->elapsed));
}

void
fm_statement_add_memory (const FmStatement *self, const FmState *state, FmMemory memory)
{
  state_own_memory (self, state, memory, TRUE);
  state_shared_memory (self, state, memory);
}

static void
state_previous (const FmStatement *self, const gint64 *values)
{
  const FmWording crew = fm_say_of_crew (self->wording);
  GPtrArray *clauses = fm_phrases_new_list (self->phrases);

  for (guint i = 0; values != NULL && i < self->puzzle->n_remembered; i++)
    fm_phrases_add (
        clauses, SAY (self, "%s was %s", fm_say_operand (&crew, self->puzzle->remembered[i], TRUE),
                      fm_wording_amount (
                          &crew, (FmDecimal){ values[i], self->puzzle->remembered[i]->decimals },
                          fm_say_get_unit (&crew, self->puzzle->remembered[i]))));
  if (values != NULL)
    STATE (self, "on the latest %s, %s", fm_wording_crossing (&crew), JOIN (self, clauses));
  else
    STATE (self, "no %s has been made yet", fm_wording_crossing (&crew));
}

static void
state_position (const FmStatement *self, const char *lead, FmState *state, FmMemory memory)
{
  g_autoptr (FmState) canonical = fm_state_to_canonical (state);
  g_autofree char *places = g_strdelimit (fm_say_state (state), "\n", ' ');

  fm_statement_begin_paragraph (self);
  g_string_append_printf (self->text, "%s %s", lead, places);
  for (guint group = 0; group < self->puzzle->n_groups; group++)
    if (fm_mention_hides_partners (self->puzzle, group))
      state_party (self, canonical, group, memory);
  state_own_memory (self, state, memory, FALSE);
  state_shared_memory (self, state, memory);
  if ((memory & FM_MEMORY_TURN) != 0 && self->puzzle->cycle > 1)
    STATE (self, "it is turn %u", state->turn);
  if ((memory & FM_MEMORY_PREVIOUS) != 0 && self->puzzle->n_remembered > 0)
    state_previous (self, state->previous);
}

/* Fresh trips, and having no crossing behind it, go without saying at a start. */
static FmMemory
get_telling_memory (const FmState *start)
{
  g_autoptr (GArray) mentions = fm_mentions_new_for_state (start, TRUE);
  FmMemory memory = FM_MEMORY_TURN | FM_MEMORY_COUNTERS | FM_MEMORY_ELAPSED
                    | (start->previous != NULL ? FM_MEMORY_PREVIOUS : 0);

  for (guint i = 0; i < mentions->len; i++)
    if (fm_mentions_get (mentions, i)->trips > 0)
      memory |= FM_MEMORY_TRIPS;
  return memory;
}

void
fm_statement_add_query (const FmStatement *self, const FmQuery *query)
{
  if (!self->has_own_start)
    state_position (self, "This is how things stand at the start.", query->from,
                    get_telling_memory (query->from));
  if (query->from->previous != NULL)
    STATE (self, "the next %s is therefore not the first", fm_wording_crossing (self->wording));
  if (!self->has_own_goal)
    state_position (self, "This is how things must stand in the end.", query->to, query->to_memory);
}
