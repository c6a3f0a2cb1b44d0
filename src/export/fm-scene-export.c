#include "fm-scene-export.h"

#include "fm-number.h"
#include "fm-picture.h"
#include "fm-scene.h"
#include "fm-scenery-words.h"
#include "fm-sentences.h"

#define WIDTH 1000
#define HEIGHT 500

gboolean
fm_export_check_length (const FmExport *export, guint most, GError **error)
{
  if (export->path == NULL || fm_path_get_length (export->path) <= most)
    return TRUE;

  g_autofree char *length = fm_number_format (fm_path_get_length (export->path));
  g_autofree char *limit = fm_number_format (most);
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "the solution has %s crossings, and the %s takes at most %s. Export single steps of "
               "the scene instead",
               length, fm_view_names[export->format->view], limit);
  return FALSE;
}

char *
fm_export_say_progress (const FmPath *path, guint crossing)
{
  const FmPuzzle *puzzle = fm_path_get_puzzle (path);
  const char *noun = fm_scenery_get_words (puzzle->scenery)->crossing;
  g_autofree char *time = fm_say_time (puzzle, fm_path_get_elapsed (path, crossing));
  GString *text = g_string_new ("Start");

  if (crossing > 0)
    g_string_printf (text, "%c%s %u of %u", g_ascii_toupper (*noun), noun + 1, crossing,
                     fm_path_get_length (path));
  if (crossing > 0 && puzzle->objective == FM_OBJECTIVE_TIME)
    g_string_append_printf (text, " · %s", time);
  return g_string_free (text, FALSE);
}

char *
fm_export_say_outcome (const FmPath *path)
{
  if (path == NULL)
    return g_strdup ("This puzzle has no solution.");

  const FmPuzzle *puzzle = fm_path_get_puzzle (path);
  const guint length = fm_path_get_length (path);
  g_autofree char *cost = fm_say_cost (puzzle, length, fm_path_get_elapsed (path, length));

  if (puzzle->most == NULL)
    return g_strdup_printf ("Solved in %s.", cost);

  g_autofree char *score =
      fm_decimal_format_grouped (fm_path_get_score (path), puzzle->most->decimals);
  return g_strdup_printf ("A score of %s, in %s.", score, cost);
}

typedef struct
{
  FmScene *scene;
  FmSceneMoment moment;
} StatePicture;

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const StatePicture *self = user_data;

  fm_scene_paint (self->scene, cr, &self->moment);
}

static FmState *
find_state (const FmExport *export, GError **error)
{
  const guint step = export->options.step;

  if (step == 0)
    return fm_state_ref (export->query->from);
  if (!fm_export_require_path (export, error))
    return NULL;

  const guint length = fm_path_get_length (export->path);
  if (step <= length)
    return fm_path_dup_state (export->path, step);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "there is no step %u: the solution has %u crossing%s", step, length,
               fm_english_s (length));
  return NULL;
}

gboolean
fm_make_scene_picture (const FmExport *export, GError **error)
{
  g_autoptr (FmState) state = find_state (export, error);

  if (state == NULL)
    return FALSE;

  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmScene) scene = fm_scene_new (state->puzzle, sprites, FM_THEME_LIGHT, WIDTH, HEIGHT);
  StatePicture picture = { scene, { .state = state } };

  if (export->options.is_transparent)
    fm_scene_leave_out_sky (scene);
  return fm_picture_encode (&(FmPicture){ WIDTH, HEIGHT, .paint = paint_cb, .user_data = &picture,
                                          .n_caches = FM_SCENE_CACHES },
                            export, error);
}
