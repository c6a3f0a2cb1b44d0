#include "fm-noun.h"

/* A capital may begin a name, as in "A team", so only small articles go. */
static const char *
skip_article (const char *name)
{
  const gboolean has_article = g_str_has_prefix (name, "the ") || g_str_has_prefix (name, "a ")
                               || g_str_has_prefix (name, "an ");

  return has_article ? strchr (name, ' ') + 1 : name;
}

/* A @name in the plural is one load, "the beans", unless the file counts them. */
static void
describe_only (FmPhrases *phrases, FmNoun *noun, const char *name, FmNounFlags flags)
{
  const gboolean is_proper = fm_english_is_proper (name);
  const gboolean is_plural =
      !is_proper && (flags & FM_NOUN_COUNTED) == 0 && fm_english_is_plural (name);
  const gboolean is_you = g_ascii_strcasecmp (name, "you") == 0;
  const gboolean is_i = (flags & FM_NOUN_NO_PRONOUN) == 0
                        && (g_str_equal (name, "I") || g_ascii_strcasecmp (name, "me") == 0);

  noun->agreement = is_i ? FM_AGREES_AS_I : is_you || is_plural;
  noun->is_name = TRUE;
  if (is_you || is_i)
    {
      noun->only = is_you ? "you" : "I";
      noun->possessive = is_you ? "your" : "my";
    }
  else if (is_proper || fm_english_has_determiner (name))
    noun->only = name;
  else
    {
      noun->is_name = is_plural || fm_english_is_mass (name);
      noun->only =
          fm_phrases_printf (phrases, "the %s", noun->is_name ? skip_article (name) : noun->one);
    }
}

FmNoun
fm_noun_new (FmPhrases *phrases, const char *name, const char *plural, guint64 count,
             FmNounFlags flags)
{
  FmNoun noun = { .one = skip_article (name), .count = count };

  noun.many = plural == NULL || (g_str_equal (plural, name) && fm_english_is_mass (name))
                  ? fm_phrases_plural (phrases, noun.one)
                  : skip_article (plural);
  /* The name is no singular in "cannibals" or "sacks of corn", but it is in "Mr Banks". */
  if (g_str_has_suffix (noun.many, noun.one) && !(count == 1 && fm_english_is_proper (name)))
    noun.one = fm_phrases_take (phrases, fm_english_singular (noun.many));
  noun.article = fm_english_article (noun.one);
  if (count == 1)
    describe_only (phrases, &noun, name, flags);
  return noun;
}
