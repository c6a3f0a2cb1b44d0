/* Looks among the puzzles within a few changes for those that are as their author asks. What it
 * finds is the same on every machine. Reference-counted. One thread runs it, and any other may look
 * at its suggestions meanwhile. */

#pragma once

#include "fm-suggestion.h"

G_BEGIN_DECLS

#define FM_DEFAULT_EDITS 3
#define FM_MAX_EDITS 10

typedef enum
{
  FM_WANT_HARDER = 1 << 0, /* a greater optimum */
  FM_WANT_EASIER = 1 << 1, /* a smaller one; any, where there is no solution */
  FM_WANT_UNIQUE = 1 << 2, /* exactly one optimal solution */
} FmWants;

typedef struct FmSuggester FmSuggester;

FmSuggester *fm_suggester_new (FmVariants *variants, FmWants wants, guint max_edits);
FmSuggester *fm_suggester_ref (FmSuggester *self);
void fm_suggester_unref (FmSuggester *self);

/* The work is bounded, by the max_work of @limits or else to some seconds', and far less is spent
 * once something is found. Progress counts variants. Fails with FM_ERROR_LIMIT where the puzzle
 * itself takes too much, or with G_IO_ERROR_CANCELLED. */
gboolean fm_suggester_run (FmSuggester *self, const FmLimits *limits, GError **error);
/* An array of FmSuggestion: the best so far. Two that stay in it never change their order. */
GPtrArray *fm_suggester_dup_best (FmSuggester *self);

/* Once it has run: the puzzle's own figures, and why nothing is suggested if that is so. */
char *fm_suggester_say (FmSuggester *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSuggester, fm_suggester_unref)

G_END_DECLS
