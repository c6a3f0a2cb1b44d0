/* The scene's promises, checked on its geometry: for every step of every example, for random
 * puzzles, and for the largest casts on every number of places. */

#include "fm-cast.h"
#include "fm-examples.h"
#include "fm-land.h"
#include "fm-random.h"
#include "fm-scene.h"
#include "fm-solve.h"
#include "fm-test.h"

#define SLACK 0.01

/* From the pane in the smallest window to a full screen, and a tall pane and a flat one. */
static const FmPoint sizes[] = {
  { 420, 210 }, { 700, 340 }, { 1920, 960 }, { 480, 620 }, { 1500, 210 }
};

static void
add_box (GArray *boxes, FmBox box)
{
  g_array_append_val (boxes, box);
}

static void
assert_apart (const FmSceneLayout *layout, const GArray *boxes)
{
  for (guint i = 0; i < boxes->len; i++)
    {
      const FmBox box = fm_box_grow (g_array_index (boxes, FmBox, i), -SLACK);

      if (box.left < 0 || box.top < 0 || box.right > layout->width || box.bottom > layout->height)
        g_error ("%s, %g×%g: box %u of %u leaves the picture", layout->puzzle->title, layout->width,
                 layout->height, i, boxes->len);
      for (guint j = 0; j < i; j++)
        if (fm_box_meets (box, g_array_index (boxes, FmBox, j)))
          g_error ("%s, %g×%g: boxes %u and %u of %u overlap", layout->puzzle->title, layout->width,
                   layout->height, j, i, boxes->len);
    }
}

/* The hull and its crew overlap by design, so each is held against the rest in turn. */
static void
assert_no_overlap (FmScene *scene, const FmSceneMoment *moment)
{
  const FmSceneLayout *layout = fm_scene_get_layout (scene);
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (layout, moment);
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (FmBox));
  guint n_crew = 0;

  for (guint place = 0; place < layout->puzzle->n_places; place++)
    add_box (boxes, fm_scene_get_sign (scene, place));
  for (guint i = 0; i < frame->poses->len; i++)
    {
      FmPose pose = *fm_scene_frame_get_pose (frame, i);

      pose.lift = 0;
      /* Nobody can be taller than a floor. */
      g_assert_cmpfloat (pose.size, >=, layout->is_upright ? 16 : 24 - SLACK);
      add_box (boxes, fm_pose_get_box (&pose, layout));
      n_crew += pose.place == FM_ABOARD;
    }
  assert_apart (layout, boxes);
  g_array_set_size (boxes, boxes->len - n_crew);
  add_box (boxes, fm_scene_frame_get_boat_box (frame, layout, frame->active));
  assert_apart (layout, boxes);
}

static void
assert_all_there (const FmSceneLayout *layout, const FmSceneMoment *moment)
{
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (layout, moment);
  guint64 seen[FM_ABOARD + 1] = { 0 };
  guint64 missing = 0;

  for (guint i = 0; i < frame->poses->len; i++)
    {
      seen[fm_scene_frame_get_pose (frame, i)->place] += fm_scene_frame_get_pose (frame, i)->count;
      missing -= fm_scene_frame_get_pose (frame, i)->count;
    }
  for (guint actor = 0; actor < layout->puzzle->n_actors; actor++)
    {
      missing += fm_cast_count (layout->puzzle, actor);
      for (guint place = 0; place < layout->puzzle->n_places; place++)
        seen[place] -= fm_state_count (moment->state, actor, place);
    }
  g_assert_cmpuint (missing, ==, 0);
  for (guint place = 0; moment->move == NULL && place <= FM_ABOARD; place++)
    g_assert_cmpuint (seen[place], ==, 0);
  if (moment->t == FM_MIDSTREAM)
    g_assert_cmpuint (seen[FM_ABOARD], ==, fm_move_get_size (moment->move));
}

static void
assert_on_land (const FmSceneLayout *layout)
{
  g_autoptr (cairo_surface_t) nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (nowhere);

  for (guint place = 0; place < layout->puzzle->n_places; place++)
    {
      const FmGround *ground = &layout->places[place];

      cairo_new_path (cr);
      fm_land_trace (cr, layout, place);
      for (guint i = 0; i < layout->spots->len; i++)
        if (!cairo_in_fill (cr, ground->feet[i].x, ground->feet[i].y))
          g_error ("%s, %g×%g: spot %u of place %u is in the water", layout->puzzle->title,
                   layout->width, layout->height, i, place);
    }
}

