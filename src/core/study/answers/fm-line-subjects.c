/* The subject of a crossing is as a rule one of its crew. But whoever rows another over is the
 * pilot, whoever sends a ferry over stays ashore, and whoever hauls it may do either. */

#include "fm-line.h"

#define SENDING "send sends sent lower lowers lowered hoist hoists hoisted raise raises raised"
#define HAULING "haul hauls hauled pull pulls pulled"

gboolean
fm_telling_may_be_unrowed (const FmTelling *self, const FmLexicon *lexicon)
{
  const guint boat = self->claim.course.boat;

  return (boat > 0 ? lexicon->unrowed >> (boat - 1) & 1 : lexicon->unrowed) != 0;
}

gboolean
fm_telling_is_unrowed (const FmTelling *self, const FmLexicon *lexicon)
{
  return self->claim.course.boat > 0 ? fm_telling_may_be_unrowed (self, lexicon)
                                     : lexicon->unrowed + 1 == 1U << lexicon->puzzle->n_boats;
}

gboolean
fm_telling_is_crewless (const FmTelling *self, const FmLexicon *lexicon)
{
  return fm_telling_may_be_unrowed (self, lexicon) && self->shape.n_people == 0
         && (self->is_vessel_subject
             || (self->verb == NULL && (self->is_empty || self->shape.has_arrow)));
}

static void
settle_hauler (FmTelling *self, gboolean is_unrowed)
{
  const gboolean is_sending = fm_token_spells (self->verb, SENDING);
  const gboolean is_passive = self->verb->is_passive != 0;

  if ((!is_sending && !fm_token_spells (self->verb, HAULING))
      || (self->claim.is_alone && !self->is_empty && !self->claim.has_object))
    return;
  if (is_unrowed && !is_passive && (is_sending || self->is_empty))
    {
      g_array_remove_range (self->crew, 0, self->n_subjects);
      self->n_subjects = 0;
      return;
    }
  for (guint i = 0; i < self->crew->len; i++)
    g_array_index (self->crew, FmWho, i).is_optional |= (i < self->n_subjects) != is_passive;
}

static void
settle_pilot (FmTelling *self, const FmLexicon *lexicon)
{
  const FmWho *subject = &g_array_index (self->crew, FmWho, 0);
  const gboolean takes_others =
      self->verb[1].kind == TOKEN_WHO
      && !fm_token_spells (self->verb, SENDING " accompany accompanies accompanied");

  if (subject->kind == FM_WHO_NAMED && fm_mention_get_size (&subject->mention) == 1
      && !subject->is_optional && fm_actor_set_has (lexicon->rowers, subject->mention.actor)
      && (takes_others || fm_token_spells (self->verb, STEERING)))
    self->claim.course.pilot = fm_crossing_name_pilot (&subject->mention);
}

void
fm_telling_settle_subject (FmTelling *self, const FmLexicon *lexicon)
{
  if (self->verb == NULL)
    return;
  if (fm_telling_may_be_unrowed (self, lexicon))
    settle_hauler (self, fm_telling_is_unrowed (self, lexicon));
  if (lexicon->puzzle->uses_pilot && self->claim.course.pilot.actor == 0 && self->n_subjects == 1
      && !self->verb->is_passive)
    settle_pilot (self, lexicon);
}
