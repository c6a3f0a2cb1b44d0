/* The first byte chooses an example, and the rest is marked as an answer to it. A mark must point
 * into the text, and the crossings that it has read must get the same verdict in the notation. */

#include "fm-fuzz.h"

#include "fm-notation.h"
#include "fm-verify.h"

/* An optimum that takes longer to find stays unknown. */
#define MAX_WORK 1000000

static void
check_lines (const FmMark *mark)
{
  guint last = 0;

  for (guint i = 0; i < mark->lines->len; i++)
    {
      const FmMarkedLine *line = &g_array_index (mark->lines, FmMarkedLine, i);

      g_assert_cmpuint (line->number, >, last);
      g_assert (line->readings->len > 0 || mark->grade == FM_GRADE_UNREADABLE);
      last = line->number;
    }
}

static void
check_path (const FmResult *best, const FmMark *mark)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < fm_path_get_length (mark->path); i++)
    {
      g_autofree char *move =
          fm_notation_write_move (best->query->puzzle, fm_path_get_move (mark->path, i));

      g_string_append_printf (text, "%s\n", move);
    }

  g_autoptr (FmMark) again = fm_verify (best, text->str, -1, NULL, NULL, NULL);
  g_assert_cmpint (again->grade, ==, mark->grade);
  g_assert_cmpuint (again->step, ==, mark->step);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static GPtrArray *results;

  if (results == NULL)
    {
      g_autoptr (GPtrArray) puzzles = fm_fuzz_read_examples ();

      results = g_ptr_array_new ();
      for (guint i = 0; i < puzzles->len; i++)
        {
          g_autoptr (FmQuery) query = fm_query_new (puzzles->pdata[i]);

          g_ptr_array_add (results, fm_solve (query, &(FmLimits){ .max_work = MAX_WORK }));
        }
    }
  if (size == 0)
    return 0;

  const FmResult *best = results->pdata[data[0] % results->len];
  g_autoptr (FmMark) mark =
      fm_verify (best, (const char *) data + 1, (gssize) size - 1, NULL, NULL, NULL);
  if (mark == NULL)
    return 0;

  g_assert (g_utf8_validate (mark->reason, -1, NULL));
  g_assert (mark->span.start <= mark->span.end && mark->span.end <= size);
  check_lines (mark);
  if (mark->grade < FM_GRADE_ILLEGAL || mark->fault.kind == FM_FAULT_RULE)
    check_path (best, mark);
  return 0;
}