/* The end of a crossing is the next state to the last pixel, so nobody jumps. */
static void
assert_seamless (const FmSceneLayout *layout, const FmPath *path, guint step)
{
  g_autoptr (FmState) before = fm_path_dup_state (path, step);
  g_autoptr (FmState) after = fm_path_dup_state (path, step + 1);
  g_autoptr (FmSceneFrame) end = fm_scene_frame_new (
      layout, &(FmSceneMoment){ .state = before, .move = fm_path_get_move (path, step), .t = 1 });
  g_autoptr (FmSceneFrame) next = fm_scene_frame_new (layout, &(FmSceneMoment){ .state = after });

  g_assert_cmpfloat (
      fm_point_distance (end->boats[end->active].feet, next->boats[end->active].feet), <, SLACK);
  g_assert_cmpuint (end->poses->len, ==, next->poses->len);
  for (guint i = 0; i < end->poses->len; i++)
    {
      const FmPose *a = fm_scene_frame_get_pose (end, i);
      const FmPose *b = fm_scene_frame_get_pose (next, i);

      g_assert_cmpfloat (fm_point_distance (a->feet, b->feet), <, SLACK);
      g_assert_cmpuint (a->member, ==, b->member);
      g_assert_cmpuint (a->count, ==, b->count);
      g_assert_cmpint (a->trips_left, ==, b->trips_left);
    }
}

static void
check_step (FmScene *scene, const FmPath *path, guint step)
{
  static const double moments[] = { 0,          0.12, 0.27, FM_BOARDED, 0.4, FM_MIDSTREAM,
                                    FM_ARRIVED, 0.8,  0.97 };

  for (gsize i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      g_auto (FmSceneMoment) moment = { 0 };

      fm_scene_moment_init (&moment, path, step, moments[i]);
      assert_all_there (fm_scene_get_layout (scene), &moment);
      if (moment.move == NULL || (moment.t >= FM_BOARDED && moment.t <= FM_ARRIVED))
        assert_no_overlap (scene, &moment);
    }
  if (step < fm_path_get_length (path))
    assert_seamless (fm_scene_get_layout (scene), path, step);
}

static void
check_path (const FmPath *path)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (FmScene) scene =
          fm_scene_new (fm_path_get_puzzle (path), sprites, FM_THEME_LIGHT, sizes[i].x, sizes[i].y);

      assert_on_land (fm_scene_get_layout (scene));
      for (guint step = 0; step <= fm_path_get_length (path); step++)
        check_step (scene, path, step);
    }
}

static void
check_solution (FmPuzzle *puzzle)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result = fm_solve (query, NULL);
  g_autoptr (FmPath) start = fm_path_new (query->from);

  check_path (result->path != NULL ? result->path : start);
}

static void
test_examples (void)
{
  g_auto (GStrv) names = fm_examples_list ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (names[i], NULL);

      check_solution (puzzle);
    }
}

static void
test_variants (void)
{
  static const char *const variants[][2] = {
    { "lions-and-wildebeest", "n=500 k=100" },  { "lions-and-wildebeest", "n=16 k=5" },
    { "jealous-couples", "n=12 k=4" },          { "guards-and-stars", "--distinct" },
    { "market-day", "w=12 g=12 c=12 load=24" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (variants[i][0], variants[i][1]);

      check_solution (puzzle);
    }
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 60; i++)
    {
      g_autofree char *text = fm_random_puzzle (rand);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, i % 3 == 0 ? "--distinct" : NULL);

      check_solution (puzzle);
    }
}

/* At each place in turn, some of everybody sail on to the next and the rest stay. */
static FmPath *
make_tour (FmPuzzle *puzzle)
{
  g_autoptr (FmState) start = fm_state_new_start (puzzle);
  g_autofree FmSeat *seats = g_new (FmSeat, puzzle->n_members);
  FmPath *path = fm_path_new (start);

  for (guint place = 0; place < puzzle->n_places; place++)
    {
      for (guint i = 0; i < puzzle->n_members; i++)
        seats[i] = (FmSeat){ i, 0, MAX (1, puzzle->members[i].size >> (place + 1)) };

      g_autoptr (FmMove) move =
          fm_move_new (puzzle, place, (place + 1) % puzzle->n_places, seats, puzzle->n_members);
      fm_path_append (path, move);
    }
  return path;
}

