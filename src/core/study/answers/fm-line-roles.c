/* Who is aboard and who is only mentioned. The subject, the object and those after "with" cross;
 * those after "to", "from", "beside" or "without" do not. A place is where the crossing ends unless
 * "from" or an arrow says otherwise. */

#include "fm-line.h"

typedef enum
{
  ROLE_PLAIN, /* subject or object */
  ROLE_COMPANY,
  ROLE_PERHAPS, /* "takes the fox to the bank with the goat" */
  ROLE_ERRAND,
  ROLE_MENTION,
} Role;

typedef struct
{
  FmTelling *telling;
  FmClaim *claim;
  const FmClause *clause;
  const FmContext *context;
  const FmLexicon *lexicon;
  Role role;
  guint n_placed; /* of those mentioned, how many have been given a place or passed by */
} Teller;

static GArray *
new_people (void)
{
  return g_array_new (FALSE, FALSE, sizeof (FmWho));
}

void
fm_telling_clear (FmTelling *self)
{
  g_array_unref (self->crew);
  g_array_unref (self->errand);
  g_array_unref (self->located);
  g_array_unref (self->mentioned);
}

static void
note_cause (Teller *self, const char *cause)
{
  if (self->claim->cause == NULL)
    self->claim->cause = cause;
}

static void
add_who (Teller *self, FmWho who)
{
  FmTelling *telling = self->telling;

  who.is_subject = telling->verb == NULL && self->role == ROLE_PLAIN;
  who.is_optional = self->role == ROLE_PERHAPS;
  g_array_append_val (telling->mentioned, who);
  if (who.is_guess)
    self->claim->doubt = FM_DOUBT_GRAVE;
  if (self->role == ROLE_ERRAND)
    g_array_append_val (telling->errand, who);
  else if (self->role != ROLE_MENTION)
    {
      g_array_append_val (telling->crew, who);
      telling->n_subjects += who.is_subject;
      self->claim->has_object |= !who.is_subject;
    }
}

static void
add_he (Teller *self, FmActorSet among)
{
  const GArray *subject = self->context->subject;
  const FmWho *last = subject->len == 1 ? &g_array_index (subject, FmWho, 0) : NULL;
  FmWho who = { .kind = FM_WHO_ABOARD,
                .mention = { .count = 1, .trips = FM_TRIPS_UNSAID },
                .among = fm_actor_set_intersect (
                    among, fm_actor_set_is_empty (self->lexicon->rowers) ? self->lexicon->everyone
                                                                         : self->lexicon->rowers) };

  if (self->lexicon->sole_rower != FM_NO_ACTOR)
    {
      who.kind = FM_WHO_NAMED;
      who.mention.actor = self->lexicon->sole_rower;
    }
  else if (last != NULL && last->kind == FM_WHO_NAMED && last->mention.count == 1
           && !self->context->subject_has_crossed
           && fm_actor_set_has (who.among, last->mention.actor))
    who = *last;
  who.is_unsaid = TRUE;
  add_who (self, who);
}

/* "It" is nobody who rows. With nobody to stand for, it is the boat. */
static void
add_it (Teller *self, const FmWho *pronoun)
{
  const GArray *mentioned = self->context->mentioned;
  FmWho found = { 0 };
  FmActorSet among = { 0 };
  guint n_found = 0;

  for (guint i = 0; i < mentioned->len; i++)
    {
      const FmWho *who = &g_array_index (mentioned, FmWho, i);
      const gboolean rows =
          who->kind == FM_WHO_NAMED && fm_actor_set_has (self->lexicon->rowers, who->mention.actor);

      if (rows && (pronoun->kind == FM_WHO_IT || who->is_subject))
        continue;
      found = *who;
      n_found++;
      if (who->kind == FM_WHO_NAMED)
        fm_actor_set_add (&among, who->mention.actor);
    }
  if (n_found > 1)
    found = (FmWho){ .kind = FM_WHO_EITHER,
                     .mention = { .count = 1, .trips = FM_TRIPS_UNSAID },
                     .among = among };
  if (n_found > 0)
    add_who (self, found);
  else if (pronoun->kind == FM_WHO_HIM)
    note_cause (self, "it is unclear who “him” or “her” is; write the name");
}

static void
add_they (Teller *self)
{
  const GArray *mentioned = self->context->mentioned;

  if (mentioned->len == 0
      || (mentioned->len == 1 && g_array_index (mentioned, FmWho, 0).mention.count == 1
          && g_array_index (mentioned, FmWho, 0).kind != FM_WHO_PARTY))
    note_cause (self, "it is unclear who “they” are; write the names");
  for (guint i = 0; i < mentioned->len; i++)
    add_who (self, g_array_index (mentioned, FmWho, i));
}

