/* The order of both tables is part of what a seed means. */

#include "fm-characters.h"

#define GROWN_UP (FM_CHARACTER_PERSON | FM_CHARACTER_ADULT)
#define SMALL_ANIMAL (FM_CHARACTER_FOWL | FM_CHARACTER_MOUSE)

const FmCharacter fm_characters[] = {
  { "farmer", GROWN_UP },
  { "woman", GROWN_UP },
  { "man", GROWN_UP },
  { "monk", GROWN_UP },
  { "officer", GROWN_UP | FM_CHARACTER_LAW },
  { "soldier", GROWN_UP | FM_CHARACTER_LAW },
  { "thief", FM_CHARACTER_PERSON | FM_CHARACTER_THIEF },
  { "girl", FM_CHARACTER_PERSON | FM_CHARACTER_CHILD },
  { "boy", FM_CHARACTER_PERSON | FM_CHARACTER_CHILD },
  { "monkey", FM_CHARACTER_MONKEY },
  { "lion", FM_CHARACTER_BEAST },
  { "bear", FM_CHARACTER_BEAST },
  { "wolf", FM_CHARACTER_BEAST },
  { "dog", FM_CHARACTER_DOG },
  { "fox", FM_CHARACTER_HUNTER },
  { "cat", FM_CHARACTER_HUNTER },
  { "goat", FM_CHARACTER_GRAZER },
  { "sheep", FM_CHARACTER_GRAZER },
  { "wildebeest", FM_CHARACTER_GRAZER },
  { "goose", FM_CHARACTER_FOWL },
  { "hen", FM_CHARACTER_FOWL },
  { "mouse", FM_CHARACTER_MOUSE },
  { "cabbage", FM_CHARACTER_CROP },
  { "sack", FM_CHARACTER_LOOT },
};

G_STATIC_ASSERT (G_N_ELEMENTS (fm_characters) == FM_N_CHARACTERS);

/* The first that fits is the one. */
static const FmHarm harms[] = {
  { FM_CHARACTER_BEAST, FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "eat" },
  { FM_CHARACTER_BEAST, FM_CHARACTER_CHILD, "frighten" },
  { FM_CHARACTER_BEAST, FM_CHARACTER_PERSON | FM_CHARACTER_DOG | FM_CHARACTER_MONKEY, "attack" },
  { FM_CHARACTER_HUNTER, SMALL_ANIMAL, "eat" },
  { FM_CHARACTER_DOG, FM_CHARACTER_THIEF, "bite" },
  { FM_CHARACTER_DOG, FM_CHARACTER_HUNTER | FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "chase" },
  { FM_CHARACTER_GRAZER | SMALL_ANIMAL | FM_CHARACTER_MONKEY, FM_CHARACTER_CROP, "eat" },
  { FM_CHARACTER_GRAZER | FM_CHARACTER_MOUSE, FM_CHARACTER_LOOT, "chew through" },
  { FM_CHARACTER_MONKEY, FM_CHARACTER_LOOT, "empty" },
  { FM_CHARACTER_MONKEY, FM_CHARACTER_PERSON | FM_CHARACTER_DOG | FM_CHARACTER_HUNTER, "pester" },
  { FM_CHARACTER_LAW, FM_CHARACTER_THIEF, "arrest" },
  { FM_CHARACTER_THIEF, FM_CHARACTER_PERSON, "rob" },
  { FM_CHARACTER_THIEF, FM_CHARACTER_LOOT | FM_CHARACTER_GRAZER | FM_CHARACTER_FOWL, "steal" },
  { FM_CHARACTER_CHILD, FM_CHARACTER_CHILD, "squabble with" },
  { FM_CHARACTER_CHILD, FM_CHARACTER_DOG | FM_CHARACTER_HUNTER | FM_CHARACTER_FOWL, "tease" },
  { FM_CHARACTER_FOWL, FM_CHARACTER_PERSON, "peck" },
  { FM_CHARACTER_GRAZER, FM_CHARACTER_PERSON, "butt" },
  { FM_CHARACTER_ADULT, FM_CHARACTER_ADULT, "quarrel with" },
};

gboolean
fm_character_can_row (const FmCharacter *self)
{
  return (self->kinds & (FM_CHARACTER_PERSON | FM_CHARACTER_MONKEY)) != 0;
}

gboolean
fm_character_can_guard (const FmCharacter *self)
{
  return (self->kinds & (FM_CHARACTER_ADULT | FM_CHARACTER_DOG)) != 0;
}

gboolean
fm_character_is_timid (const FmCharacter *self)
{
  return (self->kinds
          & (FM_CHARACTER_CHILD | FM_CHARACTER_GRAZER | SMALL_ANIMAL | FM_CHARACTER_DOG))
         != 0;
}

const FmHarm *
fm_character_find_harm (const FmCharacter *self, const FmCharacter *victim)
{
  for (guint i = 0; i < G_N_ELEMENTS (harms) && self != victim; i++)
    if ((self->kinds & harms[i].aggressors) != 0 && (victim->kinds & harms[i].victims) != 0)
      return &harms[i];
  return NULL;
}
