#include "fm-goal-expression.h"

#include "fm-error.h"
#include "fm-escape.h"
#include "fm-parser.h"

/* The reader tells where a fault is, so it needs the text in an outline. */
static char *
write_yaml (const char *text)
{
  GString *yaml = g_string_new ("goal: '");

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (yaml, fm_is_control (c) || g_unichar_isspace (c) ? ' ' : c);
      if (c == '\'')
        g_string_append_c (yaml, '\'');
    }
  return g_string_free (g_string_append_c (yaml, '\''), FALSE);
}

FmExpr *
fm_goal_expression_read (const FmPuzzle *puzzle, const char *text, GError **error)
{
  g_autoptr (FmProblem) problem = NULL;
  g_autofree char *yaml = write_yaml (text);
  g_autoptr (FmOutline) outline = fm_outline_new (yaml, -1, &problem);

  if (outline == NULL)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, problem->message);
      return NULL;
    }

  /* The parser notes in the puzzle what an expression needs. None of that matters to a goal. */
  g_autofree FmPuzzle *scratch = g_memdup2 (puzzle, sizeof *puzzle);
  g_autoptr (GPtrArray) problems =
      g_ptr_array_new_with_free_func ((GDestroyNotify) fm_problem_free);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (256);
  const FmNode *node = fm_node_lookup (fm_outline_get_root (outline), "goal");
  const FmField field = { node, node, "heuristic", "goal", fm_schema_find ("goal") };
  FmReader reader = *(const FmReader *) puzzle->reader;

  reader.outline = outline;
  reader.puzzle = scratch;
  reader.problems = problems;
  reader.strings = strings;

  FmExpr *expr = fm_parser_parse_field (&reader, field, FM_USE_GOAL);
  if (expr == NULL)
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                         problems->len > 0 ? ((const FmProblem *) problems->pdata[0])->message
                                           : "There is no expression.");
  return expr;
}
