/* Decides what kind of claim each clause is. A clause that is passed over though it might have
 * been a crossing leaves a doubt behind, and one that must be a crossing but cannot be read is
 * unclear. */

#include "fm-line.h"

/* A crew is seldom written in more words. */
#define MAX_TERSE 3
/* No pronoun stands for a longer list. */
#define MAX_REMEMBERED 64

typedef struct
{
  const FmAnswerLine *line;
  const GArray *clauses;
  FmContext *context;
  FmAnswer *answer;
  const FmClause *clause;
  FmTelling *telling;
  FmClaim *claim; /* that of the telling */

  guint first_claim;      /* of the line */
  guint crossing;         /* 1 more than the index of the sentence's last crossing, or 0 */
  gboolean has_crossed;   /* on this line */
  gboolean is_supposed;   /* the sentence has had an "if" */
  gboolean is_describing; /* its last clause told how things stand */
  gboolean has_subject;   /* it has had one, which is the context's */
  gboolean is_set_off;    /* since the last crossing */
  gboolean is_item;       /* of a list within the line */
  gboolean is_labelled;   /* the clause before was only the name of a boat */
  gboolean is_prose;
} Interpreter;

static FmClaim *
get_last (const Interpreter *self)
{
  const guint n_claims = self->answer->claims->len;

  return n_claims > 0 ? fm_answer_get (self->answer, n_claims - 1) : NULL;
}

static FmClaim *
get_last_crossing (const Interpreter *self)
{
  const guint last = self->context->last_crossing;

  return last > 0 ? fm_answer_get (self->answer, last - 1) : NULL;
}

static FmClaim *
say (Interpreter *self, FmSays says, const GArray *people)
{
  self->claim->says = says;
  if (says == FM_SAYS_BANKS)
    self->claim->course.to = FM_ANY_PLACE;
  self->is_prose |= says != FM_SAYS_CROSSING || self->claim->is_optional;
  return fm_answer_add (self->answer, self->claim, people);
}

static void
refuse (Interpreter *self, const char *cause)
{
  self->claim->cause = cause;
  say (self, FM_SAYS_UNCLEAR, self->telling->mentioned);
}

static void
pass_over (Interpreter *self, FmDoubt doubt)
{
  FmClaim *crossing = self->has_crossed ? get_last_crossing (self) : NULL;

  if (crossing != NULL && crossing->course.pilot.actor == 0 && self->telling->shape.n_people == 0)
    crossing->course.pilot = self->claim->course.pilot;
  if (crossing != NULL && crossing->duration == FM_NO_DURATION)
    crossing->duration = self->claim->duration;
  self->is_prose |= self->telling->shape.has_verb || self->telling->shape.n_unknown > 0;
  self->claim->doubt = doubt;
  self->claim->cause = NULL;
  if (doubt != FM_DOUBT_NONE)
    say (self, FM_SAYS_NOTHING, self->telling->mentioned);
}

static gboolean
is_reason (const Interpreter *self)
{
  return self->clause->joint == TOKEN_BECAUSE || self->clause->joint == TOKEN_WHICH;
}

/* It tells what might be done, or why, and perhaps not what is. */
static gboolean
is_aside (const Interpreter *self)
{
  return self->telling->is_modal || is_reason (self)
         || (self->clause->joint == TOKEN_TO && self->crossing == 0);
}

static gboolean
is_bare (const Interpreter *self)
{
  return self->telling->verb == NULL && !self->claim->has_way;
}

static gboolean
has_sole_rower (const Interpreter *self)
{
  return self->answer->lexicon->sole_rower != FM_NO_ACTOR;
}

/* An unknown word is the likelier cause than what follows from it. */
static void
give_up (Interpreter *self)
{
  if (is_aside (self))
    pass_over (self, FM_DOUBT_SLIGHT);
  else
    refuse (self, self->claim->word != NULL ? NULL : self->claim->cause);
}

