/* Find the mistake in an answer. */

#include "fm-exercise.h"
#include "fm-scene-export.h"
#include "fm-sentences.h"
#include "fm-wrong-answer.h"

#define MAX_STATES 100000
#define MAX_CROSSINGS 200
#define NUMBER_WIDTH 24.0

static void
add_crossing (const FmExercise *self, const FmPath *path, guint step)
{
  g_autofree char *sentence = fm_say_crossing (path, step);

  fm_handout_make_room (self->handout, 2 * FM_BLANK_HEIGHT);
  fm_handout_add_label (self->handout, fm_phrases_printf (self->phrases, "%u.", step), 0);
  fm_handout_add_text (self->handout, sentence, FM_TEXT_BODY, NUMBER_WIDTH,
                       FM_HANDOUT_WIDTH - NUMBER_WIDTH);
  self->handout->y += 3;
}

static const char *
say_mistake (const FmExercise *self, const FmWrongAnswer *answer)
{
  if (answer->fault.kind == FM_FAULT_NONE)
    return "It is allowed, but no best solution goes on from there.";

  g_autoptr (FmState) before = fm_path_dup_state (answer->path, answer->step - 1);
  g_autoptr (FmState) after = fm_path_dup_state (answer->path, answer->step);
  g_autofree char *where = fm_say_state (after);
  g_autofree char *fault =
      fm_say_fault (before, fm_path_get_move (answer->path, answer->step - 1), &answer->fault);
  return fm_phrases_printf (self->phrases, "%s After it:\n%s", fault, where);
}

static void
add_key (const FmExercise *self, const FmWrongAnswer *answer)
{
  g_autofree char *crossing = fm_say_crossing (answer->path, answer->step);

  fm_exercise_add_key_heading (self, 8 * FM_BLANK_HEIGHT);
  fm_handout_add_paragraph (self->handout,
                            fm_phrases_printf (self->phrases, "The mistake is crossing %u: %s\n%s",
                                               answer->step, crossing, say_mistake (self, answer)),
                            FM_TEXT_BODY);
  fm_handout_add_paragraph (self->handout, "A best answer goes on like this:", FM_TEXT_BODY);
  for (guint step = answer->step; step <= fm_path_get_length (answer->solution); step++)
    add_crossing (self, answer->solution, step);
}

gboolean
fm_exercise_set_mistake (const FmExercise *self, GError **error)
{
  FmExport export = *self->export;
  g_autoptr (FmGraph) graph =
      fm_graph_new (export.query, FM_STATES_REACHABLE, MAX_STATES, &export.limits, error);
  g_autoptr (FmWrongAnswer) answer =
      graph != NULL ? fm_wrong_answer_new (graph, &export.limits, error) : NULL;

  if (answer == NULL)
    return FALSE;
  export.path = answer->path;
  if (!fm_export_check_length (&export, MAX_CROSSINGS, error))
    return FALSE;
  if (self->is_key)
    {
      add_key (self, answer);
      return TRUE;
    }
  fm_exercise_add_task (
      self, "Find the mistake",
      answer->fault.kind != FM_FAULT_NONE
          ? "This answer reaches the goal, but one of its crossings breaks a "
            "rule. Which one, and what goes wrong?"
          : "This answer breaks no rule, but it is not the best. Which is the "
            "first crossing after which it no longer can be? Give a better answer.");
  for (guint step = 1; step <= fm_path_get_length (answer->path); step++)
    add_crossing (self, answer->path, step);
  fm_exercise_add_lines (self, 3);
  return TRUE;
}
