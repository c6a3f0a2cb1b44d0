/* Who attacks, who suffers, and how they get past one another. */

#include "fm-footpath.h"
#include "fm-scene.h"
#include "fm-solve.h"
#include "fm-test.h"

/* By FmMood. */
static const char moods[] = ".TFHgu";

/* A letter for each pose's mood, from the first place on. */
static char *
list_moods (const FmSceneMoment *moment)
{
  g_autoptr (FmSceneLayout) layout = fm_scene_layout_new (moment->state->puzzle, 900, 450, FALSE);
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (layout, moment);
  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < frame->poses->len; i++)
    g_string_append_c (letters, moods[fm_scene_frame_get_pose (frame, i)->mood]);
  return g_string_free (letters, FALSE);
}

#define COUPLES                                                                               \
  "{party: a, members: [{name: Al, tags: he}, {name: Ann, tags: she}]}, {party: b, members: " \
  "[{name: Bo, tags: he, start: east}, {name: Bea, tags: she}]}"

/* The man, who rows, comes first in each cast. */
static void
test_roles (void)
{
  static const char *const cases[][3] = {
    { "yeti, elf", "keep: yeti, away-from: elf", ".TF" },
    { "yeti, elf", "keep: elf, away-from: yeti", ".FT" },
    { "yeti, elf", "keep: yeti, away-from: elf, unless: man", ".gu" },
    { "yeti, elf", "keep: yeti, away-from: elf, where: aboard", "..." },
    { "yeti, elf", "keep: yeti, away-from: elf, where: without-boat", ".gu" },
    { "yeti, elf", "keep: yeti, away-from: elf, enabled: false", "..." },
    { "yeti, elf", "keep: yeti, away-from: everyone, unless: man", ".gu" },
    { "wolf, goat, cabbage", "keep: goat, away-from: [wolf, cabbage]", ".TFF" },
    { "goat, cabbage", "keep: cabbage, away-from: goat", ".TF" },
    { "{name: cat, count: 2}", "keep: cat, away-from: cat", ".TT" },
    { "{name: hen, count: 2}, fox", "keep: hen, from-outnumbering: fox", ".TTF" },
    { "hen, fox", "keep: fox, from-outnumbering: hen", "..." },
    { "elf, {name: yeti, start: east}", "keep: elf, with: yeti", ".F." },
    { COUPLES, "keep: she, away-from: he, unless: own he", ".T.F." },
    { COUPLES, "never: 'he and count(b, own she and not own he)'", ".T.F." },
    { "elf, yeti", "never: elf and yeti >= elf", ".FT" },
    { "elf, yeti", "never: elf <= yeti", ".FT" },
    { "elf, yeti", "never: yeti > 0 and elf > 0 and man = 0", ".ug" },
    { "elf, yeti, imp", "never: (yeti and elf) or (imp and not man)", ".FT." },
    { "{name: sack, weight: 3}, thief", "never: thief = 1 and sum(weight) > 2", ".FT" },
    { "wolf, goat", "never: everyone > 2", "FFF" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "actors: [{name: man, rows: true}, %s]\nrules: [{%s}]", cases[i][0], cases[i][1]);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
      g_autoptr (FmState) start = fm_state_new_start (puzzle);
      g_autofree char *letters = list_moods (&(FmSceneMoment){ .state = start });

      g_test_message ("%s", cases[i][1]);
      g_assert_cmpstr (letters, ==, cases[i][2]);
    }
}

static FmPath *
solve (const char *example, const char *settings)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, settings);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result = fm_solve (query, NULL);

  return fm_path_ref (result->path);
}

static void
assert_moods (const FmPath *path, guint step, double fraction, const char *expected)
{
  g_auto (FmSceneMoment) moment = { 0 };

  fm_scene_moment_init (&moment, path, step, fraction);

  g_autofree char *letters = list_moods (&moment);
  g_assert_cmpstr (letters, ==, expected);
}

