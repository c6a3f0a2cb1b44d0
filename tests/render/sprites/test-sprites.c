#include <gdk-pixbuf/gdk-pixbuf.h>
#include <unistd.h>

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
    g_assert_true (fm_sprite_cache_lookup_actor (sprites, &puzzle->actors[i], i, NULL)
                   == fm_sprite_cache_lookup (sprites, expected[i], NULL, NULL));
  g_assert_true (
      fm_sprite_is_token (fm_sprite_cache_lookup_actor (sprites, &puzzle->actors[3], 3, NULL)));
  g_assert_null (warnings[0]);
}

/* Even with the same letter, and in the largest cast. */
static void
test_token_colors (void)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (GHashTable) rings = g_hash_table_new (NULL, NULL);
  const FmActor actor = { .name = (char *) "yeti" };

  for (guint i = 0; i < FM_MAX_ACTORS; i++)
    {
      FmSprite *token = fm_sprite_cache_lookup_actor (sprites, &actor, i, NULL);

      g_assert_true (g_hash_table_add (rings, GUINT_TO_POINTER (get_pixel (token, 64, 22))));
    }
}

/* The eleventh would have a paler tint of the first one's red. */
static void
test_opposed_tokens (void)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmPuzzle) puzzle =
      fm_test_puzzle ("actors: [a, b, c, d, e, f, g, h, i, j, k, {name: goat, rows: true}]\n"
                      "rules: [{keep: k, away-from: a}]",
                      NULL);
  const guint32 first = get_pixel (fm_sprite_cache_lookup_in_cast (sprites, puzzle, 0), 64, 22);
  const guint32 last = get_pixel (fm_sprite_cache_lookup_in_cast (sprites, puzzle, 10), 64, 22);

  g_assert_cmpuint (first >> 16 & 0xff, >, first & 0xff);
  g_assert_cmpuint (last >> 16 & 0xff, <, last & 0xff);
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

/* What a picture with this @text has at one point; 0 if it is refused. */
static guint32
show (const char *text, int x, int y)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();

  save ("art/frame.svg", text);

  FmSprite *sprite = fm_sprite_cache_lookup (sprites, "art/frame.svg", fm_test_get_folder (), NULL);
  return sprite != NULL ? get_pixel (sprite, x, y) : 0;
}

#define XINCLUDE "<include xmlns='http://www.w3.org/2001/XInclude' "

/* Each would turn the blue square red, if it could read the file that it names. */
static void
test_reads_no_other_file (void)
{
  static const char *const pictures[] = {
    SVG (SQUARE ("blue") "<use href='FOLDER/red.svg#square'/>"),
    SVG (SQUARE ("blue") "<image href='FOLDER/red.svg' width='100' height='100'/>"),
    SVG (SQUARE ("blue") "<filter id='f'><feImage href='FOLDER/red.svg'/></filter>"
                         "<rect width='100' height='100' filter='url(#f)'/>"),
    SVG (SQUARE ("blue") XINCLUDE "href='FOLDER/red.svg'><fallback/></include>"),
    SVG (SQUARE ("blue") "<style>" XINCLUDE "href='FOLDER/red.css' parse='text' encoding='UTF-8'>"
                         "<fallback/></include></style>"),
    SVG (SQUARE ("blue") "<style>@import url('FOLDER/red.css');</style>"),
    "<?xml-stylesheet type='text/css' href='FOLDER/red.css'?>" SVG (SQUARE ("blue")),
    "<!DOCTYPE svg [<!ENTITY red SYSTEM 'FOLDER/red.svg'>]>" SVG (SQUARE ("blue") "&red;"),
  };
  g_autofree char *absolute = g_strconcat ("file://", fm_test_get_folder (), "/art/", NULL);
  const char *const folders[] = { "", "below/", absolute };

  save ("art/red.svg", SVG (SQUARE ("red")));
  save ("art/below/red.svg", SVG (SQUARE ("red")));
  save ("art/red.css", "rect { fill: red }");
  save ("art/below/red.css", "rect { fill: red }");
  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    for (guint j = 0; j < G_N_ELEMENTS (folders); j++)
      {
        g_autoptr (GString) text = g_string_new (pictures[i]);

        g_string_replace (text, "FOLDER/", folders[j], 0);
        g_test_message ("%s", text->str);
        g_assert_cmphex (show (text->str, 64, 64), !=, 0xffff0000);
      }
  g_assert_cmphex (
      show (SVG (SQUARE ("blue") "<image width='100' height='100' href=\"data:image/svg+xml,"
                                 "%3Csvg xmlns='http://www.w3.org/2000/svg' width='9' height='9'%3E"
                                 "%3Crect width='9' height='9' fill='red'/%3E%3C/svg%3E\"/>"),
            64, 64),
      ==, 0xffff0000);
}

