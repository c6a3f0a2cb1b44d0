#include "fm-mistakes.h"

#include "fm-notation.h"

static void
mistake_free (gpointer data)
{
  FmMistake *self = data;

  g_free (self->place);
  g_free (self->reason);
  g_array_unref (self->answers);
  g_free (self);
}

static guint
find_vertex (const FmGraph *graph, const FmPath *path, guint step)
{
  g_autoptr (FmState) state = fm_path_dup_state (path, step);

  return fm_graph_find_state (graph, state);
}

static guint
count_best_moves (const FmGraph *graph, const FmPath *path)
{
  guint from = find_vertex (graph, path, 0);

  for (guint step = 0; step < fm_path_get_length (path); step++)
    {
      const guint to = find_vertex (graph, path, step + 1);
      const guint edge = fm_graph_find_edge (graph, from, to);

      if (edge == FM_NONE || !graph->edges[edge].is_optimal)
        return step;
      from = to;
    }
  return FM_NONE;
}

/* FM_NONE if @mark has no mistake to show. */
static guint
count_moves_before (const FmMark *mark, const FmGraph *graph)
{
  if (mark->crossings == 0)
    return FM_NONE;
  if (mark->grade == FM_GRADE_ILLEGAL)
    return mark->step - 1;
  if (mark->grade == FM_GRADE_INCOMPLETE)
    return fm_path_get_length (mark->path);
  return mark->grade == FM_GRADE_VALID && !graph->is_partial ? count_best_moves (graph, mark->path)
                                                             : FM_NONE;
}

static char *
write_place (const FmPath *path, guint step)
{
  g_autoptr (FmState) state = fm_path_dup_state (path, step);
  g_autoptr (FmState) next =
      step < fm_path_get_length (path) ? fm_path_dup_state (path, step + 1) : NULL;
  g_autofree char *at = fm_notation_write_state (state, FM_NOTATION_COUNTS);
  g_autofree char *move = next != NULL ? fm_notation_write_transition (state, next) : NULL;

  return g_strjoin (", then ", at, move, NULL);
}

static const char *
explain (const FmMark *mark)
{
  if (mark->grade == FM_GRADE_ILLEGAL)
    return mark->reason;
  return mark->grade == FM_GRADE_VALID ? "No best answer goes this way."
                                       : "The answer stops short of the goal.";
}

static int
compare_mistakes (gconstpointer a, gconstpointer b)
{
  const FmMistake *left = *(FmMistake *const *) a;
  const FmMistake *right = *(FmMistake *const *) b;

  if (left->answers->len != right->answers->len)
    return left->answers->len > right->answers->len ? -1 : 1;
  return (left->vertex > right->vertex) - (left->vertex < right->vertex);
}

GPtrArray *
fm_mistakes_find (const GPtrArray *marks, const FmGraph *graph)
{
  GPtrArray *mistakes = g_ptr_array_new_with_free_func (mistake_free);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < marks->len; i++)
    {
      const FmMark *mark = marks->pdata[i];
      const guint step = count_moves_before (mark, graph);

      if (step == FM_NONE)
        continue;

      g_autofree char *place = write_place (mark->path, step);
      g_autofree char *key = g_strjoin ("\n", place, explain (mark), NULL);
      FmMistake *mistake = g_hash_table_lookup (known, key);
      if (mistake == NULL)
        {
          mistake = g_new (FmMistake, 1);
          *mistake = (FmMistake){ mark->grade, find_vertex (graph, mark->path, step),
                                  g_steal_pointer (&place), g_strdup (explain (mark)),
                                  g_array_new (FALSE, FALSE, sizeof (guint)) };
          g_ptr_array_add (mistakes, mistake);
          g_hash_table_insert (known, g_steal_pointer (&key), mistake);
        }
      g_array_append_val (mistake->answers, i);
    }
  g_ptr_array_sort (mistakes, compare_mistakes);
  return mistakes;
}
