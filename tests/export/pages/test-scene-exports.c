/* Each export of the scene is opened in a real reader: poppler, librsvg, cairo or ffprobe. */

#include <glib/gstdio.h>
#include <librsvg/rsvg.h>

#include "fm-examples.h"
#include "fm-film-layout.h"
#include "fm-formats.h"
#include "fm-notation.h"
#include "fm-scene-export.h"
#include "fm-test-folder.h"
#include "fm-test.h"
#include "fm-theme.h"

#define SHORT_PUZZLE "actors: [{name: farmer, rows: true}, goat]"

typedef struct
{
  FmExport export;
  char *file;
} Job;

static void
job_clear (Job *self)
{
  g_clear_pointer (&self->export.query, fm_query_unref);
  g_clear_pointer (&self->export.collection, fm_collection_unref);
  g_free (self->file);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

/* Takes @puzzle. */
static Job
prepare (FmPuzzle *puzzle, FmView view, const char *name)
{
  const Job job = {
    { fm_format_find (name, &view, NULL), fm_query_new (puzzle),
      .options = FM_EXPORT_OPTIONS_INIT },
    g_build_filename (fm_test_get_folder (), name, NULL),
  };

  fm_puzzle_unref (puzzle);
  return job;
}

static void
save (const Job *job)
{
  g_autoptr (GError) error = NULL;

  fm_export_save (&job->export, job->file, &error);
  g_assert_no_error (error);
}

static void
assert_fails (const Job *job, FmError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (fm_export_save (&job->export, job->file, &error));
  g_assert_error (error, FM_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, words));
  g_assert_false (g_file_test (job->file, G_FILE_TEST_EXISTS));
}

static char *
run (const char *const *words)
{
  g_autoptr (GSubprocess) process = g_subprocess_newv (words, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  char *output;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));
  return output;
}

/* The text of each page, and an empty string after the last. */
static GStrv
read_pages (const Job *job)
{
  g_autofree char *text = run ((const char *[]){ "pdftotext", job->file, "-", NULL });

  return g_strsplit (text, "\f", -1);
}

static char *
probe (const Job *job)
{
  return g_strchomp (run ((const char *[]){
      "ffprobe", "-v", "error", "-count_packets", "-show_entries",
      "stream=codec_name,width,height,nb_read_packets", "-of", "csv=p=0", job->file, NULL }));
}

static void
test_step (void)
{
  g_auto (Job) job =
      prepare (fm_test_example ("fox-goat-cabbage", NULL), FM_VIEW_SCENE, "step.png");
  g_autoptr (GBytes) start = fm_export_make (&job.export, NULL);

  job.export.options.step = 8;
  assert_fails (&job, FM_ERROR_INPUT, "has 7 crossings");
  job.export.options.step = 7;

  g_autoptr (GBytes) end = fm_export_make (&job.export, NULL);
  g_assert_false (g_bytes_equal (start, end));

  job.export.options.scale = 0.5;
  job.export.options.is_transparent = TRUE;
  save (&job);

  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_from_png (job.file);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 500);
  g_assert_cmphex (pixels[0] >> 24, ==, 0);
  g_assert_cmphex (pixels[500 * 250 - 1] >> 24, ==, 0xff);
}

static void
test_outlines_stay_outlines (void)
{
  g_auto (Job) job =
      prepare (fm_test_example ("bridge-and-torch", NULL), FM_VIEW_STORYBOARD, "board.svg");
  g_autoptr (GBytes) svg = fm_export_make (&job.export, NULL);
  gsize size;
  const char *text = g_bytes_get_data (svg, &size);
  RsvgHandle *handle = rsvg_handle_new_from_data ((const guint8 *) text, size, NULL);

  g_assert_nonnull (handle);
  g_assert_null (g_strstr_len (text, (gssize) size, "<image"));
  g_assert_cmpuint (size, <, 2000000);
  g_object_unref (handle);
}

