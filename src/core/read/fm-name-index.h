/* The names that an outline declares and where it refers to them, whatever the puzzle's faults. */

#pragma once

#include "fm-schema.h"

G_BEGIN_DECLS

typedef struct
{
  FmKinds kind;
  char *name;
  char *folded;
  char *path; /* such as "actors/0/name", "actors/0/tags/1", "places/1" or "parameters/0" */
  gboolean in_party;
} FmDeclaration;

/* The path of another of an @actor's fields, such as its "tags". */
char *fm_declaration_build_path (const FmDeclaration *actor, const char *key);

typedef struct
{
  GPtrArray *declarations; /* in the order of the text */
  GHashTable *by_name;     /* for a folded name, a GSList of its first declaration of each kind */
  GHashTable *by_path;
} FmNameIndex;

/* A tag or a property is there once for each actor that has it. The default places are there too,
 * and so are `weight` and `time`, whose path is "". */
FmNameIndex *fm_name_index_new (const FmOutline *outline);
void fm_name_index_free (FmNameIndex *self);

/* The first of @kinds that has @name, or NULL. */
const FmDeclaration *fm_name_index_find (const FmNameIndex *self, FmKinds kinds, const char *name);
const FmDeclaration *fm_name_index_find_folded (const FmNameIndex *self, FmKinds kinds,
                                                const char *folded);
const FmDeclaration *fm_name_index_find_path (const FmNameIndex *self, const char *path);
/* Each name of @kinds once, in the order of the text. */
GStrv fm_name_index_list (const FmNameIndex *self, FmKinds kinds);
/* Why @name cannot be declared as a @kind; NULL if it can. A tag or a property may recur. */
char *fm_name_index_check (const FmNameIndex *self, FmKinds kind, const char *name);
/* @stem, or failing that "stem 2", "stem 3" and so on: the first that is free for a @kind. */
char *fm_name_index_invent (const FmNameIndex *self, FmKinds kind, const char *stem);
FmKinds fm_kinds_get_space (FmKinds kind);

typedef enum
{
  FM_REFERENCE_WORD,  /* in a list of words, or alone */
  FM_REFERENCE_TOKEN, /* in an expression */
  FM_REFERENCE_KEY,   /* the key of its node, under `values` */
} FmReferenceForm;

#define FM_NO_RULE G_MAXUINT

typedef struct
{
  FmKinds space;
  FmReferenceForm form;
  const FmNode *node;
  FmSlice slice; /* of the node's text, without any `own` */
  char *folded;
  const FmKey *key;
  const FmNode *field; /* the whole value of that key */
  char *path;          /* of the same */
  guint rule;          /* that it stands in, or FM_NO_RULE */
} FmReference;

/* An array of FmReference: every use of a name, with the tags and the keys of `values`. Those in
 * one scalar are consecutive and in order. */
GArray *fm_references_new (const FmOutline *outline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmNameIndex, fm_name_index_free)

G_END_DECLS
