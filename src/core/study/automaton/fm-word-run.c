#include "fm-word-run.h"

#include "fm-english.h"
#include "fm-notation.h"
#include "fm-sentences.h"

static const FmLetter *
get_letter (const FmWordRun *self, guint index)
{
  return &self->automaton->alphabet->letters[g_array_index (self->word, guint, index)];
}

static FmState *
dup_last_state (const FmWordRun *self)
{
  return fm_path_dup_state (self->path, fm_path_get_length (self->path));
}

/* The copies that a letter names are those of the automaton's state, and not of the path's. */
static FmMove *
find_slip (const FmWordRun *self)
{
  const FmLetter *letter = get_letter (self, fm_path_get_length (self->path));
  g_autoptr (FmState) state = dup_last_state (self);
  g_autoptr (FmMove) move =
      letter->names_copies ? NULL : fm_notation_read_move (state, letter->move, NULL);

  return move != NULL && fm_judge_move (state, move).kind != FM_FAULT_NONE ? g_steal_pointer (&move)
                                                                           : NULL;
}

FmWordRun *
fm_word_run_new (FmAutomaton *automaton, const char *typed)
{
  FmWordRun *self = g_new0 (FmWordRun, 1);
  g_autoptr (GError) error = NULL;
  guint state = 0;

  self->automaton = fm_automaton_ref (automaton);
  self->word = fm_alphabet_read (automaton->alphabet, typed, &error);
  if (self->word == NULL)
    {
      self->word = g_array_new (FALSE, FALSE, sizeof (guint));
      self->problem = g_strdup (error->message);
    }
  self->states = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (guint)), state);
  for (guint i = 0; i < self->word->len; i++)
    {
      state = fm_automaton_next (automaton, state, g_array_index (self->word, guint, i));
      g_array_append_val (self->states, state);
    }
  self->is_accepted = self->problem == NULL && fm_automaton_accepts (automaton, state);
  self->path = fm_automaton_follow (automaton, self->word);
  if (fm_path_get_length (self->path) < self->word->len)
    self->slip = find_slip (self);
  return self;
}

void
fm_word_run_free (FmWordRun *self)
{
  fm_automaton_unref (self->automaton);
  g_array_unref (self->word);
  g_free (self->problem);
  g_array_unref (self->states);
  fm_path_unref (self->path);
  g_clear_pointer (&self->slip, fm_move_unref);
  g_free (self);
}

FmState *
fm_word_run_dup_state (const FmWordRun *self, guint step)
{
  if (step <= fm_path_get_length (self->path))
    return fm_path_dup_state (self->path, step);

  g_autoptr (FmState) last = dup_last_state (self);
  if (self->slip != NULL && fm_judge_move (last, self->slip).kind == FM_FAULT_RULE)
    return fm_state_apply (last, self->slip);
  return g_steal_pointer (&last);
}

char *
fm_word_run_write_step (const FmWordRun *self, guint step)
{
  g_autofree char *to = fm_automaton_name_state (g_array_index (self->states, guint, step), TRUE);

  if (step == 0)
    return g_strdup_printf ("→ %s", to);

  g_autofree char *from =
      fm_automaton_name_state (g_array_index (self->states, guint, step - 1), TRUE);
  return g_strdup_printf ("δ(%s, %s) = %s", from, get_letter (self, step - 1)->text, to);
}

char *
fm_word_run_explain_slip (const FmWordRun *self)
{
  const FmLetter *letter = get_letter (self, fm_path_get_length (self->path));
  g_autoptr (FmState) state = dup_last_state (self);
  const FmFault fault = self->slip != NULL ? fm_judge_move (state, self->slip) : (FmFault){ 0 };
  g_autofree char *reason = self->slip != NULL ? fm_say_fault (state, self->slip, &fault) : NULL;

  return g_strdup_printf ("“%s” stands for %s. %s", letter->text, letter->move,
                          reason != NULL ? reason : "That is no lawful crossing here.");
}

static char *
say_step (const FmWordRun *self, guint step)
{
  const guint n_lawful = fm_path_get_length (self->path);

  if (step == 0)
    return g_strdup ("No letter has been read.");
  if (step <= n_lawful)
    return fm_say_crossing (self->path, step);
  return step == n_lawful + 1 ? fm_word_run_explain_slip (self)
                              : g_strdup ("No letter leads out of the trap.");
}

char *
fm_word_run_remark (const FmWordRun *self, guint step)
{
  if (self->problem != NULL)
    return fm_english_sentence (self->problem);

  g_autofree char *sentence = say_step (self, step);
  if (step < self->word->len)
    return g_steal_pointer (&sentence);
  return g_strconcat (self->is_accepted ? "Accepted. " : "Not accepted. ", sentence, NULL);
}
