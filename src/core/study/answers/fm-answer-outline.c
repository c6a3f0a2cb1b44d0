/* Finds the part of an answer that is its list of moves. Where there is a numbered list, what
 * stands before and after it is talk, unless it is nothing but crossings. A reply that takes back
 * what it said and starts again is read from there. */

#include "fm-answer.h"

#include "fm-cast.h"

/* From the claim @first to the one before @end. */
typedef struct
{
  guint first;
  guint end;
} Range;

static gboolean
is_firm_crossing (const FmClaim *claim)
{
  return claim->says == FM_SAYS_CROSSING && !claim->is_optional;
}

static gboolean
is_move (const FmClaim *claim)
{
  return claim->says == FM_SAYS_CROSSING || claim->says == FM_SAYS_LOAD;
}

/* The first firm crossing from @first on, or the end. */
static guint
find_crossing (const FmAnswer *self, Range range)
{
  while (range.first < range.end && !is_firm_crossing (fm_answer_get (self, range.first)))
    range.first++;
  return range.first;
}

/* From a step to where the numbers begin again. A list ends with the line of its last step's
 * crossing, or else with that step. */
static Range
find_list (const FmAnswer *self, guint first)
{
  const guint n_claims = self->claims->len;
  Range list = { .first = first };
  guint last_step = first;

  while (list.first < n_claims && !fm_answer_get (self, list.first)->begins_step)
    last_step = ++list.first;
  for (list.end = list.first; list.end < n_claims; list.end++)
    {
      const FmClaim *step = fm_answer_get (self, list.end);

      if (!step->begins_step)
        continue;
      if (step->number <= 1 && fm_answer_get (self, last_step)->number > 1)
        break;
      last_step = list.end;
    }

  const guint crossing = find_crossing (self, (Range){ last_step, list.end });
  for (guint i = crossing; i < list.end; i++)
    if (fm_answer_get (self, i)->line > fm_answer_get (self, crossing)->line
        && (fm_answer_get (self, i)->is_prose || fm_answer_get (self, i)->says != FM_SAYS_BANKS))
      list.end = i;
  return list;
}

static void
pass_over_before (FmAnswer *self, Range talk)
{
  for (guint i = talk.first; i < talk.end; i++)
    {
      FmClaim *claim = fm_answer_get (self, i);

      if (claim->says == FM_SAYS_CROSSING && !claim->is_prose && claim->step == 0)
        claim->is_optional = TRUE;
      else if (claim->says != FM_SAYS_ANOTHER || talk.first == 0)
        fm_claim_silence (claim, is_move (claim) ? FM_DOUBT_SLIGHT : FM_DOUBT_NONE);
    }
}

/* Further crossings go on with the list, or give it once more in short. */
static void
pass_over_after (FmAnswer *self, Range talk)
{
  gboolean is_first = TRUE;

  for (guint i = talk.first; i < talk.end; i++)
    {
      FmClaim *claim = fm_answer_get (self, i);
      const gboolean is_plain = is_firm_crossing (claim) && !claim->is_prose;

      if (is_plain)
        claim->may_begin = is_first && !claim->may_echo;
      else if (is_move (claim) || claim->says == FM_SAYS_UNCLEAR)
        fm_claim_silence (claim, claim->is_optional || claim->says == FM_SAYS_LOAD
                                     ? FM_DOUBT_NONE
                                     : FM_DOUBT_TRAILING);
      else if (claim->says != FM_SAYS_NOTHING)
        fm_claim_silence (claim, FM_DOUBT_NONE);
      else
        fm_claim_silence (claim, claim->is_terse || claim->doubt == FM_DOUBT_GRAVE
                                     ? FM_DOUBT_TRAILING
                                     : FM_DOUBT_NONE);
      is_first &= !is_plain;
    }
}

static gboolean
takes_back (const FmAnswer *self, Range range)
{
  for (guint i = range.first; i < range.end; i++)
    if (fm_answer_get (self, i)->says == FM_SAYS_RETRACTION
        || fm_answer_get (self, i)->says == FM_SAYS_RESTART)
      return TRUE;
  return FALSE;
}

static void
forget (FmAnswer *self, Range range)
{
  for (guint i = range.first; i < range.end; i++)
    fm_claim_silence (fm_answer_get (self, i), FM_DOUBT_NONE);
}

/* "3. You must take the fox across" is what that step is there to say. */
static void
firm_up_steps (FmAnswer *self, Range list)
{
  for (guint i = list.first; i < list.end; i++)
    {
      FmClaim *claim = fm_answer_get (self, i);
      const gboolean ends_step = i + 1 == list.end || claim[1].begins_step;

      if (claim->begins_step && ends_step && claim->has_way && claim->word == NULL)
        claim->is_optional = FALSE;
    }
}

/* Once a step has its crossing, what else it says may be obscure. */
static void
ease_steps (FmAnswer *self, Range list)
{
  const FmClaim *crossing = NULL;
  guint number = 0;

  for (guint i = list.first; i < list.end; i++)
    {
      FmClaim *claim = fm_answer_get (self, i);

      if (claim->begins_step)
        {
          if (claim->number < number)
            {
              claim->doubt = FM_DOUBT_GRAVE;
              claim->cause = "the numbers go back here; give one list of steps";
            }
          number = claim->number;
          crossing = NULL;
        }
      if (is_firm_crossing (claim))
        crossing = claim;
      else if (crossing != NULL && claim->says == FM_SAYS_UNCLEAR && !claim->has_way
               && claim->word != NULL)
        fm_claim_silence (claim, FM_DOUBT_GRAVE);
      else if (crossing != NULL && claim->says == FM_SAYS_CROSSING && claim->line > crossing->line)
        fm_claim_silence (claim, FM_DOUBT_SLIGHT);
    }
}

