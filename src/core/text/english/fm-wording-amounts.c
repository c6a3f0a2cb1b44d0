#include "fm-wording.h"

const char *
fm_wording_amount (const FmWording *self, FmDecimal amount, const char *unit)
{
  const char *number =
      fm_phrases_take (self->phrases, fm_decimal_format (amount.scaled, amount.decimals));

  if (unit == NULL)
    return number;
  if (g_unichar_type (g_utf8_get_char (unit)) == G_UNICODE_CURRENCY_SYMBOL)
    return SAY (self, "%s%s", unit, number);
  return SAY (self, "%s %s", number,
              fm_phrases_take (
                  self->phrases,
                  fm_english_unit (unit, amount.scaled == fm_decimal_get_one (amount.decimals))));
}

const char *
fm_wording_time_unit (const FmWording *self)
{
  const char *unit = self->puzzle->properties[FM_PROPERTY_TIME].unit;

  return unit != NULL ? unit : "time unit";
}

const char *
fm_wording_time (const FmWording *self, gint64 time)
{
  return fm_wording_amount (self, (FmDecimal){ time, self->puzzle->time_decimals },
                            fm_wording_time_unit (self));
}
