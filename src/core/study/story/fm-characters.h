/* The world that invented puzzles and rules are set in: who there is, and who is a danger to whom.
 */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

typedef enum
{
  FM_CHARACTER_PERSON = 1 << 0,
  FM_CHARACTER_ADULT = 1 << 1,
  FM_CHARACTER_CHILD = 1 << 2,
  FM_CHARACTER_THIEF = 1 << 3,
  FM_CHARACTER_BEAST = 1 << 4,
  FM_CHARACTER_HUNTER = 1 << 5,
  FM_CHARACTER_FOX = 1 << 6,
  FM_CHARACTER_DOG = 1 << 7,
  FM_CHARACTER_GRAZER = 1 << 8,
  FM_CHARACTER_FOWL = 1 << 9,
  FM_CHARACTER_MOUSE = 1 << 10,
  FM_CHARACTER_MONKEY = 1 << 11,
  FM_CHARACTER_CROP = 1 << 12,
  FM_CHARACTER_LOOT = 1 << 13,
  FM_CHARACTER_STRANGER = 1 << 14, /* of whom nothing is known */
} FmCharacterKind;

typedef struct
{
  const char *name; /* a built-in sprite's */
  guint kinds;
  guint weight;      /* in kilograms, as a story would have it */
  const char *alike; /* the names of others who behave the same, parted by spaces */
} FmCharacter;

#define FM_N_CHARACTERS 25
extern const FmCharacter fm_characters[];

/* NULL for a @name that says nothing, or is NULL. */
const FmCharacter *fm_character_recognise (const char *name);

/* Somebody in a story. It borrows its names. */
typedef struct
{
  const char *name;
  const char *plural; /* or NULL */
  guint kinds;
  guint count; /* 0 where the role is not played */
  gboolean rows;
  guint weight;
} FmRole;

FmRole fm_role_from_character (const FmCharacter *character);
/* Tells what an actor is by its name, its picture or its tags. */
FmRole fm_role_from_actor (const FmPuzzle *puzzle, guint index);

gboolean fm_role_can_row (const FmRole *self);
/* Whether its presence stops others from misbehaving. */
gboolean fm_role_can_guard (const FmRole *self);
/* Whether it minds being alone. */
gboolean fm_role_is_timid (const FmRole *self);
/* What it does to @victim if it gets the chance, such as "eat"; NULL where it would do no harm. */
const char *fm_role_find_harm (const FmRole *self, const FmRole *victim);

G_END_DECLS
