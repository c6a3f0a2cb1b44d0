/* The order of both tables is part of what a seed means.
 *
 * The stories are for children. So the only person whom others are kept from is the thief. */

#include "fm-characters.h"

#include "fm-cast.h"

#define GROWN_UP (FM_CHARACTER_PERSON | FM_CHARACTER_ADULT)
#define YOUNG (FM_CHARACTER_PERSON | FM_CHARACTER_CHILD)
#define SMALL_ANIMAL (FM_CHARACTER_FOWL | FM_CHARACTER_MOUSE)

const FmCharacter fm_characters[] = {
  { "farmer", GROWN_UP, 80, "shepherd peasant ferryman villager" },
  { "woman", GROWN_UP, 60, "mother wife grandmother aunt queen lady" },
  { "man", GROWN_UP, 80, "father husband grandfather uncle king adult parent human hiker teacher" },
  { "monk", GROWN_UP, 70, "missionary priest nun" },
  { "officer", GROWN_UP, 80, "guard policeman policewoman" },
  { "soldier", GROWN_UP, 90, "knight captain sailor" },
  { "thief", FM_CHARACTER_PERSON | FM_CHARACTER_THIEF, 70, "robber burglar bandit pirate" },
  { "girl", YOUNG, 30, "daughter sister princess" },
  { "boy", YOUNG, 40, "son brother prince child pupil scout" },
  { "monkey", FM_CHARACTER_MONKEY, 20, "ape chimpanzee" },
  { "lion", FM_CHARACTER_BEAST, 100, "tiger leopard crocodile dragon" },
  { "bear", FM_CHARACTER_BEAST, 100, "troll ogre" },
  { "wolf", FM_CHARACTER_BEAST, 40, "werewolf hyena" },
  { "dog", FM_CHARACTER_DOG, 20, "puppy hound sheepdog" },
  { "fox", FM_CHARACTER_HUNTER | FM_CHARACTER_FOX, 10, "jackal" },
  { "cat", FM_CHARACTER_HUNTER, 10, "kitten weasel otter owl snake" },
  { "goat", FM_CHARACTER_GRAZER, 40, "donkey pony horse cow pig" },
  { "sheep", FM_CHARACTER_GRAZER, 50, "lamb rabbit" },
  { "wildebeest", FM_CHARACTER_GRAZER, 100, "zebra deer antelope" },
  { "goose", FM_CHARACTER_FOWL, 10, "duck swan turkey" },
  { "hen", FM_CHARACTER_FOWL, 10, "chicken rooster parrot" },
  { "mouse", FM_CHARACTER_MOUSE, 10, "rat hamster squirrel" },
  { "cabbage", FM_CHARACTER_CROP, 10, "lettuce carrot apple banana cheese bread cake" },
  { "corn", FM_CHARACTER_CROP, 20, "grain beans wheat oats hay" },
  { "sack", FM_CHARACTER_LOOT, 30, "bag gold treasure money" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (fm_characters) == FM_N_CHARACTERS);

/* The first that fits is the one. */
static const struct
{
  guint aggressors; /* both are kinds */
  guint victims;
  const char *verb;
} harms[] = {
  { FM_CHARACTER_BEAST, FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "eat" },
  { FM_CHARACTER_BEAST, FM_CHARACTER_PERSON, "frighten" },
  { FM_CHARACTER_BEAST, FM_CHARACTER_DOG | FM_CHARACTER_HUNTER | FM_CHARACTER_MONKEY, "chase" },
  { FM_CHARACTER_HUNTER, SMALL_ANIMAL, "eat" },
  { FM_CHARACTER_FOX, FM_CHARACTER_GRAZER, "bite" },
  { FM_CHARACTER_DOG, FM_CHARACTER_THIEF, "bite" },
  { FM_CHARACTER_DOG, FM_CHARACTER_HUNTER | FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "chase" },
  { FM_CHARACTER_DOG, FM_CHARACTER_CROP, "trample" },
  { FM_CHARACTER_GRAZER | SMALL_ANIMAL | FM_CHARACTER_MONKEY, FM_CHARACTER_CROP, "eat" },
  { FM_CHARACTER_GRAZER | FM_CHARACTER_MOUSE, FM_CHARACTER_LOOT, "chew through" },
  { FM_CHARACTER_MONKEY, FM_CHARACTER_LOOT, "empty" },
  { FM_CHARACTER_MONKEY, FM_CHARACTER_PERSON | FM_CHARACTER_DOG | FM_CHARACTER_HUNTER, "pester" },
  { FM_CHARACTER_THIEF, FM_CHARACTER_ADULT, "rob" },
  { FM_CHARACTER_THIEF, FM_CHARACTER_LOOT | FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "steal" },
  { FM_CHARACTER_CHILD, FM_CHARACTER_DOG | FM_CHARACTER_HUNTER | FM_CHARACTER_FOWL, "tease" },
  { FM_CHARACTER_FOWL, FM_CHARACTER_PERSON, "peck" },
  { FM_CHARACTER_GRAZER, FM_CHARACTER_PERSON, "butt" },
  { FM_CHARACTER_STRANGER, FM_CHARACTER_STRANGER, "clash with" },
};

FmRole
fm_role_from_character (const FmCharacter *character)
{
  return (FmRole){
    .name = character->name, .kinds = character->kinds, .count = 1, .weight = character->weight
  };
}

const FmCharacter *
fm_character_recognise (const char *name)
{
  g_autofree char *one = name != NULL ? fm_english_singular (name) : NULL;

  for (guint i = 0; i < FM_N_CHARACTERS && name != NULL; i++)
    if (fm_english_ends_in (one, fm_characters[i].name)
        || fm_english_ends_in (one, fm_characters[i].alike)
        || fm_english_ends_in (name, fm_characters[i].alike))
      return &fm_characters[i];
  return NULL;
}

FmRole
fm_role_from_actor (const FmPuzzle *puzzle, guint index)
{
  const FmActor *actor = &puzzle->actors[index];
  const FmCharacter stranger = { .kinds = FM_CHARACTER_STRANGER, .weight = 30 + 10 * (index % 7) };
  const FmCharacter *character = fm_character_recognise (actor->name);

  if (character == NULL)
    character = fm_character_recognise (actor->picture);
  for (guint i = 0; character == NULL && actor->tags[i] != NULL; i++)
    character = fm_character_recognise (actor->tags[i]);

  FmRole self = fm_role_from_character (character != NULL ? character : &stranger);
  self.name = actor->name;
  self.plural = actor->plural;
  self.count = (guint) MIN (fm_cast_count (puzzle, index), FM_MAX_COUNT);
  self.rows = actor->rows;
  return self;
}

gboolean
fm_role_can_row (const FmRole *self)
{
  return self->rows || (self->kinds & (FM_CHARACTER_PERSON | FM_CHARACTER_MONKEY)) != 0;
}

gboolean
fm_role_can_guard (const FmRole *self)
{
  return (self->kinds & (FM_CHARACTER_ADULT | FM_CHARACTER_DOG)) != 0
         || (self->kinds == FM_CHARACTER_STRANGER && self->rows);
}

gboolean
fm_role_is_timid (const FmRole *self)
{
  return (self->kinds
          & (FM_CHARACTER_CHILD | FM_CHARACTER_GRAZER | SMALL_ANIMAL | FM_CHARACTER_DOG
             | FM_CHARACTER_FOX))
         != 0;
}

const char *
fm_role_find_harm (const FmRole *self, const FmRole *victim)
{
  for (guint i = 0; i < G_N_ELEMENTS (harms) && self != victim; i++)
    if ((self->kinds & harms[i].aggressors) != 0 && (victim->kinds & harms[i].victims) != 0)
      return harms[i].verb;
  return NULL;
}
