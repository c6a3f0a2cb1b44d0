/* Numbers and constants, whole and with decimals, and the ways in which they are mistyped. */

#include "fm-reader-private.h"

#include "fm-number.h"
#include "fm-parser.h"

#define DIGITS "0123456789"

/* What follows the decimal point, which may be nothing; NULL if @text is no number. */
static const char *
find_decimals (const char *text)
{
  const char *digits = text + (*text == '-' || *text == '+');
  const char *point = digits + strspn (digits, DIGITS);
  const char *decimals = point + (*point == '.');

  if (decimals[strspn (decimals, DIGITS)] != '\0' || (point == digits && *decimals == '\0'))
    return NULL;
  return decimals;
}

/* Whether its thousands are marked off, as in 1.000, 1,000 or 1 000. */
static gboolean
is_grouped (const char *text)
{
  return strlen (text) >= strlen ("1.000") && text[strspn (text, DIGITS)] != '\0'
         && g_regex_match_simple ("^[-+]?[1-9][0-9]{0,2}([.,'’_\\h][0-9]{3})+$", text, 0, 0);
}

static void
refuse_grouped (FmReader *self, const FmExcerpt *word)
{
  const char *decimals = find_decimals (word->text);
  g_autoptr (GString) digits = g_string_new (NULL);

  for (const char *p = word->text; *p != '\0'; p++)
    if (strchr ("-" DIGITS, *p) != NULL)
      g_string_append_c (digits, *p);
  if (decimals == NULL)
    fm_reader_report_word (self, word, "“%s” has its thousands marked off. Write “%s”.", word->text,
                           digits->str);
  else if (g_str_equal (decimals, "000"))
    fm_reader_report_word (self, word, "“%s” can be read in two ways. Write “%.*s” or “%s”.",
                           word->text, (int) digits->len - 3, digits->str, digits->str);
  else
    fm_reader_report_word (self, word,
                           "“%s” can be read in two ways. Write “%s”: “%s” must be a whole number.",
                           word->text, digits->str, word->field.key);
}

gboolean
fm_reader_parse_decimal (FmReader *self, const FmExcerpt *word, FmDecimal *value)
{
  const char *decimals = find_decimals (word->text);
  FmDecimal number = { 0 };

  if (is_grouped (word->text) && (decimals == NULL || g_str_equal (decimals, "000")))
    refuse_grouped (self, word);
  else if (decimals == NULL)
    fm_reader_report_word (self, word, "“%s” must be a number, not “%s”.", word->field.key,
                           word->text);
  else if (strlen (decimals) > FM_MAX_DECIMALS
           && decimals[FM_MAX_DECIMALS + strspn (decimals + FM_MAX_DECIMALS, "0")] != '\0')
    fm_reader_report_word (self, word, "“%s” has too many decimals. The limit is %d.", word->text,
                           FM_MAX_DECIMALS);
  else if (!fm_decimal_parse (word->text, &number)
           || ABS (number.scaled) > FM_MAX_NUMBER * fm_decimal_get_one (number.decimals))
    fm_reader_report_word (
        self, word, "“%s” is too large. The limit is 1,000,000,000 either side of 0.", word->text);
  else
    {
      if (number.decimals > 0)
        fm_reader_need_format_2 (self);
      *value = number;
      return TRUE;
    }
  return FALSE;
}

static gboolean
parse_whole_number (FmReader *self, const FmExcerpt *word, gint64 *value)
{
  const char *decimals = find_decimals (word->text);
  FmDecimal number;

  if (is_grouped (word->text))
    refuse_grouped (self, word);
  else if (decimals == NULL || decimals[strspn (decimals, "0")] != '\0')
    fm_reader_report_word (self, word, "“%s” must be a whole number, not “%s”.", word->field.key,
                           word->text);
  else if (fm_reader_parse_decimal (self, word, &number))
    {
      *value = number.scaled;
      return TRUE;
    }
  return FALSE;
}

gboolean
fm_reader_get_number (FmReader *self, FmField field, gint64 *value)
{
  FmExcerpt word;

  return fm_reader_get_word (self, field, &word) && parse_whole_number (self, &word, value);
}

/* As in 2,5. */
static gboolean
refuse_decimal_comma (FmReader *self, const FmExcerpt *word)
{
  g_autofree char *mended = g_strdelimit (g_strdup (word->text), ",", '.');

  if (find_decimals (mended) == NULL)
    return FALSE;
  fm_reader_report_word (self, word, "Decimals follow a point. Write “%s”.", mended);
  return TRUE;
}

static gboolean
evaluate_constant (FmReader *self, const FmExcerpt *word, gboolean is_whole, FmDecimal *value)
{
  if (find_decimals (word->text) != NULL || is_grouped (word->text))
    return is_whole ? parse_whole_number (self, word, &value->scaled)
                    : fm_reader_parse_decimal (self, word, value);
  if (!is_whole && refuse_decimal_comma (self, word))
    return FALSE;

  g_autoptr (FmExpr) expr = fm_parser_parse (self, word, FM_USE_CONSTANT, NULL);
  if (expr == NULL)
    return FALSE;

  g_autofree char *found = fm_decimal_format_grouped (expr->value, expr->decimals);
  if (expr->decimals > FM_MAX_DECIMALS)
    fm_reader_report_word (self, word, "“%s” has %u decimals. The limit for a constant is %d.",
                           word->text, expr->decimals, FM_MAX_DECIMALS);
  else if (is_whole && expr->value % fm_decimal_get_one (expr->decimals) != 0)
    fm_reader_report_word (self, word, "“%s” must be a whole number, but “%s” is %s.",
                           word->field.key, word->text, found);
  else
    {
      *value = (FmDecimal){ expr->value, expr->decimals };
      return TRUE;
    }
  return FALSE;
}

static gboolean
read_constant (FmReader *self, FmField field, gboolean is_whole, FmDecimal *value)
{
  const FmKey *key = field.schema;
  FmExcerpt word;
  FmDecimal number = { 0 };

  if (!fm_reader_get_word (self, field, &word)
      || !evaluate_constant (self, &word, is_whole, &number))
    return FALSE;

  const gint64 one = fm_decimal_get_one (number.decimals);
  const gboolean is_low = number.scaled < key->least * one;
  if (!is_low && number.scaled <= key->most * one)
    {
      *value = number;
      return TRUE;
    }

  g_autofree char *limit = fm_number_format (is_low ? key->least : key->most);
  g_autofree char *found = fm_decimal_format_grouped (number.scaled, number.decimals);
  fm_reader_report (
      self, field, "“%s” must be at %s %s, but %s is %s.", field.key, is_low ? "least" : "most",
      limit, find_decimals (word.text) ? "it" : fm_reader_print (self, "“%s”", word.text), found);
  return FALSE;
}

gboolean
fm_reader_get_constant (FmReader *self, FmField field, gint64 *value)
{
  FmDecimal number;

  if (!read_constant (self, field, TRUE, &number))
    return FALSE;
  *value = fm_decimal_rescale (number, 0);
  return TRUE;
}

gboolean
fm_reader_get_decimal (FmReader *self, FmField field, FmDecimal *value)
{
  return read_constant (self, field, FALSE, value);
}
