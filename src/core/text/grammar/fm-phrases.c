#include "fm-phrases.h"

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
fm_phrases_number (FmPhrases *self, gint64 number)
{
  const char *word = fm_english_number_word (number);

  return word != NULL ? word : fm_phrases_printf (self, "%" G_GINT64_FORMAT, number);
}

const char *
fm_phrases_indefinite (FmPhrases *self, const char *noun)
{
  return fm_phrases_printf (self, "%s %s", fm_english_article (noun), noun);
}

const char *
fm_phrases_plural (FmPhrases *self, const char *noun)
{
  return fm_phrases_take (self, fm_english_plural (noun));
}