/* "knight 2 and his squire", "a husband and his wife" */
static gboolean
add_partner (Teller *self, FmWho who)
{
  const FmPuzzle *puzzle = self->lexicon->puzzle;
  const guint party = puzzle->actors[who.mention.actor].party;
  GArray *crew = self->telling->crew;
  FmWho *owner = crew->len == 1 ? &g_array_index (crew, FmWho, 0) : NULL;

  if (party == FM_NO_PARTY || owner == NULL || owner->kind != FM_WHO_NAMED || who.mention.first > 0
      || puzzle->actors[owner->mention.actor].party != party
      || owner->mention.actor == who.mention.actor || self->role > ROLE_COMPANY)
    return FALSE;
  if (owner->mention.first > 0)
    {
      who.mention.first = owner->mention.first;
      who.mention.last = owner->mention.last;
      who.mention.count =
          who.mention.count < FM_ALL ? who.mention.count : puzzle->actors[who.mention.actor].count;
      add_who (self, who);
      return TRUE;
    }
  if (puzzle->parties[party].n_actors != 2 || owner->mention.count >= FM_ALL
      || (puzzle->actors[who.mention.actor].count > 1 && who.mention.count == 1))
    return FALSE;
  owner->kind = FM_WHO_PARTY;
  owner->mention.actor = party;
  return TRUE;
}

static void
tell_who (Teller *self, const FmAnswerToken *token)
{
  const FmWho *who = &token->who;
  const gboolean is_subject = self->telling->verb == NULL && self->role == ROLE_PLAIN;

  if (self->role == ROLE_COMPANY && token[1].kind == TOKEN_AT && token[2].kind == TOKEN_PLACE)
    self->role = ROLE_PERHAPS;
  /* "crosses to the goat, fox" */
  if (self->role == ROLE_MENTION && token[-1].kind == TOKEN_COMMA)
    self->role = ROLE_PERHAPS;
  if (who->kind == FM_WHO_HE)
    add_he (self, who->among);
  else if (who->kind == FM_WHO_HIM && token[-1].kind == TOKEN_WITH
           && (self->claim->has_object || self->lexicon->sole_rower != FM_NO_ACTOR))
    self->claim->rower = FM_ROWER_IMPLIED;
  else if (who->kind == FM_WHO_THEY)
    add_they (self);
  else if (who->kind == FM_WHO_HIM || who->kind == FM_WHO_IT)
    {
      if (!is_subject || token[1].is_passive)
        add_it (self, who);
    }
  else
    {
      self->telling->has_names = TRUE;
      if (who->kind != FM_WHO_NAMED || !who->is_partner || !add_partner (self, *who))
        add_who (self, *who);
    }
}

static void
locate (Teller *self, guint place)
{
  FmTelling *telling = self->telling;

  for (; self->n_placed < telling->mentioned->len; self->n_placed++)
    {
      FmWho who = g_array_index (telling->mentioned, FmWho, self->n_placed);

      who.mention.place = place;
      if (who.kind == FM_WHO_NAMED && !who.is_guess && !who.is_unsaid)
        g_array_append_val (telling->located, who);
    }
}

/* In "west < east", the arrow joins two places; in "goat < west" it does not. */
static gboolean
is_origin (const Teller *self, const FmAnswerToken *place)
{
  const FmAnswerToken *before = place - 1;
  const FmAnswerToken *after =
      place + 1 + IS (&place[1], TOKEN_COMMA, TOKEN_CELL, TOKEN_GAP, TOKEN_DASH);

  if (IS (before, TOKEN_FROM, TOKEN_TO))
    return before->kind == TOKEN_FROM;
  if (after >= self->clause->end)
    return before->kind == TOKEN_ARROW && before->index == 0
           && self->claim->course.to != FM_ANY_PLACE;
  if (after->kind == TOKEN_TO)
    return after[1].kind == TOKEN_PLACE && after[1].index != place->index;
  return (after->kind == TOKEN_PLACE && after->index != place->index)
         || (after->kind == TOKEN_ARROW && after->index == 1 && after[1].kind == TOKEN_PLACE)
         || (before->kind == TOKEN_ARROW && before->index == 0
             && self->claim->course.to != FM_ANY_PLACE);
}