/* The lists of one line, or of lines that follow each other, are one claim. */
static void
say_banks (Interpreter *self)
{
  const FmAnswerToken *token = self->clause->first;
  const guint place = 1U << token->who.mention.place;
  const gboolean goes_on =
      token[-1].kind == TOKEN_BANK && token[-1].who.mention.place == token->who.mention.place;
  FmClaim *last = get_last (self);

  if (last == NULL || last->says != FM_SAYS_BANKS || last->listed == 0 || last->state != NULL
      || last->step != self->claim->step || ((last->listed & place) != 0 && !goes_on))
    {
      self->claim->is_beside = self->has_crossed;
      last = fm_answer_add (self->answer, self->claim, NULL);
      last->says = FM_SAYS_BANKS;
    }
  last->listed |= place;
  last->end = MAX (last->end, self->claim->end);
  if (token->who.mention.count > 0)
    fm_answer_add_to_last (self->answer, &token->who);
}

static void
say_state (Interpreter *self)
{
  const FmAnswerToken *first = self->clause->first;

  if (first->kind == TOKEN_BANK)
    {
      say_banks (self);
      return;
    }
  for (const FmAnswerToken *token = first; token < self->clause->end && token->kind == TOKEN_VALUE;
       token++)
    g_array_append_val (self->telling->crew, token->who);
  if (first->kind == TOKEN_STATE)
    self->claim->state = self->answer->states->pdata[first->index];
  self->claim->memory = first->memory;
  self->claim->says = first->kind == TOKEN_STATE ? FM_SAYS_BANKS : FM_SAYS_TUPLE;
  self->claim->is_beside = self->has_crossed;
  fm_answer_add (self->answer, self->claim, self->telling->crew);
}

/* "the goat is on the left", "leaving 3 elves on the right" */
static void
describe (Interpreter *self)
{
  const FmTelling *telling = self->telling;
  const gboolean is_step = self->line->is_numbered && !self->has_crossed;
  const gboolean is_perfect =
      telling->verb != NULL && fm_token_spells (telling->verb, "has have had 've");

  self->is_describing = TRUE;
  if (telling->located->len > 0 && !telling->shape.has_remark && telling->shape.n_unknown == 0
      && !is_reason (self))
    {
      self->claim->is_loose = TRUE;
      say (self, FM_SAYS_BANKS, telling->located);
    }
  else if (telling->has_later_travel && telling->has_names && !is_perfect && !is_reason (self)
           && !self->has_crossed)
    pass_over (self, FM_DOUBT_GRAVE);
  else
    pass_over (self, telling->has_names
                             && (is_step || telling->has_later_travel || telling->shape.has_way)
                         ? FM_DOUBT_SLIGHT
                         : FM_DOUBT_NONE);
}

static guint
count_words (const FmClause *clause)
{
  guint n_words = 0;

  for (const FmAnswerToken *token = clause->first; token < clause->end; token++)
    n_words += !IS (token, TOKEN_COMMA, TOKEN_AND, TOKEN_WITH, TOKEN_DURATION, SEPARATORS);
  return n_words;
}

/* It has an unknown word, and neither a verb nor a way. */
static void
pass_over_unknown (Interpreter *self)
{
  const gboolean has_people = self->telling->shape.n_people > 0;
  const gboolean is_alone = self->clauses->len == 1;

  if (is_reason (self) || self->telling->shape.has_remark
      || (self->has_crossed && !self->clause->begins_sentence && !has_people))
    {
      pass_over (self, has_people ? FM_DOUBT_SLIGHT : FM_DOUBT_NONE);
      return;
    }
  self->claim->is_terse = is_alone && count_words (self->clause) <= MAX_TERSE;
  pass_over (self, has_people || (is_alone && self->line->is_numbered) ? FM_DOUBT_GRAVE
                                                                       : FM_DOUBT_SLIGHT);
}