static void
test_storyboard (void)
{
  g_auto (Job) job =
      prepare (fm_test_example ("lions-and-wildebeest", NULL), FM_VIEW_STORYBOARD, "board.pdf");

  save (&job);

  g_auto (GStrv) pages = read_pages (&job);
  g_assert_cmpuint (g_strv_length (pages), ==, 2 + 1);
  for (guint i = 1; i <= 11; i++)
    {
      g_autofree char *label = g_strdup_printf ("Crossing %u of 11", i);

      g_assert_nonnull (strstr (pages[i / 8], label));
    }
  g_assert_nonnull (strstr (pages[0], "2 lions cross to the east bank."));
  g_assert_nonnull (strstr (pages[1], "Solved in 11 crossings."));
}

static void
test_worksheet (void)
{
  g_auto (Job) job =
      prepare (fm_test_example ("fox-goat-cabbage", NULL), FM_VIEW_WORKSHEET, "sheet.pdf");

  save (&job);

  g_auto (GStrv) pages = read_pages (&job);
  g_assert_cmpuint (g_strv_length (pages), ==, 2 + 1);
  g_assert_nonnull (strstr (pages[0], "three purchases"));
  g_assert_nonnull (strstr (pages[0], "Write your answer"));
  g_assert_null (strstr (pages[0], "takes the goat"));
  g_assert_nonnull (strstr (pages[1], "M man, F fox, G goat, C cabbage"));
  g_assert_nonnull (strstr (pages[1], "Solved in 7 crossings."));
  g_assert_nonnull (strstr (pages[1], "The man takes the goat to the east bank."));

  job.export.options.solution = 0;
  save (&job);

  g_auto (GStrv) keyless = read_pages (&job);
  g_assert_cmpuint (g_strv_length (keyless), ==, 1 + 1);
}

static void
test_key_with_several_boats (void)
{
  g_auto (Job) job =
      prepare (fm_test_example ("borrowed-barge", NULL), FM_VIEW_WORKSHEET, "sheet.pdf");

  save (&job);

  g_auto (GStrv) pages = read_pages (&job);
  g_autofree char *text = g_strdelimit (g_strjoinv (" ", pages), "\n", ' ');
  g_assert_nonnull (strstr (text, "name between stars"));
}

/* The lowest word of page 1, in points from the top. */
static double
find_last_word (const Job *job)
{
  g_autofree char *boxes =
      run ((const char *[]){ "pdftotext", "-bbox", "-l", "1", job->file, "-", NULL });
  double lowest = 0;

  for (const char *at = boxes; (at = strstr (at + 1, "yMax=\"")) != NULL;)
    lowest = MAX (lowest, g_ascii_strtod (at + strlen ("yMax=\""), NULL));
  return lowest;
}

/* With no solution, 7 crossings or 1, under a story of any length. */
static void
test_answer_lines (void)
{
  g_autoptr (GString) story = g_string_new ("  Once.\n");

  for (guint i = 0; i < 6; i++, g_string_append (story, "  a\n  b\n  c\n"))
    {
      g_autofree char *text = g_strdup_printf (
          "boat: {seats: %u}\nactors: [{name: farmer, rows: true}, goat, cat, dog, hen]\n"
          "story: |\n%s",
          1 + i % 3 * (i % 3), story->str);
      g_auto (Job) job = prepare (fm_test_puzzle (text, NULL), FM_VIEW_WORKSHEET, "sheet.pdf");

      job.export.options.solution = 0;
      save (&job);

      g_autofree char *words = run ((const char *[]){ "pdftotext", job.file, "-", NULL });
      g_assert_nonnull (strstr (words, "16."));
      g_assert_null (strstr (words, "21."));
      g_assert_cmpfloat (find_last_word (&job), >, 740);
    }

  g_auto (Job) job =
      prepare (fm_test_example ("family-and-thief", NULL), FM_VIEW_WORKSHEET, "sheet.pdf");
  save (&job);

  g_auto (GStrv) pages = read_pages (&job);
  g_assert_nonnull (strstr (pages[0], "24."));
  g_assert_true (g_str_has_prefix (pages[1], "Key"));
}

