/* Reads a crossing from names or a sentence. Private to this layer. */

#pragma once

#include "fm-crossing.h"

G_BEGIN_DECLS

/* Fills in the empty @self from @text, whose arrows are simple. The crossing @before may be NULL;
 * if @text @continues its sentence, they may share a subject. */
gboolean fm_sentence_parse (FmCrossing *self, const FmPuzzle *puzzle, const char *text,
                            const FmCrossing *before, gboolean continues, GError **error);
/* The place that the whole of @text names, or FM_ANY_PLACE. */
guint fm_sentence_find_place (const FmPuzzle *puzzle, const char *text);

G_END_DECLS