static gboolean
has_rower (const Interpreter *self)
{
  const GArray *crew = self->telling->crew;

  for (guint i = 0; i < crew->len; i++)
    {
      const FmWho *who = &g_array_index (crew, FmWho, i);

      if (who->kind == FM_WHO_NAMED
              ? who->mention.count > 0
                    && fm_actor_set_has (self->answer->lexicon->rowers, who->mention.actor)
              : who->kind != FM_WHO_EITHER && (who->is_subject || !has_sole_rower (self)))
        return TRUE;
    }
  return FALSE;
}

static FmRower
find_rowed_rower (const Interpreter *self)
{
  const FmTelling *telling = self->telling;
  const gboolean is_sole = has_sole_rower (self);
  const gboolean is_passive = telling->verb != NULL && telling->verb->is_passive;

  if (has_rower (self))
    return FM_ROWER_NONE;
  if (telling->crew->len == 0 || self->claim->rower == FM_ROWER_IMPLIED)
    return FM_ROWER_IMPLIED;
  if (is_passive || (telling->n_subjects == 0 && (is_sole || telling->verb != NULL)))
    return is_sole ? FM_ROWER_IMPLIED : FM_ROWER_PERHAPS;
  if (!is_sole
      || (telling->verb != NULL
          && (telling->verb->kind == TOKEN_CARRY || self->claim->is_alone
              || fm_token_spells (telling->verb, "row rows rowed"))))
    return FM_ROWER_NONE;
  /* "man or fox" */
  const FmWho *first = &g_array_index (telling->crew, FmWho, 0);
  const gboolean may_be_rower =
      first->kind == FM_WHO_EITHER
      && fm_actor_set_has (first->among, self->answer->lexicon->sole_rower);
  return self->claim->is_alone || may_be_rower ? FM_ROWER_PERHAPS : FM_ROWER_BY_HABIT;
}

static FmRower
find_rower (const Interpreter *self)
{
  const FmLexicon *lexicon = self->answer->lexicon;
  const FmRower rower = find_rowed_rower (self);

  if (fm_telling_is_unrowed (self->telling, lexicon))
    return FM_ROWER_NONE;
  return rower != FM_ROWER_NONE && fm_telling_may_be_unrowed (self->telling, lexicon)
             ? FM_ROWER_PERHAPS
             : rower;
}

static gboolean
has_antecedent (const FmClause *clause)
{
  const FmAnswerToken *before = clause->first - 2;

  return clause->joint == TOKEN_WHICH
         && (before - (before->kind == TOKEN_COMMA))->kind == TOKEN_WHO;
}

/* "Ann returns, then send Bo across" */
static gboolean
may_be_command (const Interpreter *self)
{
  const FmAnswerToken *verb = self->telling->verb;

  return !has_sole_rower (self) && self->claim->has_object && self->context->subject_has_crossed
         && self->clause->joint != TOKEN_TO && !fm_token_ends_in (verb, "s")
         && !fm_token_ends_in (verb, "ed") && !fm_token_ends_in (verb, "ing")
         && !fm_token_spells (verb, "took brought went came");
}

/* "and comes back", "Cy, who crosses" */
static gboolean
inherit_subject (Interpreter *self)
{
  const FmContext *context = self->context;
  FmTelling *telling = self->telling;
  const gboolean is_relative = has_antecedent (self->clause);
  const GArray *from = is_relative ? context->mentioned : context->subject;
  const guint first = is_relative && from->len > 0 ? from->len - 1 : 0;

  if (telling->n_subjects > 0 || telling->verb == NULL || (!self->has_subject && !is_relative))
    return TRUE;
  /* "The goat is safe, so go back" */
  if (has_sole_rower (self) && !context->subject_has_crossed && self->is_describing)
    return TRUE;
  for (guint i = first; i < from->len; i++)
    {
      FmWho who = g_array_index (from, FmWho, i);

      who.is_subject = who.is_unsaid = TRUE;
      who.is_optional = may_be_command (self);
      g_array_insert_val (telling->crew, telling->n_subjects++, who);
    }
  return is_relative || !context->subject_has_crossed || may_be_command (self)
         || (from->len == 1 && g_array_index (from, FmWho, 0).mention.count == 1);
}

