#include "config.h"

#include <glib/gi18n.h>

#include "fm-captions.h"

#include "fm-notation.h"
#include "fm-sentences.h"

static gboolean
is_timed (const FmPath *path)
{
  return fm_path_get_puzzle (path)->objective == FM_OBJECTIVE_TIME;
}

guint
fm_get_current_crossing (FmWorkspace *workspace)
{
  return fm_workspace_get_step (workspace) + (fm_workspace_get_fraction (workspace) > 0 ? 1 : 0);
}

static char *
describe_start (FmWorkspace *workspace, FmTone *tone)
{
  const FmResult *result = fm_workspace_get_result (workspace);
  const FmPuzzle *puzzle = result->query->puzzle;

  if (fm_path_get_length (fm_workspace_get_path (workspace)) > 0
      || fm_workspace_get_path_kind (workspace) != FM_PATH_SOLUTION)
    return g_strdup (puzzle->story != NULL ? puzzle->story : _ ("Everybody is at the start."));
  if (result->outcome == FM_OUTCOME_SOLVED)
    return g_strdup (_ ("The start is already the goal."));

  *tone = FM_TONE_WARNING;
  return g_strdup (result->outcome == FM_OUTCOME_UNSOLVABLE
                       ? _ ("There is no solution to watch.")
                       : _ ("The search stopped before it found a solution."));
}

char *
fm_describe_position (FmWorkspace *workspace, FmTone *tone)
{
  const FmPath *path = fm_workspace_get_path (workspace);
  FmState *picked = fm_workspace_get_picked (workspace);
  g_auto (FmSceneMoment) moment = fm_workspace_dup_moment (workspace);
  const FmFault fault = fm_scene_moment_judge (&moment);

  *tone = fault.kind != FM_FAULT_NONE ? FM_TONE_ERROR : FM_TONE_PLAIN;
  if (fault.kind != FM_FAULT_NONE)
    return fm_say_fault (moment.state, moment.move, &fault);
  if (picked != NULL)
    return fm_notation_write_state (picked, FM_NOTATION_COUNTS);
  if (fm_get_current_crossing (workspace) == 0)
    return describe_start (workspace, tone);
  return fm_say_crossing (path, fm_get_current_crossing (workspace));
}

static char *
describe_count (FmWorkspace *workspace)
{
  const guint crossing = fm_get_current_crossing (workspace);
  const guint length = fm_path_get_length (fm_workspace_get_path (workspace));

  if (crossing == 0)
    return g_strdup (_ ("Start"));
  if (fm_workspace_get_path_kind (workspace) == FM_PATH_GAME)
    return g_strdup_printf (_ ("Crossing %u"), crossing);
  return g_strdup_printf (_ ("Crossing %u of %u"), crossing, length);
}

char *
fm_describe_progress (FmWorkspace *workspace)
{
  const FmPath *path = fm_workspace_get_path (workspace);
  g_autofree char *count = describe_count (workspace);

  if (fm_workspace_get_picked (workspace) != NULL)
    return g_strdup (_ ("Picked on the graph"));
  if (!is_timed (path))
    return g_steal_pointer (&count);

  /* Translators: "Crossing 3 of 5", and how long they have taken so far. */
  return g_strdup_printf (
      _ ("%s · time %lld"), count,
      (long long) fm_path_get_elapsed (path, fm_get_current_crossing (workspace)));
}

static char *
describe_timed_victory (const FmPath *game, const FmPath *best)
{
  const long long time = fm_path_get_elapsed (game, fm_path_get_length (game));
  const long long least = fm_path_get_elapsed (best, fm_path_get_length (best));
  const guint fewest = fm_path_get_length (best);

  if (time > least)
    return g_strdup_printf (_ ("Solved in a time of %lld. It can be done in %lld."), time, least);
  if (fm_path_get_length (game) == fewest)
    return g_strdup_printf (_ ("Solved in a time of %lld, and nobody can do it faster!"), time);
  return g_strdup_printf (ngettext ("Solved in the best time, %lld, though %u crossing would do.",
                                    "Solved in the best time, %lld, though %u crossings would do.",
                                    fewest),
                          time, fewest);
}

