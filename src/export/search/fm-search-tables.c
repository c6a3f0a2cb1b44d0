#include "fm-search-tables.h"

#define MAX_TEX_STEPS 5000
#define NO_BREAK_SPACE "\u00a0"

/* By FmTableFormat: how much of a queue is listed. */
static const guint most_listed[] = { 3, G_MAXUINT, 12 };

typedef struct
{
  const FmMoment *moment;
  const FmTrace *trace;
  FmTableFormat format;
  FmTable *table;
  FmPhrases *names;    /* owns the states */
  const char **states; /* by vertex; NULL until it is needed */
} Steps;

gboolean
fm_trace_check_listing (const FmTrace *trace, GError **error)
{
  guint64 total = 0;

  for (guint step = 0; step <= trace->n_visited; step++)
    total += fm_trace_count_waiting (trace, step);
  if (total <= FM_MAX_LISTED_STATES)
    return TRUE;
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "the queues of this search hold %" G_GUINT64_FORMAT
               " states between them, and at most %d are listed",
               total, FM_MAX_LISTED_STATES);
  return FALSE;
}

static FmTable *
begin_table (const FmMoment *moment, const char *subject)
{
  g_autofree char *title =
      g_strdup_printf ("%s: %s", moment->lesson->graph->query->puzzle->title, subject);

  return fm_table_new (title);
}

/* LaTeX wraps a queue only between its states. */
static const char *
get_state (const Steps *self, guint vertex)
{
  if (self->states[vertex] == NULL)
    {
      GString *text = g_string_new (fm_narrate_state (self->names, self->moment, vertex));

      if (self->format == FM_TABLE_TEX)
        g_string_replace (text, " ", NO_BREAK_SPACE, 0);
      self->states[vertex] = fm_phrases_take (self->names, g_string_free (text, FALSE));
    }
  return self->states[vertex];
}

static const char *
write_queue (const Steps *self, FmPhrases *phrases, guint step)
{
  const FmTrace *trace = self->trace;
  const char *space = self->format == FM_TABLE_TEX ? NO_BREAK_SPACE : " ";
  g_autoptr (GPtrArray) queue = fm_trace_list_queue (trace, step);
  const guint n_listed = MIN (queue->len, most_listed[self->format]);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_listed; i++)
    {
      const FmSearchNode *node = queue->pdata[i];
      const gint64 priority = fm_trace_get_priority (trace, node);

      g_string_append (g_string_append (text, i > 0 ? ", " : ""), get_state (self, node->vertex));
      if (fm_algorithm_has_priorities (trace->algorithm))
        g_string_append_printf (text, "%s(%s)", space,
                                (fm_algorithm_is_informed (trace->algorithm)
                                     ? fm_narrate_estimate
                                     : fm_narrate_cost) (phrases, self->moment->lesson, priority));
      else if (node->is_backward)
        g_string_append_printf (text, "%s(back)", space);
    }
  if (n_listed < queue->len)
    g_string_append_printf (text, " and %u more", queue->len - n_listed);
  return fm_phrases_take (phrases, g_string_free (text, FALSE));
}

static void
add_columns (const Steps *self)
{
  static const char *const queues[FM_N_ALGORITHMS] = {
    "Queue after it",     "Stack after it", "Queue after it (g)", "Queue after it (f)",
    "Queue after it (h)", "Stack after it", "Queue after it",
  };
  const FmAlgorithm algorithm = self->trace->algorithm;

  fm_table_add_column (self->table, "Step", FM_COLUMN_NUMBER);
  if (algorithm == FM_ALGORITHM_DEEPENING)
    fm_table_add_column (self->table, "Limit", FM_COLUMN_NUMBER);
  if (algorithm == FM_ALGORITHM_BIDIRECTIONAL)
    fm_table_add_column (self->table, "From", FM_COLUMN_TEXT);
  fm_table_add_column (self->table, "Taken", FM_COLUMN_TEXT);
  fm_table_add_column (self->table, "g", FM_COLUMN_NUMBER);
  if (fm_algorithm_is_informed (algorithm))
    {
      fm_table_add_column (self->table, "h", FM_COLUMN_NUMBER);
      fm_table_add_column (self->table, "f", FM_COLUMN_NUMBER);
    }
  fm_table_add_column (self->table, queues[algorithm], FM_COLUMN_PARAGRAPH);
}