/* "takes the goat and crosses": what was taken for a crossing was the loading for this one. */
static void
find_load_before (Interpreter *self)
{
  FmClaim *last = get_last_crossing (self);
  const gboolean is_sequel = self->crossing > 0;

  if (last == NULL || last->says != FM_SAYS_CROSSING || !last->is_taking || self->claim->is_taking
      || !self->claim->has_verb
      || (self->telling->has_names
          && !(is_sequel && self->telling->n_subjects > 0
               && g_array_index (self->telling->crew, FmWho, 0).is_unsaid)))
    return;
  last->says = FM_SAYS_LOAD;
  if (!is_sequel && !self->claim->course.is_return && !self->claim->is_alone)
    self->claim->doubt = FM_DOUBT_GRAVE;
}

/* In "returns and takes the goat", the goat goes on that crossing or on the next. */
static void
offer_to_last (Interpreter *self, FmClaim *last)
{
  const GArray *crew = self->telling->crew;

  for (guint i = self->telling->n_subjects; i < crew->len && last == get_last (self); i++)
    {
      FmWho who = g_array_index (crew, FmWho, i);

      who.is_optional = TRUE;
      fm_answer_add_to_last (self->answer, &who);
    }
  self->claim->may_be_done = TRUE;
  say (self, FM_SAYS_LOAD, crew);
}

/* "across and back" does not say who comes back, and "rows over and takes the goat across" may be
 * one crossing. */
static gboolean
may_be_same (const Interpreter *self, const FmClaim *last)
{
  const FmCrossing *course = &self->claim->course;

  if (!self->claim->has_verb)
    return self->telling->crew->len == 0 && !self->claim->is_alone;
  return !last->is_taking && !last->course.is_return && last->course.to == FM_ANY_PLACE
         && !course->is_return && course->to == FM_ANY_PLACE && course->direction == 0;
}

/* Whether "and …" with no subject has been dealt with as a part of the crossing before. */
static gboolean
read_as_sequel (Interpreter *self, gboolean has_own_subject)
{
  FmClaim *last = self->crossing > 0 ? get_last_crossing (self) : NULL;

  if (last == NULL || last->says != FM_SAYS_CROSSING || has_own_subject
      || self->clause->joint != TOKEN_AND)
    return FALSE;
  if (self->claim->is_taking && !last->has_object && !last->is_alone)
    offer_to_last (self, last);
  else if (may_be_same (self, last))
    refuse (self, FM_SEVERAL_CROSSINGS);
  else
    return FALSE;
  return TRUE;
}

/* A numbered step often has a heading, and then tells the same at length. */
static gboolean
may_echo (const Interpreter *self)
{
  const FmClaim *last = get_last_crossing (self);
  const FmClause *clause = self->clause;
  const FmAnswerToken *verb = self->telling->verb;

  if (last == NULL
      || (last->course.is_return && self->claim->is_outward && !self->claim->course.is_return
          && !self->is_set_off))
    return FALSE;
  return clause->joint == TOKEN_AFTER || last->is_intent || is_reason (self)
         || (verb != NULL ? fm_token_ends_in (verb, "ing") && verb == clause->first
                          : clause->first->kind == TOKEN_WITH)
         || (self->has_crossed && self->is_set_off && (verb != NULL || last->has_verb))
         || (self->crossing == 0 && !self->is_item && last->step > 0
             && last->step == self->claim->step && verb != NULL);
}

