/* What a change does to its counter, and when. */

#include "fm-say-rule.h"

#include "fm-cast.h"
#include "fm-sentences.h"

/* "each trapper aboard", "the rower". It is always one, to its verb. */
static const char *
say_subject (const FmWording *self, const FmCounterChange *change)
{
  const FmSelector *who = &change->who;
  const char *there = self->of_crew ? fm_wording_there (self) : "there";
  const FmNoun noun = who->n_terms > 0 ? fm_say_get_term (self, who->terms)
                                       : fm_wording_holders (self, change->counter);
  const FmActorSet holders = self->puzzle->counters[change->counter].holders;
  const guint64 n_holders = fm_cast_count_all (self->puzzle, holders);
  const gboolean do_all_hold = n_holders == fm_cast_count_all (self->puzzle, FM_EVERYONE);
  GPtrArray *kinds = fm_phrases_new_list (self->phrases);

  if (who->n_terms == 1 && who->terms[0].marks == FM_MARK_PILOT)
    return noun.only;
  if (who->n_terms == 0 && n_holders == 1)
    {
      FmActorSet others = holders;
      guint holder = 0;

      fm_actor_set_pop (&others, &holder);
      return SAY (self, "%s, if %s,", fm_wording_actor (self, holder).only, there);
    }
  if (who->n_terms <= 1 && noun.is_everyone)
    return SAY (self,
                do_all_hold || who->n_terms > 0 ? "everyone %s" : "everyone %s to whom it applies",
                there);
  if (who->n_terms <= 1 && noun.count != 1)
    return SAY (self, "each %s %s", noun.one, there);
  if (who->n_terms == 1 && noun.agreement == FM_AGREES_AS_ONE)
    return SAY (self, "%s, if %s,", noun.only, there);
  for (guint i = 0; i < who->n_terms; i++)
    fm_phrases_add (kinds, fm_wording_some (self, fm_say_get_term (OBJECT (self), &who->terms[i])));
  return SAY (self, "anyone %s who is %s", there, fm_phrases_join (self->phrases, kinds, "or"));
}

/* "becomes numb", "loses the badge" */
static const char *
say_switch (const FmWording *self, guint counter, gboolean is_on)
{
  const char *name = self->puzzle->counters[counter].name;
  const FmPartOfSpeech kind = fm_english_classify (name);

  if (kind == FM_WORD_DEED)
    return SAY (self, "%s as having %s", is_on ? "counts from then on" : "no longer counts", name);
  if (kind == FM_WORD_NOUN)
    return is_on
               ? SAY (self, "gets %s", fm_wording_condition (self, counter) + strlen ("have "))
               : SAY (self, "no longer %s", fm_wording_has_condition (self, counter, TRUE, FALSE));
  if (g_str_equal (name, "asleep"))
    return is_on ? "falls asleep" : "wakes up";
  if (g_str_has_suffix (name, "ing"))
    return SAY (self, "%s %s", is_on ? "starts" : "stops", name);
  if (!is_on)
    return SAY (self, "stops being %s", name);
  return SAY (self, g_str_has_suffix (name, "en") ? "gets %s" : "becomes %s", name);
}

static const char *
say_flag (const FmWording *self, const FmCounterChange *change)
{
  const char *subject = say_subject (self, change);

  if (change->value->op == FM_OP_NUMBER)
    return SAY (self, "%s %s", subject,
                say_switch (self, change->counter, change->value->value != 0));
  return SAY (self, "%s %s if %s, and otherwise %s", subject,
              say_switch (self, change->counter, TRUE), fm_say_truth (self, change->value),
              say_switch (self, change->counter, FALSE));
}

static const char *
say_quantity (const FmWording *self, const FmCounterChange *change)
{
  const FmCounter *counter = &self->puzzle->counters[change->counter];
  const FmExpr *value = change->value;
  const char *verb = change->is_relative ? "goes up by" : "becomes";

  if (change->is_relative
      && (value->op == FM_OP_NEGATE || (value->op == FM_OP_NUMBER && value->value < 0)))
    {
      verb = "goes down by";
      value = value->op == FM_OP_NEGATE
                  ? value->left
                  : fm_say_keep (self, (FmExpr){ FM_OP_NUMBER, .value = -value->value });
    }
  return SAY (self, "the %s%s %s %s", fm_wording_counter (self, change->counter),
              counter->is_shared ? "" : SAY (self, " of %s", say_subject (OBJECT (self), change)),
              verb, fm_say_quantity (self, value, counter->unit));
}

const char *
fm_say_change_at (const FmWording *self, const FmCounterChange *change, gboolean aboard)
{
  const FmWording site = aboard ? fm_say_of_crew (self) : *self;
  const FmWhere ashore = { FALSE, change->where.with_boat, change->where.without_boat };
  g_autoptr (GString) text = g_string_new (NULL);
  FmOccasion occasion;
  const FmExpr *when = fm_say_take_occasion (&site, change->when, &occasion);

  g_string_append_printf (text, "%s each %s", aboard ? "on" : "after", fm_wording_crossing (self));
  if (occasion.crossing != NULL)
    g_string_append_printf (text, " %s", occasion.crossing);
  if (occasion.turn != NULL)
    g_string_append_printf (text, aboard ? " %s" : " that ends %s", occasion.turn);
  if (!aboard)
    g_string_append_printf (text, ", %s", fm_say_where (self, ashore));
  if (when != NULL)
    g_string_append_printf (text, ", if %s", fm_say_truth (&site, when));
  return SAY (
      self, "%s, %s", text->str,
      (fm_wording_is_flag (self, change->counter) ? say_flag : say_quantity) (&site, change));
}

char *
fm_say_change (const FmPuzzle *puzzle, guint change)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  const FmCounterChange *entry = &puzzle->changes[change];
  GString *text = g_string_new (NULL);

  if (entry->where.aboard)
    fm_english_append_sentence (text, fm_say_change_at (&wording, entry, TRUE));
  if ((entry->where.with_boat | entry->where.without_boat) != 0)
    fm_english_append_sentence (text, fm_say_change_at (&wording, entry, FALSE));
  return g_string_free (text, FALSE);
}