static void
test_named_outside (void)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autofree char *folder = g_build_filename (fm_test_get_folder (), "puzzle", NULL);

  save ("puzzle/p.river", "");
  save ("outside/plan.svg", SVG (SQUARE ("red")));
  g_assert_cmphex (
      get_pixel (fm_sprite_cache_lookup (sprites, "../outside/plan.svg", folder, NULL), 64, 64), ==,
      0xffff0000);
}

/* However its page is given or left out, a disc is whole: round at all four corners. */
static void
test_any_size (void)
{
  static const char *const pictures[] = {
    "><circle cx='190' cy='190' r='190'/>",
    "><circle r='190'/>",
    "><circle cx='5000' cy='9000' r='0.5'/>",
    "width='100%' height='100%'><circle cx='190' cy='190' r='190'/>",
    "width='380'><circle cx='190' cy='190' r='190'/>",
    "width='380' height='380'><circle cx='190' cy='190' r='190'/>",
    "width='10cm' height='20cm'><circle cx='5cm' cy='15cm' r='5cm'/>",
    "viewBox='-9 -9 18 18'><circle r='9'/>",
    "viewBox='0 0 40 20'><circle cx='10' cy='10' r='10'/><rect y='21' width='40' height='9'/>",
  };

  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autofree char *text =
          g_strconcat ("<svg xmlns='http://www.w3.org/2000/svg' ", pictures[i], "</svg>", NULL);

      g_test_message ("%s", text);
      for (guint corner = 0; corner < 4; corner++)
        {
          const int x = corner & 1 ? 1 : -1;
          const int y = corner & 2 ? 1 : -1;

          g_assert_cmphex (show (text, 64 + 36 * x, 68 + 36 * y), ==, 0xff000000);
          g_assert_cmphex (show (text, 64 + 44 * x, 68 + 44 * y), ==, 0);
        }
    }
}

/* 80 by 40: red on the left, and @right on the right. */
static GByteArray *
encode (const char *type, guint32 right)
{
  g_autoptr (GdkPixbuf) whole = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 80, 40);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (whole, 0, 0, 40, 40);
  char *data;
  gsize size;

  gdk_pixbuf_fill (whole, right);
  gdk_pixbuf_fill (left, right == 0 ? 0 : 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (whole, &data, &size, type, NULL, NULL));
  return g_byte_array_new_take ((guint8 *) data, size);
}

/* Takes @bytes. The file is cut or padded to @size, unless that is 0. */
static void
save_bytes (const char *name, GByteArray *bytes, off_t size)
{
  g_autofree char *path = g_build_filename (fm_test_get_folder (), name, NULL);

  g_assert_true (g_file_set_contents (path, (const char *) bytes->data, bytes->len, NULL));
  g_assert_true (size == 0 || truncate (path, size) == 0);
  g_byte_array_unref (bytes);
}

static gboolean
is_red (FmSprite *sprite, int x, int y)
{
  const guint32 pixel = get_pixel (sprite, x, y);

  return (pixel >> 16 & 0xff) > 0xe0 && (pixel & 0xff) < 0x20;
}

