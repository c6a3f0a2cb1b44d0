/* A puzzle gives a counter only a name. One that is switched on and off is worded by the kind of
 * word that the name is: one is numb, has a badge, or has fled. Any other is a quantity. */

#include "fm-say-rule.h"

#include "fm-cast.h"

gboolean
fm_wording_is_flag (const FmWording *self, guint counter)
{
  const FmPuzzle *puzzle = self->puzzle;

  if (puzzle->counters[counter].is_shared || puzzle->counters[counter].max != 1)
    return FALSE;
  for (guint i = 0; i < puzzle->n_changes; i++)
    {
      const FmCounterChange *change = &puzzle->changes[i];
      const FmExpr *value = change->value;
      const gboolean is_bit = value->op == FM_OP_NUMBER ? value->value == 0 || value->value == 1
                                                        : fm_say_is_truth (value);

      if (change->counter == counter && (change->is_relative || !is_bit))
        return FALSE;
    }
  return TRUE;
}

const char *
fm_wording_counter (const FmWording *self, guint counter)
{
  const char *name = self->puzzle->counters[counter].name;

  if (fm_english_classify (name) == FM_WORD_NOUN && !fm_english_is_plural (name)
      && !fm_english_has_determiner (name))
    return name;
  return SAY (self, "“%s” count", name);
}

static gboolean
marks_holders (const FmPuzzle *puzzle, const char *tag, guint counter)
{
  for (guint i = 0; i < puzzle->n_actors; i++)
    if (g_strv_contains ((const char *const *) puzzle->actors[i].tags, tag)
        != fm_actor_set_has (puzzle->counters[counter].holders, i))
      return FALSE;
  return TRUE;
}

const char *
fm_wording_find_holders_tag (const FmPuzzle *puzzle, guint counter)
{
  FmActorSet others = puzzle->counters[counter].holders;
  guint first = 0;

  if (!fm_actor_set_pop (&others, &first) || fm_actor_set_is_empty (others))
    return NULL;
  for (char **tag = puzzle->actors[first].tags; *tag != NULL; tag++)
    if (marks_holders (puzzle, *tag, counter))
      return *tag;
  return NULL;
}

FmNoun
fm_wording_holders (const FmWording *self, guint counter)
{
  const FmActorSet holders = self->puzzle->counters[counter].holders;
  const char *tag = fm_wording_find_holders_tag (self->puzzle, counter);
  FmActorSet others = holders;
  guint first = 0;

  if (fm_actor_set_pop (&others, &first) && fm_actor_set_is_empty (others)
      && fm_cast_count (self->puzzle, first) > 1)
    return fm_wording_actor (self, first);
  return fm_wording_noun (self, fm_cast_count_all (self->puzzle, holders) > 1 ? tag : NULL,
                          holders);
}

/* "a badge", "energy", "a “legs” count" */
static const char *
say_possession (const FmWording *self, guint counter)
{
  const char *name = fm_wording_is_flag (self, counter) ? self->puzzle->counters[counter].name
                                                        : fm_wording_counter (self, counter);

  if (fm_english_is_mass (name) || fm_english_is_plural (name) || fm_english_has_determiner (name))
    return name;
  return fm_phrases_indefinite (self->phrases, name);
}

static FmPartOfSpeech
classify (const FmWording *self, guint counter)
{
  return fm_wording_is_flag (self, counter)
             ? fm_english_classify (self->puzzle->counters[counter].name)
             : FM_WORD_NOUN;
}

/* What follows "is" or "has". */
static const char *
say_complement (const FmWording *self, guint counter)
{
  if (classify (self, counter) != FM_WORD_NOUN)
    return self->puzzle->counters[counter].name;
  return SAY (self, fm_wording_is_flag (self, counter) ? "%s" : "%s above 0",
              say_possession (self, counter));
}

const char *
fm_wording_condition (const FmWording *self, guint counter)
{
  return SAY (self, classify (self, counter) == FM_WORD_ADJECTIVE ? "be %s" : "have %s",
              say_complement (self, counter));
}

const char *
fm_wording_has_condition (const FmWording *self, guint counter, gboolean is_true,
                          FmAgreement agreement)
{
  const FmPartOfSpeech kind = classify (self, counter);

  if (is_true)
    return VERB (self, fm_wording_condition (self, counter), agreement);
  if (kind == FM_WORD_NOUN)
    return SAY (self, "%s not %s", VERB (self, "do", agreement),
                fm_wording_condition (self, counter));
  return SAY (self, "%s not %s", VERB (self, kind == FM_WORD_DEED ? "have" : "be", agreement),
              say_complement (self, counter));
}

/* As it stands before a noun. */
static const char *
get_attributive (const char *adjective)
{
  static const char *const forms[][2] = {
    { "asleep", "sleeping" },
    { "awake", "wakeful" },
    { "alive", "living" },
    { "afraid", "frightened" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (g_str_equal (adjective, forms[i][0]))
      return forms[i][1];
  return adjective;
}

FmNoun
fm_wording_marked (const FmWording *self, FmMarkSet marks)
{
  if (marks == FM_MARK_PILOT)
    {
      FmNoun pilot = fm_wording_kind (self, fm_wording_get_vessel (self)->driver, 1);

      pilot.is_name = TRUE;
      return pilot;
    }

  const guint counter = (guint) g_bit_nth_lsf (marks, -1);
  const char *name = self->puzzle->counters[counter].name;
  const FmNoun holders = fm_wording_holders (self, counter);
  FmNoun noun = { .article = holders.article, .count = G_MAXUINT64 };

  if (classify (self, counter) == FM_WORD_ADJECTIVE && strchr (name, ' ') == NULL)
    {
      noun.one = SAY (self, "%s %s", get_attributive (name), holders.one);
      noun.many = SAY (self, "%s %s", get_attributive (name), holders.many);
      noun.article = fm_english_article (get_attributive (name));
    }
  else if (classify (self, counter) == FM_WORD_NOUN)
    {
      noun.one = SAY (self, "%s with %s", holders.one, say_complement (self, counter));
      noun.many = SAY (self, "%s with %s", holders.many, say_complement (self, counter));
    }
  else
    {
      noun.one = SAY (self, "%s that %s", holders.one,
                      fm_wording_has_condition (self, counter, TRUE, FALSE));
      noun.many = SAY (self, "%s that %s", holders.many,
                       fm_wording_has_condition (self, counter, TRUE, TRUE));
    }
  return noun;
}

void
fm_wording_add_counters (const FmWording *self, const FmMention *mention, FmMemory memory,
                         FmAgreement agreement, GPtrArray *list)
{
  for (guint i = 0; mention->counters != NULL && i < self->puzzle->n_counters; i++)
    {
      const FmDecimal value = { mention->counters[i], 0 };

      if ((self->puzzle->actors[mention->actor].counters & FM_MARK_COUNTER (i)) == 0
          || (memory & FM_MEMORY_COUNTER (i)) == 0)
        continue;
      fm_phrases_add (list,
                      fm_wording_is_flag (self, i)
                          ? fm_wording_has_condition (self, i, value.scaled > 0, agreement)
                          : SAY (self, "%s %s of %s", VERB (self, "have", agreement),
                                 say_possession (self, i),
                                 fm_wording_amount (self, value, self->puzzle->counters[i].unit)));
    }
}