static char *
describe_victory (const FmPath *game, const FmPath *best)
{
  const guint n = fm_path_get_length (game);

  if (best == NULL)
    return g_strdup_printf (ngettext ("Solved in %u crossing!", "Solved in %u crossings!", n), n);
  if (is_timed (game))
    return describe_timed_victory (game, best);
  if (n > fm_path_get_length (best))
    return g_strdup_printf (ngettext ("Solved in %u crossing. It can be done in %u.",
                                      "Solved in %u crossings. It can be done in %u.", n),
                            n, fm_path_get_length (best));
  return g_strdup_printf (ngettext ("Solved in %u crossing, the fewest there can be!",
                                    "Solved in %u crossings, the fewest there can be!", n),
                          n);
}

static char *
describe_boarding (const FmGame *game)
{
  const FmMove *crew = fm_game_get_crew (game);
  g_autofree char *place = fm_say_place (fm_game_get_query (game)->puzzle, crew->to);
  g_autoptr (GError) error = NULL;

  if (crew->n_seats == 0)
    return g_strdup (fm_path_get_length (fm_game_get_path (game)) == 0
                         ? _ ("Your turn: click or drag those who are to cross.")
                         : _ ("Who goes next?"));
  if (!fm_game_check_crew (game, &error))
    return g_strdup (error->message);
  /* Translators: a place, such as "the east bank". */
  return g_strdup_printf (_ ("Ready to cross to %s."), place);
}

char *
fm_describe_game (const FmGame *game, const FmPath *best, FmTone *tone)
{
  switch (fm_game_get_status (game))
    {
    case FM_GAME_BROKEN:
      *tone = FM_TONE_ERROR;
      return fm_game_say_fault (game);
    case FM_GAME_WON:
      *tone = FM_TONE_SUCCESS;
      return describe_victory (fm_game_get_path (game), best);
    default:
      *tone = FM_TONE_PLAIN;
      return describe_boarding (game);
    }
}

char *
fm_describe_seat (const FmPuzzle *puzzle, guint member, guint copy)
{
  const FmMember *who = &puzzle->members[member];
  GString *name = g_string_new (puzzle->actors[who->actor].name);
  const gboolean has_copies = puzzle->groups[who->group].n_copies > 1;

  if (has_copies)
    g_string_append_printf (name, " #%u", copy + 1);
  if (who->number > 0)
    g_string_append_printf (name, "%s%u", has_copies ? "." : " #", who->number);
  return g_string_free (name, FALSE);
}

char *
fm_describe_pose (const FmPuzzle *puzzle, const FmPose *pose)
{
  const FmActor *actor = &puzzle->actors[puzzle->members[pose->member].actor];
  g_autofree char *name = NULL;

  if (actor != &puzzle->actors[pose->last_actor])
    /* Translators: how many, and the first and the last kind of actor in a mixed crowd. */
    return g_strdup_printf (_ ("A crowd of %llu, from %s to %s"), (unsigned long long) pose->count,
                            actor->name, puzzle->actors[pose->last_actor].name);
  if (pose->count > 1)
    name = fm_say_count (puzzle, pose->last_actor, pose->count);
  else if (pose->copy != FM_EVERY)
    name = fm_describe_seat (puzzle, pose->member, pose->copy);

  GString *text = g_string_new (name != NULL ? name : actor->name);
  if (actor->rows)
    g_string_append_printf (text, ", %s", _ ("can row"));
  for (guint i = 0; i < puzzle->n_properties; i++)
    if (actor->values[i] != 0)
      g_string_append_printf (text, ", %s %" G_GINT64_FORMAT, puzzle->properties[i].name,
                              actor->values[i]);
  if (pose->trips_left != FM_NO_LIMIT)
    g_string_append_printf (text,
                            ngettext (", %lld trip left", ", %lld trips left", pose->trips_left),
                            (long long) pose->trips_left);
  return g_string_free (text, FALSE);
}

static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

char *
fm_describe_moment (const FmSceneMoment *moment, const FmPose *focused)
{
  const FmFault fault = fm_scene_moment_judge (moment);
  GString *text = g_string_new (NULL);

  if (focused != NULL)
    {
      g_autofree char *name = fm_describe_pose (moment->state->puzzle, focused);

      add_line (text, focused->place == FM_ABOARD
                          ? g_strdup_printf (_ ("Selected, aboard: %s."), name)
                          : g_strdup_printf (_ ("Selected, ashore: %s."), name));
    }
  add_line (text, fm_say_state (moment->state));
  if (moment->move != NULL)
    add_line (text, fm_say_move (moment->state, moment->move));
  if (fault.kind != FM_FAULT_NONE)
    add_line (text, fm_say_fault (moment->state, moment->move, &fault));
  return g_string_free (text, FALSE);
}
