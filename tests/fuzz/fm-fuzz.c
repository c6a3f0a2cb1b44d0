#include "fm-fuzz.h"

#include "fm-examples.h"
#include "fm-judge.h"
#include "fm-moves.h"
#include "fm-saved-figure.h"

#define N_CROSSINGS 20

static void
check_problem (const FmProblem *problem, const char *text, gsize size)
{
  g_autofree char *report = fm_problem_format (problem, "fuzz", text, (gssize) size);

  g_assert (g_utf8_validate (report, -1, NULL));
  g_assert (problem->span.start <= problem->span.end && problem->span.end <= size);
  g_assert (problem->line >= 1 && problem->column >= 1);
}

/* Everybody at one site is where a value is likeliest to overflow, which UBSan would see. */
static void
evaluate_rules (const FmPuzzle *puzzle)
{
  g_auto (FmSite) site;

  fm_site_init (&site, puzzle);
  site.turn = puzzle->cycle - 1;
  for (guint i = 0; i < puzzle->n_groups; i++)
    {
      const FmGroup *group = &puzzle->groups[i];

      fm_site_begin_copies (&site, i, group->n_copies);
      for (guint member = group->first_member; member < group->first_member + group->n_members;
           member++)
        fm_site_add (&site, member, group->n_copies, puzzle->members[member].size);
    }
  for (guint i = 0; i < puzzle->n_rules; i++)
    fm_site_evaluate (&site, puzzle->rules[i].broken);
  if (puzzle->boats[0].seats == FM_NO_LIMIT && !puzzle->needs_census)
    g_assert (fm_site_evaluate (&site, puzzle->boats[0].trip_time) <= FM_MAX_TRIP_TIME);
}

/* The fullest crews come first. */
static void
cross (FmPuzzle *puzzle)
{
  g_autoptr (FmState) start = fm_state_new_start (puzzle);
  FmBudget budget;
  g_auto (FmMoves) moves;
  g_auto (FmJudge) judge;

  fm_budget_init (&budget, &(FmLimits){ .max_memory = FM_MIB });
  fm_moves_init (&moves, puzzle, &budget);
  fm_judge_init (&judge, puzzle);
  fm_moves_begin (&moves, start);
  for (guint i = 0; i < N_CROSSINGS && fm_moves_next (&moves); i++)
    {
      g_assert (fm_judge_boarding (start, &moves.move).kind == FM_FAULT_NONE);
      fm_judge_cross (&judge, start, &moves.move);
      g_assert (judge.crew.duration <= FM_MAX_TRIP_TIME);
      fm_state_get_score (&judge.next.state);
    }
}

static void
read_figures (const char *text, gsize size)
{
  g_autoptr (FmOutline) outline = fm_outline_new (text, (gssize) size, NULL);
  g_auto (GStrv) names = fm_saved_figure_list_names (outline);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (FmSavedFigure) figure = fm_saved_figure_new (outline, i);

      g_assert_cmpstr (figure->name, ==, names[i]);
    }
}

void
fm_fuzz_read_puzzle (const char *text, gsize size)
{
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (text, (gssize) size, NULL, &problems);

  if (puzzle != NULL)
    {
      evaluate_rules (puzzle);
      cross (puzzle);
      read_figures (text, size);
      return;
    }
  g_assert (problems->len > 0);
  check_problem (problems->pdata[0], text, size);
  check_problem (problems->pdata[problems->len - 1], text, size);
}

FmQuery *
fm_fuzz_query_example (const char *name)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);
  g_autoptr (FmPuzzle) puzzle =
      fm_puzzle_new_from_text (g_bytes_get_data (text, NULL), -1, NULL, NULL);

  return fm_query_new (puzzle);
}

GPtrArray *
fm_fuzz_read_examples (void)
{
  g_auto (GStrv) names = fm_examples_list ();
  GPtrArray *puzzles = g_ptr_array_new ();

  for (char **name = names; *name != NULL; name++)
    for (gboolean distinct = FALSE; distinct <= TRUE; distinct++)
      {
        g_autoptr (GBytes) text = fm_examples_lookup (*name);
        const FmPuzzleOptions options = { .distinct = distinct };

        g_ptr_array_add (
            puzzles, fm_puzzle_new_from_text (g_bytes_get_data (text, NULL), -1, &options, NULL));
      }
  return puzzles;
}
