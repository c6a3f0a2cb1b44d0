#include "fm-actor-looks.h"
#include "fm-examples.h"
#include "fm-scene.h"
#include "fm-solve.h"
#include "fm-test.h"

#define WIDTH 480
#define HEIGHT 240

static FmPath *
solve (const char *example)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result = fm_solve (query, NULL);

  return fm_path_ref (result->path);
}

static FmScene *
create_scene (const FmPath *path, FmTheme theme)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();

  return fm_scene_new (fm_path_get_puzzle (path), sprites, theme, WIDTH, HEIGHT);
}

static GBytes *
paint (FmScene *scene, const FmPath *path, double position, int scale)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, scale * WIDTH, scale * HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_auto (FmSceneMoment) moment = { 0 };

  fm_scene_moment_init (&moment, path, (guint) position, position - floor (position));
  cairo_scale (cr, scale, scale);
  fm_scene_paint (scene, cr, &moment);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  return g_bytes_new (cairo_image_surface_get_data (image),
                      (gsize) 4 * scale * scale * WIDTH * HEIGHT);
}

static int
get_green (GBytes *picture, gsize index)
{
  return (int) (((const guint32 *) g_bytes_get_data (picture, NULL))[index] >> 8 & 0xff);
}

static void
test_depends_on_the_moment_alone (void)
{
  g_autoptr (FmPath) path = solve ("couples-and-island");
  g_autoptr (FmScene) fresh = create_scene (path, FM_THEME_LIGHT);
  g_autoptr (FmScene) used = create_scene (path, FM_THEME_LIGHT);
  g_autoptr (GBytes) expected = paint (fresh, path, 2.45, 1);

  for (int i = 0; i < 12; i++)
    {
      g_autoptr (GBytes) other = paint (used, path, 0.27 * i, i == 5 ? 2 : 1);

      g_assert_false (g_bytes_equal (other, expected));
    }

  g_autoptr (GBytes) again = paint (used, path, 2.45, 1);
  g_assert_true (g_bytes_equal (again, expected));
}

static gboolean
is_night (const char *example, FmTheme theme)
{
  g_autoptr (FmPath) path = solve (example);
  g_autoptr (FmScene) scene = create_scene (path, theme);
  g_autoptr (GBytes) picture = paint (scene, path, 0, 1);

  return get_green (picture, 0) < 80;
}

static void
test_night (void)
{
  g_assert_false (is_night ("fox-goat-cabbage", FM_THEME_LIGHT));
  g_assert_true (is_night ("fox-goat-cabbage", FM_THEME_DARK));
  g_assert_true (is_night ("bridge-and-torch", FM_THEME_LIGHT));
}

/* An enlarged bitmap would spread each edge over two pixels, or repeat every pixel. */
static void
test_sharp_at_scale_2 (void)
{
  g_autoptr (FmPath) path = solve ("lions-and-wildebeest");
  g_autoptr (FmScene) scene = create_scene (path, FM_THEME_LIGHT);
  guint n_hard_edges[2] = { 0 };

  g_bytes_unref (paint (scene, path, 0, 1));

  g_autoptr (GBytes) large = paint (scene, path, 0, 2);
  for (gsize i = 1; i < g_bytes_get_size (large) / 4; i++)
    n_hard_edges[i % 2] += abs (get_green (large, i) - get_green (large, i - 1)) > 130;
  g_assert_cmpuint (MIN (n_hard_edges[0], n_hard_edges[1]), >, 200);
}

static void
test_crew_faces_its_way (void)
{
  g_autoptr (FmPath) path = solve ("fox-goat-cabbage");
  g_autoptr (FmScene) scene = create_scene (path, FM_THEME_LIGHT);

  for (guint step = 0; step < 2; step++)
    {
      g_auto (FmSceneMoment) moment = { 0 };

      fm_scene_moment_init (&moment, path, step, FM_MIDSTREAM);

      g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (fm_scene_get_layout (scene), &moment);
      const FmPose *last = fm_scene_frame_get_pose (frame, frame->poses->len - 1);
      g_assert_true (last->is_seated);
      g_assert_cmpint (last->facing, ==, step == 0 ? 1 : -1);
    }
}

static FmActorLooks *
dress (const char *example)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, NULL);

  return fm_actor_looks_new (puzzle, sprites);
}

static void
test_lookalikes_wear_names (void)
{
  FmActorLooks *looks = dress ("humans-and-monkeys");

  g_assert_null (looks->by_actor[0].tag);
  g_assert_cmpstr (looks->by_actor[1].tag, ==, "clever");
  g_assert_cmpstr (looks->by_actor[2].tag, ==, "plain");
  fm_actor_looks_free (looks);
}

static void
assert_parties (const char *example, const guint expected[4])
{
  FmActorLooks *looks = dress (example);
  g_autoptr (FmState) start = fm_state_new_start (looks->puzzle);
  g_autoptr (FmSceneLayout) layout = fm_scene_layout_new (looks->puzzle, 700, 340, TRUE);
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (layout, &(FmSceneMoment){ .state = start });

  for (guint i = 0; i < 4; i++)
    {
      FmColor color;
      guint number;

      g_assert_true (
          fm_actor_looks_get_party (looks, fm_scene_frame_get_pose (frame, i), &color, &number));
      g_assert_cmpuint (number, ==, expected[i]);
      g_assert_cmphex (color, ==, fm_sprite_cache_get_color (expected[i] - 1));
    }
  fm_actor_looks_free (looks);
}

static void
test_parties (void)
{
  assert_parties ("jealous-couples", (const guint[]){ 1, 1, 2, 2 });
  assert_parties ("chips-and-generators", (const guint[]){ 1, 2, 1, 2 });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/depends-on-the-moment-alone", test_depends_on_the_moment_alone);
  g_test_add_func ("/scene/night", test_night);
  g_test_add_func ("/scene/sharp-at-scale-2", test_sharp_at_scale_2);
  g_test_add_func ("/scene/crew-faces-its-way", test_crew_faces_its_way);
  g_test_add_func ("/scene/lookalikes-wear-names", test_lookalikes_wear_names);
  g_test_add_func ("/scene/parties", test_parties);
  return g_test_run ();
}
