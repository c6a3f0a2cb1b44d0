/* Makes the claim of a clause that tells of a crossing: who is aboard, who rows, and whether it
 * only continues or repeats the crossing before. */

#include "fm-line-claims-private.h"

gboolean
fm_interpreter_has_rower (const FmInterpreter *self)
{
  const GArray *crew = self->telling->crew;

  for (guint i = 0; i < crew->len; i++)
    {
      const FmWho *who = &g_array_index (crew, FmWho, i);

      if (who->kind == FM_WHO_NAMED
              ? who->mention.count > 0
                    && fm_actor_set_has (self->answer->lexicon->rowers, who->mention.actor)
              : who->kind != FM_WHO_EITHER
                    && (who->is_subject || !fm_interpreter_has_sole_rower (self)))
        return TRUE;
    }
  return FALSE;
}

static FmRower
find_rowed_rower (const FmInterpreter *self)
{
  const FmTelling *telling = self->telling;
  const gboolean is_sole = fm_interpreter_has_sole_rower (self);
  const gboolean is_passive = telling->verb != NULL && telling->verb->is_passive;

  if (fm_interpreter_has_rower (self))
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

FmRower
fm_interpreter_find_rower (const FmInterpreter *self)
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
may_be_command (const FmInterpreter *self)
{
  const FmAnswerToken *verb = self->telling->verb;

  return !fm_interpreter_has_sole_rower (self) && self->claim->has_object
         && self->context->subject_has_crossed && self->clause->joint != TOKEN_TO
         && !fm_token_ends_in (verb, "s") && !fm_token_ends_in (verb, "ed")
         && !fm_token_ends_in (verb, "ing") && !fm_token_spells (verb, "took brought went came");
}

gboolean
fm_interpreter_inherit_subject (FmInterpreter *self)
{
  const FmContext *context = self->context;
  FmTelling *telling = self->telling;
  const gboolean is_relative = has_antecedent (self->clause);
  const GArray *from = is_relative ? context->mentioned : context->subject;
  const guint first = is_relative && from->len > 0 ? from->len - 1 : 0;

  if (telling->n_subjects > 0 || telling->verb == NULL || (!self->has_subject && !is_relative))
    return TRUE;
  /* "The goat is safe, so go back" */
  if (fm_interpreter_has_sole_rower (self) && !context->subject_has_crossed && self->is_describing)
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
find_load_before (FmInterpreter *self)
{
  FmClaim *last = fm_interpreter_get_last_crossing (self);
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
offer_to_last (FmInterpreter *self, FmClaim *last)
{
  const GArray *crew = self->telling->crew;

  for (guint i = self->telling->n_subjects; i < crew->len && last == fm_interpreter_get_last (self);
       i++)
    {
      FmWho who = g_array_index (crew, FmWho, i);

      who.is_optional = TRUE;
      fm_answer_add_to_last (self->answer, &who);
    }
  self->claim->may_be_done = TRUE;
  fm_interpreter_say (self, FM_SAYS_LOAD, crew);
}

/* "across and back" does not say who comes back, and "rows over and takes the goat across" may be
 * one crossing. */
static gboolean
may_be_same (const FmInterpreter *self, const FmClaim *last)
{
  const FmCrossing *course = &self->claim->course;

  if (!self->claim->has_verb)
    return self->telling->crew->len == 0 && !self->claim->is_alone;
  return !last->is_taking && !last->course.is_return && last->course.to == FM_ANY_PLACE
         && !course->is_return && course->to == FM_ANY_PLACE && course->direction == 0;
}

/* Whether "and …" with no subject has been dealt with as a part of the crossing before. */
static gboolean
read_as_sequel (FmInterpreter *self, gboolean has_own_subject)
{
  FmClaim *last = self->crossing > 0 ? fm_interpreter_get_last_crossing (self) : NULL;

  if (last == NULL || last->says != FM_SAYS_CROSSING || has_own_subject
      || self->clause->joint != TOKEN_AND)
    return FALSE;
  if (self->claim->is_taking && !last->has_object && !last->is_alone)
    offer_to_last (self, last);
  else if (may_be_same (self, last))
    fm_interpreter_refuse (self, FM_SEVERAL_CROSSINGS);
  else
    return FALSE;
  return TRUE;
}

/* A numbered step often has a heading, and then tells the same at length. */
static gboolean
may_echo (const FmInterpreter *self)
{
  const FmClaim *last = fm_interpreter_get_last_crossing (self);
  const FmClause *clause = self->clause;
  const FmAnswerToken *verb = self->telling->verb;

  if (last == NULL
      || (last->course.is_return && self->claim->is_outward && !self->claim->course.is_return
          && !self->is_set_off))
    return FALSE;
  return clause->joint == TOKEN_AFTER || last->is_intent || fm_interpreter_is_reason (self)
         || (verb != NULL ? fm_token_ends_in (verb, "ing") && verb == clause->first
                          : clause->first->kind == TOKEN_WITH)
         || (self->has_crossed && self->is_set_off && (verb != NULL || last->has_verb))
         || (self->crossing == 0 && !self->is_item && last->step > 0
             && last->step == self->claim->step && verb != NULL);
}

void
fm_interpreter_say_errand (FmInterpreter *self, const GArray *crew)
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
  load.rower = fm_interpreter_has_sole_rower (self) ? FM_ROWER_IMPLIED : self->claim->rower;
  load.has_object = TRUE;
  *self->claim = load;
  fm_interpreter_say (self, FM_SAYS_LOAD, people);
}

/* Among several rowers, "he" or a missing subject may have been taken for the wrong one. */
static gboolean
is_by_pronoun (const FmInterpreter *self)
{
  const FmTelling *telling = self->telling;

  return !fm_interpreter_has_sole_rower (self)
         && !fm_telling_is_crewless (telling, self->answer->lexicon)
         && (!telling->has_names
             || (telling->n_subjects > 0 && g_array_index (telling->crew, FmWho, 0).is_unsaid));
}

/* Why it is unclear who is aboard, or NULL. */
static const char *
settle_crew (FmInterpreter *self)
{
  const FmLexicon *lexicon = self->answer->lexicon;
  FmTelling *telling = self->telling;

  if (fm_telling_is_crewless (telling, lexicon))
    return NULL;
  if (!fm_interpreter_inherit_subject (self))
    return "it does not say who rows; write the name";
  fm_telling_settle_subject (telling, lexicon);
  if (telling->crew->len == 0 && !telling->is_empty && fm_telling_is_unrowed (telling, lexicon))
    return "it does not say who is aboard; write the names, or “empty”";
  return NULL;
}

void
fm_interpreter_say_crossing (FmInterpreter *self)
{
  FmTelling *telling = self->telling;
  FmClaim *claim = self->claim;
  const gboolean has_own_subject =
      telling->n_subjects > 0 || fm_telling_is_crewless (telling, self->answer->lexicon);
  const char *cause = settle_crew (self);

  if (cause != NULL)
    {
      fm_interpreter_refuse (self, cause);
      return;
    }
  claim->rower = fm_interpreter_find_rower (self);
  claim->is_taking = telling->verb != NULL && telling->verb->kind == TOKEN_CARRY && !claim->has_way
                     && claim->has_object && !telling->shape.has_location;
  claim->is_optional |=
      fm_interpreter_is_aside (self) && (telling->is_modal || !has_antecedent (self->clause));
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
  fm_interpreter_say (self, FM_SAYS_CROSSING, telling->crew);
  self->crossing = self->context->last_crossing = self->answer->claims->len;
  self->has_crossed = TRUE;
  self->is_set_off = FALSE;
  fm_interpreter_say_errand (self, telling->crew);
}
