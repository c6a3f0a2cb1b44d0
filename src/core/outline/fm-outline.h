/* A puzzle's text as a YAML tree with spans. It exists whenever the YAML parses, whatever the
 * puzzle's faults, so the form can show it and edit it. Immutable and reference-counted. */

#pragma once

#include "fm-name.h"
#include "fm-problem.h"

G_BEGIN_DECLS

#define FM_MAX_FILE_SIZE ((gsize) 1 << 20)
#define FM_MAX_NESTING 32

typedef enum
{
  FM_NODE_SCALAR,
  FM_NODE_SEQUENCE,
  FM_NODE_MAPPING,
} FmNodeKind;

typedef enum
{
  FM_STYLE_PLAIN,  /* a bare scalar */
  FM_STYLE_QUOTED, /* a scalar in any kind of quotes, typographic ones too */
  FM_STYLE_BLOCK,  /* a | or > scalar, or an indented collection */
  FM_STYLE_FLOW,   /* a collection in brackets or braces */
} FmNodeStyle;

typedef struct FmNode FmNode;
struct FmNode
{
  FmNodeKind kind;
  FmNodeStyle style;
  FmSpan span;       /* of a block collection, ends with its last child */
  char *text;        /* a scalar's value */
  char *lines;       /* a bare scalar as it is written, if that is on several lines */
  FmNode *parent;    /* NULL at the root */
  FmNode *key;       /* the scalar that names it, in a mapping */
  FmNode **children; /* a sequence's items, or a mapping's values */
  guint n_children;
};

typedef struct FmOutline FmOutline;

/* Returns NULL and the @problem for broken YAML, and for what the format refuses in YAML. */
FmOutline *fm_outline_new (const char *text, gssize length, FmProblem **problem);
FmOutline *fm_outline_ref (FmOutline *self);
void fm_outline_unref (FmOutline *self);

/* The text that it was made from, in UTF-8. */
const char *fm_outline_get_text (const FmOutline *self);
/* NULL where the text holds nothing but comments. */
const FmNode *fm_outline_get_root (const FmOutline *self);
/* Where a @slice of a scalar's value stands in the text, however the scalar is quoted or folded. */
FmSpan fm_outline_locate (const FmOutline *self, const FmNode *scalar, FmSlice slice);

/* A mapping's value, with keys matched as people type them. NULL if @self is NULL, no mapping, or
 * lacks the key. */
const FmNode *fm_node_lookup (const FmNode *self, const char *key);
/* Whether it counts as absent: NULL, a blank scalar, or a bare null. */
gboolean fm_node_is_absent (const FmNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmOutline, fm_outline_unref)

G_END_DECLS
