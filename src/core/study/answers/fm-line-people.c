/* A number before a name is its count, and one after it picks a copy. A phrase with no name, such
 * as "one of them", stands for a choice that only the state can narrow down. */

#include "fm-line.h"

#include "fm-cast.h"
#include "fm-english.h"

#define MAX_LOOKAHEAD 16
#define HEADS TOKEN_NAME, TOKEN_PARTY, TOKEN_TAG

/* What stands before the noun. */
typedef struct
{
  const FmAnswerToken *start;
  const FmAnswerToken *count; /* or NULL */
  guint ordinal;
  gboolean is_all;
  gboolean is_other;
  gboolean is_partner;
  gboolean is_of_many; /* "one of those three" */
} Lead;

typedef struct
{
  const FmLexicon *lexicon;
  const FmPuzzle *puzzle;
  GArray *tokens; /* those that are done */
  const FmAnswerToken *next;
  Lead lead;
} Finder;

static FmWho *
add_who (Finder *self, const FmAnswerToken *head, FmWhoKind kind, guint64 count)
{
  FmAnswerToken *token = fm_tokens_add (self->tokens, head);

  token->is_glued = self->lead.start->is_glued || token[-1].start == self->lead.start->start;
  token->kind = TOKEN_WHO;
  token->start = self->lead.start->start;
  token->end = self->next[-1].end;
  token->who = (FmWho){ { head->index, count, .trips = FM_TRIPS_UNSAID },
                        self->lexicon->everyone,
                        .kind = kind,
                        .has_count = self->lead.count != NULL,
                        .is_partner = self->lead.is_partner };
  return &token->who;
}

static gboolean
is_count (const FmAnswerToken *token)
{
  const FmMention *numbers = &token->who.mention;

  return IS (token, TOKEN_COUNT, TOKEN_BOTH)
         || (token->kind == TOKEN_NUMBER && numbers->part == 0 && numbers->first == numbers->last);
}

static guint64
get_count (const FmAnswerToken *token)
{
  return token->kind == TOKEN_BOTH ? 2 : token->who.mention.count;
}

/* "the hungry wolf", "a sack of corn", "person A" */
static gboolean
is_adjective (const Finder *self, const FmAnswerToken *token)
{
  const gboolean has_noun =
      IS (&token[1], HEADS) || (token[1].kind == TOKEN_OF && IS (&token[2], HEADS));

  if (token->kind == TOKEN_PERSON)
    return has_noun;
  return token->kind == TOKEN_UNKNOWN && token > self->lead.start && has_noun && !token[1].is_symbol
         && !IS (&token[-1], TOKEN_NUMBER, TOKEN_OTHER) && !fm_token_ends_in (token, "s");
}

static void
take_lead (Finder *self)
{
  Lead *lead = &self->lead;

  *lead = (Lead){ .start = self->next };
  for (const FmAnswerToken *token = self->next; token < lead->start + MAX_LOOKAHEAD;
       token = ++self->next)
    {
      const gboolean follows_of = token > lead->start && IS (&token[-1], TOKEN_OF, TOKEN_THE);

      if (is_count (token) && lead->count == NULL)
        lead->count = token;
      else if (is_count (token) && follows_of)
        lead->is_of_many = TRUE;
      else if (token->kind == TOKEN_ORDINAL)
        lead->ordinal = token[-1].kind == TOKEN_THE ? (guint) get_count (token) : 0;
      else if (!IS (token, TOKEN_THE, TOKEN_HIS, TOKEN_OTHER, TOKEN_ALL)
               && !(IS (token, TOKEN_OF, TOKEN_TIMES) && token > lead->start)
               && !is_adjective (self, token))
        break;
      lead->is_all |= token->kind == TOKEN_ALL;
      lead->is_other |= token->kind == TOKEN_OTHER;
      lead->is_partner |= token->kind == TOKEN_HIS;
    }
}