static void
tell_place (Teller *self, const FmAnswerToken *token)
{
  FmCrossing *course = &self->claim->course;

  if (token[-1].kind == TOKEN_AT)
    {
      locate (self, token->index);
      return;
    }

  const gboolean starts_here = is_origin (self, token);
  guint *end = starts_here ? &course->from : &course->to;
  if (*end != FM_ANY_PLACE && *end != token->index)
    note_cause (self, "a crossing cannot start or end at two places");
  *end = token->index;
  self->claim->is_sided |= token->is_alias;
  course->may_be_origin |= !starts_here && course->from == FM_ANY_PLACE
                           && !IS (&token[-1], TOKEN_TO, TOKEN_FOR, TRAVEL_VERBS, WAYS)
                           && token[1].kind != TOKEN_ARROW;
}

static void
tell_way (Teller *self, const FmAnswerToken *token)
{
  FmClaim *claim = self->claim;
  const FmPuzzle *puzzle = self->lexicon->puzzle;

  if (token->kind == TOKEN_SIDE && !IS (&token[-1], TRAVEL_VERBS, TOKEN_BACK))
    note_cause (self, "there are more than two places; call them by their names");
  if (IS (token, TOKEN_ARROW, TOKEN_SIDE, TOKEN_CLIMB))
    claim->course.direction = token->index == 0 ? -1 : 1;
  else if (token->kind == TOKEN_FORWARD && puzzle->n_places == 2)
    claim->course.to = 1 - puzzle->boats[0].start;
  else if (token->kind != TOKEN_BACK)
    claim->is_outward = TRUE;
  /* Not so in "back on the left bank, he takes the fox". */
  else if (token != self->clause->first || token[1].kind != TOKEN_AT)
    claim->course.is_return = TRUE;

  /* "the boys are over" */
  if (token[-1].kind == TOKEN_BE && token + 1 == self->clause->end && puzzle->n_places == 2
      && !IS (token, TOKEN_ARROW, TOKEN_CLIMB) && !fm_token_ends_in (token, "side"))
    locate (self, token->kind == TOKEN_BACK ? puzzle->boats[0].start : 1 - puzzle->boats[0].start);
}

static void
tell_verb (Teller *self, const FmAnswerToken *token)
{
  FmTelling *telling = self->telling;

  self->claim->course.is_return |= token->kind == TOKEN_RETURN;
  if (fm_token_spells (
          token,
          "ascend ascends ascended rise rises rose hoist hoists hoisted raise raises raised"))
    self->claim->course.direction = self->lexicon->up;
  if (fm_token_spells (token, "descend descends descended lower lowers lowered"))
    self->claim->course.direction = -self->lexicon->up;
  if (telling->verb == NULL)
    {
      telling->is_vessel_subject = telling->has_vessel && telling->shape.n_people == 0;
      telling->verb = token;
      self->role = ROLE_PLAIN;
      self->n_placed = IS (token, TOKEN_BE, TOKEN_STAY) ? self->n_placed : telling->mentioned->len;
    }
  else if (token->kind == TOKEN_CARRYING)
    self->role = ROLE_COMPANY;
  else
    {
      telling->has_later_travel |= IS (token, TRAVEL_VERBS);
      note_cause (self, FM_SEVERAL_CROSSINGS);
    }
}

static void
tell_preposition (Teller *self, const FmAnswerToken *token)
{
  const gboolean follows_end = self->role == ROLE_MENTION
                               || IS (&token[-1], TOKEN_PLACE, TOKEN_SCENERY)
                               || fm_token_ends_in (&token[-1], "side");

  if (token->kind == TOKEN_WITH)
    self->role = follows_end && self->claim->has_object ? ROLE_PERHAPS : ROLE_COMPANY;
  else if (token->kind == TOKEN_FOR)
    self->role = ROLE_ERRAND;
  else
    self->role = ROLE_MENTION;
  /* "puts the goat in" */
  self->telling->has_vessel |= token + 1 == self->clause->end && fm_token_spells (token, "in");
  if (IS (token, TOKEN_FROM, TOKEN_WITHOUT))
    self->n_placed = G_MAXUINT;
}

static void
tell_unknown (Teller *self, const FmAnswerToken *token)
{
  FmClaim *claim = self->claim;

  if (claim->word == NULL)
    claim->word = g_string_chunk_insert_len (self->context->answer->words, token->start,
                                             token->end - token->start);
}

static void
tell_pilot (Teller *self, const FmMention *pilot)
{
  FmNamedPilot *named = &self->claim->course.pilot;

  if (named->actor > 0)
    note_cause (self, "a crossing has only one pilot");
  *named = fm_crossing_name_pilot (pilot);
}

