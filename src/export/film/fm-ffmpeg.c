/* ffmpeg reads raw frames from a pipe, and works in a temporary folder. A GIF takes two runs: a
 * palette from a sample of the frames, and then the film. In one, ffmpeg would have to hold every
 * frame until it had seen the last. */

#include "fm-ffmpeg.h"

#include <glib/gstdio.h>
#include <signal.h>

#define PALETTE_SAMPLES 24
#define PROGRESS_FRAMES 8
#define BITS_PER_PIXEL 0.15

#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define PIXEL_FORMAT "bgr0"
#else
#define PIXEL_FORMAT "0rgb"
#endif

typedef struct
{
  const char *arguments; /* what follows the input */
  gboolean is_sample;
} Pass;

typedef struct
{
  const FmFrames *frames;
  const FmLimits *limits;
  char *folder;
} Encoding;

static void
encoding_clear (Encoding *self)
{
  g_autoptr (GDir) dir = self->folder != NULL ? g_dir_open (self->folder, 0, NULL) : NULL;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      g_remove (path);
    }
  if (self->folder != NULL)
    g_rmdir (self->folder);
  g_free (self->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Encoding, encoding_clear)

static GSubprocess *
launch (const Encoding *self, const Pass *pass, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autofree char *log = g_build_filename (self->folder, "log", NULL);
  g_autofree char *command = g_strdup_printf (
      "ffmpeg -loglevel error -f rawvideo -pix_fmt " PIXEL_FORMAT " -s %dx%d -r %u -i - %s",
      self->frames->width, self->frames->height, self->frames->rate, pass->arguments);
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  g_autoptr (GError) cause = NULL;

  g_subprocess_launcher_set_cwd (launcher, self->folder);
  g_subprocess_launcher_set_stderr_file_path (launcher, log);

  GSubprocess *process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) words, &cause);
  if (cause != NULL)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "ffmpeg could not be started: %s",
                 cause->message);
  return process;
}

/* If ffmpeg has died, the write must fail without the signal that would end this program too. */
static gboolean
write_frame (GOutputStream *pipe, cairo_surface_t *frame, GCancellable *cancellable)
{
  const gsize size =
      (gsize) cairo_image_surface_get_stride (frame) * cairo_image_surface_get_height (frame);
  sigset_t broken_pipe;
  sigset_t old_mask;

  sigemptyset (&broken_pipe);
  sigaddset (&broken_pipe, SIGPIPE);
  pthread_sigmask (SIG_BLOCK, &broken_pipe, &old_mask);
  cairo_surface_flush (frame);

  const gboolean done = g_output_stream_write_all (pipe, cairo_image_surface_get_data (frame), size,
                                                   NULL, cancellable, NULL);
  sigtimedwait (&broken_pipe, NULL, &(struct timespec){ 0 });
  pthread_sigmask (SIG_SETMASK, &old_mask, NULL);
  return done;
}

static gboolean
feed (const Encoding *self, const Pass *pass, GOutputStream *pipe)
{
  const FmFrames *frames = self->frames;
  const guint stride = pass->is_sample ? 1 + frames->n_frames / PALETTE_SAMPLES : 1;
  g_autoptr (cairo_surface_t) frame =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, frames->width, frames->height);

  for (guint i = 0; i < frames->n_frames; i += stride)
    {
      g_autoptr (cairo_t) cr = cairo_create (frame);

      if (self->limits->progress != NULL && !pass->is_sample && i % PROGRESS_FRAMES == 0)
        self->limits->progress (i, frames->n_frames, self->limits->progress_data);
      frames->paint (cr, i, frames->user_data);
      if (!write_frame (pipe, frame, self->limits->cancellable))
        return FALSE;
    }
  return TRUE;
}

static void
report_failure (const Encoding *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, "log", NULL);
  g_autofree char *log = NULL;

  g_file_get_contents (path, &log, NULL, NULL);

  g_autofree char *reason =
      g_utf8_make_valid (log != NULL && *log != '\0' ? log : "it gave no reason", -1);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "ffmpeg failed: %.*s", (int) strcspn (reason, "\n"),
               reason);
}