static void
test_worksheet_states_its_start (void)
{
  g_auto (Job) job =
      prepare (fm_test_puzzle ("actors: [{name: farmer, rows: true, max-trips: 3}, goat]", NULL),
               FM_VIEW_WORKSHEET, "sheet.pdf");
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_ref (job.export.query->puzzle);
  static const char *const starts[] = { "* 1F(1) 1G | -", "* 1F(2) 1G | -" };
  GStrv pages[2];

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (FmState) from = fm_notation_read_state (puzzle, starts[i], NULL, NULL);

      fm_query_unref (job.export.query);
      job.export.query = fm_query_new_between (puzzle, from, NULL, 0);
      save (&job);
      pages[i] = read_pages (&job);
    }
  g_assert_cmpstr (pages[0][0], !=, pages[1][0]);
  g_strfreev (pages[0]);
  g_strfreev (pages[1]);
}

static void
test_long_worksheet (void)
{
  g_autoptr (GString) text =
      g_string_new ("title: <b>R&D</b> 100%s\nboat: {seats: 1}\n" SHORT_PUZZLE "\nstory: |\n");

  for (int i = 1; i <= 120; i++)
    g_string_append_printf (text, "  Line %d.\n", i);

  g_auto (Job) job = prepare (fm_test_puzzle (text->str, NULL), FM_VIEW_WORKSHEET, "sheet.pdf");
  save (&job);

  g_auto (GStrv) pages = read_pages (&job);
  const char *key = pages[g_strv_length (pages) - 2];
  g_assert_nonnull (strstr (pages[0], "<b>R&D</b> 100%s"));
  g_assert_nonnull (strstr (pages[2], "Line 120."));
  g_assert_nonnull (strstr (key, "no solution"));
  g_assert_null (strstr (key, "Write your answer"));
}

/* Of all the pages of a file, as shares of a page. */
typedef struct
{
  double most_blank; /* in one piece, from side to side */
  double most_ink;
  gboolean has_colour;
} Look;

static void
look_at_page (const guint8 *pixels, guint width, guint height, Look *look)
{
  double ink = 0;
  guint n_blank = 0;

  for (guint y = 0; y < height; y++)
    {
      n_blank++;
      for (guint x = 0; x < width; x++, pixels += 3)
        {
          n_blank = pixels[1] < 250 ? 0 : n_blank;
          ink += 1 - pixels[1] / 255.0;
          look->has_colour |= abs (pixels[0] - pixels[2]) > 2;
        }
      look->most_blank = MAX (look->most_blank, (double) n_blank / height);
    }
  look->most_ink = MAX (look->most_ink, ink / width / height);
}

static Look
look_at (const Job *job)
{
  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                                      "pdftoppm", "-r", "30", job->file, NULL);
  g_autoptr (GBytes) bytes = NULL;
  Look look = { 0 };
  gsize size;

  g_assert_true (g_subprocess_communicate (process, NULL, NULL, &bytes, NULL, NULL));

  const char *data = g_bytes_get_data (bytes, &size);
  g_assert_cmpuint (size, >, 0);
  for (const char *at = data; at < data + size;)
    {
      char *end;
      const guint width = strtoul (at + strlen ("P6"), &end, 10);
      const guint height = strtoul (end, &end, 10);

      at = end + strlen ("\n255\n");
      look_at_page ((const guint8 *) at, width, height, &look);
      at += (gsize) 3 * width * height;
    }
  return look;
}

/* With solutions of 1, 3, 5, 9 and 23 crossings. */
static void
test_pages_are_full (void)
{
  static const guint counts[] = { 1, 2, 3, 5, 12 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "actors: [{name: farmer, rows: true}, {name: goat, count: %u}]", counts[i / 2]);
      g_auto (Job) job = prepare (fm_test_puzzle (text, NULL),
                                  i % 2 == 0 ? FM_VIEW_WORKSHEET : FM_VIEW_STORYBOARD, "sheet.pdf");

      job.export.options.ink = FM_INK_PRINT;
      job.export.options.has_counters = i < 2;
      save (&job);

      const Look look = look_at (&job);
      g_assert_cmpfloat (look.most_blank, <, 0.3);
      g_assert_cmpfloat (look.most_ink, <, 0.08);
      g_assert_false (look.has_colour);
    }
}