/* In "H1 W1" the digits cannot be counts, since the last would count nothing. */
static gboolean
is_suffix (const Finder *self, const FmAnswerToken *number)
{
  const FmAnswerToken *last = number;

  if (number->kind != TOKEN_NUMBER)
    return number->kind == TOKEN_HASH;
  if (IS (&number[1], TOKEN_UNIT, TOKEN_OF, TOKEN_TRIP, TOKEN_TIMES, TOKEN_REPEAT))
    return FALSE;
  if (!number->is_glued && number[1].is_symbol && number[1].is_glued)
    return FALSE;
  if (!IS (&number[1], HEADS) || (number->is_glued && !number[1].is_glued))
    return TRUE;
  while (last < number + MAX_LOOKAHEAD && last[1].kind == TOKEN_NAME
         && last[2].kind == TOKEN_NUMBER)
    last += 2;
  return self->lead.count == NULL && last > number && !IS (&last[1], HEADS, TOKEN_UNIT);
}

/* "#3", "#5 to #9" or the B of "wife B". Its count is the number, even if that is 0. */
static gboolean
take_numbers (Finder *self, const FmAnswerToken *head, guint64 n_copies, FmMention *numbers)
{
  const FmAnswerToken *token = self->next;
  const guint letter =
      token->end - token->start == 1 && !head->is_symbol && g_ascii_isupper (*token->start)
          ? (guint) (*token->start - 'A' + 1)
          : 0;

  if (letter > 0 && letter <= n_copies)
    *numbers = (FmMention){ .count = letter, .first = letter, .last = letter };
  else if (is_suffix (self, token))
    *numbers = token->who.mention;
  else
    return FALSE;

  self->next++;
  if (token[1].kind == TOKEN_TO && is_suffix (self, &token[2])
      && token[2].who.mention.first > numbers->last)
    {
      numbers->last = token[2].who.mention.first;
      self->next += 2;
    }
  return TRUE;
}

/* The next of "#1, #2 and #3". */
static gboolean
take_more_numbers (Finder *self, const FmAnswerToken *head, guint64 n_copies, FmMention *numbers)
{
  const FmAnswerToken *start = self->next;

  while (IS (self->next, TOKEN_COMMA, TOKEN_AND))
    self->next++;
  if ((head->is_plural || self->next->kind == TOKEN_HASH
       || (self->next->kind == TOKEN_NUMBER && fm_mention_takes_number (self->puzzle, head->index)
           && head->kind == TOKEN_NAME && self->next > start))
      && take_numbers (self, head, n_copies, numbers))
    return TRUE;
  self->next = start;
  return FALSE;
}

static void
add_numbered (Finder *self, const FmAnswerToken *head, guint actor, guint64 count,
              FmMention numbers)
{
  FmWho *who = add_who (self, head, FM_WHO_NAMED, count);

  who->mention.actor = actor;
  if (fm_mention_takes_number (self->puzzle, actor) && numbers.first == 0)
    who->mention.count = 0;
  else if (fm_mention_takes_number (self->puzzle, actor) || numbers.first != numbers.last
           || numbers.part > 0 || who->has_count)
    {
      who->mention.first = numbers.first;
      who->mention.last = numbers.last;
      who->mention.part = numbers.part;
    }
  else
    {
      who->has_suffix = TRUE;
      who->suffix = (guint) MIN (numbers.count, FM_MAX_SEAT);
    }
}

static void
take_party (Finder *self, const FmAnswerToken *head)
{
  const FmParty *party = &self->puzzle->parties[head->index];
  const guint ordinal = self->lead.ordinal;
  FmMention numbers = { .count = ordinal, .first = ordinal, .last = ordinal };

  if (party->count == 1 || (ordinal == 0 && !take_numbers (self, head, party->count, &numbers)))
    {
      add_who (self, head, FM_WHO_PARTY,
               self->lead.count != NULL ? get_count (self->lead.count)
                                        : (head->is_plural ? party->count : 1));
      return;
    }
  do
    for (guint actor = party->first_actor; actor < party->first_actor + party->n_actors; actor++)
      add_numbered (self, head, actor, self->puzzle->actors[actor].count, numbers);
  while (take_more_numbers (self, head, party->count, &numbers));
}

