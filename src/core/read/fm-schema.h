/* The keys of the puzzle file, each said once. The reader, the name index, renames, removals, the
 * order in which edits write keys, and the form all follow these tables. */

#pragma once

#include "fm-outline.h"
#include "fm-puzzle.h"

G_BEGIN_DECLS

#define FM_MAX_KEYS 24 /* in one section */
#define FM_LAST_PLACE (FM_ANY_PLACE - 1)

/* What a name can stand for. */
typedef enum
{
  FM_KIND_ACTOR = 1 << 0,
  FM_KIND_TAG = 1 << 1,
  FM_KIND_PARTY = 1 << 2,
  FM_KIND_PARAMETER = 1 << 3,
  FM_KIND_PLACE = 1 << 4,
  FM_KIND_PROPERTY = 1 << 5,
  FM_KIND_COUNTER = 1 << 6, /* an individual one is also a property, of the same name */
  FM_KIND_BOAT = 1 << 7,    /* one of `boats` */
  FM_KIND_TURN = 1 << 8,

  FM_KINDS_OF_ACTORS = FM_KIND_ACTOR | FM_KIND_TAG,
  /* What a selector takes, besides "everyone" and "pilot". A counter must be an individual one. */
  FM_KINDS_SELECTING = FM_KINDS_OF_ACTORS | FM_KIND_COUNTER,
  /* These share a name space. Places have their own, and so have properties. */
  FM_KINDS_SHARED =
      FM_KINDS_SELECTING | FM_KIND_PARTY | FM_KIND_PARAMETER | FM_KIND_BOAT | FM_KIND_TURN,
  /* Each actor or turn that has one declares it again. */
  FM_KINDS_RECURRING = FM_KIND_TAG | FM_KIND_PROPERTY | FM_KIND_TURN,
} FmKinds;

typedef enum
{
  FM_VALUE_TEXT,
  FM_VALUE_PROSE, /* text for people, which may mention names */
  FM_VALUE_BOOLEAN,
  FM_VALUE_CHOICE,   /* one of the key's words */
  FM_VALUE_NUMBER,   /* in digits */
  FM_VALUE_CONSTANT, /* an expression of numbers and parameters */
  FM_VALUE_EXPRESSION,
  FM_VALUE_NAME,
  FM_VALUE_NAMES,
  FM_VALUE_PAIRS,   /* a list of pairs of names, or of records of the key's section */
  FM_VALUE_BY_NAME, /* a mapping from names to numbers, or to constants if the key refers */
  FM_VALUE_RECORD,  /* a mapping with the keys of a section */
  FM_VALUE_RECORDS, /* a list of those */
} FmValueType;

typedef enum
{
  FM_KEY_RULE_KIND = 1 << 0,     /* a rule has exactly one such key */
  FM_KEY_TAKES_OWN = 1 << 1,     /* its names may follow "own" */
  FM_KEY_EXCUSE = 1 << 2,        /* its rule outlives the removal of all that it names */
  FM_KEY_EXPORT_OPTION = 1 << 3, /* the table of export options says what it takes */
  FM_KEY_DECIMAL = 1 << 4,       /* its constants may have decimals */
  FM_KEY_LABELS = 1 << 5,        /* its mapping is from names that it refers to, to text */
  FM_KEY_FORMAT_2 = 1 << 6,      /* format 1 lacks it */
} FmKeyFlags;

typedef struct FmSection FmSection;

typedef struct
{
  const char *name;
  guint order; /* an edit writes it after the keys with a lower one */
  FmValueType type;
  FmTraits keeps; /* of a puzzle that uses it */
  FmKeyFlags flags;

  /* Where the reader stores it in the section's struct. Without a size, code of its own does. */
  gsize offset;
  gsize size;

  gint64 fallback; /* the default of a number, a boolean, a choice or a place */
  const char *fallback_text;
  gint64 least;
  gint64 most;
  const char *const *words; /* that it may be, besides any names */
  FmKinds declares;
  FmKinds refers; /* by name; any constant or expression may refer as well */
  FmRuleKind rule_kind;
  const FmSection *section; /* of a record */
} FmKey;

struct FmSection
{
  const char *what;  /* "An actor" */
  const FmKey *keys; /* in the order in which messages list them */
  guint n_keys;
  const FmSection *variant; /* what a record is instead, if it has a key that only that one has */
};

extern const FmSection fm_puzzle_section;
extern const FmSection fm_actor_section;
extern const FmSection fm_party_section;
extern const FmSection fm_rule_section;
extern const FmSection fm_counter_section;
extern const FmSection fm_change_section;
extern const FmSection fm_figure_section;

/* The type of @value under this key: a constant that may declare names instead, as `cycle` does, is
 * FM_VALUE_NAMES where it is a list. */
FmValueType fm_key_get_type (const FmKey *self, const FmNode *value);

/* The key that @name spells, however it is typed; or NULL. */
const FmKey *fm_section_find (const FmSection *self, const char *name);
/* @self, or its variant if that is what @record is. */
const FmSection *fm_section_choose (const FmSection *self, const FmNode *record);

/* The key of the value at a path such as "actors/0/count", or of the list or mapping by name that
 * it is an item of; NULL if the format has none. */
const FmKey *fm_schema_find (const char *path);
/* The key whose value @node is, or NULL. */
const FmKey *fm_schema_get_key (const FmNode *node);
/* The section whose keys @record has, or NULL. */
const FmSection *fm_schema_get_section (const FmNode *record);
/* Whether some key that is spelt @name takes a list whose bare words declare names. */
gboolean fm_schema_lists_names (const char *name);

/* The words of a boolean: false and true by turns. */
extern const char *const fm_schema_booleans[];
/* 1, 0, or -1 for any other word. */
int fm_schema_parse_boolean (const char *text);

G_END_DECLS