static void
test_booklet (void)
{
  static const char *const examples[] = { "small-tank", "fox-goat-cabbage", "before-the-flood" };
  g_autofree char *chapter = g_build_filename (fm_test_get_folder (), "2-for-<beginners>", NULL);
  g_auto (Job) job = prepare (fm_test_puzzle (SHORT_PUZZLE, NULL), FM_VIEW_BOOKLET, "book.pdf");

  assert_fails (&job, FM_ERROR_INPUT, "a folder of puzzles");
  g_mkdir (chapter, 0777);
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.river", chapter, i + 9);
      g_autoptr (GBytes) text = fm_examples_lookup (examples[i]);

      g_file_set_contents (path, g_bytes_get_data (text, NULL), -1, NULL);
    }
  g_clear_pointer (&job.export.query, fm_query_unref);
  job.export.collection = fm_collection_new (fm_test_get_folder (), NULL);
  job.export.options.has_counters = TRUE;
  fm_page_parse ("letter", &job.export.options.page);
  save (&job);

  g_auto (GStrv) pages = read_pages (&job);
  g_autofree char *info = run ((const char *[]){ "pdfinfo", job.file, NULL });
  g_autofree char *lines = run ((const char *[]){ "pdftotext", "-layout", job.file, "-", NULL });
  g_assert_nonnull (strstr (info, "612 x 792"));
  g_assert_cmpuint (g_strv_length (pages), ==, 2 + 3 + 1 + 3 + 1);
  g_assert_nonnull (strstr (pages[0], "3 puzzles"));
  g_assert_nonnull (strstr (pages[1], "For <beginners>"));
  g_assert_true (g_regex_match_simple ("Fox, goat and cabbage +4", lines, 0, 0));
  g_assert_true (g_regex_match_simple ("Keys +6", lines, 0, 0));
  g_assert_true (g_regex_match_simple ("Boards and counters +7", lines, 0, 0));
  g_assert_nonnull (strstr (pages[2], "The fuel starts at 4"));
  g_assert_nonnull (strstr (pages[3], "Everyone gets off"));
  g_assert_nonnull (strstr (pages[4], "What is the highest score"));
  g_assert_nonnull (strstr (pages[5], "The man takes the goat to the east bank."));
  g_assert_nonnull (strstr (pages[6], "Cut out"));
  g_assert_cmpfloat (look_at (&job).most_blank, <, 0.3);

  job.export.options.solution = 0;
  job.export.options.has_counters = FALSE;
  save (&job);

  g_auto (GStrv) keyless = read_pages (&job);
  g_assert_cmpuint (g_strv_length (keyless), ==, 2 + 3 + 1);
  g_assert_null (strstr (keyless[1], "Keys"));
  g_assert_false (fm_export_check_file (&job.export, job.export.collection->items[1].path, NULL));
}

static void
count_cb (guint64 done, guint64 total, gpointer user_data)
{
  g_assert_cmpuint (done, <, total);
  ++*(guint *) user_data;
}

static void
test_gif (void)
{
  g_auto (Job) job =
      prepare (fm_test_example ("fox-goat-cabbage", NULL), FM_VIEW_ANIMATION, "film.gif");
  guint n_reports = 0;
  GStatBuf status;

  job.export.limits = (FmLimits){ .progress = count_cb, .progress_data = &n_reports };
  save (&job);

  g_autofree char *facts = probe (&job);
  g_assert_cmpstr (facts, ==, "gif,640,360,371");
  g_assert_cmpuint (n_reports, >, 10);
  g_assert_cmpint (g_stat (job.file, &status), ==, 0);
  g_assert_cmpint (status.st_size, <, 3000000);
}

static void
test_mp4_with_graph (void)
{
  g_auto (Job) job = prepare (fm_test_puzzle (SHORT_PUZZLE, NULL), FM_VIEW_ANIMATION, "film.mp4");

  job.export.options.with_graph = TRUE;
  save (&job);

  g_autofree char *facts = probe (&job);
  g_assert_cmpstr (facts, ==, "h264,1600,900,192");
}

static void
test_width_and_speed (void)
{
  g_auto (Job) job = prepare (fm_test_puzzle (SHORT_PUZZLE, NULL), FM_VIEW_ANIMATION, "film.mp4");

  job.export.options.width = 501; /* which H.264 would refuse */
  job.export.options.speed = 4;
  save (&job);

  g_autofree char *facts = probe (&job);
  g_assert_cmpstr (facts, ==, "h264,500,282,48");
}

