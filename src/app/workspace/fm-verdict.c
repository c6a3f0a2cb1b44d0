#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-notation.h"
#include "fm-number.h"
#include "fm-scenery-words.h"
#include "fm-sentences.h"
#include "fm-shorten.h"
#include "fm-verdict.h"

#define SEPARATOR " · "
#define MAX_DIGITS 15
#define MAX_QUOTED 300
#define MAX_NAME 40

char *
fm_verdict_describe_problem (const FmProblem *problem)
{
  g_autofree char *message = fm_shorten (problem->message, MAX_QUOTED);

  return g_strdup_printf (_ ("Line %u, column %u: %s"), problem->line, problem->column, message);
}

/* The innermost actor, party or parameter on the way to @path. */
static char *
find_owner (const FmOutline *outline, const char *path)
{
  g_autofree char *outer = g_path_get_dirname (path);
  const FmNode *node = fm_field_find (outline, path);
  const FmNode *name = fm_node_lookup (node, "name");

  if (name == NULL)
    name = fm_node_lookup (node, "party");
  if (node != NULL && g_str_equal (outer, "parameters"))
    name = node->key;
  if (name != NULL && name->text != NULL && *name->text != '\0')
    return fm_shorten (name->text, MAX_NAME);
  return strchr (path, '/') != NULL ? find_owner (outline, outer) : NULL;
}

/* The row or the section of the form that holds @path; NULL for the puzzle as a whole. */
static char *
name_row (const FmOutline *outline, const char *path)
{
  const char *slash = strchr (path, '/');
  const guint number = slash != NULL ? (guint) g_ascii_strtoull (slash + 1, NULL, 10) + 1 : 0;
  char *owner;

  if (g_str_has_prefix (path, "rules/"))
    return g_strdup_printf (_ ("Rule %u"), number);
  if (g_str_has_prefix (path, "boat/"))
    return g_strdup (_ ("Boat"));
  if (g_str_has_prefix (path, "places") || g_str_has_prefix (path, "routes"))
    return g_strdup (_ ("Places"));
  owner = slash != NULL ? find_owner (outline, path) : NULL;
  if (owner == NULL && g_str_has_prefix (path, "actors/"))
    return g_strdup_printf (_ ("Actor %u"), number);
  return owner;
}

/* The reader speaks as the file's reference does. What is in quotes is the user's, and stays. */
char *
fm_verdict_dup_form_cause (const FmProblem *problem)
{
  static const char *const words[][2] = {
    { "([Aa])n expression", "\\1 formula" },
    { "expression", "formula" },
    { "party", "group" },
  };
  char *cause;

  if (problem->kind == FM_PROBLEM_NO_ROWER)
    return g_strdup (_ ("Nobody can row. Switch on “rows” for at least one actor."));
  cause = g_strdup (problem->message);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *pattern = g_strdup_printf ("\\b%s\\b(?![^“]*”)", words[i][0]);
      g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
      g_autofree char *before = cause;

      cause = g_regex_replace (regex, before, -1, 0, words[i][1], 0, NULL);
    }
  return cause;
}

char *
fm_verdict_describe_form_problem (const FmProblem *problem, const FmOutline *outline)
{
  g_autofree char *cause = fm_verdict_dup_form_cause (problem);
  g_autofree char *message = fm_shorten (cause, MAX_QUOTED);
  g_autofree char *row =
      outline != NULL ? name_row (outline, problem->path) : g_strdup (_ ("In the text"));

  /* Translators: such as "Rule 2" or "wolf", and its problem. */
  return row != NULL ? g_strdup_printf (_ ("%s: %s"), row, message) : g_steal_pointer (&message);
}

/* Takes @was, and leaves it out if it is NULL. */
static void
append_was (GString *text, char *was)
{
  if (was == NULL)
    return;
  g_string_append_c (text, ' ');
  /* Translators: what a figure was before the last edit, as in "11 crossings (was 9)". */
  g_string_append_printf (text, _ ("(was %s)"), was);
  g_free (was);
}

static void
append_was_number (GString *text, FmDecimal now, FmDecimal before)
{
  if (fm_decimal_compare (now, before) != 0)
    append_was (text, fm_decimal_format_grouped (before.scaled, before.decimals));
}

static const char *
name_crossings (const FmPuzzle *puzzle, guint count)
{
  const char *noun = fm_scenery_get_words (puzzle->scenery)->crossing;

  if (g_str_equal (noun, "flight"))
    return ngettext ("flight", "flights", count);
  return g_str_equal (noun, "trip") ? ngettext ("trip", "trips", count)
                                    : ngettext ("crossing", "crossings", count);
}