static void
test_rasters (void)
{
  static const guint8 turned_right[] = "\xff\xd8\xff\xe1\0\x22"
                                       "Exif\0\0MM\0*\0\0\0\x08\0\x01"
                                       "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  GByteArray *photo = g_byte_array_remove_range (encode ("jpeg", 0x0000ffff), 0, 2);

  save_bytes ("photo.JPG", g_byte_array_prepend (photo, turned_right, sizeof turned_right - 1), 0);
  save_bytes ("misnamed.jpeg", encode ("png", 0x0000ffff), 0);
  save_bytes ("cutout.png", encode ("png", 0x0000ff00), 0);

  FmSprite *sprite = fm_sprite_cache_lookup (sprites, "photo.JPG", fm_test_get_folder (), NULL);
  g_assert_true (is_red (sprite, 64, 40) && !is_red (sprite, 64, 100));
  g_assert_cmphex (get_pixel (sprite, 20, 100), ==, 0);
  g_assert_cmpint (fm_sprite_get_facing (sprite), ==, 0);

  sprite = fm_sprite_cache_lookup (sprites, "misnamed.jpeg", fm_test_get_folder (), NULL);
  g_assert_true (is_red (sprite, 30, 100) && !is_red (sprite, 100, 100));

  sprite = fm_sprite_cache_lookup (sprites, "cutout.png", fm_test_get_folder (), NULL);
  g_assert_true (is_red (sprite, 16, 20) && is_red (sprite, 112, 116));
  g_assert_cmpint (fm_sprite_get_facing (sprite), ==, 1);
  g_assert_cmpfloat_with_epsilon (fm_sprite_get_ink (sprite).bottom, 124 / 128.0, 0.01);
}

static void
save_bad_rasters (void)
{
  GByteArray *wide = encode ("jpeg", 0x0000ffff);
  guint frame = 0;

  /* The header alone claims 8192 by 8192. */
  while (wide->data[frame] != 0xff || wide->data[frame + 1] != 0xc0)
    frame++;
  wide->data[frame + 5] = wide->data[frame + 7] = 0x20;
  save_bytes ("wide.jpg", wide, 0);
  save ("empty.jpg", "");
  save_bytes ("cut.png", encode ("png", 0x0000ffff), 150);
  save_bytes ("bitmap.png", encode ("bmp", 0x0000ffff), 0);
  save_bytes ("clear.png", encode ("png", 0), 0);
  save_bytes ("long.png", encode ("png", 0x0000ffff), (20 << 20) + 1);
}

static void
test_implied (void)
{
  static const char *const cases[][2] = {
    { "robot", "🤖" },
    { "Pizza", "🍕" },
    { "pirates", "🏴‍☠️" },
    { "space robot", "🤖" },
    { "robot 2", "🤖" },
    { "Robot-B", "🤖" },
    { "wolves", "wolf" },
    { "big wolf", "wolf" },
    { "polar bear", "🐻‍❄️" },
    { "wife", "woman" },
    { "wizard", "🧙" },
    { "apples", "🍎" },
    { "cheese", "🧀" },
    { "astronaut", "🧑‍🚀" },
    { "bag of corn", "corn" },
    { "bee", "🐝" },
    { "car", "🚗" },
    { "old man", "👴" },
    { "one", NULL },
    { "red", NULL },
    { "Alice", NULL },
    { "Bill", NULL },
    { "lion tamer", NULL },
    { "", NULL },
  };
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_auto (GStrv) tags = g_strsplit ("tall,aliens", ",", -1);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (fm_sprite_cache_find_implied (sprites, cases[i][0], NULL), ==, cases[i][1]);
  g_assert_cmpstr (fm_sprite_cache_find_implied (sprites, "Zork", tags), ==, "👽");
}

