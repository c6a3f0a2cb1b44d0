/* A folder of puzzles in the natural order of their names, with its sub-folders as chapters.
 * Immutable and reference-counted: read its fields freely, from any thread. */

#pragma once

#include "fm-error.h"
#include "fm-query.h"

G_BEGIN_DECLS

#define FM_LADDER "ladder" /* the name of the collection that is built in */
#define FM_PUZZLE_SUFFIX ".river"

#define FM_MAX_COLLECTION_PUZZLES 500
#define FM_MAX_COLLECTION_SIZE ((gsize) 4 << 20) /* of all their texts */
#define FM_MAX_COLLECTION_FILES 10000            /* of any kind, in it and its sub-folders */
#define FM_MAX_ABOUT_SIZE 1000

typedef struct
{
  char *name;     /* from the collection's folder: "02-weights/07-two-sacks.river" */
  char *id;       /* unique UTF-8 that outlasts a reordering: "weights/two-sacks" */
  char *path;     /* NULL in the ladder */
  char *title;    /* the puzzle's, or else made from its file's name */
  GBytes *text;   /* NULL if the file cannot be read */
  FmQuery *query; /* NULL if that is no puzzle, */
  GError *error;  /* and then why, with the file's name */
  guint chapter;
} FmCollectionItem;

/* Its items are consecutive, and it has at least one. */
typedef struct
{
  char *name;  /* of its folder; "" for the puzzles that lie in the collection's own, which lead */
  char *title; /* "Heavy loads" for "03-heavy-loads"; NULL where the name is "" */
  char *about; /* what its about.txt says, or NULL */
  guint first_item;
  guint n_items;
} FmChapter;

typedef struct
{
  char *folder; /* absolute; NULL for the ladder */
  char *title;
  char *about; /* or NULL */
  FmChapter *chapters;
  guint n_chapters;
  FmCollectionItem *items;
  guint n_items;
  gsize size; /* of the texts */
} FmCollection;

/* A NULL @folder is the ladder. Fails only where the folder cannot be read or is past a limit:
 * it may have no items, and bad ones. */
FmCollection *fm_collection_new (const char *folder, GError **error);
FmCollection *fm_collection_ref (FmCollection *self);
void fm_collection_unref (FmCollection *self);

/* Whether it has puzzles and nothing else; otherwise the error of the first bad item. */
gboolean fm_collection_check (const FmCollection *self, GError **error);
/* The paths that nothing may be written over, as fm_puzzle_list_files() gives them. */
GPtrArray *fm_collection_list_files (const FmCollection *self);

/* What follows the number that orders a file or a folder: "two-sacks" in "07-two-sacks". */
const char *fm_collection_skip_number (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmCollection, fm_collection_unref)

G_END_DECLS