/* @earlier is solved, or NULL. */
static char *
describe_figures (const FmFinding *now, const FmFinding *earlier)
{
  const FmOptimum *optimum = &now->optimum;
  g_autofree char *score =
      fm_decimal_format_grouped (optimum->score.scaled, optimum->score.decimals);
  g_autofree char *crossings = fm_number_format (optimum->crossings);
  GString *text = g_string_new (NULL);

  if (now->puzzle->most != NULL)
    {
      g_string_append_printf (text, _ ("Score %s"), score);
      if (earlier != NULL && earlier->puzzle->most != NULL)
        append_was_number (text, optimum->score, earlier->optimum.score);
      g_string_append (text, SEPARATOR);
    }
  if (now->puzzle->objective == FM_OBJECTIVE_TIME)
    {
      const gboolean has_unit = now->puzzle->properties[FM_PROPERTY_TIME].unit != NULL;
      g_autofree char *time =
          has_unit ? fm_say_time (now->puzzle, optimum->time.scaled)
                   : fm_decimal_format_grouped (optimum->time.scaled, optimum->time.decimals);

      g_string_append_printf (text, has_unit ? "%s" : _ ("Time %s"), time);
      if (earlier != NULL && earlier->puzzle->objective == FM_OBJECTIVE_TIME)
        append_was_number (text, optimum->time, earlier->optimum.time);
      g_string_append (text, SEPARATOR);
    }
  g_string_append_printf (text, "%s %s", crossings,
                          name_crossings (now->puzzle, optimum->crossings));
  if (earlier != NULL)
    append_was_number (text, (FmDecimal){ optimum->crossings, 0 },
                       (FmDecimal){ earlier->optimum.crossings, 0 });
  return g_string_free (text, FALSE);
}

static gboolean
is_solved (const FmFinding *finding)
{
  return finding != NULL && finding->optimum.outcome == FM_OUTCOME_SOLVED;
}

char *
fm_verdict_describe_finding (const FmFinding *now, const FmFinding *earlier)
{
  g_autofree char *lead = is_solved (now)
                              ? describe_figures (now, is_solved (earlier) ? earlier : NULL)
                              : g_strdup (_ ("No solution"));
  GString *text = g_string_new (lead);

  if (earlier != NULL && is_solved (now) != is_solved (earlier))
    append_was (text, is_solved (now) ? g_strdup (_ ("unsolvable"))
                                      : fm_optimum_say (&earlier->optimum, earlier->puzzle));
  return g_string_free (text, FALSE);
}

char *
fm_verdict_describe_length (const FmPath *path)
{
  FmPuzzle *puzzle = fm_path_get_puzzle (path);

  return describe_figures (&(FmFinding){ puzzle, fm_optimum_from_path (path) }, NULL);
}

const char *
fm_verdict_name_level (FmLevel level)
{
  static const char *const names[] = {
    [FM_LEVEL_EASY] = N_ ("easy"),
    [FM_LEVEL_MEDIUM] = N_ ("medium"),
    [FM_LEVEL_HARD] = N_ ("hard"),
    [FM_LEVEL_FIENDISH] = N_ ("fiendish"),
  };

  return level != FM_LEVEL_UNKNOWN ? _ (names[level]) : NULL;
}

static char *
format_count (const char *digits)
{
  if (strlen (digits) <= MAX_DIGITS)
    return fm_number_format (g_ascii_strtoll (digits, NULL, 10));
  /* Translators: as in "about 1.27e30 optimal solutions". */
  return g_strdup_printf (_ ("about %c.%.2se%u"), digits[0], digits + 1,
                          (guint) strlen (digits) - 1);
}

static void
append_solutions (GString *text, const FmAnalysis *analysis, const FmFinding *earlier)
{
  g_autofree char *digits = fm_analysis_format_count (analysis);
  g_autofree char *number = format_count (digits);
  const gulong count = strlen (digits) <= MAX_DIGITS ? mpz_get_ui (analysis->n_solutions) : 1000;
  const char *before = is_solved (earlier) ? earlier->optimum.solutions : NULL;

  g_string_append (text, SEPARATOR);
  g_string_append_printf (text, ngettext ("%s optimal solution", "%s optimal solutions", count),
                          number);
  if (before != NULL && !g_str_equal (before, digits))
    append_was (text, format_count (before));
}

static void
append_states (GString *text, const FmTally *states)
{
  g_autofree char *reachable = fm_number_format (states->reachable);
  g_autofree char *possible = fm_number_format (states->possible);

  if (states->possible == FM_UNCOUNTED)
    g_string_append_printf (
        text, ngettext ("%s state reachable", "%s states reachable", (gulong) states->reachable),
        reachable);
  else
    g_string_append_printf (text,
                            ngettext ("%s of %s state reachable", "%s of %s states reachable",
                                      (gulong) states->possible),
                            reachable, possible);
}