/* Not the barge of "to the barge" or "past the barge". */
static void
tell_boat (Teller *self, const FmAnswerToken *token)
{
  FmCrossing *course = &self->claim->course;

  if (IS (&token[-1], TOKEN_TO, TOKEN_FROM, TOKEN_FOR, TOKEN_WITHOUT)
      || (token[-1].kind == TOKEN_AT && !fm_token_spells (&token[-1], "in into on via inside")))
    return;
  if (course->boat > 0 && course->boat != token->index)
    note_cause (self, "a crossing moves only one boat");
  course->boat = token->index;
}

static void
tell_other (Teller *self, const FmAnswerToken *token)
{
  FmTelling *telling = self->telling;

  telling->has_vessel |= token->kind == TOKEN_VESSEL;
  telling->has_nobody |= token->kind == TOKEN_NOBODY;
  telling->is_empty |= token->kind == TOKEN_NOBODY
                       || (token->kind == TOKEN_ALONE && fm_token_spells (token, "empty"));
  if (token->kind == TOKEN_VESSEL && token->index > 0)
    tell_boat (self, token);
  telling->has_everyone |= token->kind == TOKEN_EVERYONE;
  telling->is_denied |= token->kind == TOKEN_NOT;
  telling->is_modal |= token->kind == TOKEN_MUST;
  telling->is_repeat |= token->kind == TOKEN_REPEAT;
  self->claim->is_alone |= IS (token, TOKEN_ALONE, TOKEN_NOBODY);
  if (token->kind == TOKEN_DURATION && token->who.mention.count > 0
      && self->claim->duration == FM_NO_DURATION)
    self->claim->duration = (gint64) token->who.mention.count;
  if (IS (token, TOKEN_NUMBER, TOKEN_COUNT, TOKEN_HASH, TOKEN_PERSON))
    note_cause (self, "it is unclear whom a number or a word here stands for");
  if (token->kind == TOKEN_OR)
    note_cause (self, "it gives a choice; write one crossing");
}

static void
tell (Teller *self, const FmAnswerToken *token)
{
  if (token->kind == TOKEN_PILOT || (token->kind == TOKEN_WHO && token->who.is_pilot))
    tell_pilot (self, &token->who.mention);
  if (token->kind == TOKEN_WHO)
    tell_who (self, token);
  else if (token->kind == TOKEN_PLACE)
    tell_place (self, token);
  else if (IS (token, WAYS, TOKEN_SIDE))
    tell_way (self, token);
  else if (IS (token, VERBS, TOKEN_CARRYING))
    tell_verb (self, token);
  else if (IS (token, PREPOSITIONS))
    tell_preposition (self, token);
  else if (token->kind == TOKEN_UNKNOWN)
    tell_unknown (self, token);
  else
    tell_other (self, token);

  if (self->role >= ROLE_ERRAND && !IS (token, TOKEN_WHO, TOKEN_AND, TOKEN_COMMA, PREPOSITIONS))
    self->role = ROLE_PLAIN;
}

static FmClaim
locate_clause (const FmClause *clause, const FmAnswerLine *line)
{
  FmClaim claim = line->source;

  if (!line->is_verbatim)
    return claim;
  claim.line = clause->first->line;
  claim.start = line->source.start + (clause->first->start - line->text);
  claim.end = line->source.start + (MAX (clause->end[-1].end, clause->first->end) - line->text);
  return claim;
}

FmTelling
fm_clause_tell (const FmClause *clause, const FmAnswerLine *line, const FmContext *context)
{
  FmTelling telling = { locate_clause (clause, line), .crew = new_people (),
                        .errand = new_people (), .located = new_people (),
                        .mentioned = new_people () };
  Teller self = { &telling, &telling.claim, clause, context, .lexicon = context->answer->lexicon };
  gboolean has_words = FALSE;

  for (const FmAnswerToken *token = clause->first; token < clause->end; token++)
    {
      fm_shape_add (&telling.shape, token);
      tell (&self, token);
      telling.claim.course.in_symbols |= token->is_symbol;
      has_words |= token->kind == TOKEN_WHO && !token->is_symbol && token->end - token->start > 1;
    }
  telling.claim.has_verb = telling.verb != NULL;
  telling.claim.has_way = telling.shape.has_way;
  /* In a large crew of names, a letter may be no symbol but the A of "plan A". */
  if (telling.crew->len > 2 && telling.claim.course.in_symbols && has_words)
    telling.claim.doubt = FM_DOUBT_GRAVE;
  return telling;
}
