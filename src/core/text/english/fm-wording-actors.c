#include "fm-wording.h"

#include "fm-cast.h"
#include "fm-site.h"

FmProse
fm_prose_begin (const FmPuzzle *puzzle)
{
  return (FmProse){ puzzle, fm_phrases_new () };
}

void
fm_prose_clear (FmProse *self)
{
  g_clear_pointer (&self->phrases, fm_phrases_free);
}

/* "Alice", "pier 4" and names in scripts without capitals take no article. */
static gboolean
is_proper (const char *name)
{
  return !g_unichar_islower (g_utf8_get_char (name)) || g_ascii_isdigit (name[strlen (name) - 1]);
}

static const char *
say_definite (FmProse *self, const char *name)
{
  if (is_proper (name) || g_str_has_prefix (name, "the "))
    return name;
  return fm_prose_printf (self, "the %s", name);
}

FmNoun
fm_prose_actor (const FmProse *self, guint actor)
{
  const FmActor *entry = &self->puzzle->actors[actor];

  return (FmNoun){ entry->name, entry->plural, fm_cast_count (self->puzzle, actor), FALSE };
}

FmNoun
fm_prose_noun (FmProse *self, const char *name, FmActorSet actors)
{
  FmNoun noun = { .one = name };

  if (name == NULL || g_ascii_strcasecmp (name, "everyone") == 0)
    return (FmNoun){ "individual", "individuals", G_MAXUINT64, TRUE };

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    {
      if (g_str_equal (name, self->puzzle->actors[actor].name))
        return fm_prose_actor (self, actor);
      noun.count += fm_cast_count (self->puzzle, actor);
    }
  noun.many = fm_phrases_plural (self->phrases, name);
  return noun;
}

const char *
fm_prose_the (FmProse *self, FmNoun noun)
{
  if (noun.is_everyone)
    return "everyone";
  return noun.count == 1 ? say_definite (self, noun.one)
                         : fm_prose_printf (self, "the %s", noun.many);
}

const char *
fm_prose_some (FmProse *self, FmNoun noun)
{
  if (noun.is_everyone)
    return "someone";
  return noun.count == 1 ? say_definite (self, noun.one)
                         : fm_phrases_indefinite (self->phrases, noun.one);
}

const char *
fm_prose_each (FmProse *self, FmNoun noun)
{
  return noun.count == 1 ? say_definite (self, noun.one)
                         : fm_prose_printf (self, "each %s", noun.one);
}

const char *
fm_prose_actors (FmProse *self, FmActorSet actors, const char *(*say) (FmProse *, FmNoun))
{
  GPtrArray *names = fm_phrases_new_list (self->phrases);

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    fm_phrases_add (names, say (self, fm_prose_actor (self, actor)));
  return fm_phrases_join (self->phrases, names, "and");
}

const char *
fm_prose_introduce (FmProse *self, FmNoun noun)
{
  if (noun.count != 1)
    return fm_prose_printf (self, "%s %s", fm_phrases_number (self->phrases, (gint64) noun.count),
                            noun.many);
  if (say_definite (self, noun.one) == noun.one)
    return noun.one;
  return fm_phrases_indefinite (self->phrases, noun.one);
}

static const char *
say_count (FmProse *self, FmNoun noun, guint64 count)
{
  if (noun.count == 1 && count == 1)
    return say_definite (self, noun.one);
  return fm_prose_printf (self, "%" G_GUINT64_FORMAT " %s", count,
                          count == 1 ? noun.one : noun.many);
}

static void
add_numbers (FmProse *self, GPtrArray *numbers, const FmMention *mention)
{
  if (mention->part > 0)
    fm_phrases_add (numbers, fm_prose_printf (self, "#%u.%u", mention->first, mention->part));
  else if (mention->last > mention->first + 2)
    fm_phrases_add (numbers, fm_prose_printf (self, "#%u to #%u", mention->first, mention->last));
  else
    for (guint number = mention->first; number <= mention->last; number++)
      fm_phrases_add (numbers, fm_prose_printf (self, "#%u", number));
}

