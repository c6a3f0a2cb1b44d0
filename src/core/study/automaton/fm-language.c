#include "fm-language.h"

#include <gmp.h>

#include "fm-budget.h"

#define LONGER_LENGTHS 8

/* For one length after another, how many words of it lead from each state to acceptance. */
typedef struct
{
  const FmAutomaton *automaton;
  mpz_t *counts;
  mpz_t *spare;
  guint8 *has_words; /* by length, then by state */
} Counter;

static void
word_class_clear (gpointer data)
{
  FmWordClass *self = data;

  g_free (self->count);
  g_strfreev (self->examples);
}

static void
count_length (Counter *self, guint length, FmBudget *budget)
{
  const FmAutomaton *automaton = self->automaton;
  const guint n_letters = length > 0 ? automaton->alphabet->n_letters : 0;
  mpz_t *counts = self->spare;

  for (guint state = 0; state < automaton->n_states; state++)
    {
      mpz_set_ui (counts[state], length == 0 && fm_automaton_accepts (automaton, state));
      for (guint letter = 0; letter < n_letters; letter++)
        if (fm_automaton_next (automaton, state, letter) != automaton->trap)
          mpz_add (counts[state], counts[state],
                   self->counts[fm_automaton_next (automaton, state, letter)]);
      self->has_words[(gsize) length * automaton->n_states + state] = mpz_sgn (counts[state]) > 0;
    }
  self->spare = self->counts;
  self->counts = counts;
  fm_budget_spend (budget, (gsize) automaton->n_states * n_letters);
}

/* Adds the words that begin with @word and go on for @length letters from @state. */
static void
add_examples (const Counter *self, GPtrArray *examples, guint max_examples, GString *word,
              guint state, guint length)
{
  const FmAutomaton *automaton = self->automaton;
  const gsize before = word->len;

  if (examples->len >= max_examples
      || !self->has_words[(gsize) length * automaton->n_states + state])
    return;
  if (length == 0)
    g_ptr_array_add (examples, g_strdup (word->str));
  for (guint letter = 0; length > 0 && letter < automaton->alphabet->n_letters; letter++)
    {
      g_string_append (word, automaton->alphabet->letters[letter].text);
      add_examples (self, examples, max_examples, word,
                    fm_automaton_next (automaton, state, letter), length - 1);
      g_string_truncate (word, before);
    }
}

static void
add_class (const Counter *self, GArray *classes, guint length, guint max_examples)
{
  GPtrArray *examples = g_ptr_array_new ();
  g_autoptr (GString) word = g_string_new (NULL);
  FmWordClass class = { length, g_malloc (mpz_sizeinbase (self->counts[0], 10) + 2),
                        .has_more = mpz_cmp_ui (self->counts[0], max_examples) > 0 };

  mpz_get_str (class.count, 10, self->counts[0]);
  add_examples (self, examples, max_examples, word, 0, length);
  g_ptr_array_add (examples, NULL);
  class.examples = (GStrv) g_ptr_array_free (examples, FALSE);
  g_array_append_val (classes, class);
}

GArray *
fm_automaton_list_words (const FmAutomaton *self, guint max_length, guint max_examples,
                         const FmLimits *limits, GError **error)
{
  g_autoptr (GArray) classes = g_array_new (FALSE, FALSE, sizeof (FmWordClass));
  g_autofree mpz_t *numbers = g_new (mpz_t, (gsize) 2 * self->n_states);
  g_autofree guint8 *has_words = g_new (guint8, (gsize) (max_length + 1) * self->n_states);
  Counter counter = { self, numbers, numbers + self->n_states, has_words };
  FmBudget budget;

  g_array_set_clear_func (classes, word_class_clear);
  fm_budget_init (&budget, limits);
  budget.n_states = self->n_states;
  for (guint i = 0; i < 2 * self->n_states; i++)
    mpz_init (numbers[i]);
  for (guint length = 0; length <= max_length && fm_budget_poll (&budget); length++)
    {
      count_length (&counter, length, &budget);
      if (mpz_sgn (counter.counts[0]) > 0)
        add_class (&counter, classes, length, max_examples);
    }
  for (guint i = 0; i < 2 * self->n_states; i++)
    mpz_clear (numbers[i]);
  if (fm_budget_poll (&budget))
    return g_steal_pointer (&classes);
  fm_budget_set_error (&budget, error);
  return NULL;
}

char *
fm_word_class_list (const FmWordClass *self)
{
  g_autofree char *examples = g_strjoinv (", ", self->examples);

  return g_strconcat (self->length > 0 ? examples : "ε", self->has_more ? ", …" : "", NULL);
}

/* The states are in breadth-first order, so the first cell that names one is the way to it. */
char *
fm_automaton_find_word (const FmAutomaton *self, guint state)
{
  const guint n_letters = self->alphabet->n_letters;
  g_autofree guint *cells = g_new0 (guint, self->n_states);
  GString *word = g_string_new (NULL);

  for (guint cell = self->n_states * n_letters; cell-- > 0;)
    cells[self->table[cell]] = cell;
  for (; state > 0 && n_letters > 0; state = cells[state] / n_letters)
    g_string_prepend (word, self->alphabet->letters[cells[state] % n_letters].text);
  return g_string_free (word, FALSE);
}

guint
fm_automaton_suggest_length (const FmAutomaton *self)
{
  const guint shortest = fm_automaton_get_remaining (self, 0);

  return shortest != FM_NONE ? MIN (shortest + LONGER_LENGTHS, FM_MAX_WORD_LENGTH) : 0;
}