static void
outline_lists (FmAnswer *self)
{
  const guint n_claims = self->claims->len;
  Range last = { 0 };
  guint kept = 0;

  for (Range list = find_list (self, 0); list.first < n_claims; list = find_list (self, list.end))
    {
      if (find_crossing (self, list) == list.end)
        continue;
      firm_up_steps (self, list);
      if (last.end > 0 && takes_back (self, (Range){ last.first, list.first }))
        {
          forget (self, (Range){ kept, list.first });
          kept = list.first;
        }
      else
        {
          pass_over_before (self, (Range){ last.end, list.first });
          fm_answer_get (self, find_crossing (self, list))->may_begin = last.end > 0;
        }
      ease_steps (self, list);
      last = list;
    }
  if (last.end > 0)
    pass_over_after (self, (Range){ last.end, n_claims });
}

/* "Oops" and "start again", where no new list follows. */
static void
outline_cues (FmAnswer *self)
{
  FmClaim *cue = NULL;
  gboolean has_crossed = FALSE;
  guint kept = 0;

  for (guint i = 0; i < self->claims->len; i++)
    {
      FmClaim *claim = fm_answer_get (self, i);

      if (claim->says >= FM_SAYS_RETRACTION && has_crossed
          && (cue == NULL || cue->says != FM_SAYS_RESTART))
        cue = claim;
      has_crossed |= is_firm_crossing (claim);
      if (cue == NULL || !is_firm_crossing (claim))
        continue;

      if (cue->says == FM_SAYS_ANOTHER)
        claim->may_begin = TRUE;
      else if (cue->says == FM_SAYS_RESTART && claim->step == 0)
        {
          const guint end = (guint) (cue - fm_answer_get (self, 0));

          forget (self, (Range){ kept, end });
          kept = end;
          cue->doubt = FM_DOUBT_GRAVE;
          cue->cause =
              "it starts again here, but not plainly from the start; give one list of steps";
        }
      else
        {
          cue->says = FM_SAYS_UNCLEAR;
          cue->cause =
              "it takes something back here, but it is unclear how much; give one list of steps";
        }
      cue = NULL;
    }
}

static gboolean
is_bare (const FmClaim *claim)
{
  return claim->says == FM_SAYS_CROSSING && !claim->has_verb && !claim->has_way;
}

/* A line of the whole cast, who could not cross at once, is a title or the start. */
static gboolean
is_cast (const FmAnswer *self, const FmClaim *claim)
{
  guint64 size = 0;
  guint64 n_cast = 0;

  for (guint i = 0; i < claim->n_who; i++)
    {
      const FmMention *mention = &fm_answer_get_who (self, claim, i)->mention;

      size += mention->actor != self->lexicon->sole_rower ? MIN (mention->count, FM_MAX_SEAT) : 0;
    }
  if (size <= (guint64) self->puzzle->boats[0].seats)
    return FALSE;
  for (guint i = 0; i < self->puzzle->n_actors; i++)
    n_cast += i != self->lexicon->sole_rower ? fm_cast_count (self->puzzle, i) : 0;
  return size >= n_cast;
}

/* Above the first crossing, "A: 1 minute" and "fox, goat" may only say who there is. */
static void
outline_cast (FmAnswer *self)
{
  guint n_crossings = 0;
  gboolean has_begun = FALSE;

  for (guint i = 0; i < self->claims->len; i++)
    n_crossings += fm_answer_get (self, i)->says == FM_SAYS_CROSSING;
  for (guint i = 0; i < self->claims->len && n_crossings > 1; i++)
    {
      FmClaim *claim = fm_answer_get (self, i);

      if (is_bare (claim) && is_cast (self, claim))
        fm_claim_silence (claim, has_begun || claim->step > 0
                                         || (i + 1 < self->claims->len && is_bare (claim + 1))
                                     ? FM_DOUBT_GRAVE
                                     : FM_DOUBT_SLIGHT);
      else if (is_bare (claim) && !has_begun && claim->step == 0 && claim->n_who == 1
               && claim->duration != FM_NO_DURATION)
        claim->is_optional = TRUE;
      has_begun |= is_firm_crossing (claim);
    }
}

/* A short line of unknown words is a greeting only at either end of sentences. */
static void
outline_terse (FmAnswer *self)
{
  const guint n_claims = self->claims->len;
  const guint first = find_crossing (self, (Range){ 0, n_claims });
  guint last = n_claims;

  while (last > first && !is_firm_crossing (fm_answer_get (self, last - 1)))
    last--;
  for (guint i = 0; i < n_claims; i++)
    {
      FmClaim *claim = fm_answer_get (self, i);

      if (claim->says != FM_SAYS_NOTHING || !claim->is_terse)
        continue;
      if (first == n_claims ? claim->n_who > 0 : (i > first && i < last) || claim->n_who > 0)
        claim->says = FM_SAYS_UNCLEAR;
      else if (first == n_claims || !fm_answer_get (self, first)->has_verb)
        claim->doubt = FM_DOUBT_GRAVE;
      else if (i > first)
        claim->doubt = MAX (claim->doubt, FM_DOUBT_TRAILING);
    }
}

void
fm_answer_outline (FmAnswer *self)
{
  guint n_banks = 0;
  gboolean has_crossings = FALSE;

  outline_lists (self);
  outline_cues (self);
  outline_cast (self);
  outline_terse (self);
  for (guint i = 0; i < self->claims->len; i++)
    {
      const FmClaim *claim = fm_answer_get (self, i);

      n_banks += claim->says == FM_SAYS_BANKS && (claim->state != NULL || claim->listed != 0);
      has_crossings |= is_firm_crossing (claim);
    }
  self->lists_states = !has_crossings && n_banks > 0;
}