static void
test_film_suits_the_graph (void)
{
  static const struct
  {
    FmPoint graph;
    double ratio;
    gboolean is_under;
  } cases[] = {
    { { 1145, 185 }, 16.0 / 9, TRUE }, { { 9000, 185 }, 16.0 / 9, TRUE },
    { { 500, 600 }, 16.0 / 9, FALSE }, { { 1183, 588 }, 4.0 / 3, TRUE },
    { { 5000, 5000 }, 4.0 / 3, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const FmFilmLayout *set = fm_film_layout_choose (
          &(FmFigureLayout){ .width = cases[i].graph.x, .height = cases[i].graph.y });

      g_assert_cmpfloat_with_epsilon (set->size.x / set->size.y, cases[i].ratio, 1e-9);
      g_assert_cmpint (set->graph.top > set->scene.y, ==, cases[i].is_under);
    }
}

static void
test_refusals (void)
{
  g_auto (Job) film = prepare (fm_test_example ("lions-and-wildebeest", "n=500 k=4"),
                               FM_VIEW_ANIMATION, "long.gif");
  g_auto (Job) board = prepare (fm_test_example ("lions-and-wildebeest", "n=500 k=4"),
                                FM_VIEW_STORYBOARD, "long.pdf");
  g_auto (Job) none =
      prepare (fm_test_example ("lions-and-wildebeest", "n=4"), FM_VIEW_ANIMATION, "none.mp4");

  assert_fails (&film, FM_ERROR_LIMIT, "at most 100");
  assert_fails (&board, FM_ERROR_LIMIT, "at most 200");
  assert_fails (&none, FM_ERROR_INPUT, "has none");
}

static void
cancel_cb (guint64 done, guint64 total, gpointer user_data)
{
  if (done > 0)
    g_cancellable_cancel (user_data);
}

static void
test_cancel (void)
{
  g_auto (Job) job = prepare (fm_test_puzzle (SHORT_PUZZLE, NULL), FM_VIEW_ANIMATION, "film.mp4");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  job.export.limits =
      (FmLimits){ .cancellable = cancellable, .progress = cancel_cb, .progress_data = cancellable };
  g_assert_false (fm_export_save (&job.export, job.file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (g_file_test (job.file, G_FILE_TEST_EXISTS));
}

static void
test_bad_ffmpeg (void)
{
  g_auto (Job) job = prepare (fm_test_puzzle (SHORT_PUZZLE, NULL), FM_VIEW_ANIMATION, "film.gif");
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  g_autofree char *program = g_build_filename (fm_test_get_folder (), "ffmpeg", NULL);

  g_setenv ("PATH", fm_test_get_folder (), TRUE);
  assert_fails (&job, FM_ERROR_INPUT, "apt install ffmpeg");

  g_file_set_contents_full (program, "#!/bin/sh\necho 'No such filter' >&2\nexit 1\n", -1, 0, 0700,
                            NULL);
  assert_fails (&job, FM_ERROR_INPUT, "ffmpeg failed: No such filter");
  g_setenv ("PATH", search_path, TRUE);
}

/* Runs @job with a shell @script in place of ffmpeg. */
static GBytes *
make_with_stand_in (const Job *job, const char *script, GError **error)
{
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  g_autofree char *first = g_strconcat (fm_test_get_folder (), ":", search_path, NULL);
  g_autofree char *program = g_build_filename (fm_test_get_folder (), "ffmpeg", NULL);

  g_assert_true (g_file_set_contents_full (program, script, -1, 0, 0700, NULL));
  g_setenv ("PATH", first, TRUE);

  GBytes *film = fm_export_make (&job->export, error);
  g_setenv ("PATH", search_path, TRUE);
  g_remove (program);
  return film;
}

/* Like the real one, it writes another codec if none is named. */
#define FFMPEG_WITH(encoder)                                         \
  "#!/bin/sh\ncase \"$*\" in\n"                                      \
  "*'-c:v " encoder " '*) cat >/dev/null; printf h264 >film.mp4;;\n" \
  "*-c:v*) echo 'Unknown encoder' >&2; exit 1;;\n"                   \
  "*) cat >/dev/null; printf mpeg4 >film.mp4;;\nesac\n"

static void
test_mp4_is_h264 (void)
{
  static const char *const able[] = { FFMPEG_WITH ("libopenh264"), FFMPEG_WITH ("h264_qsv") };
  g_auto (Job) job = prepare (fm_test_puzzle (SHORT_PUZZLE, NULL), FM_VIEW_ANIMATION, "film.mp4");
  g_autoptr (GError) error = NULL;

  job.export.options.width = 320;
  job.export.options.speed = 4;
  for (guint i = 0; i < G_N_ELEMENTS (able); i++)
    {
      g_autoptr (GBytes) film = make_with_stand_in (&job, able[i], NULL);

      g_assert_cmpmem (g_bytes_get_data (film, NULL), g_bytes_get_size (film), "h264", 4);
    }
  g_assert_null (make_with_stand_in (&job, FFMPEG_WITH ("mpeg4"), &error));
  g_assert_error (error, FM_ERROR, FM_ERROR_INPUT);
  g_assert_nonnull (strstr (error->message, "no H.264 encoder"));
  g_assert_nonnull (strstr (error->message, "Unknown encoder"));
}

/* The title and every crossing, long or short, begin "The farmer". */
static void
test_captions_do_not_move (void)
{
  enum
  {
    WIDTH = 320,
    HEIGHT = 180,
    BAND_TOP = 161,
    FIRST_LINE = 8,
    FIRST_WORDS = 30
  };
  g_auto (Job) job =
      prepare (fm_test_puzzle (
                   "title: The farmer\nboat: {seats: 2}\nactors: [{name: farmer, rows: true}, cat, "
                   "exceedingly large and thoroughly disagreeable mountain goat]",
                   NULL),
               FM_VIEW_ANIMATION, "film.mp4");

  job.export.options.width = WIDTH;
  job.export.options.speed = 4;

  g_autoptr (GBytes) film = make_with_stand_in (&job, "#!/bin/sh\ncat >film.mp4\n", NULL);
  const guint32 (*frames)[HEIGHT][WIDTH] = g_bytes_get_data (film, NULL);
  const gsize n_frames = g_bytes_get_size (film) / sizeof *frames;
  const gsize size = FIRST_WORDS * sizeof (guint32);

  g_assert_cmpuint (n_frames, ==, 90);
  for (gsize i = 1; i < 70; i++)
    for (int y = BAND_TOP; y < BAND_TOP + FIRST_LINE; y++)
      g_assert_cmpmem (frames[i][y], size, frames[0][y], size);
  g_assert_cmpint (memcmp (frames[n_frames - 1][BAND_TOP + 6], frames[0][BAND_TOP + 6], size), !=,
                   0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene-export/step", test_step);
  g_test_add_func ("/scene-export/outlines-stay-outlines", test_outlines_stay_outlines);
  g_test_add_func ("/scene-export/storyboard", test_storyboard);
  g_test_add_func ("/scene-export/worksheet", test_worksheet);
  g_test_add_func ("/scene-export/key-with-several-boats", test_key_with_several_boats);
  g_test_add_func ("/scene-export/long-worksheet", test_long_worksheet);
  g_test_add_func ("/scene-export/pages-are-full", test_pages_are_full);
  g_test_add_func ("/scene-export/booklet", test_booklet);
  g_test_add_func ("/scene-export/gif", test_gif);
  g_test_add_func ("/scene-export/mp4-with-graph", test_mp4_with_graph);
  g_test_add_func ("/scene-export/width-and-speed", test_width_and_speed);
  g_test_add_func ("/scene-export/film-suits-the-graph", test_film_suits_the_graph);
  g_test_add_func ("/scene-export/refusals", test_refusals);
  g_test_add_func ("/scene-export/cancel", test_cancel);
  g_test_add_func ("/scene-export/bad-ffmpeg", test_bad_ffmpeg);
  g_test_add_func ("/scene-export/answer-lines", test_answer_lines);
  g_test_add_func ("/scene-export/mp4-is-h264", test_mp4_is_h264);
  g_test_add_func ("/scene-export/captions-do-not-move", test_captions_do_not_move);
  g_test_add_func ("/scene-export/worksheet-states-its-start", test_worksheet_states_its_start);
  return g_test_run ();
}