static void
say_errand (Interpreter *self, const GArray *crew)
{
  g_autoptr (GArray) people = g_array_copy (self->telling->errand);
  FmClaim load = self->line->source;

  if (people->len == 0)
    return;
  for (guint i = self->telling->n_subjects; i-- > 0;)
    g_array_prepend_val (people, g_array_index (crew, FmWho, i));
  load.line = self->claim->line;
  load.start = self->claim->start;
  load.end = self->claim->end;
  load.rower = has_sole_rower (self) ? FM_ROWER_IMPLIED : self->claim->rower;
  load.has_object = TRUE;
  *self->claim = load;
  say (self, FM_SAYS_LOAD, people);
}

/* Among several rowers, "he" or a missing subject may have been taken for the wrong one. */
static gboolean
is_by_pronoun (const Interpreter *self)
{
  const FmTelling *telling = self->telling;

  return !has_sole_rower (self) && !fm_telling_is_crewless (telling, self->answer->lexicon)
         && (!telling->has_names
             || (telling->n_subjects > 0 && g_array_index (telling->crew, FmWho, 0).is_unsaid));
}

/* Why it is unclear who is aboard, or NULL. */
static const char *
settle_crew (Interpreter *self)
{
  const FmLexicon *lexicon = self->answer->lexicon;
  FmTelling *telling = self->telling;

  if (fm_telling_is_crewless (telling, lexicon))
    return NULL;
  if (!inherit_subject (self))
    return "it does not say who rows; write the name";
  fm_telling_settle_subject (telling, lexicon);
  if (telling->crew->len == 0 && !telling->is_empty && fm_telling_is_unrowed (telling, lexicon))
    return "it does not say who is aboard; write the names, or “empty”";
  return NULL;
}

static void
say_crossing (Interpreter *self)
{
  FmTelling *telling = self->telling;
  FmClaim *claim = self->claim;
  const gboolean has_own_subject =
      telling->n_subjects > 0 || fm_telling_is_crewless (telling, self->answer->lexicon);
  const char *cause = settle_crew (self);

  if (cause != NULL)
    {
      refuse (self, cause);
      return;
    }
  claim->rower = find_rower (self);
  claim->is_taking = telling->verb != NULL && telling->verb->kind == TOKEN_CARRY && !claim->has_way
                     && claim->has_object && !telling->shape.has_location;
  claim->is_optional |= is_aside (self) && (telling->is_modal || !has_antecedent (self->clause));
  claim->may_echo = may_echo (self);
  if (is_by_pronoun (self))
    claim->doubt = MAX (claim->doubt, FM_DOUBT_SLIGHT);
  claim->is_intent = self->clause->joint == TOKEN_TO;
  /* An arrow before a sentence may be a bullet. */
  if (self->clause->first->kind == TOKEN_ARROW && claim->has_verb)
    {
      claim->course.direction = claim->course.is_return ? 0 : claim->course.direction;
      claim->doubt = MAX (claim->doubt, FM_DOUBT_SLIGHT);
    }
  if (read_as_sequel (self, has_own_subject))
    return;

  find_load_before (self);
  say (self, FM_SAYS_CROSSING, telling->crew);
  self->crossing = self->context->last_crossing = self->answer->claims->len;
  self->has_crossed = TRUE;
  self->is_set_off = FALSE;
  say_errand (self, telling->crew);
}

/* "across the gorge" may as well be "rows over the goose", so it leaves a doubt. "The man swims
 * back" may be no crossing. */
static gboolean
bears_unknown (Interpreter *self)
{
  const FmAnswerToken *word = self->clause->first;
  const FmAnswerToken *verb = self->telling->verb;

  while (word->kind != TOKEN_UNKNOWN)
    word++;
  if (self->telling->shape.n_unknown > 1)
    return FALSE;
  if (verb != NULL && word[-1].kind == TOKEN_ACROSS
      && (verb->kind == TOKEN_GO || self->claim->has_object))
    {
      self->claim->doubt = FM_DOUBT_GRAVE;
      return TRUE;
    }
  if (verb != NULL || word[-1].kind != TOKEN_WHO || !self->telling->shape.has_way
      || !(fm_token_ends_in (word, "s") || fm_token_ends_in (word, "ed")))
    return FALSE;
  self->claim->is_optional = self->claim->has_verb = TRUE;
  return TRUE;
}