/* "lion x2", "L=2", "lions: 2" */
static gboolean
take_count_after (Finder *self, guint64 n_cast, guint64 *count)
{
  const FmAnswerToken *sign = self->next;

  if (self->lead.count != NULL || !is_count (&sign[1]) || IS (&sign[2], TOKEN_UNIT)
      || (IS (&sign[2], HEADS) && !IS (&sign[3], TOKEN_EQUALS, TOKEN_TIMES, TOKEN_COLON))
      || !(sign->kind == TOKEN_TIMES
           || (IS (sign, TOKEN_EQUALS, TOKEN_COLON) && (n_cast > 1 || !self->lexicon->is_timed))))
    return FALSE;
  self->lead.count = &sign[1];
  *count = get_count (&sign[1]);
  self->next += 2;
  return TRUE;
}

static void
take_actor (Finder *self, const FmAnswerToken *head)
{
  const FmActor *actor = &self->puzzle->actors[head->index];
  const guint64 n_cast = fm_cast_count (self->puzzle, head->index);
  const gboolean is_share = self->next->kind == TOKEN_OF && self->next[1].kind == TOKEN_PARTY
                            && self->next[1].index == actor->party;
  const guint ordinal =
      fm_mention_takes_number (self->puzzle, head->index) ? self->lead.ordinal : 0;
  guint64 count = self->lead.count != NULL ? get_count (self->lead.count) : 1;
  FmMention numbers = head->who.mention;

  if (is_share)
    {
      self->next += 2;
      count = self->lead.count == NULL && head->is_plural ? actor->count : count;
    }
  if (ordinal > 0 && self->lead.count == NULL)
    numbers = (FmMention){ .count = ordinal, .first = ordinal, .last = ordinal };

  if (numbers.first > 0
      || ((n_cast > 1 || self->next->kind == TOKEN_HASH)
          && take_numbers (self, head, n_cast, &numbers)))
    do
      add_numbered (self, head, head->index, count, numbers);
    while (take_more_numbers (self, head, n_cast, &numbers));
  else if (take_count_after (self, n_cast, &count) || self->lead.count != NULL || n_cast == 1
           || is_share)
    add_who (self, head, FM_WHO_NAMED, count);
  else
    add_who (self, head, FM_WHO_NAMED,
             self->lead.is_all ? FM_ALL : (head->is_plural ? FM_SOME : 1));
}

static gint64
get_time (const Finder *self, guint actor)
{
  return self->puzzle->actors[actor].values[FM_PROPERTY_TIME];
}

/* "the two slowest", "the second fastest". With a tie or a crowd, nobody is added. */
static gboolean
take_ranked (Finder *self, const FmAnswerToken *head)
{
  const guint64 count = self->lead.count != NULL ? get_count (self->lead.count) : 1;
  const guint skipped =
      self->lead.ordinal > 0 ? self->lead.ordinal - 1 : (guint) self->lead.is_other;
  const int sign = head->kind == TOKEN_FASTEST ? 1 : -1;

  for (guint actor = 0; actor < self->puzzle->n_actors; actor++)
    for (guint other = 0; other < actor; other++)
      if (get_time (self, actor) == get_time (self, other)
          || fm_cast_count (self->puzzle, other) != 1 || fm_cast_count (self->puzzle, actor) != 1)
        return FALSE;

  const gboolean is_pair = self->next->kind == TOKEN_COUNT && get_count (self->next) == 2;
  self->next += IS (self->next, TOKEN_PERSON, TOKEN_COUNT)
                || (self->next->kind == TOKEN_UNKNOWN && !fm_token_spells (self->next, "pair"));
  for (guint actor = 0; actor < self->puzzle->n_actors; actor++)
    {
      guint rank = 0;

      for (guint other = 0; other < self->puzzle->n_actors; other++)
        rank += sign * get_time (self, other) < sign * get_time (self, actor);
      if (rank >= skipped && rank < skipped + (is_pair ? 2 : count))
        {
          FmWho *who = add_who (self, head, FM_WHO_NAMED, 1);

          who->mention.actor = actor;
          who->is_guess = TRUE;
        }
    }
  return TRUE;
}