/* "wives #1 and #3", for the mentions of one actor from *@index on, which it passes. */
static const char *
say_numbered (FmProse *self, const GArray *mentions, guint *index)
{
  const FmMention *first = fm_mentions_get (mentions, *index);
  const FmNoun noun = fm_prose_actor (self, first->actor);
  GPtrArray *numbers = fm_phrases_new_list (self->phrases);

  for (; *index < mentions->len && fm_mentions_get (mentions, *index)->actor == first->actor;
       (*index)++)
    add_numbers (self, numbers, fm_mentions_get (mentions, *index));

  return fm_prose_printf (self, "%s %s",
                          numbers->len == 1 && first->last == first->first ? noun.one : noun.many,
                          fm_phrases_join (self->phrases, numbers, "and"));
}

/* "2 stars of entourage #3" */
static void
add_shares (FmProse *self, GPtrArray *list, const FmMention *mention)
{
  const FmActor *actor = &self->puzzle->actors[mention->actor];
  const char *share = say_count (self, fm_prose_actor (self, mention->actor), mention->count);

  for (guint number = mention->first; number <= mention->last; number++)
    fm_phrases_add (list, fm_prose_printf (self, "%s of %s #%u", share,
                                           self->puzzle->parties[actor->party].name, number));
}

const char *
fm_prose_mentions (FmProse *self, const GArray *mentions)
{
  GPtrArray *list = fm_phrases_new_list (self->phrases);

  for (guint i = 0; i < mentions->len;)
    {
      const FmMention *mention = fm_mentions_get (mentions, i);
      const FmActor *actor = &self->puzzle->actors[mention->actor];

      if (mention->first > 0
          && (self->puzzle->distinct || actor->party == FM_NO_PARTY || actor->count == 1))
        {
          fm_phrases_add (list, say_numbered (self, mentions, &i));
          continue;
        }
      if (mention->first > 0)
        add_shares (self, list, mention);
      else
        fm_phrases_add (list,
                        say_count (self, fm_prose_actor (self, mention->actor), mention->count));
      i++;
    }
  return fm_phrases_join (self->phrases, list, "and");
}

static gboolean
is_side (const char *place)
{
  return strchr (place, ' ') == NULL
         && fm_english_ends_in (place, "west east north south left right near far this other");
}

const char *
fm_prose_place (FmProse *self, guint place)
{
  const char *name = self->puzzle->places[place];

  if (is_side (name))
    return fm_prose_printf (self, "%s%s bank", g_ascii_strcasecmp (name, "this") == 0 ? "" : "the ",
                            name);
  if (fm_english_ends_in (name, "home"))
    return name;
  return say_definite (self, name);
}

const char *
fm_prose_at (FmProse *self, guint place)
{
  const char *name = place == FM_ABOARD ? fm_prose_printf (self, "the %s", fm_prose_vessel (self))
                                        : fm_prose_place (self, place);
  const char *preposition = place == FM_ABOARD ? "in" : "at";

  if (fm_english_ends_in (name, "bank shore side island isle islet floor deck beach mainland rock "
                                "sandbar roof hill moon raft bridge ferry ship barge sledge"))
    preposition = "on";
  return fm_prose_printf (self, "%s %s", preposition, name);
}

gboolean
fm_prose_has_banks (const FmProse *self)
{
  for (guint i = 0; i < self->puzzle->n_places; i++)
    if (!is_side (self->puzzle->places[i]) && !fm_english_ends_in (self->puzzle->places[i], "bank"))
      return FALSE;
  return self->puzzle->n_places == 2;
}

gboolean
fm_prose_has_bridge (const FmProse *self)
{
  return self->puzzle->boat.picture == FM_VESSEL_BRIDGE;
}

const char *
fm_prose_boat (const FmProse *self)
{
  const char *name = self->puzzle->boat.name;

  if (fm_prose_has_bridge (self) && fm_english_ends_in (name, "boat bridge"))
    return "torch";
  return g_ascii_strncasecmp (name, "the ", 4) == 0 && name[4] != '\0' ? name + 4 : name;
}

const char *
fm_prose_vessel (const FmProse *self)
{
  return fm_prose_has_bridge (self) ? "bridge" : fm_prose_boat (self);
}

const char *
fm_prose_row (FmProse *self)
{
  const char *boat = fm_prose_boat (self);

  if (fm_english_ends_in (boat, "boat raft canoe dinghy skiff rowboat ferry coracle"))
    return "row";
  return fm_prose_printf (self, "%s the %s", fm_prose_has_bridge (self) ? "carry" : "operate",
                          boat);
}