/* "man, goat", with neither a verb nor a way. Returns whether it has been dealt with. */
static gboolean
read_bare_crew (Interpreter *self)
{
  const FmClause *clause = self->clause;
  const FmClause *last = &g_array_index (self->clauses, FmClause, self->clauses->len - 1);
  const FmAnswerToken *end = clause->end;

  if (clause->first->begins_item)
    return FALSE;
  if (self->has_crossed && clause->is_set_off && clause->joint != TOKEN_SLASH
      && self->telling->crew->len > 0
      && (get_last_crossing (self)->has_verb || get_last_crossing (self)->has_way))
    {
      for (guint i = 0; i < self->telling->crew->len; i++)
        g_array_index (self->telling->crew, FmWho, i).mention.place = FM_ANY_PLACE;
      say (self, FM_SAYS_BANKS, self->telling->crew);
    }
  else if (self->telling->crew->len == 0 && (self->clauses->len > 1 && !clause->begins_sentence))
    pass_over (self, FM_DOUBT_NONE);
  else if (self->has_crossed)
    refuse (
        self,
        "this looks like several crossings; give each a verb or an arrow, or a line of its own");
  else if (clause < last && IS (end, TOKEN_EQUALS, TOKEN_WHICH, TOKEN_BECAUSE, TOKEN_IF))
    pass_over (self, FM_DOUBT_SLIGHT);
  else
    return FALSE;
  return TRUE;
}

/* "Moves:", "crossing 3", or an arrow between two states. */
static gboolean
is_label (const Interpreter *self)
{
  const FmTelling *telling = self->telling;
  const FmClause *clause = self->clause;

  if (telling->shape.n_people > 0 || self->claim->is_alone)
    return FALSE;
  if (telling->verb == NULL)
    return telling->shape.sense == 0 || IS (&clause->first[-1], STATES) || IS (clause->end, STATES)
           || (self->has_crossed && clause->is_set_off && clause->joint != TOKEN_DASH);
  return !telling->shape.has_way
         && (IS (clause->end, TOKEN_COLON, TOKEN_EQUALS) || fm_token_spells (telling->verb, "moves")
             || telling->verb->kind != TOKEN_GO);
}

/* "This takes 3 minutes", "Ana takes 1" */
static gboolean
tells_time (const Interpreter *self)
{
  const FmAnswerToken *verb = self->telling->verb;

  return verb != NULL && fm_token_spells (verb, "take takes took taking")
         && !self->claim->has_object && !self->claim->has_way && !self->telling->has_vessel;
}

/* "everyone crosses", "the boat can carry two", "the fox and goat puzzle" */
static gboolean
is_talk (const Interpreter *self)
{
  const FmTelling *telling = self->telling;

  if (telling->has_everyone || (is_aside (self) && !telling->has_names && !self->claim->has_way))
    return TRUE;
  return telling->shape.has_remark
         && (is_bare (self) || (!telling->has_names && self->claim->word != NULL));
}

static void
pass_over_talk (Interpreter *self)
{
  const gboolean may_be_step =
      self->telling->has_everyone && self->line->is_numbered && !is_aside (self) && !is_bare (self);

  pass_over (self, may_be_step ? FM_DOUBT_GRAVE : FM_DOUBT_SLIGHT);
}

static void
read_travel (Interpreter *self)
{
  const FmClaim *claim = self->claim;

  if (tells_time (self) || (is_label (self) && claim->word == NULL))
    pass_over (self, self->telling->shape.sense != 0 ? FM_DOUBT_SLIGHT : FM_DOUBT_NONE);
  else if (is_bare (self) && claim->word != NULL)
    pass_over_unknown (self);
  else if (is_talk (self))
    pass_over_talk (self);
  else if (claim->cause != NULL || (claim->word != NULL && !bears_unknown (self)))
    give_up (self);
  else if (!is_bare (self) || !read_bare_crew (self))
    say_crossing (self);
}