static FmPuzzle *
make_cast (guint n_places, guint n_actors, const char *fields, const char *picture)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "title: %u of %s on %u by %s\nboat: {picture: %s}\nplaces:\n", n_actors,
                   strchr (fields, ' ') + 1, n_places, picture, picture);
  for (guint i = 0; i < n_places; i++)
    g_string_append_printf (text, "- the place with a very long name %u\n", i);
  g_string_append (text, "actors:\n");
  for (guint i = 0; i < n_actors; i++)
    g_string_append_printf (text, "- {name: walker%u, rows: true, %s}\n", i, fields);
  return fm_test_puzzle (text->str, NULL);
}

static void
test_extremes (void)
{
  static const struct
  {
    guint n_actors;
    const char *fields;
  } casts[] = {
    { 1, "picture: lion" }, { 1, "count: 1000000" }, { 2, "count: 3" },
    { 1, "count: 40" },     { 9, "weight: 1000" },   { FM_MAX_ACTORS, "count: 2" },
  };

  for (guint n_places = 2; n_places <= FM_MAX_PLACES; n_places++)
    for (gsize i = 0; i < G_N_ELEMENTS (casts); i++)
      {
        g_autoptr (FmPuzzle) puzzle = make_cast (n_places, casts[i].n_actors, casts[i].fields,
                                                 (i + n_places) % 3 == 0 ? "bridge" : "boat");
        g_autoptr (FmPath) path = make_tour (puzzle);

        check_path (path);
      }
}

/* Whoever stays behind stays put, and a lion lands on the spot that it had on the other bank. */
static void
test_spots_are_kept (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example ("lions-and-wildebeest", NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result = fm_solve (query, NULL);
  g_autoptr (FmSceneLayout) layout = fm_scene_layout_new (puzzle, 700, 340, FALSE);

  for (guint step = 0; step <= fm_path_get_length (result->path); step++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (result->path, step);
      g_autoptr (FmSceneFrame) frame =
          fm_scene_frame_new (layout, &(FmSceneMoment){ .state = state });
      guint taken = 0;

      for (guint i = 0; i < frame->poses->len; i++)
        taken |= 1U << fm_scene_frame_get_pose (frame, i)->spot;
      g_assert_cmphex (taken, ==, 0x3f);
    }
}

static void
test_crowds (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example ("market-day", "w=500 g=3 c=1");
  g_autoptr (FmState) start = fm_state_new_start (puzzle);
  g_autoptr (FmSceneLayout) layout = fm_scene_layout_new (puzzle, 700, 340, FALSE);
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (layout, &(FmSceneMoment){ .state = start });

  g_assert_cmpuint (frame->poses->len, ==, 6);
  g_assert_cmpuint (fm_scene_frame_get_pose (frame, 1)->count, ==, 500);
}

static void
test_couples_stand_together (void)
{
  static const char *const casts[][2] = {
    { "jealous-couples", "n=3" },
    { "jealous-couples", "n=5" },
    { "couples-and-island", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (casts); i++)
    for (guint size = 1; size < G_N_ELEMENTS (sizes); size++)
      {
        g_autoptr (FmPuzzle) puzzle = fm_test_example (casts[i][0], casts[i][1]);
        g_autoptr (FmSceneLayout) layout =
            fm_scene_layout_new (puzzle, sizes[size].x, sizes[size].y, FALSE);

        for (guint place = 0; place < puzzle->n_places; place++)
          for (guint spot = 0; spot < layout->spots->len; spot += 2)
            g_assert_cmpfloat (layout->places[place].feet[spot].y, ==,
                               layout->places[place].feet[spot + 1].y);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/examples", test_examples);
  g_test_add_func ("/scene/variants", test_variants);
  g_test_add_func ("/scene/random", test_random);
  g_test_add_func ("/scene/extremes", test_extremes);
  g_test_add_func ("/scene/spots-are-kept", test_spots_are_kept);
  g_test_add_func ("/scene/crowds", test_crowds);
  g_test_add_func ("/scene/couples-stand-together", test_couples_stand_together);
  return g_test_run ();
}
