#include "fm-answer-word.h"

#define MAX_TEXT_SIZE 10000
/* Perhaps named and quoted, and perhaps with something between its letters. */
#define PATTERN                                                             \
  "^\\s*(?:(?:w|[Ww]ord|[Aa]nswer) *[=:] *)?[\"“`$]?(\\pL{3,}|\\pL(?:[, " \
  "]+\\pL){2,})[\"”`$]?\\.?\\s*$"
/* With more letters, ordinary words can be spelt. Then it must begin as an answer does. */
#define FEW_LETTERS 8
#define LEAST_LAWFUL 3

/* Letters that stand apart, or are no more than the boat holds, may as well be actors. */
static gboolean
is_plausible (const FmWordRun *run, const char *typed)
{
  const FmAlphabet *alphabet = run->automaton->alphabet;

  if (run->word->len <= alphabet->largest_crew)
    return FALSE;
  return run->is_accepted
         || (strpbrk (typed, ", ") == NULL
             && (alphabet->n_letters <= FEW_LETTERS
                 || fm_path_get_length (run->path) >= LEAST_LAWFUL));
}

FmWordRun *
fm_answer_read_word (FmQuery *query, const char *text, const char **start, const FmLimits *limits)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  int offset;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (PATTERN, 0, 0, NULL));
  if (strnlen (text, MAX_TEXT_SIZE) == MAX_TEXT_SIZE || !g_regex_match (regex, text, 0, &match))
    return NULL;

  FmLimits brief = fm_limits_for_step (limits, 0);
  brief.max_work = FM_WORK_PER_SECOND / 2;

  g_autofree char *typed = g_match_info_fetch (match, 1);
  g_autoptr (FmAutomaton) automaton = fm_automaton_new (query, FALSE, &brief, NULL);
  g_autoptr (FmWordRun) run = automaton != NULL ? fm_word_run_new (automaton, typed) : NULL;
  g_match_info_fetch_pos (match, 1, &offset, NULL);
  *start = text + offset;
  return run != NULL && is_plausible (run, typed) ? g_steal_pointer (&run) : NULL;
}