/* "picks up the goat", "the girl and the pony climb in", "puts the goat in the boat" */
static void
read_load (Interpreter *self)
{
  FmTelling *telling = self->telling;
  const gboolean is_only_rower =
      telling->crew->len == 1 && has_rower (self) && has_sole_rower (self);

  if (is_aside (self) || self->claim->word != NULL || self->claim->cause != NULL)
    give_up (self);
  else if (telling->crew->len == 0 || is_only_rower)
    pass_over (self, FM_DOUBT_NONE);
  else
    {
      inherit_subject (self);
      self->claim->rower = find_rower (self);
      say (self, FM_SAYS_LOAD, telling->crew);
    }
}

static void
read_drop (Interpreter *self)
{
  FmTelling *telling = self->telling;
  g_autoptr (GArray) dropped = g_array_copy (telling->crew);

  g_array_remove_range (dropped, 0, telling->n_subjects);
  if (!is_reason (self) && !telling->is_modal && !fm_token_ends_in (telling->verb, "ing"))
    {
      say (self, FM_SAYS_DROP, dropped);
      if (self->claim->word == NULL && !fm_token_spells (telling->verb, "leave leaves left"))
        say_errand (self, telling->crew);
    }
  describe (self);
}

static gboolean
is_loading (const FmTelling *telling)
{
  const FmAnswerToken *verb = telling->verb;

  if (verb->kind == TOKEN_DROP)
    return telling->has_vessel && !telling->shape.has_location && !telling->shape.has_way
           && fm_token_spells (verb, "put puts putting place places placed");
  return !telling->shape.has_way
         || (telling->claim.course.from != FM_ANY_PLACE
             && telling->claim.course.to == FM_ANY_PLACE);
}

static void
read_clause (Interpreter *self)
{
  FmTelling *telling = self->telling;
  const FmAnswerToken *verb = telling->verb;
  const gboolean is_errand = verb != NULL && verb->kind == TOKEN_CARRY
                             && self->clause->joint == TOKEN_TO && !telling->shape.has_way
                             && self->crossing > 0;

  if (telling->is_denied || self->is_supposed)
    pass_over (self,
               telling->has_names && telling->shape.has_travel ? FM_DOUBT_SLIGHT : FM_DOUBT_NONE);
  else if (telling->is_repeat && !is_reason (self)
           && (verb == NULL || !IS (verb, TOKEN_BE, TOKEN_STAY)))
    refuse (self, "it tells of crossings without listing them; write each one out");
  else if (verb != NULL
               ? IS (verb, TOKEN_BE, TOKEN_STAY)
               : self->is_describing || (telling->shape.has_location && !telling->shape.has_way))
    describe (self);
  else if (is_errand || (verb != NULL && IS (verb, TOKEN_LOAD, TOKEN_DROP) && is_loading (telling)))
    read_load (self);
  else if (verb != NULL && verb->kind == TOKEN_DROP)
    read_drop (self);
  else
    {
      read_travel (self);
      self->is_describing = self->clause->first->kind == TOKEN_TOTAL;
    }
}

