/* Letters for the valid crossings of a state graph, such that no state has one letter twice. */

#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

#define FM_MAX_LETTERS 20000

typedef struct
{
  char text[8]; /* one character, which is a letter */
  char *move;   /* the notation of the crew, or of the whole move where a crew is not enough */
  gboolean names_copies; /* so it means the copies of a canonical state that have those numbers */
} FmLetter;

typedef struct
{
  FmLetter *letters; /* the smaller crews first, then in the order of the actors */
  guint n_letters;
  guint64 largest_crew;
  guint *letter_of_edge; /* FM_NONE for one that is invalid */
} FmAlphabet;

/* Fails with FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED. */
FmAlphabet *fm_alphabet_new (const FmGraph *graph, const FmLimits *limits, GError **error);
void fm_alphabet_free (FmAlphabet *self);

/* FM_NONE if @character is no letter of it. */
guint fm_alphabet_find (const FmAlphabet *self, gunichar character);
/* The letters of a typed word, as an array of guint. Spaces, commas and ε are passed over. Any
 * other character is FM_ERROR_INPUT. */
GArray *fm_alphabet_read (const FmAlphabet *self, const char *word, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmAlphabet, fm_alphabet_free)

G_END_DECLS