static guint
count_differences (FmSprite *a, FmSprite *b)
{
  guint count = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    count += get_pixel (a, i % SIDE, i / SIDE) >> 24 == 0xff
             && get_pixel (b, i % SIDE, i / SIDE) >> 24 == 0xff
             && get_pixel (a, i % SIDE, i / SIDE) != get_pixel (b, i % SIDE, i / SIDE);
  return count;
}

/* Each face differs from the one before on the body itself, whatever signs are in the air. */
static void
test_moods (void)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_auto (GStrv) names = fm_sprite_cache_list ();
  FmSprite *emoji = fm_sprite_cache_lookup (sprites, "🐢", NULL, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    for (FmMood mood = 1; mood < FM_N_MOODS; mood++)
      {
        FmSprite *calm = fm_sprite_cache_lookup (sprites, names[i], NULL, NULL);

        g_assert_cmpuint (count_differences (fm_sprite_get_in_mood (calm, mood),
                                             fm_sprite_get_in_mood (calm, mood - 1)),
                          >, 100);
      }
  g_assert_true (fm_sprite_get_in_mood (emoji, FM_MOOD_HAPPY) == emoji);
}

static void
test_broken (void)
{
  static const char *const cases[][2] = {
    { "gone.svg", "no such file" },
    { "torn.svg", "not valid SVG" },
    { "blank.svg", "draws nothing" },
    { "folder.svg", "not a file" },
    { "/blank.svg", "puzzle’s folder" },
    { "photo.gif", "not a built-in sprite" },
    { "/photo.png", "puzzle’s folder" },
    { "empty.jpg", "not valid PNG or JPEG" },
    { "cut.png", "not valid PNG or JPEG" },
    { "bitmap.png", "not valid PNG or JPEG" },
    { "clear.png", "draws nothing" },
    { "long.png", "larger than 20 MiB" },
    { "wide.jpg", "50 million pixels" },
    { "dragon", "not a built-in sprite" },
    { "🐢🐢", "one emoji" },
    { "vessels/boat", "not a built-in sprite" },
  };
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();

  save ("torn.svg", "<svg><rect");
  save ("blank.svg", SVG (""));
  save ("folder.svg/file", "");
  save_bad_rasters ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("actors: [{name: goat, rows: true, picture: '%s'}]", cases[i][0]);
      g_autoptr (GPtrArray) problems = NULL;
      g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (
          text, -1, &(FmPuzzleOptions){ .folder = fm_test_get_folder () }, &problems);
      g_auto (GStrv) warnings = fm_sprite_cache_list_warnings (sprites, puzzle);

      g_test_message ("%s", cases[i][0]);
      g_assert_cmpuint (g_strv_length (warnings), ==, 1);
      g_assert_nonnull (strstr (warnings[0], cases[i][0]));
      g_assert_nonnull (strstr (warnings[0], cases[i][1]));
      g_assert_true (fm_sprite_is_token (
          fm_sprite_cache_lookup_actor (sprites, puzzle->actors, 0, puzzle->folder)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sprites/built-in", test_built_in);
  g_test_add_func ("/sprites/choice", test_choice);
  g_test_add_func ("/sprites/token-colors", test_token_colors);
  g_test_add_func ("/sprites/opposed-tokens", test_opposed_tokens);
  g_test_add_func ("/sprites/emoji", test_emoji);
  g_test_add_func ("/sprites/own-file", test_own_file);
  g_test_add_func ("/sprites/reads-no-other-file", test_reads_no_other_file);
  g_test_add_func ("/sprites/named-outside", test_named_outside);
  g_test_add_func ("/sprites/any-size", test_any_size);
  g_test_add_func ("/sprites/rasters", test_rasters);
  g_test_add_func ("/sprites/implied", test_implied);
  g_test_add_func ("/sprites/moods", test_moods);
  g_test_add_func ("/sprites/broken", test_broken);
  return g_test_run ();
}