static void
remember (Interpreter *self, gboolean has_crossed)
{
  const FmTelling *telling = self->telling;
  FmContext *context = self->context;

  if (telling->mentioned->len > MAX_REMEMBERED || telling->crew->len > MAX_REMEMBERED)
    {
      g_array_set_size (context->mentioned, 0);
      self->has_subject = FALSE;
      return;
    }
  if (telling->n_subjects > 0 && !is_reason (self) && !telling->is_denied && telling->verb != NULL)
    {
      g_array_set_size (context->subject, 0);
      g_array_append_vals (context->subject, telling->crew->data, telling->n_subjects);
      context->subject_has_crossed = has_crossed;
      self->has_subject = TRUE;
    }
  if (telling->has_names || (telling->has_vessel && telling->mentioned->len == 0 && !has_crossed))
    {
      const GArray *people =
          has_crossed && telling->mentioned->len < telling->crew->len + telling->errand->len
              ? telling->crew
              : telling->mentioned;

      g_array_set_size (context->mentioned, 0);
      g_array_append_vals (context->mentioned, people->data, people->len);
      if (people == telling->crew)
        g_array_append_vals (context->mentioned, telling->errand->data, telling->errand->len);
    }
}

/* A boat that is named apart from a crossing is that of the next, if it only labels it. Otherwise
 * it shows that the writer had a boat in mind, which need not be one that could take the crew. */
static void
carry_boat (Interpreter *self)
{
  FmCrossing *course = &self->claim->course;

  course->may_overload = self->context->boat > 0;
  if (course->boat == 0 && self->is_labelled)
    course->boat = self->context->boat;
}

static void
note_boat (Interpreter *self, gboolean has_crossed)
{
  const FmShape *shape = &self->telling->shape;
  const guint boat = self->claim->course.boat;

  self->is_labelled =
      !has_crossed && boat > 0 && shape->n_people == 0 && !shape->has_verb && !shape->has_location;
  if (has_crossed || boat > 0)
    self->context->boat = has_crossed ? 0 : boat;
}

static void
begin_clause (Interpreter *self)
{
  const FmClause *clause = self->clause;

  if (clause->begins_sentence || clause->first->begins_item)
    {
      self->crossing = 0;
      self->is_supposed = self->has_subject = FALSE;
    }
  if (clause->begins_sentence || clause->is_set_off || clause->joint == TOKEN_THEN)
    self->is_describing = FALSE;
  if (clause->is_set_off)
    {
      self->crossing = 0;
      self->has_subject = FALSE;
      self->is_set_off = TRUE;
    }
  self->is_item |= clause->first->begins_item && !IS (clause->first, STATES);
  self->is_supposed |= clause->joint == TOKEN_IF;
}

static FmSays
read_cue (const FmAnswerToken *cue)
{
  if (cue->kind == TOKEN_RETRACTION)
    return FM_SAYS_RETRACTION;
  return cue->kind == TOKEN_RESTART ? FM_SAYS_RESTART : FM_SAYS_ANOTHER;
}

void
fm_line_interpret (const FmAnswerLine *line, const GArray *clauses, FmContext *context)
{
  FmAnswer *answer = context->answer;
  Interpreter self = { line, clauses, context, answer, .first_claim = answer->claims->len };

  for (guint i = 0; i < clauses->len && fm_budget_poll (answer->budget); i++)
    {
      self.clause = &g_array_index (clauses, FmClause, i);

      g_auto (FmTelling) telling = fm_clause_tell (self.clause, line, context);
      const guint last_crossing = context->last_crossing;

      self.telling = &telling;
      self.claim = &telling.claim;
      begin_clause (&self);
      carry_boat (&self);
      if (IS (self.clause->first, CUES))
        say (&self, read_cue (self.clause->first), NULL);
      else if (line->is_heading)
        continue;
      else if (IS (self.clause->first, STATES))
        say_state (&self);
      else
        read_clause (&self);
      remember (&self, context->last_crossing != last_crossing);
      note_boat (&self, context->last_crossing != last_crossing);
    }
  if (line->is_numbered && self.first_claim == answer->claims->len)
    fm_answer_add (answer, &line->source, NULL);
  if (line->is_numbered)
    fm_answer_get (answer, self.first_claim)->begins_step = TRUE;
  for (guint i = self.first_claim; i < answer->claims->len; i++)
    fm_answer_get (answer, i)->is_prose = self.is_prose;
}
