#include "fm-english.h"

struct FmPhrases
{
  GSList *phrases;
  GSList *lists;
};

FmPhrases *
fm_phrases_new (void)
{
  return g_new0 (FmPhrases, 1);
}

void
fm_phrases_free (FmPhrases *self)
{
  g_slist_free_full (self->phrases, g_free);
  g_slist_free_full (self->lists, (GDestroyNotify) g_ptr_array_unref);
  g_free (self);
}

const char *
fm_phrases_take (FmPhrases *self, char *phrase)
{
  self->phrases = g_slist_prepend (self->phrases, phrase);
  return phrase;
}

GPtrArray *
fm_phrases_new_list (FmPhrases *self)
{
  self->lists = g_slist_prepend (self->lists, g_ptr_array_new ());
  return self->lists->data;
}

void
fm_phrases_add (GPtrArray *list, const char *phrase)
{
  g_ptr_array_add (list, (gpointer) phrase);
}

const char *
fm_phrases_join (FmPhrases *self, const GPtrArray *list, const char *conjunction)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < list->len; i++)
    {
      if (i > 0 && i + 1 == list->len)
        g_string_append_printf (text, " %s ", conjunction);
      else if (i > 0)
        g_string_append (text, ", ");
      g_string_append (text, list->pdata[i]);
    }
  return fm_phrases_take (self, g_string_free (text, FALSE));
}

const char *
fm_english_number_word (gint64 number)
{
  static const char *const words[] = { "zero",  "one",   "two",  "three", "four",   "five",  "six",
                                       "seven", "eight", "nine", "ten",   "eleven", "twelve" };

  return number >= 0 && number < (gint64) G_N_ELEMENTS (words) ? words[number] : NULL;
}

const char *
fm_phrases_number (FmPhrases *self, gint64 number)
{
  const char *word = fm_english_number_word (number);

  return word != NULL ? word : fm_phrases_printf (self, "%" G_GINT64_FORMAT, number);
}

const char *
fm_phrases_indefinite (FmPhrases *self, const char *noun)
{
  const gboolean has_vowel_sound = g_regex_match_simple (
      "^(?!one\\b|eu|ewe|uni|us[eu])([aeiouàâäéèêîïôö]|heir|hono|hour)", noun, G_REGEX_CASELESS, 0);

  return fm_phrases_printf (self, "%s %s", has_vowel_sound ? "an" : "a", noun);
}

gboolean
fm_english_ends_in (const char *phrase, const char *words)
{
  const char *space = strrchr (phrase, ' ');
  const char *last = space != NULL ? space + 1 : phrase;
  const gsize length = strlen (last);

  while (*words != '\0')
    {
      const gsize span = strcspn (words, " ");

      if (span == length && g_ascii_strncasecmp (words, last, length) == 0)
        return TRUE;
      words += span + (words[span] == ' ');
    }
  return FALSE;
}

const char *
fm_phrases_plural (FmPhrases *self, const char *noun)
{
  static const struct
  {
    const char *ending;
    const char *plural;
  } rules[] = {
    { "(sheep|deer|fish|cattle|people|children|wildebeest)$", "\\1" },
    { "(\\b|wo|fisher|police|gentle|boat|ferry)man$", "\\1men" },
    { "child$", "children" },
    { "person$", "people" },
    { "goose$", "geese" },
    { "mouse$", "mice" },
    { "(thie|lea|loa|l)f$|(wi|kni)fe$", "\\1\\2ves" },
    { "([^aeiou])y$", "\\1ies" },
    { "(s|x|z|ch|sh)$", "\\1es" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (rules[i].ending, 0, 0, NULL);

      if (g_regex_match (regex, noun, 0, NULL))
        return fm_phrases_take (self,
                                g_regex_replace (regex, noun, -1, 0, rules[i].plural, 0, NULL));
    }
  return fm_phrases_printf (self, "%ss", noun);
}

void
fm_english_append_sentence (GString *text, const char *clause)
{
  g_return_if_fail (*clause != '\0');

  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, ' ');
  for (; clause[0] == '(' && clause[1] != '\0'; clause++)
    g_string_append_c (text, '(');
  g_string_append_unichar (text, g_unichar_totitle (g_utf8_get_char (clause)));
  g_string_append (text, g_utf8_next_char (clause));
  if (text->str[text->len - 1] != '.')
    g_string_append_c (text, '.');
}

char *
fm_english_sentence (const char *clause)
{
  GString *text = g_string_new (NULL);

  fm_english_append_sentence (text, clause);
  return g_string_free (text, FALSE);
}
