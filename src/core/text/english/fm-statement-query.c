/* A start or an end that replaces the puzzle's own. All that a search compares in such a state is
 * said: who is where, who belongs to whom, and each part of its memory that counts. */

#include "fm-statement.h"

#include "fm-say-rule.h"
#include "fm-sentences.h"

static const char *
say_crossings (const FmStatement *self, gint64 number)
{
  return SAY (self, "%s crossing%s", number > 0 ? fm_phrases_number (self->phrases, number) : "no",
              fm_english_s (number));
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

/* NULL for copies that are whole and have no trips to tell of. */
static const char *
say_copies (const FmStatement *self, const FmRun *run, gboolean with_trips)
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
  for (guint i = 0; with_trips && i < copy->len; i++)
    if (fm_mentions_get (copy, i)->trips != FM_TRIPS_UNSAID)
      fm_phrases_add (clauses,
                      SAY (self, "%s has made %s", say_share (self, fm_mentions_get (copy, i)),
                           say_crossings (self, fm_mentions_get (copy, i)->trips)));
  return clauses->len > 1 ? fm_phrases_join (self->phrases, clauses, "and") : NULL;
}

static void
state_party (const FmStatement *self, const FmState *canonical, guint group, gboolean with_trips)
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
      const char *copies = run->group == group ? say_copies (self, run, with_trips) : NULL;

      n_runs += run->group == group;
      if (copies != NULL)
        STATE (self, "in %s %s%s, %s", fm_phrases_number (self->phrases, run->n_copies),
               n_told++ > 0 ? "other " : "", run->n_copies == 1 ? party.one : party.many, copies);
    }
  if (can_split && n_runs > MAX (n_told, 1))
    STATE (self, "no %s%s is split", n_told > 0 ? "other " : "", party.one);
}

/* Of all but the members of those parties, whose trips go with their copies. */
static void
state_trips (const FmStatement *self, const GArray *mentions)
{
  g_autoptr (GArray) one = g_array_set_size (fm_mentions_new (), 1);

  for (guint i = 0; i < mentions->len; i++)
    {
      const FmMention *mention = fm_mentions_get (mentions, i);
      const FmNoun noun = fm_wording_actor (self->wording, mention->actor);
      const guint member = fm_mention_find_member (self->puzzle, mention->actor);

      if (mention->trips == FM_TRIPS_UNSAID
          || fm_mention_hides_partners (self->puzzle, self->puzzle->members[member].group))
        continue;
      *fm_mentions_get (one, 0) = *mention;
      STATE (self, "%s%s %s made %s%s", fm_wording_mentions (self->wording, one, FALSE),
             noun.count > 1 && mention->first == 0
                 ? SAY (self, " %s", fm_wording_at (self->wording, mention->place))
                 : "",
             VERB (self, "have", fm_wording_mentions_agree (self->wording, one)),
             say_crossings (self, mention->trips),
             fm_mention_get_size (mention) > 1 && mention->trips > 0 ? " each" : "");
    }
}

static void
state_previous (const FmStatement *self, const gint64 *values)
{
  const FmWording crew = fm_say_of_crew (self->wording);
  GPtrArray *clauses = fm_phrases_new_list (self->phrases);

  for (guint i = 0; values != NULL && i < self->puzzle->n_remembered; i++)
    fm_phrases_add (clauses,
                    SAY (self, "%s was %" G_GINT64_FORMAT,
                         fm_say_operand (&crew, self->puzzle->remembered[i], TRUE), values[i]));
  if (values != NULL)
    STATE (self, "on the latest crossing, %s", JOIN (self, clauses));
  else
    STATE (self, "no crossing has been made yet");
}

static void
state_position (const FmStatement *self, const char *lead, FmState *state, FmMemory memory)
{
  g_autoptr (FmState) canonical = fm_state_to_canonical (state);
  g_autoptr (GArray) mentions = fm_mentions_new_for_state (state, TRUE);
  g_autofree char *places = g_strdelimit (fm_say_state (state), "\n", ' ');

  fm_statement_begin_paragraph (self);
  g_string_append_printf (self->text, "%s %s", lead, places);
  for (guint group = 0; group < self->puzzle->n_groups; group++)
    if (fm_mention_hides_partners (self->puzzle, group))
      state_party (self, canonical, group, (memory & FM_MEMORY_TRIPS) != 0);
  if ((memory & FM_MEMORY_TRIPS) != 0)
    state_trips (self, mentions);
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
  FmMemory memory = FM_MEMORY_TURN | (start->previous != NULL ? FM_MEMORY_PREVIOUS : 0);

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
    STATE (self, "the next crossing is therefore not the first");
  if (!self->has_own_goal)
    state_position (self, "This is how things must stand in the end.", query->to, query->to_memory);
}
