#include "fm-answer-word.h"

#include "fm-notation.h"

#define MAX_TEXT_SIZE 10000
/* Perhaps named and quoted, and perhaps with something between its letters. */
#define PATTERN                                                             \
  "^\\s*(?:(?:w|[Ww]ord|[Aa]nswer) *[=:] *)?[\"“`$]?(\\pL{3,}|\\pL(?:[, " \
  "]+\\pL){2,})[\"”`$]?\\.?\\s*$"
/* With more letters, ordinary words can be spelt. Then it must begin as an answer does. */
#define FEW_LETTERS 8
#define LEAST_LAWFUL 3

void
fm_answer_word_free (FmAnswerWord *self)
{
  fm_path_unref (self->path);
  g_clear_pointer (&self->move, fm_move_unref);
  g_free (self->meaning);
  g_free (self);
}

/* Letters that stand apart, or are no more than the boat holds, may as well be actors. */
static gboolean
is_plausible (const FmAnswerWord *self, const FmAlphabet *alphabet, const char *typed)
{
  const gboolean is_spaced = strpbrk (typed, ", ") != NULL;

  if (self->length <= alphabet->largest_crew)
    return FALSE;
  return self->is_accepted
         || (!is_spaced
             && (alphabet->n_letters <= FEW_LETTERS
                 || fm_path_get_length (self->path) >= LEAST_LAWFUL));
}

static void
note_fault (FmAnswerWord *self, const FmLetter *letter, glong offset)
{
  g_autoptr (FmState) state = fm_path_dup_state (self->path, fm_path_get_length (self->path));

  self->span = (FmSpan){ offset, offset + 1 };
  self->meaning = g_strdup_printf ("“%s” stands for %s.", letter->text, letter->move);
  /* The numbers of copies are those of the automaton's state, and not of this one. */
  if (!letter->names_copies)
    self->move = fm_notation_read_move (state, letter->move, NULL);
  if (self->move != NULL && fm_judge_move (state, self->move).kind == FM_FAULT_NONE)
    g_clear_pointer (&self->move, fm_move_unref);
}

static FmAnswerWord *
follow (const FmAutomaton *automaton, const char *text, const char *start, const char *typed)
{
  g_autoptr (GArray) letters = fm_alphabet_read (automaton->alphabet, typed, NULL);

  if (letters == NULL)
    return NULL;

  g_autoptr (GArray) states = fm_automaton_run (automaton, letters);
  g_autoptr (FmAnswerWord) self = g_new0 (FmAnswerWord, 1);
  self->path = fm_automaton_follow (automaton, letters);
  self->length = letters->len;
  self->is_accepted = fm_automaton_accepts (automaton, g_array_index (states, guint, letters->len));
  self->line = 1;
  for (const char *c = text; c < start; c++)
    self->line += *c == '\n';

  const guint n_lawful = fm_path_get_length (self->path);
  if (n_lawful < letters->len)
    note_fault (self, &automaton->alphabet->letters[g_array_index (letters, guint, n_lawful)],
                g_utf8_pointer_to_offset (text, start) + n_lawful);
  return is_plausible (self, automaton->alphabet, typed) ? g_steal_pointer (&self) : NULL;
}

FmAnswerWord *
fm_answer_word_read (FmQuery *query, const char *text, const FmLimits *limits)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  int start;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (PATTERN, 0, 0, NULL));
  if (strnlen (text, MAX_TEXT_SIZE) == MAX_TEXT_SIZE || !g_regex_match (regex, text, 0, &match))
    return NULL;

  FmLimits brief = fm_limits_for_step (limits, 0);
  brief.max_work = FM_WORK_PER_SECOND / 2;

  g_autofree char *typed = g_match_info_fetch (match, 1);
  g_autoptr (FmAutomaton) automaton = fm_automaton_new (query, FALSE, &brief, NULL);
  g_match_info_fetch_pos (match, 1, &start, NULL);
  return automaton != NULL ? follow (automaton, text, text + start, typed) : NULL;
}
