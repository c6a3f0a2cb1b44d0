#include "fm-answer-token.h"

/* As far as any stage looks past a token without asking what lies between. */
#define PADDING 3

gboolean
fm_token_spells (const FmAnswerToken *self, const char *words)
{
  const gsize length = self->end - self->start;

  while (*words != '\0')
    {
      const gsize size = strcspn (words, " ");

      if (size == length && g_ascii_strncasecmp (self->start, words, size) == 0)
        return TRUE;
      words += size + (words[size] == ' ');
    }
  return FALSE;
}

gboolean
fm_token_ends_in (const FmAnswerToken *self, const char *ending)
{
  const gsize size = strlen (ending);

  return (gsize) (self->end - self->start) > size
         && g_ascii_strncasecmp (self->end - size, ending, size) == 0;
}

GArray *
fm_tokens_new (void)
{
  return g_array_set_size (g_array_sized_new (FALSE, TRUE, sizeof (FmAnswerToken), 32),
                           2 * PADDING);
}

FmAnswerToken *
fm_tokens_add (GArray *self, const FmAnswerToken *token)
{
  const FmAnswerToken copy = *token;

  g_array_set_size (self, self->len + 1);
  *fm_tokens_last (self) = copy;
  return fm_tokens_last (self);
}

FmAnswerToken *
fm_tokens_first (const GArray *self)
{
  return &g_array_index (self, FmAnswerToken, PADDING);
}

FmAnswerToken *
fm_tokens_last (const GArray *self)
{
  return &g_array_index (self, FmAnswerToken, self->len - PADDING - 1);
}

void
fm_tokens_sweep (GArray *self)
{
  guint kept = 0;

  for (guint i = 0; i < self->len; i++)
    if (g_array_index (self, FmAnswerToken, i).kind != TOKEN_ERASED)
      g_array_index (self, FmAnswerToken, kept++) = g_array_index (self, FmAnswerToken, i);
  g_array_set_size (self, kept);
}
