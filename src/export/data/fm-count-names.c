#include "fm-count-names.h"

/* In the units of UTF-16, of which SQL Server allows a name 128. */
#define MAX_WORD_LENGTH 60

static void
append_word (GString *name, const char *word)
{
  for (guint length = 0; *word != '\0' && length < MAX_WORD_LENGTH; word = g_utf8_next_char (word))
    {
      const gunichar c = g_utf8_get_char (word);

      g_string_append_unichar (
          name, g_unichar_isalnum (c) || (c > 0x7f && g_unichar_isgraph (c)) ? c : '_');
      length += c > 0xffff ? 2 : 1;
    }
}

/* FALSE if it is already in use. */
static gboolean
claim (GHashTable *used, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_hash_table_add (used, g_utf8_normalize (folded, -1, G_NORMALIZE_ALL));
}

static char *
make_name (GHashTable *used, const char *actor, const char *place)
{
  GString *name = g_string_new (NULL);

  append_word (name, actor);
  append_word (g_string_append_c (name, '_'), place);

  const gsize length = name->len;
  for (guint number = 2; !claim (used, name->str); number++)
    g_string_append_printf (g_string_truncate (name, length), "_%u", number);
  return g_string_free (name, FALSE);
}

GStrv
fm_count_names_list (const FmPuzzle *puzzle, const char *const *taken)
{
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const guint n_names = puzzle->n_places * puzzle->n_actors;
  GStrv names = g_new0 (char *, n_names + 1);

  for (; *taken != NULL; taken++)
    claim (used, *taken);
  for (guint i = 0; i < n_names; i++)
    names[i] = make_name (used, puzzle->actors[i % puzzle->n_actors].name,
                          puzzle->places[i / puzzle->n_actors]);
  return names;
}
