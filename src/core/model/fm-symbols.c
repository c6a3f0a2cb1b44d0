#include "fm-symbols.h"

#include "fm-name.h"

#define N_LETTERS 26

char *
fm_symbols_parse (const char *text)
{
  g_autofree char *symbol = fm_name_normalize (text, G_NORMALIZE_NFC);

  if (!g_unichar_isupper (g_utf8_get_char (symbol)))
    return NULL;
  for (const char *p = g_utf8_next_char (symbol); *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_islower (g_utf8_get_char (p)))
      return NULL;
  return g_steal_pointer (&symbol);
}

const FmActor *
fm_symbols_find (const FmPuzzle *puzzle, const char *symbol)
{
  for (guint i = 0; i < puzzle->n_actors; i++)
    if (g_strcmp0 (puzzle->actors[i].symbol, symbol) == 0)
      return &puzzle->actors[i];
  return NULL;
}

/* NULL if the letters run out, or belong to a script without capitals. */
static const char *
abbreviate (FmPuzzle *puzzle, const char *name)
{
  g_autofree char *composed = fm_name_normalize (name, G_NORMALIZE_NFC);
  g_autoptr (GString) symbol = g_string_new (NULL);

  for (const char *p = composed; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);
      const gunichar letter = symbol->len == 0 ? g_unichar_toupper (c) : g_unichar_tolower (c);

      if (!g_unichar_isalpha (c))
        continue;
      if (symbol->len == 0 ? !g_unichar_isupper (letter) : !g_unichar_islower (letter))
        break;
      g_string_append_unichar (symbol, letter);
      if (fm_symbols_find (puzzle, symbol->str) == NULL)
        return fm_puzzle_keep (puzzle, symbol->str);
    }
  return NULL;
}

static const char *
find_free (FmPuzzle *puzzle)
{
  for (guint i = 0;; i++)
    {
      const guint row = i / N_LETTERS;
      const char symbol[] = { (char) ('A' + (row == 0 ? i : row - 1)),
                              (char) (row == 0 ? 0 : 'a' + i % N_LETTERS), '\0' };

      if (fm_symbols_find (puzzle, symbol) == NULL)
        return fm_puzzle_keep (puzzle, symbol);
    }
}

void
fm_symbols_assign (FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      FmActor *actor = &puzzle->actors[i];

      if (actor->symbol == NULL)
        actor->symbol = abbreviate (puzzle, actor->name);
      if (actor->symbol == NULL)
        actor->symbol = find_free (puzzle);
    }
}