/* Those whose names do not say that they are of the other sex. */
static FmActorSet
find_by_sex (const Finder *self, const FmAnswerToken *pronoun)
{
  const char *other = fm_token_spells (pronoun, "he him") ? "her" : "his";
  FmActorSet actors = { 0 };

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    if (g_strcmp0 (fm_english_possessive (self->puzzle->actors[i].name), other) != 0)
      fm_actor_set_add (&actors, i);
  return actors;
}

static gboolean
take_pronoun (Finder *self, const FmAnswerToken *head)
{
  const FmAnswerToken *count = self->lead.count;

  if (IS (head, TOKEN_HE, TOKEN_HIM))
    add_who (self, head, head->kind == TOKEN_HE ? FM_WHO_HE : FM_WHO_HIM, 1)->among =
        find_by_sex (self, head);
  else if (head->kind == TOKEN_IT)
    add_who (self, head, FM_WHO_IT, 1);
  else if (head->kind == TOKEN_THEY && (count == NULL || count->kind == TOKEN_BOTH))
    add_who (self, head, FM_WHO_THEY, 1);
  else if (IS (head, TOKEN_THEY, TOKEN_THAT_ONE))
    add_who (self, head, FM_WHO_ABOARD, count != NULL ? get_count (count) : 1);
  else if (head->kind == TOKEN_SOMEONE)
    add_who (self, head, FM_WHO_PRESENT, 1);
  else if (head->kind == TOKEN_ONE_OF_EACH)
    for (guint actor = 0; actor < self->puzzle->n_actors; actor++)
      add_who (self, head, FM_WHO_NAMED, 1)->mention.actor = actor;
  else
    return FALSE;
  return TRUE;
}

static gboolean
take_head (Finder *self)
{
  const FmAnswerToken *head = self->next++;
  const FmAnswerToken *count = self->lead.count;

  /* "cannibal C1" */
  if (head->kind == TOKEN_NAME && !head->is_symbol && self->next->is_symbol
      && self->next->index == head->index && self->next[1].kind == TOKEN_NUMBER)
    head = self->next++;

  if (head->kind == TOKEN_NAME)
    take_actor (self, head);
  else if (head->kind == TOKEN_PARTY)
    take_party (self, head);
  else if (head->kind == TOKEN_TAG)
    add_who (self, head, FM_WHO_PRESENT,
             count != NULL ? get_count (count) : (head->is_plural ? FM_SOME : 1))
        ->among = head->who.among;
  else if (!(IS (head, TOKEN_FASTEST, TOKEN_SLOWEST) && self->lexicon->is_timed
             && take_ranked (self, head))
           && !take_pronoun (self, head))
    {
      self->next = head;
      return FALSE;
    }
  return TRUE;
}

/* "one", "both", "the other", "two people" */
static gboolean
take_headless (Finder *self)
{
  const Lead *lead = &self->lead;
  const FmAnswerToken *before = fm_tokens_last (self->tokens);
  const gboolean has_noun = self->next->kind == TOKEN_PERSON;
  const gboolean has_verb = IS (self->next, TOKEN_GO, TOKEN_RETURN, TOKEN_STAY)
                            && IS (before, TOKEN_COMMA, TOKEN_AND, TOKEN_THEN);
  const gboolean is_counted = lead->count != NULL
                              && (lead->count->kind != TOKEN_NUMBER
                                  || ((has_noun || has_verb) && !self->lexicon->is_timed));

  if (IS (self->next, TOKEN_SCENERY, TOKEN_VESSEL, TOKEN_TRIP, TOKEN_UNIT, TOKEN_PLACE, TOKEN_TOTAL,
          TOKEN_REMARK, TOKEN_REPEAT)
      || !(is_counted || (lead->is_other && lead->start->kind == TOKEN_THE && lead->count == NULL)))
    return FALSE;
  if (self->next->kind == TOKEN_UNKNOWN)
    return TRUE;

  const guint64 count = is_counted ? get_count (lead->count) : 1;
  self->next += has_noun;
  if (is_counted && before->kind == TOKEN_WHO && count > 1)
    return TRUE;
  if (count == 2 && !lead->is_other && !IS (lead->start, TOKEN_COUNT, TOKEN_NUMBER))
    add_who (self, lead->start, FM_WHO_THEY, 1);
  else if (fm_token_spells (self->next - 1, "others"))
    add_who (self, lead->start, FM_WHO_PRESENT, FM_SOME);
  else
    add_who (self, lead->start,
             count == 1 && !lead->is_other && !lead->is_of_many && !has_noun ? FM_WHO_ABOARD
                                                                             : FM_WHO_PRESENT,
             count);
  return TRUE;
}

