/* The world that invented puzzles are set in: who there is, and who is a danger to whom. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FM_CHARACTER_PERSON = 1 << 0,
  FM_CHARACTER_ADULT = 1 << 1,
  FM_CHARACTER_CHILD = 1 << 2,
  FM_CHARACTER_LAW = 1 << 3,
  FM_CHARACTER_THIEF = 1 << 4,
  FM_CHARACTER_BEAST = 1 << 5,
  FM_CHARACTER_HUNTER = 1 << 6,
  FM_CHARACTER_DOG = 1 << 7,
  FM_CHARACTER_GRAZER = 1 << 8,
  FM_CHARACTER_FOWL = 1 << 9,
  FM_CHARACTER_MOUSE = 1 << 10,
  FM_CHARACTER_MONKEY = 1 << 11,
  FM_CHARACTER_CROP = 1 << 12,
  FM_CHARACTER_LOOT = 1 << 13,
} FmCharacterKind;

typedef struct
{
  const char *name; /* a built-in sprite's */
  guint kinds;
} FmCharacter;

/* What one does to another if it gets the chance. */
typedef struct
{
  guint aggressors; /* both are kinds */
  guint victims;
  const char *verb;
} FmHarm;

#define FM_N_CHARACTERS 24
extern const FmCharacter fm_characters[];

gboolean fm_character_can_row (const FmCharacter *self);
/* Whether its presence stops others from misbehaving. */
gboolean fm_character_can_guard (const FmCharacter *self);
/* Whether it minds being alone. */
gboolean fm_character_is_timid (const FmCharacter *self);
/* NULL where it would do the other no harm. */
const FmHarm *fm_character_find_harm (const FmCharacter *self, const FmCharacter *victim);

G_END_DECLS
