/* The order of both tables is part of what a seed means. */

#include "fm-characters.h"

#define GROWN_UP (FM_TRAIT_PERSON | FM_TRAIT_ADULT)
#define SMALL_ANIMAL (FM_TRAIT_FOWL | FM_TRAIT_MOUSE)

static const FmCharacter characters[] = {
  { "farmer", "farmers", GROWN_UP },
  { "woman", "women", GROWN_UP },
  { "man", "men", GROWN_UP },
  { "monk", "monks", GROWN_UP },
  { "officer", "officers", GROWN_UP | FM_TRAIT_LAW },
  { "soldier", "soldiers", GROWN_UP | FM_TRAIT_LAW },
  { "thief", "thieves", FM_TRAIT_PERSON | FM_TRAIT_THIEF },
  { "girl", "girls", FM_TRAIT_PERSON | FM_TRAIT_CHILD },
  { "boy", "boys", FM_TRAIT_PERSON | FM_TRAIT_CHILD },
  { "monkey", "monkeys", FM_TRAIT_MONKEY },
  { "lion", "lions", FM_TRAIT_BEAST },
  { "bear", "bears", FM_TRAIT_BEAST },
  { "wolf", "wolves", FM_TRAIT_BEAST },
  { "dog", "dogs", FM_TRAIT_DOG },
  { "fox", "foxes", FM_TRAIT_HUNTER },
  { "cat", "cats", FM_TRAIT_HUNTER },
  { "goat", "goats", FM_TRAIT_GRAZER },
  { "sheep", "sheep", FM_TRAIT_GRAZER },
  { "wildebeest", "wildebeest", FM_TRAIT_GRAZER },
  { "goose", "geese", FM_TRAIT_FOWL },
  { "hen", "hens", FM_TRAIT_FOWL },
  { "mouse", "mice", FM_TRAIT_MOUSE },
  { "cabbage", "cabbages", FM_TRAIT_CROP },
  { "sack", "sacks", FM_TRAIT_LOOT },
};

/* The first that fits is the one. */
static const FmDeed deeds[] = {
  { FM_TRAIT_BEAST, FM_TRAIT_GRAZER | FM_TRAIT_FOWL, "eats", "eat" },
  { FM_TRAIT_BEAST, FM_TRAIT_CHILD, "frightens", "frighten" },
  { FM_TRAIT_BEAST, FM_TRAIT_PERSON | FM_TRAIT_DOG | FM_TRAIT_MONKEY, "attacks", "attack" },
  { FM_TRAIT_HUNTER, SMALL_ANIMAL, "eats", "eat" },
  { FM_TRAIT_DOG, FM_TRAIT_THIEF, "bites", "bite" },
  { FM_TRAIT_DOG, FM_TRAIT_HUNTER | FM_TRAIT_GRAZER | FM_TRAIT_FOWL, "chases", "chase" },
  { FM_TRAIT_GRAZER | SMALL_ANIMAL | FM_TRAIT_MONKEY, FM_TRAIT_CROP, "eats", "eat" },
  { FM_TRAIT_GRAZER | FM_TRAIT_MOUSE, FM_TRAIT_LOOT, "chews through", "chew through" },
  { FM_TRAIT_MONKEY, FM_TRAIT_LOOT, "empties", "empty" },
  { FM_TRAIT_MONKEY, FM_TRAIT_PERSON | FM_TRAIT_DOG | FM_TRAIT_HUNTER, "pesters", "pester" },
  { FM_TRAIT_LAW, FM_TRAIT_THIEF, "arrests", "arrest" },
  { FM_TRAIT_THIEF, FM_TRAIT_PERSON, "robs", "rob" },
  { FM_TRAIT_THIEF, FM_TRAIT_LOOT | FM_TRAIT_GRAZER | FM_TRAIT_FOWL, "steals", "steal" },
  { FM_TRAIT_CHILD, FM_TRAIT_CHILD, "squabbles with", "squabble with" },
  { FM_TRAIT_CHILD, FM_TRAIT_DOG | FM_TRAIT_HUNTER | FM_TRAIT_FOWL, "teases", "tease" },
  { FM_TRAIT_FOWL, FM_TRAIT_PERSON, "pecks", "peck" },
  { FM_TRAIT_GRAZER, FM_TRAIT_PERSON, "butts", "butt" },
  { FM_TRAIT_ADULT, FM_TRAIT_ADULT, "quarrels with", "quarrel with" },
};

guint
fm_character_count (void)
{
  return G_N_ELEMENTS (characters);
}

const FmCharacter *
fm_character_get (guint index)
{
  return &characters[index];
}

gboolean
fm_character_can_row (const FmCharacter *self)
{
  return (self->traits & (FM_TRAIT_PERSON | FM_TRAIT_MONKEY)) != 0;
}

gboolean
fm_character_can_guard (const FmCharacter *self)
{
  return (self->traits & (FM_TRAIT_ADULT | FM_TRAIT_DOG)) != 0;
}

gboolean
fm_character_is_timid (const FmCharacter *self)
{
  return (self->traits & (FM_TRAIT_CHILD | FM_TRAIT_GRAZER | SMALL_ANIMAL | FM_TRAIT_DOG)) != 0;
}

const FmDeed *
fm_character_find_deed (const FmCharacter *self, const FmCharacter *victim)
{
  for (guint i = 0; i < G_N_ELEMENTS (deeds) && self != victim; i++)
    if ((self->traits & deeds[i].doers) != 0 && (victim->traits & deeds[i].victims) != 0)
      return &deeds[i];
  return NULL;
}