static void
add_taken (const Steps *self, FmPhrases *phrases, const FmSearchNode *node)
{
  const FmLesson *lesson = self->moment->lesson;
  const FmTrace *trace = self->trace;

  if (trace->algorithm == FM_ALGORITHM_DEEPENING)
    fm_table_add_cell (self->table, fm_phrases_printf (phrases, "%u", node->round));
  if (trace->algorithm == FM_ALGORITHM_BIDIRECTIONAL)
    fm_table_add_cell (self->table, node->is_backward ? "goal" : "start");
  fm_table_add_cell (self->table, get_state (self, node->vertex));
  fm_table_add_cell (self->table, fm_narrate_cost (phrases, lesson, node->cost));
  if (!fm_algorithm_is_informed (trace->algorithm))
    return;
  fm_table_add_cell (self->table,
                     fm_narrate_estimate (phrases, lesson, fm_trace_get_h (trace, node)));
  fm_table_add_cell (self->table,
                     fm_narrate_estimate (phrases, lesson, fm_trace_get_f (trace, node)));
}

static void
add_step (const Steps *self, guint step)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  fm_table_add_cell (self->table, fm_phrases_printf (phrases, "%u", step));
  if (step > 0)
    add_taken (self, phrases, fm_trace_get_taken (self->trace, step));
  for (guint i = 2; step == 0 && i < fm_table_count_columns (self->table); i++)
    fm_table_add_cell (self->table, "");
  fm_table_add_cell (self->table, write_queue (self, phrases, step));
}

FmTable *
fm_search_table_of_steps (const FmMoment *moment, FmTableFormat format, GError **error)
{
  const FmTrace *trace = fm_moment_get_trace (moment);

  if (format == FM_TABLE_CSV && !fm_trace_check_listing (trace, error))
    return NULL;
  if (format == FM_TABLE_TEX && trace->n_visited > MAX_TEX_STEPS)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                   "this search has %u steps, and the limit for LaTeX is %d. Choose CSV",
                   trace->n_visited, MAX_TEX_STEPS);
      return NULL;
    }

  g_autoptr (FmPhrases) names = fm_phrases_new ();
  g_autofree const char **states = g_new0 (const char *, moment->lesson->graph->n_vertices);
  FmTable *table = begin_table (moment, fm_algorithm_get_name (moment->algorithm));
  const Steps steps = { moment, trace, format, table, names, states };

  add_columns (&steps);
  for (guint step = 0; step <= trace->n_visited; step++)
    add_step (&steps, step);
  return table;
}

static gboolean
is_count (FmScore score)
{
  return score >= FM_SCORE_VISITED && score <= FM_SCORE_LONGEST_QUEUE;
}

/* A spreadsheet wants numbers without commas, and one to a cell. */
static void
add_plain_scores (FmTable *table, FmPhrases *phrases, const FmLesson *lesson, const FmTrace *trace)
{
  const guint counts[] = { trace->n_visited, trace->n_found, trace->longest_queue };
  const gboolean is_solved = trace->goal != NULL;

  fm_table_add_cell (table, fm_algorithm_get_name (trace->algorithm));
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    fm_table_add_cell (table, fm_phrases_printf (phrases, "%u", counts[i]));
  fm_table_add_cell (table, fm_narrate_score (phrases, lesson, trace->algorithm, FM_SCORE_ANSWER));
  fm_table_add_cell (table, fm_narrate_score (phrases, lesson, trace->algorithm, FM_SCORE_OPTIMAL));
  fm_table_add_cell (table, is_solved ? fm_phrases_printf (phrases, "%u", trace->crossings) : "");
  fm_table_add_cell (table, is_solved && lesson->search_graph->is_timed
                                ? fm_narrate_cost (phrases, lesson, trace->cost)
                                : "");
}

FmTable *
fm_search_table_of_scores (const FmMoment *moment, FmTableFormat format)
{
  const FmLesson *lesson = moment->lesson;
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  FmTable *table = begin_table (moment, "the searches compared");

  for (FmScore score = 0; score < FM_N_SCORES; score++)
    fm_table_add_column (table, fm_score_get_title (score),
                         is_count (score) ? FM_COLUMN_NUMBER : FM_COLUMN_TEXT);
  if (format == FM_TABLE_CSV)
    {
      fm_table_add_column (table, "Crossings", FM_COLUMN_NUMBER);
      fm_table_add_column (table, "Time", FM_COLUMN_NUMBER);
    }
  for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
    {
      if (!fm_moment_compares (moment, algorithm))
        continue;
      if (format == FM_TABLE_CSV)
        add_plain_scores (table, phrases, lesson, lesson->traces[algorithm]);
      else
        for (FmScore score = 0; score < FM_N_SCORES; score++)
          fm_table_add_cell (table, fm_narrate_score (phrases, lesson, algorithm, score));
    }
  return table;
}
