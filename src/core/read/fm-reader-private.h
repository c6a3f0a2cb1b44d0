/* What the parts of the reader share, as they turn an outline into a puzzle. Private to them.
 *
 * A fault is reported and reading goes on, with a harmless value in its place, so that one pass
 * finds every fault. What would only follow from an earlier fault is not reported. */

#pragma once

#include "fm-reader.h"
#include "fm-schema.h"

G_BEGIN_DECLS

/* Where a value stands, or would stand. */
typedef struct
{
  const FmNode *node; /* NULL if it is absent */
  const FmNode *mark; /* what a problem points at */
  const char *key;
  const char *path;
  const FmKey *schema; /* its row, or that of the list or mapping that holds it */
} FmField;

/* A mapping whose keys have been checked. */
typedef struct
{
  FmField field;
  const FmSection *section;
  const FmNode *values[FM_MAX_KEYS];
  const FmNode *slips[FM_MAX_KEYS]; /* under a key that is nearly right */
  gboolean is_damaged;              /* what it lacks may be there, under a wrong key */
} FmRecord;

/* All or part of a scalar. */
typedef struct
{
  const char *text;
  FmField field;
  FmSlice slice;
  gboolean is_wrapped; /* bare, and written on several lines */
} FmExcerpt;

/* In a mapping by name. */
typedef struct
{
  FmExcerpt name;
  FmField value;
} FmNamedField;

/* An item of a list whose records have names, which may be a bare name. */
typedef struct
{
  FmRecord record;
  FmExcerpt name; /* whose text is NULL where the file lacks it */
} FmNamedRecord;

/* An actor's value of a property, kept until the properties and their decimals are all known. */
typedef struct
{
  guint actor;
  guint property;
  FmDecimal value;
  FmField field;
} FmGivenValue;

/* What a name stands for. */
typedef struct
{
  FmKinds kind;
  const char *name;   /* lasts as long as the puzzle */
  guint index;        /* among the puzzle's things of its kind; a tag has none */
  FmActorSet actors;  /* that an actor's name or a tag selects */
  FmMarkSet marks;    /* that an individual counter or "pilot" selects */
  gboolean is_faulty; /* so using it fails without a word */
} FmEntity;

/* A name space. */
typedef struct
{
  GHashTable *by_name;
  GPtrArray *entities;
  gboolean is_damaged; /* a declaration was unreadable, so an unknown name may be no fault */
} FmScope;

typedef struct
{
  const FmOutline *outline;
  FmPuzzle *puzzle;
  GPtrArray *problems;
  GStringChunk *strings;

  FmScope names;
  FmScope places;
  FmScope properties;
  FmEntity everyone;
  FmEntity pilot;
  GArray *values;         /* of FmGivenValue */
  GHashTable *remembered; /* from what stands inside a previous() to its index */

  FmTraits kept;      /* by every key so far */
  gboolean has_slips; /* so what is missing may be inside another value */
  gboolean has_cycle;
  gboolean has_times;
  gboolean has_deadline;
  gboolean may_have_rower;

  FmDecimal route_times[FM_MAX_PLACES][FM_MAX_PLACES];
  gint64 seats; /* of the boat whose trip time is being read */
  gint64 max_duration;
} FmReader;

/* fm-reader-fields.c. Strings last as long as the reader. */

