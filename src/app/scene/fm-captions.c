#include "config.h"

#include <glib/gi18n.h>

#include "fm-captions.h"

#include "fm-menus.h"
#include "fm-notation.h"
#include "fm-sentences.h"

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

  /* In the game, a child would take "Start" for a button. */
  if (crossing == 0)
    return g_strdup (fm_workspace_get_play_mode (workspace) ? "" : _ ("Start"));

  g_autofree char *noun = g_strdup (
      fm_scenery_get_words (fm_path_get_puzzle (fm_workspace_get_path (workspace))->scenery)
          ->crossing);
  noun[0] = g_ascii_toupper (noun[0]);
  if (fm_workspace_get_path_kind (workspace) == FM_PATH_GAME)
    return g_strdup_printf ("%s %u", noun, crossing);
  /* Translators: "Crossing 3 of 11", "Flight 1 of 5". */
  return g_strdup_printf (_ ("%s %u of %u"), noun, crossing, length);
}

char *
fm_describe_progress (FmWorkspace *workspace)
{
  const FmPath *path = fm_workspace_get_path (workspace);
  g_autofree char *count = describe_count (workspace);

  if (fm_workspace_get_picked (workspace) != NULL)
    return g_strdup (_ ("Picked on the graph"));
  if (!fm_crossing_is_timed (fm_path_get_puzzle (path)) || fm_get_current_crossing (workspace) == 0)
    return g_steal_pointer (&count);

  g_autofree char *time = fm_say_time (
      fm_path_get_puzzle (path), fm_path_get_elapsed (path, fm_get_current_crossing (workspace)));
  return g_strjoin (" · ", count, time, NULL);
}

char *
fm_describe_boarding (const FmGame *game)
{
  const FmMove *crew = fm_game_get_crew (game);
  g_autofree char *place = fm_say_place (fm_game_get_query (game)->puzzle, crew->to);
  g_autoptr (GError) error = NULL;
  const gboolean is_ready = fm_game_check_crew (game, &error);

  if (crew->n_seats > 0)
    /* Translators: a place, such as "the east bank". */
    return is_ready ? g_strdup_printf (_ ("Ready to go to %s."), place) : g_strdup (error->message);
  if (fm_path_get_length (fm_game_get_path (game)) == 0)
    return g_strdup (_ ("Your turn! Pick who goes first."));
  if (fm_game_can_finish (game))
    return g_strdup (_ ("You can finish now, or go on for a higher score."));
  return g_strdup (is_ready ? _ ("Who goes next? It can also go empty.") : _ ("Who goes next?"));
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

void
fm_append_seats (GMenu *menu, const FmPuzzle *puzzle, const GArray *seats, const char *action)
{
  for (guint i = 0; i < seats->len; i++)
    {
      const FmSeat *seat = &g_array_index (seats, FmSeat, i);
      g_autofree char *name = fm_describe_seat (puzzle, seat->member, seat->copy);

      fm_menu_append_name (menu, name, action, g_variant_new ("(uu)", seat->member, seat->copy));
    }
}

static void
add_fact (GString *text, const char *name, char *value)
{
  g_string_append_printf (text, ", %s %s", name, value);
  g_free (value);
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
    add_fact (text, _ ("can"), fm_say_row (puzzle));
  for (guint i = 0; i < puzzle->n_properties; i++)
    if (actor->values[i] != 0 && puzzle->properties[i].counter == FM_NO_COUNTER)
      add_fact (text, puzzle->properties[i].name, fm_say_amount (puzzle, i, actor->values[i]));
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (pose->counters[i] > 0 && puzzle->counters[i].max == 1)
      g_string_append_printf (text, ", %s", puzzle->counters[i].name);
    else if (pose->counters[i] > 0)
      add_fact (text, puzzle->counters[i].name, g_strdup_printf ("%u", pose->counters[i]));
  if (pose->trips_left != FM_NO_LIMIT)
    g_string_append_printf (text,
                            ngettext (", %lld trip left", ", %lld trips left", pose->trips_left),
                            (long long) pose->trips_left);
  return g_string_free (text, FALSE);
}

static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 && *line != '\0' ? "\n" : "", line);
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
  add_line (text, fm_say_memory (moment->state));
  if (moment->move != NULL)
    add_line (text, fm_say_move (moment->state, moment->move));
  if (fault.kind != FM_FAULT_NONE)
    add_line (text, fm_say_fault (moment->state, moment->move, &fault));
  return g_string_free (text, FALSE);
}
