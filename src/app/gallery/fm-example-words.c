#include "config.h"

#include <glib/gi18n.h>

#include "fm-example-words.h"

static const struct
{
  const char *prefix; /* of the examples' names */
  const char *words;
} aliases[] = {
  /* Translators: this and the next few are search terms, the names by which a puzzle is known. */
  { "bridge-and-torch", N_ ("flashlight, lantern, midnight train") },
  { "chips-and-generators", N_ ("Advent of Code, microchips, elevator") },
  { "couples-", N_ ("jealous husbands") },
  { "family-and-thief", N_ ("Japanese IQ test, policeman, prisoner") },
  { "fox-goat-cabbage", N_ ("farmer, wolf, sheep, goose, chicken, beans, corn, grain") },
  { "jealous-couples", N_ ("jealous husbands") },
  { "lions-", N_ ("missionaries and cannibals, missionary") },
};

char *
fm_example_list_words (const char *name, const FmPuzzle *puzzle)
{
  GString *words = g_string_new (puzzle->title);

  if (puzzle->story != NULL)
    g_string_append_printf (words, " %s", puzzle->story);
  for (guint i = 0; i < puzzle->n_actors; i++)
    g_string_append_printf (words, " %s %s", puzzle->actors[i].name, puzzle->actors[i].plural);
  for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (g_str_has_prefix (name, aliases[i].prefix))
      g_string_append_printf (words, " %s", _ (aliases[i].words));
  return g_string_free (words, FALSE);
}