static void
append_counts (GString *text, FmWorkspace *workspace)
{
  const FmAnalysis *analysis = fm_workspace_get_analysis (workspace);
  const FmCounting counting = fm_workspace_get_counting (workspace);
  const char *level = fm_verdict_name_level (fm_workspace_get_difficulty (workspace).level);

  if (analysis != NULL && analysis->is_solvable)
    append_solutions (text, analysis, fm_workspace_get_earlier (workspace));
  if (counting != FM_COUNTING_UNDER_WAY)
    g_string_append (text, SEPARATOR);
  if (counting == FM_COUNTING_DONE && analysis != NULL)
    append_states (text, &analysis->states);
  else if (counting == FM_COUNTING_LIMIT)
    g_string_append (text, _ ("too many states to count"));
  else if (counting == FM_COUNTING_STOPPED)
    g_string_append (text, _ ("counting stopped"));
  if (level != NULL)
    {
      g_string_append (text, SEPARATOR);
      g_string_append_printf (text, _ ("difficulty: %s"), level);
    }
}

static char *
describe_state (FmState *state)
{
  g_autofree char *notation = fm_notation_write_state (state, FM_NOTATION_COUNTS);

  return fm_shorten (notation, 40);
}

static void
append_route (GString *text, const FmQuery *query)
{
  g_autofree char *from = describe_state (query->from);
  g_autofree char *to = query->to != NULL ? describe_state (query->to) : NULL;

  g_string_append (text, SEPARATOR);
  if (to != NULL)
    g_string_append_printf (text, _ ("from “%s” to “%s”"), from, to);
  else
    g_string_append_printf (text, _ ("from “%s”"), from);
}

static void
append_failure (GString *text, const FmResult *result)
{
  g_autofree char *fault = NULL;
  g_autofree char *cause = NULL;

  g_string_append (text, ": ");
  if (result->start_fault.kind == FM_FAULT_NONE)
    {
      g_string_append (text, _ ("no sequence of legal crossings reaches the goal"));
      return;
    }
  fault = fm_say_fault (result->query->from, NULL, &result->start_fault);
  cause = fm_shorten (fault, MAX_QUOTED);
  g_string_append_printf (text, _ ("the start is not allowed. %s"), cause);
}

static FmVerdict
judge_decided (FmWorkspace *workspace, const FmResult *result)
{
  const FmFinding now = { result->query->puzzle, fm_optimum_from_result (result) };
  g_autofree char *lead = fm_verdict_describe_finding (&now, fm_workspace_get_earlier (workspace));
  GString *text = g_string_new (lead);

  if (result->path == NULL)
    append_failure (text, result);
  if (fm_workspace_is_rerouted (workspace))
    append_route (text, result->query);
  if (result->start_fault.kind == FM_FAULT_NONE)
    append_counts (text, workspace);
  if (result->path == NULL)
    return (FmVerdict){ FM_VERDICT_UNSOLVABLE, g_string_free (text, FALSE), _ ("Find Out _Why"),
                        "win.explain" };
  return (FmVerdict){ FM_VERDICT_SOLVED, g_string_free (text, FALSE), _ ("_Improve…"),
                      "win.improve" };
}

static FmVerdict
judge_result (FmWorkspace *workspace, const FmResult *result)
{
  g_autofree char *explored = fm_number_format ((gint64) result->explored);

  if (result->outcome == FM_OUTCOME_CANCELLED)
    return (FmVerdict){ FM_VERDICT_NEUTRAL, g_strdup (_ ("Stopped before an answer was found")),
                        _ ("Solve _Again"), "win.solve-whole" };
  if (result->outcome == FM_OUTCOME_LIMIT)
    return (FmVerdict){
      .text = g_strdup_printf (
          ngettext ("Too large to decide: the search reached its memory limit after %s state",
                    "Too large to decide: the search reached its memory limit after %s states",
                    result->explored),
          explored),
    };
  if (fm_workspace_get_spoilers_hidden (workspace))
    return (FmVerdict){ FM_VERDICT_HIDDEN,
                        g_strdup (_ ("The graph and the answer are hidden while you play")),
                        _ ("_Reveal"), "win.reveal" };
  return judge_decided (workspace, result);
}

static FmVerdict
judge_problems (FmDocument *document, gboolean is_text_shown)
{
  const GPtrArray *problems = fm_document_get_problems (document);
  g_autofree char *first =
      is_text_shown ? fm_verdict_describe_problem (problems->pdata[0])
                    : fm_verdict_describe_form_problem (problems->pdata[0],
                                                        fm_document_get_outline (document));
  GString *text = g_string_new (first);
  const guint n_more = problems->len - 1;

  if (n_more > 0)
    {
      g_string_append (text, SEPARATOR);
      g_string_append_printf (text, ngettext ("%u more problem", "%u more problems", n_more),
                              n_more);
    }
  return (FmVerdict){ FM_VERDICT_ERROR, g_string_free (text, FALSE), _ ("Show in Text"),
                      "win.show-problem" };
}

FmVerdict
fm_verdict_make (FmWorkspace *workspace, gboolean is_text_shown)
{
  FmDocument *document = fm_workspace_get_document (workspace);

  if (fm_document_get_problems (document)->len > 0)
    return judge_problems (document, is_text_shown);
  if (fm_workspace_get_stale (workspace))
    return (FmVerdict){ .text = g_strdup (_ ("Solving…")) };
  return judge_result (workspace, fm_workspace_get_result (workspace));
}