static void
test_story (void)
{
  g_autoptr (FmPath) path = solve ("fox-goat-cabbage", NULL);
  g_autoptr (FmState) start = fm_path_dup_state (path, 0);
  g_autoptr (FmPath) blunder = fm_path_new (start);
  g_autoptr (FmMove) with_cabbage =
      fm_move_new (start->puzzle, 0, 1, (FmSeat[]){ { 0, 0, 1 }, { 3, 0, 1 } }, 2);

  assert_moods (path, 0, 0, ".guu");
  assert_moods (path, 1, 0, "....");
  assert_moods (path, 6, 0.9, "HHHH");
  assert_moods (path, 7, 0, "HHHH");
  fm_path_append (blunder, with_cabbage);
  assert_moods (blunder, 0, 0.5, "gu..");
  assert_moods (blunder, 0, 0.9, "TF..");
  assert_moods (blunder, 1, 0, "TF..");
}

/* Blame falls on the copies that have a counter, are the pilot, or lack their own guard. */
static void
test_marks (void)
{
  static const char *const cases[][2] = {
    { "keep: sick, away-from: everyone", "FTFF" },
    { "never: sum(sick) > 0", ".F.." },
    { "never: 'elf and not at(east, imp)'", "F..." },
    { "never: 'count(brood, own chick) > 1'", "..FF" },
    { "never: pilot(elf or imp), where: aboard", "..F." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "actors: [{name: elf, rows: true}, {name: imp, rows: true, values: {sick: 1}},\n"
          "  {party: brood, count: 2, members: [chick]}]\n"
          "counters: [{name: sick, each: [elf, imp]}]\nrules: [{%s}]",
          cases[i][0]);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
      g_autoptr (FmState) start = fm_state_new_start (puzzle);
      g_autoptr (FmPath) path = fm_path_new (start);
      g_autoptr (FmMove) move =
          fm_move_new (puzzle, 0, 1, (FmSeat[]){ { 0, 0, 1 }, { 1, 0, 1 } }, 2);

      g_test_message ("%s", cases[i][0]);
      fm_path_append (path, move);
      assert_moods (path, 0, puzzle->uses_pilot ? FM_MIDSTREAM : 0, cases[i][1]);
    }
}

static void
assert_nobody_is_trodden_on (const FmSceneLayout *layout, const FmSceneMoment *moment,
                             const FmSceneFrame *midstream)
{
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (layout, moment);

  for (guint i = 0; i < frame->poses->len; i++)
    for (guint j = 0; j < midstream->poses->len; j++)
      {
        const FmPose *walker = fm_scene_frame_get_pose (frame, i);
        const FmPose *other = fm_scene_frame_get_pose (midstream, j);

        if (walker->place == FM_ABOARD && other->place != FM_ABOARD)
          g_assert_cmpfloat (fm_footpath_get_overlap (walker->feet, other->feet, other->size), <,
                             0.2);
      }
}

static void
test_walks_round (void)
{
  static const char *const examples[] = { "fox-goat-cabbage", "family-and-thief", "square-loads",
                                          "lions-and-island", "guards-and-stars" };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (FmPath) path = solve (examples[i], NULL);
      g_autoptr (FmSceneLayout) layout =
          fm_scene_layout_new (fm_path_get_puzzle (path), 900, 450, FALSE);

      for (guint step = 0; step < fm_path_get_length (path); step++)
        {
          g_auto (FmSceneMoment) moment = { 0 };

          fm_scene_moment_init (&moment, path, step, FM_MIDSTREAM);

          g_autoptr (FmSceneFrame) midstream = fm_scene_frame_new (layout, &moment);
          for (guint tick = 1; tick < 50; tick++)
            {
              moment.t = tick / 50.0;
              assert_nobody_is_trodden_on (layout, &moment, midstream);
            }
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/acting/roles", test_roles);
  g_test_add_func ("/acting/story", test_story);
  g_test_add_func ("/acting/marks", test_marks);
  g_test_add_func ("/acting/walks-round", test_walks_round);
  return g_test_run ();
}
