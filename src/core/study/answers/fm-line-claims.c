/* Decides what kind of claim each clause is. A clause that is passed over though it might have
 * been a crossing leaves a doubt behind, and one that must be a crossing but cannot be read is
 * unclear. */

#include "fm-line-claims-private.h"

/* A crew is seldom written in more words. */
#define MAX_TERSE 3
/* No pronoun stands for a longer list. */
#define MAX_REMEMBERED 64

FmClaim *
fm_interpreter_get_last (const FmInterpreter *self)
{
  const guint n_claims = self->answer->claims->len;

  return n_claims > 0 ? fm_answer_get (self->answer, n_claims - 1) : NULL;
}

FmClaim *
fm_interpreter_get_last_crossing (const FmInterpreter *self)
{
  const guint last = self->context->last_crossing;

  return last > 0 ? fm_answer_get (self->answer, last - 1) : NULL;
}

FmClaim *
fm_interpreter_say (FmInterpreter *self, FmSays says, const GArray *people)
{
  self->claim->says = says;
  if (says == FM_SAYS_BANKS)
    self->claim->course.to = FM_ANY_PLACE;
  self->is_prose |= says != FM_SAYS_CROSSING || self->claim->is_optional;
  return fm_answer_add (self->answer, self->claim, people);
}

void
fm_interpreter_refuse (FmInterpreter *self, const char *cause)
{
  self->claim->cause = cause;
  fm_interpreter_say (self, FM_SAYS_UNCLEAR, self->telling->mentioned);
}

static void
pass_over (FmInterpreter *self, FmDoubt doubt)
{
  FmClaim *crossing = self->has_crossed ? fm_interpreter_get_last_crossing (self) : NULL;

  if (crossing != NULL && crossing->course.pilot.actor == 0 && self->telling->shape.n_people == 0)
    crossing->course.pilot = self->claim->course.pilot;
  if (crossing != NULL && crossing->duration == FM_NO_DURATION)
    crossing->duration = self->claim->duration;
  self->is_prose |= self->telling->shape.has_verb || self->telling->shape.n_unknown > 0;
  self->claim->doubt = doubt;
  self->claim->cause = NULL;
  if (doubt != FM_DOUBT_NONE)
    fm_interpreter_say (self, FM_SAYS_NOTHING, self->telling->mentioned);
}

gboolean
fm_interpreter_is_reason (const FmInterpreter *self)
{
  return self->clause->joint == TOKEN_BECAUSE || self->clause->joint == TOKEN_WHICH;
}

gboolean
fm_interpreter_is_aside (const FmInterpreter *self)
{
  return self->telling->is_modal || fm_interpreter_is_reason (self)
         || (self->clause->joint == TOKEN_TO && self->crossing == 0);
}

static gboolean
is_bare (const FmInterpreter *self)
{
  return self->telling->verb == NULL && !self->claim->has_way;
}

gboolean
fm_interpreter_has_sole_rower (const FmInterpreter *self)
{
  return self->answer->lexicon->sole_rower != FM_NO_ACTOR;
}

/* An unknown word is the likelier cause than what follows from it. */
static void
give_up (FmInterpreter *self)
{
  if (fm_interpreter_is_aside (self))
    pass_over (self, FM_DOUBT_SLIGHT);
  else
    fm_interpreter_refuse (self, self->claim->word != NULL ? NULL : self->claim->cause);
}

