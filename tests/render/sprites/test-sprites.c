#include "fm-error.h"
#include "fm-sprite-cache.h"
#include "fm-test-folder.h"
#include "fm-test.h"

#define SIDE 128
#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" body "</svg>"
#define SQUARE(color) "<rect id='square' width='100' height='100' fill='" color "'/>"

static guint32
get_pixel (FmSprite *sprite, int x, int y)
{
  g_autoptr (cairo_surface_t) image = fm_sprite_dup_image (sprite, SIDE, SIDE);

  return ((const guint32 *) cairo_image_surface_get_data (image))[y * SIDE + x];
}

/* The lowest row that has any solid ink. */
static int
find_feet (FmSprite *sprite)
{
  for (int y = SIDE - 1; y >= 0; y--)
    for (int x = 0; x < SIDE; x++)
      if (get_pixel (sprite, x, y) >> 24 > 128)
        return y;
  return -1;
}

static void
save (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (fm_test_get_folder (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_built_in (void)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_auto (GStrv) names = fm_sprite_cache_list ();
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "sprites", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    n_files += g_str_has_suffix (name, ".svg");
  g_assert_cmpuint (g_strv_length (names), ==, n_files);
  g_assert_cmpuint (n_files, >=, 27);
  for (guint i = 0; names[i] != NULL; i++)
    g_assert_cmpint (abs (find_feet (fm_sprite_cache_lookup (sprites, names[i], NULL, NULL)) - 123),
                     <=, 1);
}

static void
test_choice (void)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmPuzzle) puzzle =
      fm_test_puzzle ("actors: [{name: Lion, rows: true}, {name: rex, tags: [pet, dog]}, {name: "
                      "goat, picture: cat}, yeti]",
                      NULL);
  static const char *const expected[] = { "lion", "dog", "cat" };
  g_auto (GStrv) warnings = fm_sprite_cache_list_warnings (sprites, puzzle);

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_true (fm_sprite_cache_lookup_actor (sprites, &puzzle->actors[i], NULL)
                   == fm_sprite_cache_lookup (sprites, expected[i], NULL, NULL));
  g_assert_true (
      fm_sprite_is_token (fm_sprite_cache_lookup_actor (sprites, &puzzle->actors[3], NULL)));
  g_assert_null (warnings[0]);
}

static void
test_emoji (void)
{
  static const char *const emoji[] = { "🐢", "🧙", "👩‍🚀", "🇳🇴", "❤️" };
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();

  for (guint i = 0; i < G_N_ELEMENTS (emoji); i++)
    g_assert_cmpint (abs (find_feet (fm_sprite_cache_lookup (sprites, emoji[i], NULL, NULL)) - 123),
                     <=, 1);
  g_assert_cmpint (fm_sprite_get_facing (fm_sprite_cache_lookup (sprites, "🐢", NULL, NULL)), ==,
                   -1);
  g_assert_cmpint (fm_sprite_get_facing (fm_sprite_cache_lookup (sprites, "🇳🇴", NULL, NULL)), ==,
                   0);
}

static void
test_own_file (void)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  FmSprite *sprite;

  save ("art/Speck.SVG", SVG ("<rect x='10' y='10' width='20' height='20' fill='red'/>"));
  sprite = fm_sprite_cache_lookup (sprites, "art/Speck.SVG", fm_test_get_folder (), NULL);
  g_assert_cmpint (find_feet (sprite), ==, 123);
  g_assert_cmphex (get_pixel (sprite, 16, 20), ==, 0xffff0000);

  save ("art/Speck.SVG", SVG (SQUARE ("blue")));
  sprite = fm_sprite_cache_lookup (sprites, "art/Speck.SVG", fm_test_get_folder (), NULL);
  g_assert_cmphex (get_pixel (sprite, 64, 64), ==, 0xff0000ff);
}

static guint32
show_reference (const char *href)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autofree char *text = g_strdup_printf (SVG (SQUARE ("blue") "<use href='%s#square'/>"), href);

  save ("art/frame.svg", text);
  return get_pixel (fm_sprite_cache_lookup (sprites, "art/frame.svg", fm_test_get_folder (), NULL),
                    64, 64);
}

static void
test_confined (void)
{
  g_autofree char *absolute = g_strconcat ("file://", fm_test_get_folder (), "/outside.svg", NULL);

  save ("art/inside.svg", SVG (SQUARE ("red")));
  save ("outside.svg", SVG (SQUARE ("red")));
  g_assert_cmphex (show_reference ("inside.svg"), ==, 0xffff0000);
  g_assert_cmphex (show_reference ("../outside.svg"), ==, 0xff0000ff);
  g_assert_cmphex (show_reference (absolute), ==, 0xff0000ff);
}

static void
test_broken (void)
{
  static const char *const cases[][2] = {
    { "gone.svg", "no such file" },
    { "torn.svg", "not valid SVG" },
    { "blank.svg", "draws nothing" },
    { "folder.svg", "no such file" },
    { "/blank.svg", "puzzle’s folder" },
    { "photo.png", "not a built-in sprite" },
    { "dragon", "not a built-in sprite" },
    { "🐢🐢", "one emoji" },
    { "vessels/boat", "not a built-in sprite" },
  };
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();

  save ("torn.svg", "<svg><rect");
  save ("blank.svg", SVG (""));
  save ("folder.svg/file", "");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("actors: [{name: goat, rows: true, picture: '%s'}]", cases[i][0]);
      g_autoptr (GPtrArray) problems = NULL;
      g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (
          text, -1, &(FmPuzzleOptions){ .folder = fm_test_get_folder () }, &problems);
      g_auto (GStrv) warnings = fm_sprite_cache_list_warnings (sprites, puzzle);

      g_assert_cmpuint (g_strv_length (warnings), ==, 1);
      g_assert_nonnull (strstr (warnings[0], cases[i][0]));
      g_assert_nonnull (strstr (warnings[0], cases[i][1]));
      g_assert_true (fm_sprite_is_token (
          fm_sprite_cache_lookup_actor (sprites, puzzle->actors, puzzle->folder)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sprites/built-in", test_built_in);
  g_test_add_func ("/sprites/choice", test_choice);
  g_test_add_func ("/sprites/emoji", test_emoji);
  g_test_add_func ("/sprites/own-file", test_own_file);
  g_test_add_func ("/sprites/confined", test_confined);
  g_test_add_func ("/sprites/broken", test_broken);
  return g_test_run ();
}
