/* A puzzle's page, its counters, and a key whose steps have pictures as far as there is room. */

#include "fm-notation.h"
#include "fm-page-formats.h"
#include "fm-puzzle-page.h"
#include "fm-scene-export.h"
#include "fm-sentences.h"
#include "fm-symbol-key.h"

#define NUMBER_WIDTH 30.0
#define STEP_GAP 6.0
#define PICTURE_WIDTH 190.0
#define LEAST_PICTURE_STEP 64.0
#define MOST_STEP 130.0
#define MOST_PICTURED_CROSSINGS 20

typedef struct
{
  FmHandout *handout;
  const FmPath *path;
  gboolean has_pictures;
} Key;

static char *
write_note (const FmPath *path, guint crossing)
{
  g_autoptr (FmState) state = fm_path_dup_state (path, crossing);
  g_autofree char *notation = fm_notation_write_state (state, FM_NOTATION_COUNTS);
  g_autofree char *time = state->puzzle->objective == FM_OBJECTIVE_TIME
                              ? fm_say_time (state->puzzle, fm_path_get_elapsed (path, crossing))
                              : NULL;

  return g_strjoin ("  ·  ", notation, time, NULL);
}

static double
get_text_width (const Key *self)
{
  return FM_HANDOUT_WIDTH - NUMBER_WIDTH - (self->has_pictures ? PICTURE_WIDTH + 2 * STEP_GAP : 0);
}

static double
measure_tallest_step (const Key *self)
{
  double tallest = self->has_pictures ? LEAST_PICTURE_STEP : 0;

  for (guint i = 1; i <= fm_path_get_length (self->path); i++)
    {
      g_autofree char *sentence = fm_say_crossing (self->path, i);
      g_autofree char *note = write_note (self->path, i);

      tallest =
          fmax (tallest, fm_handout_measure_text (sentence, FM_TEXT_BODY, get_text_width (self))
                             + fm_handout_measure_text (note, FM_TEXT_NOTE, get_text_width (self))
                             + STEP_GAP);
    }
  return tallest;
}

static void
add_step (const Key *self, guint crossing, double height)
{
  FmHandout *handout = self->handout;
  const double bottom = handout->y + height;
  const guint page = handout->page;
  g_autofree char *number = g_strdup_printf ("%u.", crossing);
  g_autofree char *sentence = fm_say_crossing (self->path, crossing);
  g_autofree char *note = write_note (self->path, crossing);
  g_auto (FmSceneMoment) moment = { 0 };

  fm_scene_moment_init (&moment, self->path, crossing, 0);
  if (self->has_pictures)
    fm_handout_add_scene (handout, &moment, FM_HANDOUT_WIDTH - PICTURE_WIDTH,
                          (FmPoint){ PICTURE_WIDTH, height - STEP_GAP });
  fm_handout_add_label (handout, number, 0);
  fm_handout_add_text (handout, sentence, FM_TEXT_BODY, NUMBER_WIDTH, get_text_width (self));
  fm_handout_add_text (handout, note, FM_TEXT_NOTE, NUMBER_WIDTH, get_text_width (self));
  if (handout->page == page)
    handout->y = bottom;
}

static void
add_steps (FmHandout *self, const FmPath *path)
{
  const guint length = fm_path_get_length (path);
  const Key key = { self, path, length <= MOST_PICTURED_CROSSINGS };
  const double least = measure_tallest_step (&key);

  for (guint done = 0; done < length;)
    {
      const guint n_here = fm_handout_share_rows (self, length - done, least);
      const double height = fmin (fm_handout_get_room (self) / n_here, fmax (least, MOST_STEP));

      for (guint i = 0; i < n_here; i++)
        add_step (&key, ++done, height);
      if (done < length)
        fm_handout_turn_page (self);
    }
}

static void
explain_notation (FmHandout *self, const FmPuzzle *puzzle)
{
  g_autofree char *places = g_strjoinv (" | ", puzzle->places);
  g_autofree char *symbols = fm_symbol_key_write (puzzle);
  g_autofree char *stars = puzzle->n_boats > 1
                               ? g_strdup ("each boat’s name between stars")
                               : g_strconcat ("a star at the ", puzzle->boats[0].name, NULL);
  g_autofree char *text =
      g_strdup_printf ("Other answers may be as good. The small print shows who is where "
                       "afterwards (%s), with %s.\n%s",
                       places, stars, symbols);

  fm_handout_add_paragraph (self, text, FM_TEXT_NOTE);
}

static void
add_key (FmHandout *self, const FmExport *export)
{
  const FmPath *path = export->path;
  g_autofree char *title = g_strconcat ("Key: ", export->query->puzzle->title, NULL);
  g_autofree char *outcome = fm_export_say_outcome (path);
  g_autoptr (FmState) end = path != NULL ? fm_path_dup_state (path, fm_path_get_length (path))
                                         : fm_state_ref (export->query->from);

  fm_handout_turn_page (self);
  fm_handout_add_paragraph (self, title, FM_TEXT_TITLE);
  fm_handout_add_paragraph (self, outcome, FM_TEXT_HEADING);
  if (path != NULL)
    {
      explain_notation (self, export->query->puzzle);
      add_steps (self, path);
    }
  fm_handout_add_tailpiece (self, end);
}

gboolean
fm_make_worksheet (const FmExport *export, GError **error)
{
  FmPuzzle *puzzle = export->query->puzzle;

  if (!fm_export_check_length (export, FM_MAX_WORKSHEET_CROSSINGS, error)
      || (export->options.has_counters && !fm_check_counters (puzzle, error)))
    return FALSE;

  g_autoptr (FmHandout) handout = fm_handout_new (export);

  fm_handout_add_name_and_date (handout);
  fm_handout_add_puzzle (handout, export->query, puzzle->title);
  if (export->options.has_counters)
    fm_handout_add_counters (handout, export->query, puzzle->title);
  if (export->options.solution > 0)
    add_key (handout, export);
  return fm_handout_encode (handout, error);
}
