/* What the parts of the reader share, as they turn an outline into a puzzle. Private to them.
 *
 * A fault is reported and reading goes on, with a harmless value in its place, so that one pass
 * finds every fault. What would only follow from an earlier fault is not reported. */

#pragma once

#include "fm-reader.h"

G_BEGIN_DECLS

#define FM_MAX_KEYS 13

/* Where a value stands, or would stand. */
typedef struct
{
  const FmNode *node; /* NULL if it is absent */
  const FmNode *mark; /* what a problem points at */
  const char *key;
  const char *path;
} FmField;

/* A mapping whose keys have been checked. */
typedef struct
{
  FmField field;
  const char *const *keys;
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
} FmExcerpt;

typedef enum
{
  FM_ENTITY_ACTOR,
  FM_ENTITY_TAG,
  FM_ENTITY_PARTY,
  FM_ENTITY_PARAMETER,
  FM_ENTITY_PLACE,
  FM_ENTITY_PROPERTY,
} FmEntityKind;

#define FM_KIND(kind) (1U << (kind))
#define FM_KINDS_OF_ACTORS (FM_KIND (FM_ENTITY_ACTOR) | FM_KIND (FM_ENTITY_TAG))

/* What a name stands for. */
typedef struct
{
  FmEntityKind kind;
  const char *name;
  guint index;        /* among the puzzle's things of its kind; a tag has none */
  FmActorSet actors;  /* that an actor's name or a tag selects */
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
  GHashTable *remembered; /* from what stands inside a previous() to its index */

  gboolean has_cycle;
  gboolean has_times;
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

/* @what is "An actor", say. Where the field is absent or no mapping, the record is empty. */
FmRecord fm_reader_open (FmReader *self, FmField field, const char *what, const char *const *keys);
FmField fm_reader_get (FmReader *self, const FmRecord *record, const char *key);
/* The value of @child, in a mapping whose keys are names, and the word that its key is. */
FmField fm_reader_get_entry (FmReader *self, FmField mapping, const FmNode *child, FmExcerpt *key);
/* An array of FmField. Anything but a list is a list of one. */
GArray *fm_reader_get_items (FmReader *self, FmField field);

/* fm-reader-values.c. Each leaves its result alone if the field is absent or at fault; those that
 * return a truth say whether they set it. */

gboolean fm_reader_get_word (FmReader *self, FmField field, FmExcerpt *word);
/* An array of FmExcerpt, from a list in brackets, with dashes or with commas. */
GArray *fm_reader_get_words (FmReader *self, FmField field);
char *fm_reader_dup_text (FmReader *self, FmField field, const char *fallback);
gboolean fm_reader_get_boolean (FmReader *self, FmField field, gboolean *value);
/* The index of the field's word among @choices. */
guint fm_reader_get_choice (FmReader *self, FmField field, const char *const *choices,
                            guint fallback);
gboolean fm_reader_parse_number (FmReader *self, const FmExcerpt *word, gint64 *value);
gboolean fm_reader_get_number (FmReader *self, FmField field, gint64 *value);
gboolean fm_reader_get_constant (FmReader *self, FmField field, gint64 least, gint64 most,
                                 gint64 *value);

/* fm-reader-names.c */

void fm_scope_init (FmScope *self);
void fm_scope_clear (FmScope *self);
FmEntity *fm_scope_add (FmScope *self, FmEntityKind kind, const char *name, guint index);
FmEntity *fm_scope_lookup (const FmScope *self, const char *name);
/* NULL if the name is taken. A tag that is declared again is the same tag. */
FmEntity *fm_reader_declare (FmReader *self, const FmExcerpt *word, FmEntityKind kind, guint index);
/* What @word names, which must be of one of the @kinds; "everyone" is a tag. @others, if not NULL,
 * are more words that might have been meant. */
const FmEntity *fm_reader_resolve (FmReader *self, const FmExcerpt *word, guint kinds,
                                   const char *const *others);
void fm_reader_get_place (FmReader *self, FmField field, gboolean may_be_any, guint *place);

/* The parts of a file. */

void fm_reader_read_parameters (FmReader *self, FmField field, const FmPuzzleOptions *options);
void fm_reader_read_places (FmReader *self, FmField field);
void fm_reader_read_routes (FmReader *self, FmField field);
void fm_reader_read_actors (FmReader *self, FmField field);
void fm_reader_read_boat (FmReader *self, FmField field);
void fm_reader_read_rules (FmReader *self, FmField field);

G_END_DECLS
