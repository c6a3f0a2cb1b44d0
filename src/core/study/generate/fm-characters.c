/* The order of both tables is part of what a seed means. */

#include "fm-characters.h"

#define GROWN_UP (FM_CHARACTER_PERSON | FM_CHARACTER_ADULT)
#define SMALL_ANIMAL (FM_CHARACTER_FOWL | FM_CHARACTER_MOUSE)

static const FmCharacter characters[] = {
  { "farmer", "farmers", GROWN_UP },
  { "woman", "women", GROWN_UP },
  { "man", "men", GROWN_UP },
  { "monk", "monks", GROWN_UP },
  { "officer", "officers", GROWN_UP | FM_CHARACTER_LAW },
  { "soldier", "soldiers", GROWN_UP | FM_CHARACTER_LAW },
  { "thief", "thieves", FM_CHARACTER_PERSON | FM_CHARACTER_THIEF },
  { "girl", "girls", FM_CHARACTER_PERSON | FM_CHARACTER_CHILD },
  { "boy", "boys", FM_CHARACTER_PERSON | FM_CHARACTER_CHILD },
  { "monkey", "monkeys", FM_CHARACTER_MONKEY },
  { "lion", "lions", FM_CHARACTER_BEAST },
  { "bear", "bears", FM_CHARACTER_BEAST },
  { "wolf", "wolves", FM_CHARACTER_BEAST },
  { "dog", "dogs", FM_CHARACTER_DOG },
  { "fox", "foxes", FM_CHARACTER_HUNTER },
  { "cat", "cats", FM_CHARACTER_HUNTER },
  { "goat", "goats", FM_CHARACTER_GRAZER },
  { "sheep", "sheep", FM_CHARACTER_GRAZER },
  { "wildebeest", "wildebeest", FM_CHARACTER_GRAZER },
  { "goose", "geese", FM_CHARACTER_FOWL },
  { "hen", "hens", FM_CHARACTER_FOWL },
  { "mouse", "mice", FM_CHARACTER_MOUSE },
  { "cabbage", "cabbages", FM_CHARACTER_CROP },
  { "sack", "sacks", FM_CHARACTER_LOOT },
};

/* The first that fits is the one. */
static const FmDeed deeds[] = {
  { FM_CHARACTER_BEAST, FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "eats", "eat" },
  { FM_CHARACTER_BEAST, FM_CHARACTER_CHILD, "frightens", "frighten" },
  { FM_CHARACTER_BEAST, FM_CHARACTER_PERSON | FM_CHARACTER_DOG | FM_CHARACTER_MONKEY, "attacks",
    "attack" },
  { FM_CHARACTER_HUNTER, SMALL_ANIMAL, "eats", "eat" },
  { FM_CHARACTER_DOG, FM_CHARACTER_THIEF, "bites", "bite" },
  { FM_CHARACTER_DOG, FM_CHARACTER_HUNTER | FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "chases",
    "chase" },
  { FM_CHARACTER_GRAZER | SMALL_ANIMAL | FM_CHARACTER_MONKEY, FM_CHARACTER_CROP, "eats", "eat" },
  { FM_CHARACTER_GRAZER | FM_CHARACTER_MOUSE, FM_CHARACTER_LOOT, "chews through", "chew through" },
  { FM_CHARACTER_MONKEY, FM_CHARACTER_LOOT, "empties", "empty" },
  { FM_CHARACTER_MONKEY, FM_CHARACTER_PERSON | FM_CHARACTER_DOG | FM_CHARACTER_HUNTER, "pesters",
    "pester" },
  { FM_CHARACTER_LAW, FM_CHARACTER_THIEF, "arrests", "arrest" },
  { FM_CHARACTER_THIEF, FM_CHARACTER_PERSON, "robs", "rob" },
  { FM_CHARACTER_THIEF, FM_CHARACTER_LOOT | FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "steals",
    "steal" },
  { FM_CHARACTER_CHILD, FM_CHARACTER_CHILD, "squabbles with", "squabble with" },
  { FM_CHARACTER_CHILD, FM_CHARACTER_DOG | FM_CHARACTER_HUNTER | FM_CHARACTER_FOWL, "teases",
    "tease" },
  { FM_CHARACTER_FOWL, FM_CHARACTER_PERSON, "pecks", "peck" },
  { FM_CHARACTER_GRAZER, FM_CHARACTER_PERSON, "butts", "butt" },
  { FM_CHARACTER_ADULT, FM_CHARACTER_ADULT, "quarrels with", "quarrel with" },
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
  return (self->traits & (FM_CHARACTER_PERSON | FM_CHARACTER_MONKEY)) != 0;
}

gboolean
fm_character_can_guard (const FmCharacter *self)
{
  return (self->traits & (FM_CHARACTER_ADULT | FM_CHARACTER_DOG)) != 0;
}

gboolean
fm_character_is_timid (const FmCharacter *self)
{
  return (self->traits
          & (FM_CHARACTER_CHILD | FM_CHARACTER_GRAZER | SMALL_ANIMAL | FM_CHARACTER_DOG))
         != 0;
}

const FmDeed *
fm_character_find_deed (const FmCharacter *self, const FmCharacter *victim)
{
  for (guint i = 0; i < G_N_ELEMENTS (deeds) && self != victim; i++)
    if ((self->traits & deeds[i].doers) != 0 && (victim->traits & deeds[i].victims) != 0)
      return &deeds[i];
  return NULL;
}
