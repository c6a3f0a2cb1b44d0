#include "config.h"

#include <glib/gi18n.h>

#include "fm-scene.h"
#include "fm-thumbnails.h"
#include "fm-toolkit.h"
#include "fm-verdict.h"

/* The scene is laid out larger than it is shown, so that the whole cast fits. */
#define SCENE_WIDTH 480.0
/* Pixels to a unit, which is sharp on any screen. */
#define DENSITY 2

struct _FmThumbnails
{
  GObject parent_instance;

  FmWorkspace *workspace;
  GQueue waiting;   /* of Request */
  GHashTable *made; /* from a text to its Thumbnail */
};

G_DEFINE_FINAL_TYPE (FmThumbnails, fm_thumbnails, G_TYPE_OBJECT)

typedef struct
{
  GdkTexture *texture;
  char *verdict;
} Thumbnail;

typedef struct
{
  FmQuery *query;
  GBytes *text;
  int width;
  FmTheme theme;
  gboolean is_solved;
  GtkPicture *picture; /* both are weak */
  GtkLabel *verdict;

  /* From the worker. */
  cairo_surface_t *image;
  FmResult *result;
  FmLevel level;
} Request;

static void
thumbnail_free (gpointer data)
{
  g_autofree Thumbnail *self = data;

  g_object_unref (self->texture);
  g_free (self->verdict);
}

static void
request_free (gpointer data)
{
  g_autofree Request *self = data;

  fm_query_unref (self->query);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_weak_pointer (&self->picture);
  g_clear_weak_pointer (&self->verdict);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->result, fm_result_unref);
}

static cairo_surface_t *
paint_opening (const Request *self)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->width * DENSITY,
                                                       self->width * DENSITY / 2);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmScene) scene =
      fm_scene_new (self->query->puzzle, sprites, self->theme, SCENE_WIDTH, SCENE_WIDTH / 2);

  cairo_scale (cr, self->width * DENSITY / SCENE_WIDTH, self->width * DENSITY / SCENE_WIDTH);
  fm_scene_paint (scene, cr, &(FmSceneMoment){ .state = self->query->from });
  cairo_surface_flush (image);
  return image;
}

static gpointer
request_run (gpointer input, const FmLimits *limits, GError **error)
{
  Request *self = input;
  FmLimits bounded = *limits;

  bounded.max_work = FM_WORK_PER_SECOND;
  if (self->is_solved)
    self->result = fm_solve (self->query, &bounded);
  if (self->is_solved && self->result->path != NULL)
    self->level = fm_difficulty_find (self->query, limits).level;
  if (g_cancellable_set_error_if_cancelled (limits->cancellable, error))
    return NULL;
  self->image = paint_opening (self);
  return self;
}

static char *
describe (const Request *self)
{
  if (self->result == NULL || self->result->outcome == FM_OUTCOME_LIMIT)
    return g_strdup (_ ("Too large to solve at a glance"));
  if (self->result->path == NULL)
    return g_strdup (_ ("No solution"));

  g_autofree char *length = fm_verdict_describe_length (self->result->path);
  return g_strjoin (" · ", length, fm_verdict_name_level (self->level), NULL);
}

static void
show (const Thumbnail *thumbnail, GtkPicture *picture, GtkLabel *verdict)
{
  if (picture != NULL)
    gtk_picture_set_paintable (picture, GDK_PAINTABLE (thumbnail->texture));
  if (verdict != NULL)
    gtk_label_set_text (verdict, thumbnail->verdict);
}

static void start_next (FmThumbnails *self);

static void
request_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmThumbnails *self = owner;
  const Request *request = result;

  if (request != NULL)
    {
      Thumbnail *thumbnail = g_new (Thumbnail, 1);

      *thumbnail = (Thumbnail){ fm_texture_new_for_image (request->image), describe (request) };
      show (thumbnail, request->picture, request->verdict);
      if (request->text != NULL)
        g_hash_table_insert (self->made, g_bytes_ref (request->text), thumbnail);
      else
        thumbnail_free (thumbnail);
    }
  start_next (self);
}

static const FmJobKind request_job = {
  .run = request_run,
  .done = request_done,
  .free_input = request_free,
};

static void
start_next (FmThumbnails *self)
{
  Request *request;

  while ((request = g_queue_pop_head (&self->waiting)) != NULL && request->picture == NULL)
    request_free (request);
  if (request != NULL)
    fm_jobs_start (fm_workspace_get_jobs (self->workspace), &request_job, self, request);
}

GtkWidget *
fm_thumbnails_make (FmThumbnails *self, FmQuery *query, GBytes *text, int width, GtkLabel *verdict)
{
  /* As an overlay, the picture does not ask for the size of its pixels. */
  GtkOverlay *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", width, "height-request",
                                    width / 2, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkPicture *picture = g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  const Thumbnail *made = text != NULL ? g_hash_table_lookup (self->made, text) : NULL;

  gtk_widget_add_css_class (GTK_WIDGET (frame), "thumbnail");
  gtk_overlay_add_overlay (frame, GTK_WIDGET (picture));
  if (made != NULL)
    show (made, picture, verdict);
  if (made != NULL || query == NULL)
    return GTK_WIDGET (frame);

  Request *request = g_new (Request, 1);
  *request = (Request){ fm_query_ref (query), text != NULL ? g_bytes_ref (text) : NULL, width,
                        fm_workspace_get_theme (self->workspace), .is_solved = verdict != NULL };
  g_set_weak_pointer (&request->picture, picture);
  g_set_weak_pointer (&request->verdict, verdict);
  g_queue_push_tail (&self->waiting, request);
  if (!fm_jobs_is_running (fm_workspace_get_jobs (self->workspace), &request_job, self))
    start_next (self);
  return GTK_WIDGET (frame);
}

static void
fm_thumbnails_finalize (GObject *object)
{
  FmThumbnails *self = FM_THUMBNAILS (object);

  g_queue_clear_full (&self->waiting, request_free);
  g_hash_table_unref (self->made);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (fm_thumbnails_parent_class)->finalize (object);
}

static void
fm_thumbnails_class_init (FmThumbnailsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_thumbnails_finalize;
}

static void
fm_thumbnails_init (FmThumbnails *self)
{
  self->made = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                      thumbnail_free);
}

FmThumbnails *
fm_thumbnails_new (FmWorkspace *workspace)
{
  FmThumbnails *self = g_object_new (FM_TYPE_THUMBNAILS, NULL);

  self->workspace = g_object_ref (workspace);
  return self;
}
