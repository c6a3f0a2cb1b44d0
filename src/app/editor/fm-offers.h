/* What could finish the word before the cursor, in an expression or in the whole text. */

#pragma once

#include "fm-name-index.h"

G_BEGIN_DECLS

#define FM_MAX_OFFERS 8

typedef struct
{
  char *typed;          /* the start of the word, perhaps "" */
  gboolean is_whole;    /* that is already a word */
  gboolean is_expected; /* only a few can stand there, so they are worth offering unasked */
  guint n_offers;
  char *words[FM_MAX_OFFERS];
  const char *meanings[FM_MAX_OFFERS];
} FmOffers;

/* @before is all that stands before the cursor. */
FmOffers fm_offers_find_in_formula (const FmNameIndex *names, const char *before);
/* A key of the section that the cursor is in, or what the key before it takes. The text need not
 * be valid YAML. */
FmOffers fm_offers_find_in_text (const FmNameIndex *names, const char *before);
void fm_offers_clear (FmOffers *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmOffers, fm_offers_clear)

G_END_DECLS