/* The lists of one line, or of lines that follow each other, are one claim. */
static void
say_banks (FmInterpreter *self)
{
  const FmAnswerToken *token = self->clause->first;
  const guint place = 1U << token->who.mention.place;
  const gboolean goes_on =
      token[-1].kind == TOKEN_BANK && token[-1].who.mention.place == token->who.mention.place;
  FmClaim *last = fm_interpreter_get_last (self);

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
say_state (FmInterpreter *self)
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
describe (FmInterpreter *self)
{
  const FmTelling *telling = self->telling;
  const gboolean is_step = self->line->is_numbered && !self->has_crossed;
  const gboolean is_perfect =
      telling->verb != NULL && fm_token_spells (telling->verb, "has have had 've");

  self->is_describing = TRUE;
  if (telling->located->len > 0 && !telling->shape.has_remark && telling->shape.n_unknown == 0
      && !fm_interpreter_is_reason (self))
    {
      self->claim->is_loose = TRUE;
      fm_interpreter_say (self, FM_SAYS_BANKS, telling->located);
    }
  else if (telling->has_later_travel && telling->has_names && !is_perfect
           && !fm_interpreter_is_reason (self) && !self->has_crossed)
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
pass_over_unknown (FmInterpreter *self)
{
  const gboolean has_people = self->telling->shape.n_people > 0;
  const gboolean is_alone = self->clauses->len == 1;

  if (fm_interpreter_is_reason (self) || self->telling->shape.has_remark
      || (self->has_crossed && !self->clause->begins_sentence && !has_people))
    {
      pass_over (self, has_people ? FM_DOUBT_SLIGHT : FM_DOUBT_NONE);
      return;
    }
  self->claim->is_terse = is_alone && count_words (self->clause) <= MAX_TERSE;
  pass_over (self, has_people || (is_alone && self->line->is_numbered) ? FM_DOUBT_GRAVE
                                                                       : FM_DOUBT_SLIGHT);
}

/* "across the gorge" may as well be "rows over the goose", so it leaves a doubt. "The man swims
 * back" may be no crossing. */
static gboolean
bears_unknown (FmInterpreter *self)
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
read_bare_crew (FmInterpreter *self)
{
  const FmClause *clause = self->clause;
  const FmClause *last = &g_array_index (self->clauses, FmClause, self->clauses->len - 1);
  const FmAnswerToken *end = clause->end;

  if (clause->first->begins_item)
    return FALSE;
  if (self->has_crossed && clause->is_set_off && clause->joint != TOKEN_SLASH
      && self->telling->crew->len > 0
      && (fm_interpreter_get_last_crossing (self)->has_verb
          || fm_interpreter_get_last_crossing (self)->has_way))
    {
      for (guint i = 0; i < self->telling->crew->len; i++)
        g_array_index (self->telling->crew, FmWho, i).mention.place = FM_ANY_PLACE;
      fm_interpreter_say (self, FM_SAYS_BANKS, self->telling->crew);
    }
  else if (self->telling->crew->len == 0 && (self->clauses->len > 1 && !clause->begins_sentence))
    pass_over (self, FM_DOUBT_NONE);
  else if (self->has_crossed)
    fm_interpreter_refuse (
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
is_label (const FmInterpreter *self)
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
tells_time (const FmInterpreter *self)
{
  const FmAnswerToken *verb = self->telling->verb;

  return verb != NULL && fm_token_spells (verb, "take takes took taking")
         && !self->claim->has_object && !self->claim->has_way && !self->telling->has_vessel;
}

/* "everyone crosses", "the boat can carry two", "the fox and goat puzzle" */
static gboolean
is_talk (const FmInterpreter *self)
{
  const FmTelling *telling = self->telling;

  if (telling->has_everyone
      || (fm_interpreter_is_aside (self) && !telling->has_names && !self->claim->has_way))
    return TRUE;
  return telling->shape.has_remark
         && (is_bare (self) || (!telling->has_names && self->claim->word != NULL));
}

static void
pass_over_talk (FmInterpreter *self)
{
  const gboolean may_be_step = self->telling->has_everyone && self->line->is_numbered
                               && !fm_interpreter_is_aside (self) && !is_bare (self);

  pass_over (self, may_be_step ? FM_DOUBT_GRAVE : FM_DOUBT_SLIGHT);
}

static void
read_travel (FmInterpreter *self)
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
    fm_interpreter_say_crossing (self);
}

/* "picks up the goat", "the girl and the pony climb in", "puts the goat in the boat" */
static void
read_load (FmInterpreter *self)
{
  FmTelling *telling = self->telling;
  const gboolean is_only_rower = telling->crew->len == 1 && fm_interpreter_has_rower (self)
                                 && fm_interpreter_has_sole_rower (self);

  if (fm_interpreter_is_aside (self) || self->claim->word != NULL || self->claim->cause != NULL)
    give_up (self);
  else if (telling->crew->len == 0 || is_only_rower)
    pass_over (self, FM_DOUBT_NONE);
  else
    {
      fm_interpreter_inherit_subject (self);
      self->claim->rower = fm_interpreter_find_rower (self);
      fm_interpreter_say (self, FM_SAYS_LOAD, telling->crew);
    }
}

static void
read_drop (FmInterpreter *self)
{
  FmTelling *telling = self->telling;
  g_autoptr (GArray) dropped = g_array_copy (telling->crew);

  g_array_remove_range (dropped, 0, telling->n_subjects);
  if (!fm_interpreter_is_reason (self) && !telling->is_modal
      && !fm_token_ends_in (telling->verb, "ing"))
    {
      fm_interpreter_say (self, FM_SAYS_DROP, dropped);
      if (self->claim->word == NULL && !fm_token_spells (telling->verb, "leave leaves left"))
        fm_interpreter_say_errand (self, telling->crew);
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
read_clause (FmInterpreter *self)
{
  FmTelling *telling = self->telling;
  const FmAnswerToken *verb = telling->verb;
  const gboolean is_errand = verb != NULL && verb->kind == TOKEN_CARRY
                             && self->clause->joint == TOKEN_TO && !telling->shape.has_way
                             && self->crossing > 0;

  if (telling->is_denied || self->is_supposed)
    pass_over (self,
               telling->has_names && telling->shape.has_travel ? FM_DOUBT_SLIGHT : FM_DOUBT_NONE);
  else if (telling->is_repeat && !fm_interpreter_is_reason (self)
           && (verb == NULL || !IS (verb, TOKEN_BE, TOKEN_STAY)))
    fm_interpreter_refuse (self, "it tells of crossings without listing them; write each one out");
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
remember (FmInterpreter *self, gboolean has_crossed)
{
  const FmTelling *telling = self->telling;
  FmContext *context = self->context;

  if (telling->mentioned->len > MAX_REMEMBERED || telling->crew->len > MAX_REMEMBERED)
    {
      g_array_set_size (context->mentioned, 0);
      self->has_subject = FALSE;
      return;
    }
  if (telling->n_subjects > 0 && !fm_interpreter_is_reason (self) && !telling->is_denied
      && telling->verb != NULL)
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
carry_boat (FmInterpreter *self)
{
  FmCrossing *course = &self->claim->course;

  course->may_overload = self->context->boat > 0;
  if (course->boat == 0 && self->is_labelled)
    course->boat = self->context->boat;
}

static void
note_boat (FmInterpreter *self, gboolean has_crossed)
{
  const FmShape *shape = &self->telling->shape;
  const guint boat = self->claim->course.boat;

  self->is_labelled =
      !has_crossed && boat > 0 && shape->n_people == 0 && !shape->has_verb && !shape->has_location;
  if (has_crossed || boat > 0)
    self->context->boat = has_crossed ? 0 : boat;
}

static void
begin_clause (FmInterpreter *self)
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
  FmInterpreter self = { line, clauses, context, answer, .first_claim = answer->claims->len };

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
        fm_interpreter_say (&self, read_cue (self.clause->first), NULL);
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
