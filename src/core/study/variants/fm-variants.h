/* A puzzle together with its text, for making variants of it. Each variant is an edit of the text,
 * read like any other file, so what is solved is exactly what applying the edit gives. Immutable
 * and reference-counted. */

#pragma once

#include "fm-edit.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef struct
{
  FmOutline *outline; /* says every parameter as the puzzle has it */
  FmQuery *query;
} FmVariants;

/* The puzzle of @query was read from @outline, perhaps with other values for its parameters. */
FmVariants *fm_variants_new (FmOutline *outline, FmQuery *query);
FmVariants *fm_variants_ref (FmVariants *self);
void fm_variants_unref (FmVariants *self);

/* About the bytes that one variant takes while it is made, for those who count memory. */
gsize fm_variants_get_size (const FmVariants *self);

/* The same question of the puzzle that @edit makes. FM_ERROR_INPUT if that has a problem, or lacks
 * a state that the question names. One more place is taken to stand before the last. */
FmQuery *fm_variants_make_query (const FmVariants *self, const FmEdit *edit, GError **error);

/* Where to change the constants at @paths together: there, or at their parameter if they are one
 * which nothing else uses. */
GStrv fm_variants_find_sources (const FmVariants *self, const char *const *paths);

/* Whether it matters who rows. */
gboolean fm_variants_has_rowers (const FmPuzzle *puzzle);
/* Whether a counter is added to or used up, so that its size can stand in the way. */
gboolean fm_variants_is_supply (const FmPuzzle *puzzle, guint counter);
/* Where its size stands in the outline: its max, and the start and the changes that fill it. */
GStrv fm_variants_list_counter_paths (const FmPuzzle *puzzle, guint counter);
/* Where a party's count stands in the outline. */
char *fm_variants_get_party_path (const FmPuzzle *puzzle, guint party);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmVariants, fm_variants_unref)

G_END_DECLS
