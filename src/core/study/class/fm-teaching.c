#include "fm-teaching.h"

#include "fm-name.h"

GPtrArray *
fm_teaching_list_names (const FmPuzzle *puzzle)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < puzzle->n_actors; i++)
    g_ptr_array_add (names, (gpointer) puzzle->actors[i].name);
  for (guint i = 0; i < puzzle->n_parties; i++)
    g_ptr_array_add (names, (gpointer) puzzle->parties[i].name);
  for (guint i = 0; i < puzzle->n_places; i++)
    g_ptr_array_add (names, (gpointer) puzzle->places[i]);
  for (guint i = 0; i < puzzle->n_boats; i++)
    g_ptr_array_add (names, (gpointer) puzzle->boats[i].name);
  return names;
}

void
fm_teaching_set_word (GArray **words, const char *word, const char *name)
{
  g_autoptr (GArray) old = *words;
  const FmHints hints = fm_teaching_get_hints (old, NULL);
  const FmTaughtWord taught = { g_intern_string (word), g_intern_string (name) };

  *words = g_array_new (FALSE, FALSE, sizeof (FmTaughtWord));
  for (guint i = 0; i < hints.n_words; i++)
    if (!fm_name_equal (hints.words[i].word, word))
      g_array_append_vals (*words, &hints.words[i], 1);
  g_array_append_vals (*words, &taught, name != NULL);
}

void
fm_teaching_set_choice (GArray **choices, guint line, const char *notation)
{
  g_autoptr (GArray) old = *choices;
  const FmHints hints = fm_teaching_get_hints (NULL, old);
  const FmChoice choice = { line, g_intern_string (notation) };

  *choices = g_array_new (FALSE, FALSE, sizeof (FmChoice));
  for (guint i = 0; i < hints.n_choices; i++)
    if (hints.choices[i].line != line)
      g_array_append_vals (*choices, &hints.choices[i], 1);
  g_array_append_vals (*choices, &choice, notation != NULL);
}

const char *
fm_teaching_get_choice (const GArray *choices, guint line)
{
  const FmHints hints = fm_teaching_get_hints (NULL, choices);

  for (guint i = 0; i < hints.n_choices; i++)
    if (hints.choices[i].line == line)
      return hints.choices[i].notation;
  return NULL;
}

FmHints
fm_teaching_get_hints (const GArray *words, const GArray *choices)
{
  return (FmHints){
    .words = words != NULL ? (gconstpointer) words->data : NULL,
    .n_words = words != NULL ? words->len : 0,
    .choices = choices != NULL ? (gconstpointer) choices->data : NULL,
    .n_choices = choices != NULL ? choices->len : 0,
  };
}
