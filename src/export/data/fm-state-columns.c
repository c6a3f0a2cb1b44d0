#include "fm-state-columns.h"

#include "fm-text-export.h"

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
make_name (GHashTable *used, const char *first, const char *second)
{
  GString *name = g_string_new (NULL);

  append_word (name, first);
  if (second != NULL)
    append_word (g_string_append_c (name, '_'), second);

  const gsize length = name->len;
  for (guint number = 2; !claim (used, name->str); number++)
    g_string_append_printf (g_string_truncate (name, length), "_%u", number);
  return g_string_free (name, FALSE);
}

static void
add_fact (FmStateColumns *self, GHashTable *used, FmFact fact)
{
  fact.column = make_name (used, fact.name, fact.kind == FM_FACT_BOAT ? "pos" : NULL);
  self->facts[self->n_facts++] = fact;
}

FmStateColumns
fm_state_columns_list (const FmPuzzle *puzzle, const char *const *taken)
{
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const guint n_counts = puzzle->n_places * puzzle->n_actors;
  FmStateColumns self = { .counts = g_new0 (char *, n_counts + 1) };

  for (; *taken != NULL; taken++)
    claim (used, *taken);
  for (guint i = 0; i < n_counts; i++)
    self.counts[i] = make_name (used, puzzle->actors[i % puzzle->n_actors].name,
                                puzzle->places[i / puzzle->n_actors]);
  for (guint i = 0; puzzle->n_boats > 1 && i < puzzle->n_boats; i++)
    add_fact (&self, used, (FmFact){ FM_FACT_BOAT, i, .name = puzzle->boats[i].name });
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (puzzle->counters[i].is_shared)
      add_fact (&self, used, (FmFact){ FM_FACT_COUNTER, i, .name = puzzle->counters[i].name });
  if (puzzle->deadline != FM_NO_LIMIT)
    add_fact (&self, used, (FmFact){ FM_FACT_ELAPSED, .name = "elapsed" });
  if (puzzle->most != NULL)
    add_fact (&self, used, (FmFact){ FM_FACT_SCORE, .name = "score" });
  return self;
}

void
fm_state_columns_clear (FmStateColumns *self)
{
  g_strfreev (self->counts);
  for (guint i = 0; i < self->n_facts; i++)
    g_free (self->facts[i].column);
}

char *
fm_fact_write (const FmFact *self, const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;

  switch (self->kind)
    {
    case FM_FACT_BOAT:
      return fm_flatten_text (puzzle->places[state->boats[self->index]]);
    case FM_FACT_COUNTER:
      return g_strdup_printf ("%u", state->counters[self->index]);
    case FM_FACT_ELAPSED:
      return fm_decimal_format (state->elapsed, puzzle->time_decimals);
    default:
      return fm_decimal_format (fm_state_get_score (state), puzzle->most->decimals);
    }
}