static gboolean
run (const Encoding *self, const Pass *pass, GError **error)
{
  g_autoptr (GSubprocess) process = launch (self, pass, error);

  if (process == NULL)
    return FALSE;

  const gboolean is_fed = feed (self, pass, g_subprocess_get_stdin_pipe (process));
  g_output_stream_close (g_subprocess_get_stdin_pipe (process), NULL, NULL);
  if (!g_subprocess_wait (process, self->limits->cancellable, NULL))
    {
      g_subprocess_force_exit (process);
      g_subprocess_wait (process, NULL, NULL);
    }
  if (g_cancellable_set_error_if_cancelled (self->limits->cancellable, error))
    return FALSE;
  if (is_fed && g_subprocess_get_successful (process))
    return TRUE;
  report_failure (self, error);
  return FALSE;
}

static gboolean
begin (Encoding *self, GError **error)
{
  g_autofree char *program = g_find_program_in_path ("ffmpeg");

  if (program != NULL)
    self->folder = g_dir_make_tmp ("ferryman-XXXXXX", error);
  else
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                         "an animation needs the program ffmpeg. Install the package of that name: "
                         "on Debian, “sudo apt install ffmpeg”");
  return self->folder != NULL;
}

static gboolean
copy_film (const Encoding *self, const char *name, FILE *stream, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);
  g_autoptr (GInputStream) film = G_INPUT_STREAM (g_file_read (file, NULL, error));
  char block[BUFSIZ];
  gssize length = -1;

  while (film != NULL && (length = g_input_stream_read (film, block, BUFSIZ, NULL, error)) > 0)
    fwrite (block, 1, length, stream);
  return length == 0;
}

/* An ordered dither stays put from frame to frame, so only what moves is stored again. */
gboolean
fm_ffmpeg_make_gif (const FmFrames *frames, const FmExport *export, GError **error)
{
  static const Pass palette = { "-vf palettegen palette.png", TRUE };
  static const Pass film = {
    "-i palette.png -lavfi paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle film.gif",
    FALSE,
  };
  g_auto (Encoding) encoding = { frames, .limits = &export->limits };

  return begin (&encoding, error) && run (&encoding, &palette, error)
         && run (&encoding, &film, error)
         && copy_film (&encoding, "film.gif", export->stream, error);
}

/* libx264 aims at a quality. The others aim at a bit rate, and their own is too low. */
static gboolean
encode_h264 (const Encoding *self, const char *encoder, GError **error)
{
  const double bit_rate =
      BITS_PER_PIXEL * self->frames->width * self->frames->height * self->frames->rate;
  g_autofree char *quality = g_str_equal (encoder, "libx264")
                                 ? g_strdup ("-preset veryfast -crf 20")
                                 : g_strdup_printf ("-b:v %u", (guint) bit_rate);
  g_autofree char *arguments =
      g_strdup_printf ("-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p "
                       "-c:v %s %s -movflags +faststart -y film.mp4",
                       encoder, quality);

  return run (self, &(Pass){ arguments, FALSE }, error);
}

/* Left to choose, ffmpeg falls back on a codec that browsers do not play. It lists encoders whose
 * hardware is absent, so each is tried: one that is not at hand fails on the first frame. */
gboolean
fm_ffmpeg_make_mp4 (const FmFrames *frames, const FmExport *export, GError **error)
{
  static const char *const encoders[] = { "libx264",  "libopenh264", "h264_nvenc",
                                          "h264_qsv", "h264_amf",    "h264_v4l2m2m" };
  g_auto (Encoding) encoding = { frames, .limits = &export->limits };
  g_autoptr (GError) cause = NULL;

  if (!begin (&encoding, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (encoders); i++)
    {
      if (encode_h264 (&encoding, encoders[i], i == 0 ? &cause : NULL))
        return copy_film (&encoding, "film.mp4", export->stream, error);
      if (g_cancellable_set_error_if_cancelled (export->limits.cancellable, error))
        return FALSE;
    }
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "no H.264 encoder could make the MP4 (%s). Use an ffmpeg with libx264 or "
               "libopenh264, or export a GIF",
               cause->message);
  return FALSE;
}
