#include "fm-number.h"

#include "fm-decimal.h"

char *
fm_number_format (gint64 number)
{
  return fm_decimal_format_grouped (number, 0);
}