void fm_reader_report (FmReader *self, FmField field, const char *format, ...) G_GNUC_PRINTF (3, 4);
void fm_reader_report_word (FmReader *self, const FmExcerpt *word, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Whether so many problems are known that no more are kept. */
gboolean fm_reader_is_full (const FmReader *self);
const char *fm_reader_print (FmReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* " Did you mean “@nearest”?", or nothing for NULL. */
const char *fm_reader_suggest (FmReader *self, const char *nearest);

/* Where the field is absent or no mapping, the record is empty. */
FmRecord fm_reader_open (FmReader *self, FmField field, const FmSection *section);
FmField fm_reader_get (FmReader *self, const FmRecord *record, const char *key);
/* An array of FmNamedField. @example is for a field that is no mapping, which damages @scope. */
GArray *fm_reader_get_entries (FmReader *self, FmField field, const char *example, FmScope *scope);
/* An array of FmField. Anything but a list is a list of one. */
GArray *fm_reader_get_items (FmReader *self, FmField field);
/* The same, but none at all if there are more than @limit. */
GArray *fm_reader_get_limited_items (FmReader *self, FmField field, guint limit);
/* An array of at most @limit FmNamedRecord, each of which is a @noun. */
GArray *fm_reader_get_named_records (FmReader *self, FmField field, const char *noun, guint limit);
/* Reports @field, if it is there, at its key. */
void fm_reader_refuse_key (FmReader *self, FmField field, const char *message);
/* Notes that the file uses something that format 1 lacks. */
void fm_reader_need_format_2 (FmReader *self);

/* fm-reader-values.c. Each leaves its result alone if the field is absent or at fault; those that
 * return a truth say whether they set it. */

gboolean fm_reader_get_word (FmReader *self, FmField field, FmExcerpt *word);
/* The same for a name or a text under @key, which must not have swallowed the next key or item. */
gboolean fm_reader_get_text (FmReader *self, const FmRecord *record, const char *key,
                             FmExcerpt *word);
/* An array of FmExcerpt, from a list in brackets, with dashes or with commas. */
GArray *fm_reader_get_words (FmReader *self, FmField field);
/* The index of the field's word among those of its key. */
void fm_reader_get_choice (FmReader *self, FmField field, gint64 *value);
/* Its value, or else its key's default. */
gboolean fm_reader_get_boolean (FmReader *self, FmField field);
/* Sets each field of @target that the section has a row for, to its value or its default. */
void fm_reader_fill (FmReader *self, const FmRecord *record, gpointer target);

/* fm-reader-numbers.c. Likewise. */

gboolean fm_reader_parse_decimal (FmReader *self, const FmExcerpt *word, FmDecimal *value);
gboolean fm_reader_get_number (FmReader *self, FmField field, gint64 *value);
gboolean fm_reader_get_constant (FmReader *self, FmField field, gint64 *value);
/* For a key whose constants may have decimals. */
gboolean fm_reader_get_decimal (FmReader *self, FmField field, FmDecimal *value);

/* fm-reader-rules.c */

/* As fm_reader_get_words(), for a list that means nothing when it is empty. */
GArray *fm_reader_get_some_words (FmReader *self, FmField field);
/* Of an array of FmExcerpt. */
FmSelector fm_reader_get_selector (FmReader *self, GArray *words, gboolean may_own);
FmWhere fm_reader_get_where (FmReader *self, FmField field, FmWhere fallback);

/* fm-reader-names.c */

void fm_scope_init (FmScope *self);
void fm_scope_clear (FmScope *self);
FmEntity *fm_scope_add (FmScope *self, FmKinds kind, const char *name, guint index);
FmEntity *fm_scope_lookup (const FmScope *self, const char *name);
/* Whether a name of one of the @kinds is spelt @name. */
gboolean fm_reader_has_name (FmReader *self, FmKinds kinds, const char *name);
/* NULL if the name is taken. A tag that is declared again is the same tag. */
FmEntity *fm_reader_declare (FmReader *self, const FmExcerpt *word, FmKinds kind, guint index);
/* What @word names, which must be of one of the @kinds; "everyone" is a tag. @others, if not NULL,
 * are more words that might have been meant. */
const FmEntity *fm_reader_resolve (FmReader *self, const FmExcerpt *word, FmKinds kinds,
                                   const char *const *others);
void fm_reader_get_place (FmReader *self, FmField field, gint64 *place);

/* The parts of a file. */

void fm_reader_read_parameters (FmReader *self, FmField field, const FmPuzzleOptions *options);
void fm_reader_read_places (FmReader *self, FmField field);
void fm_reader_read_routes (FmReader *self, FmField field);
void fm_reader_read_actors (FmReader *self, FmField field);
void fm_reader_read_counters (FmReader *self, FmField field);
/* Makes the puzzle's properties and the actors' values, once the counters are known. */
void fm_reader_store_values (FmReader *self);
void fm_reader_read_units (FmReader *self, FmField field);
/* The boats, and all that concerns time. */
void fm_reader_read_boats (FmReader *self, const FmRecord *file);
void fm_reader_read_changes (FmReader *self, FmField field);
void fm_reader_read_rules (FmReader *self, FmField field);
void fm_reader_check_figures (FmReader *self, FmField field, const FmPuzzleOptions *options);

G_END_DECLS
