#include "fm-exercises.h"

#include "fm-class-set.h"
#include "fm-exercise.h"
#include "fm-state-labels.h"
#include "fm-symbol-key.h"

#define LEAST_TASK_HEIGHT 150.0
#define KEY_HEADING_HEIGHT 44.0
#define KEY_GAP 18.0
#define LEAST_ROW_HEIGHT 20.0
#define MAX_UNBROKEN_ROWS 20

static gboolean (*const setters[]) (const FmExercise *, GError **) = {
  [FM_EXERCISE_QUEUE] = fm_exercise_set_queue,
  [FM_EXERCISE_GRAPH] = fm_exercise_set_graph,
  [FM_EXERCISE_TABLE] = fm_exercise_set_table,
  [FM_EXERCISE_HEURISTIC] = fm_exercise_set_heuristic,
  [FM_EXERCISE_MISTAKE] = fm_exercise_set_mistake,
};

gboolean
fm_exercise_ignores (FmExerciseKind kind, gboolean is_class, const FmOption *option)
{
  if (option == fm_option_find ("students"))
    return !is_class;
  return option->group == FM_OPTIONS_SEARCH && kind != FM_EXERCISE_QUEUE
         && (kind != FM_EXERCISE_HEURISTIC || option != fm_option_find ("heuristic"));
}

void
fm_exercise_add_key_heading (const FmExercise *self, double height)
{
  if (!self->is_key)
    return;
  fm_handout_make_room (self->handout, KEY_HEADING_HEIGHT + height);
  fm_handout_add_paragraph (
      self->handout, fm_phrases_printf (self->phrases, "Key to %s", self->title), FM_TEXT_HEADING);
}

void
fm_exercise_add_task (const FmExercise *self, const char *heading, const char *task)
{
  if (self->is_key)
    return;
  self->handout->y += 6;
  fm_handout_make_room (self->handout, LEAST_TASK_HEIGHT);
  fm_handout_add_text (self->handout, heading, FM_TEXT_HEADING, 0, FM_HANDOUT_WIDTH);
  fm_handout_add_paragraph (self->handout, task, FM_TEXT_BODY);
}

void
fm_exercise_add_lines (const FmExercise *self, guint n_lines)
{
  for (guint i = 0; i < n_lines && !self->is_key; i++)
    {
      fm_handout_make_room (self->handout, FM_BLANK_HEIGHT);
      self->handout->y += FM_BLANK_HEIGHT - 6;
      fm_handout_add_rule (self->handout, 0, (FmPoint){ FM_HANDOUT_WIDTH, 0 });
      self->handout->y += 6;
    }
}

void
fm_exercise_add_table (const FmExercise *self, const FmTable *table)
{
  const guint n_rows = fm_table_count_rows (table);

  if (n_rows <= MAX_UNBROKEN_ROWS && !self->is_key)
    fm_handout_make_room (self->handout, n_rows * LEAST_ROW_HEIGHT);

  const double share = fm_handout_get_room (self->handout) / n_rows;
  fm_handout_add_table (self->handout, table,
                        self->is_key ? 0 : CLAMP (share, LEAST_ROW_HEIGHT, FM_BLANK_HEIGHT));
}

void
fm_exercise_explain_notation (const FmExercise *self, gboolean is_stacked)
{
  if (self->is_key)
    return;

  const FmPuzzle *puzzle = self->export->query->puzzle;
  g_autofree char *labels = fm_labels_explain (FM_LABELS_COUNTS, puzzle, is_stacked);
  g_autofree char *symbols = fm_symbol_key_write (puzzle);

  fm_handout_add_paragraph (self->handout,
                            fm_phrases_printf (self->phrases, "%s%s. %s",
                                               is_stacked ? "" : "A state is written ", labels,
                                               symbols),
                            FM_TEXT_NOTE);
}

void
fm_exercise_add_answer_cell (const FmExercise *self, FmTable *table, const char *text)
{
  fm_table_add_cell (table, self->is_key ? text : "");
}

static gboolean
add_sheet (FmHandout *handout, const FmExport *export, const char *title, GError **error)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  fm_handout_turn_page (handout);
  fm_handout_add_question (handout, export->query, title);
  return setters[export->options.exercise](
      &(FmExercise){ export, handout, phrases, .is_key = FALSE }, error);
}

/* Keys follow each other, as nobody hands them out. */
static gboolean
add_key (FmHandout *handout, const FmExport *export, const char *title, GError **error)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  if (!setters[export->options.exercise](&(FmExercise){ export, handout, phrases, TRUE, title },
                                         error))
    return FALSE;
  handout->y += KEY_GAP;
  return TRUE;
}

static gboolean
add_puzzle (FmHandout *handout, const FmExport *export, GError **error)
{
  const char *title = export->query->puzzle->title;
  g_autofree char *quoted = g_strdup_printf ("“%s”", title);

  if (!add_sheet (handout, export, title, error))
    return FALSE;
  if (export->options.solution == 0)
    return TRUE;
  fm_handout_turn_page (handout);
  return add_key (handout, export, quoted, error);
}

static char *
warn_of_levels (FmLevelRange levels)
{
  if (levels.easiest == FM_LEVEL_UNKNOWN)
    return g_strdup ("some of the puzzles have no solution or are too large to grade, so their "
                     "difficulties may differ");
  if (levels.easiest == levels.hardest)
    return NULL;
  return g_strdup_printf ("the puzzles range from %s to %s. For one difficulty, give more puzzles "
                          "than --students",
                          fm_level_get_name (levels.easiest), fm_level_get_name (levels.hardest));
}

/* All the sheets, or else all their keys. */
static gboolean
add_class_pages (FmHandout *handout, const FmExport *export, const GPtrArray *items,
                 gboolean is_key, GError **error)
{
  fm_handout_turn_page (handout);
  for (guint i = 0; i < items->len; i++)
    {
      const FmCollectionItem *item = items->pdata[i];
      g_autofree char *name = g_filename_display_name (item->name);
      g_autofree char *title = is_key ? g_strdup_printf ("%u. %s (%s)", i + 1, item->title, name)
                                      : g_strdup_printf ("%u. %s", i + 1, item->title);
      FmExport sheet = *export;

      sheet.query = item->query;
      sheet.limits = fm_limits_for_step (&export->limits, 0);
      if (g_cancellable_set_error_if_cancelled (export->limits.cancellable, error))
        return FALSE;
      if (!(is_key ? add_key : add_sheet) (handout, &sheet, title, error))
        {
          g_prefix_error (error, "%s: ", name);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
add_class (FmHandout *handout, const FmExport *export, GError **error)
{
  const guint n_puzzles = export->collection->n_items;
  const guint n_students = export->options.students > 0 ? export->options.students : n_puzzles;
  FmLevelRange levels;

  if (n_students > n_puzzles)
    return FM_REFUSE (error, "%u students need as many puzzles, and the folder has %u", n_students,
                      n_puzzles);

  g_autoptr (GPtrArray) items =
      fm_class_set_choose (export->collection, n_students, &export->limits, &levels);
  if (export->warning != NULL)
    *export->warning = warn_of_levels (levels);
  return add_class_pages (handout, export, items, FALSE, error)
         && (export->options.solution == 0
             || add_class_pages (handout, export, items, TRUE, error));
}

gboolean
fm_make_exercises (const FmExport *export, GError **error)
{
  g_autoptr (FmHandout) handout = fm_handout_new (export);

  return (export->collection != NULL ? add_class : add_puzzle) (handout, export, error)
         && fm_handout_encode (handout, error);
}