/* The comma of "then, finally," goes with its word. */
static gboolean
is_idle (const FmAnswerToken *token, const FmAnswerToken *last)
{
  return IS (token, TOKEN_THE, TOKEN_HIS, TOKEN_OTHER, TOKEN_ORDINAL, TOKEN_FILLER, TOKEN_BOTH)
         || (token->kind == TOKEN_COMMA
             && IS (last, TOKEN_COLON, TOKEN_DASH, TOKEN_CELL, TOKEN_THEN, TOKEN_AND));
}

static void
take_other (Finder *self)
{
  const FmAnswerToken *token = self->next++;
  FmAnswerToken *last = fm_tokens_last (self->tokens);

  if (token->kind == TOKEN_SCENERY && IS (last, TOKEN_PLACE, TOKEN_SIDE))
    last->end = token->end;
  else if (token->kind == TOKEN_ALL)
    fm_tokens_add (self->tokens, token)->kind =
        IS (self->next, TOKEN_ALONE, TOKEN_THE) || last->kind == TOKEN_WHO ? TOKEN_ERASED
                                                                           : TOKEN_EVERYONE;
  else if (IS (token, TOKEN_FASTEST, TOKEN_SLOWEST, TOKEN_TIMES))
    fm_tokens_add (self->tokens, token)->kind = TOKEN_UNKNOWN;
  else if (token->kind == TOKEN_OF)
    fm_tokens_add (self->tokens, token)->kind = TOKEN_AT;
  else if (!is_idle (token, last))
    fm_tokens_add (self->tokens, token);
}

/* "the wolf or the cabbage", and "wolf/cabbage" of two who could not cross together. */
static void
join_alternatives (Finder *self)
{
  FmAnswerToken *last = fm_tokens_last (self->tokens);
  FmAnswerToken *joint = last - 1;
  FmAnswerToken *first = joint - 1 - (joint[-1].kind == TOKEN_OPEN);
  FmActorSet among = { 0 };

  if (last->kind != TOKEN_WHO || !IS (joint, TOKEN_OR, TOKEN_SLASH) || first->kind != TOKEN_WHO)
    return;
  for (const FmAnswerToken *token = first; token <= last; token += last - first)
    {
      if (token->who.kind == FM_WHO_EITHER)
        among = fm_actor_set_union (among, token->who.among);
      else if (token->who.kind == FM_WHO_NAMED && token->who.mention.count == 1
               && token->who.mention.first == 0
               && (joint->kind == TOKEN_OR
                   || (!token->is_symbol && joint->is_glued
                       && !self->puzzle->actors[token->who.mention.actor].rows)))
        fm_actor_set_add (&among, token->who.mention.actor);
      else
        return;
    }
  first->who.kind = FM_WHO_EITHER;
  first->who.among = among;
  first->end = last->end;
  memset (joint, 0, 2 * sizeof *joint);
  g_array_set_size (self->tokens, self->tokens->len - 2);
}

void
fm_line_find_people (FmAnswerLine *line, const FmLexicon *lexicon)
{
  g_autoptr (GArray) words = line->tokens;
  Finder self = { lexicon, lexicon->puzzle, fm_tokens_new (), .next = fm_tokens_first (words) };

  while (self.next->kind != TOKEN_END)
    {
      take_lead (&self);
      if (!take_head (&self) && !take_headless (&self))
        {
          self.next = self.lead.start;
          take_other (&self);
        }
      join_alternatives (&self);
    }
  line->tokens = self.tokens;
  fm_tokens_sweep (line->tokens);
}
