#include "fm-wording.h"

#include "fm-cast.h"

FmWording
fm_wording_begin (const FmPuzzle *puzzle)
{
  return (FmWording){ .puzzle = puzzle,
                      .phrases = fm_phrases_new (),
                      .boat = puzzle->n_boats == 1 ? puzzle->boats : NULL };
}

void
fm_wording_clear (FmWording *self)
{
  g_clear_pointer (&self->phrases, fm_phrases_free);
}

FmNoun
fm_wording_actor (const FmWording *self, guint actor)
{
  FmNoun noun = self->puzzle->actors[actor].noun;

  if (self->of_object && noun.agreement == FM_AGREES_AS_I)
    noun.only = "me";
  return noun;
}

FmNoun
fm_wording_kind (const FmWording *self, const char *name, guint64 count)
{
  return fm_noun_new (self->phrases, name, NULL, count, FM_NOUN_COUNTED | FM_NOUN_NO_PRONOUN);
}

FmNoun
fm_wording_noun (const FmWording *self, const char *name, FmActorSet actors)
{
  guint64 count = 0;

  if (name == NULL || g_ascii_strcasecmp (name, "everyone") == 0)
    return (FmNoun){ "individual", "individuals", "an", G_MAXUINT64, .is_everyone = TRUE };

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    {
      if (g_str_equal (name, self->puzzle->actors[actor].name))
        return fm_wording_actor (self, actor);
      count += fm_cast_count (self->puzzle, actor);
    }
  return fm_wording_kind (self, name, count);
}

const char *
fm_wording_the (const FmWording *self, FmNoun noun)
{
  if (noun.is_everyone)
    return "everyone";
  return noun.count == 1 ? noun.only : SAY (self, "the %s", noun.many);
}

const char *
fm_wording_some (const FmWording *self, FmNoun noun)
{
  if (noun.is_everyone)
    return "someone";
  return noun.count == 1 ? noun.only : SAY (self, "%s %s", noun.article, noun.one);
}

const char *
fm_wording_each (const FmWording *self, FmNoun noun)
{
  if (noun.is_everyone)
    return "everyone";
  return noun.count == 1 ? noun.only : SAY (self, "each %s", noun.one);
}

const char *
fm_wording_introduce (const FmWording *self, FmNoun noun)
{
  if (noun.count != 1)
    return SAY (self, "%s %s", fm_phrases_number (self->phrases, (gint64) noun.count), noun.many);
  return noun.is_name ? noun.only : SAY (self, "%s %s", noun.article, noun.one);
}

const char *
fm_wording_count (const FmWording *self, FmNoun noun, guint64 count)
{
  return SAY (self, "%" G_GUINT64_FORMAT " %s", count, count == 1 ? noun.one : noun.many);
}

const char *
fm_wording_actors (const FmWording *self, FmActorSet actors, FmNounFunc say)
{
  GPtrArray *names = fm_phrases_new_list (self->phrases);

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    fm_phrases_add (names, say (self, fm_wording_actor (self, actor)));
  return fm_phrases_join (self->phrases, names, "and");
}

FmAgreement
fm_wording_actors_agree (const FmWording *self, FmActorSet actors)
{
  guint first = 0;

  if (fm_cast_count_all (self->puzzle, actors) != 1 || !fm_actor_set_pop (&actors, &first)
      || !fm_actor_set_is_empty (actors))
    return FM_AGREES_AS_MANY;
  return fm_wording_actor (self, first).agreement;
}

/* Where somebody or some place is called "A", "takes a goat" would not read back. */
static gboolean
is_article_taken (const FmPuzzle *puzzle)
{
  gboolean is_taken = FALSE;

  for (guint i = 0; i < puzzle->n_actors; i++)
    is_taken |= fm_english_is_article (puzzle->actors[i].name);
  for (guint i = 0; i < puzzle->n_parties; i++)
    is_taken |= fm_english_is_article (puzzle->parties[i].name);
  for (guint i = 0; i < puzzle->n_places; i++)
    is_taken |= fm_english_is_article (puzzle->places[i]);
  return is_taken;
}

static const char *
say_counted (const FmWording *self, const FmMention *mention, gboolean in_story)
{
  const FmNoun noun = fm_wording_actor (self, mention->actor);

  if (mention->count == 1 && noun.count == 1)
    return noun.only;
  if (mention->count == 1 && in_story && !is_article_taken (self->puzzle))
    return fm_wording_some (self, noun);
  return fm_wording_count (self, noun, mention->count);
}

static void
add_numbers (const FmWording *self, GPtrArray *numbers, const FmMention *mention)
{
  if (mention->part > 0)
    fm_phrases_add (numbers, SAY (self, "#%u.%u", mention->first, mention->part));
  else if (mention->last > mention->first + 2)
    fm_phrases_add (numbers, SAY (self, "#%u to #%u", mention->first, mention->last));
  else
    for (guint number = mention->first; number <= mention->last; number++)
      fm_phrases_add (numbers, SAY (self, "#%u", number));
}

/* "wives #1 and #3", for the mentions of one actor from *@index on, which it passes. */
static const char *
say_numbered (const FmWording *self, const GArray *mentions, guint *index)
{
  const FmMention *first = fm_mentions_get (mentions, *index);
  const FmNoun noun = fm_wording_actor (self, first->actor);
  GPtrArray *numbers = fm_phrases_new_list (self->phrases);

  for (; *index < mentions->len && fm_mentions_get (mentions, *index)->actor == first->actor;
       (*index)++)
    add_numbers (self, numbers, fm_mentions_get (mentions, *index));

  return SAY (self, "%s %s",
              numbers->len == 1 && first->last == first->first ? noun.one : noun.many,
              fm_phrases_join (self->phrases, numbers, "and"));
}

/* "2 stars of entourage #3" */
static void
add_shares (const FmWording *self, GPtrArray *list, const FmMention *mention, gboolean in_story)
{
  const FmParty *party = &self->puzzle->parties[self->puzzle->actors[mention->actor].party];

  for (guint number = mention->first; number <= mention->last; number++)
    fm_phrases_add (list, SAY (self, "%s of %s #%u", say_counted (self, mention, in_story),
                               fm_wording_kind (self, party->name, party->count).one, number));
}

const char *
fm_wording_mentions (const FmWording *self, const GArray *mentions, gboolean in_story)
{
  GPtrArray *list = fm_phrases_new_list (self->phrases);

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    in_story |= fm_cast_count (self->puzzle, i) == 1;
  for (guint i = 0; i < mentions->len;)
    {
      const FmMention *mention = fm_mentions_get (mentions, i);
      const FmActor *actor = &self->puzzle->actors[mention->actor];

      if (mention->first == 0)
        fm_phrases_add (list, say_counted (self, fm_mentions_get (mentions, i++), in_story));
      else if (self->puzzle->distinct || actor->party == FM_NO_PARTY || actor->count == 1)
        fm_phrases_add (list, say_numbered (self, mentions, &i));
      else
        add_shares (self, list, fm_mentions_get (mentions, i++), in_story);
    }
  return fm_phrases_join (self->phrases, list, "and");
}

FmAgreement
fm_wording_mentions_agree (const FmWording *self, const GArray *mentions)
{
  if (fm_mentions_get_size (mentions) != 1)
    return FM_AGREES_AS_MANY;
  return fm_wording_actor (self, fm_mentions_get (mentions, 0)->actor).agreement;
}
