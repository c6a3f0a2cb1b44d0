/* Exact decimals. A quantity is held as a scaled integer, and its decimals are known beside it:
 * 1450 with 2 decimals is 14.5. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FM_MAX_DECIMALS 3            /* in a number or a constant */
#define FM_MAX_EXPRESSION_DECIMALS 6 /* and so in a time or a score */

typedef struct
{
  gint64 scaled;
  guint decimals;
} FmDecimal;

/* What 1 is, with so many @decimals. */
static inline gint64
fm_decimal_get_one (guint decimals)
{
  gint64 one = 1;

  while (decimals-- > 0)
    one *= 10;
  return one;
}

/* Scaled for other @decimals. It rounds down, and stops short of overflowing. */
gint64 fm_decimal_rescale (FmDecimal self, guint decimals);
/* Below 0, 0 or above, as strcmp(). */
int fm_decimal_compare (FmDecimal self, FmDecimal other);
double fm_decimal_to_double (gint64 scaled, guint decimals);
/* For files, JSON and notation, without trailing zeros, whatever the locale: "1250.5", "17". */
char *fm_decimal_format (gint64 scaled, guint decimals);
/* The same for sentences, with commas between thousands: "1,250.5". */
char *fm_decimal_format_grouped (gint64 scaled, guint decimals);
/* Reads a sign, digits and a point, all of @text, with the fewest decimals that say it. FALSE for
 * anything else, and for more than 18 digits. */
gboolean fm_decimal_parse (const char *text, FmDecimal *self);

G_END_DECLS
