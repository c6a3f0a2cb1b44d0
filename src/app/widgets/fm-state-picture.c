#include "fm-state-picture.h"

#include "fm-appearance.h"
#include "fm-scene.h"
#include "fm-sentences.h"
#include "fm-toolkit.h"

/* The scene is laid out larger than it is shown, so that the whole cast fits. */
#define LAYOUT_ZOOM 1.4

struct _FmStatePicture
{
  GtkDrawingArea parent_instance;

  FmSpriteCache *sprites;
  FmState *state;
};

G_DEFINE_FINAL_TYPE (FmStatePicture, fm_state_picture, GTK_TYPE_DRAWING_AREA)

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FmStatePicture *self = FM_STATE_PICTURE (area);

  if (self->state == NULL)
    return;

  g_autoptr (FmScene) scene =
      fm_scene_new (self->state->puzzle, self->sprites, fm_theme_get_current (),
                    width * LAYOUT_ZOOM, height * LAYOUT_ZOOM);
  cairo_scale (cr, 1 / LAYOUT_ZOOM, 1 / LAYOUT_ZOOM);
  fm_scene_paint (scene, cr, &(FmSceneMoment){ .state = self->state });
}

void
fm_state_picture_show (FmStatePicture *self, FmState *state)
{
  g_autofree char *words = state != NULL ? fm_say_state (state) : g_strdup ("");

  g_clear_pointer (&self->state, fm_state_unref);
  self->state = state != NULL ? fm_state_ref (state) : NULL;
  fm_widget_set_accessible_label (self, words);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
fm_state_picture_finalize (GObject *object)
{
  FmStatePicture *self = FM_STATE_PICTURE (object);

  g_clear_pointer (&self->state, fm_state_unref);
  fm_sprite_cache_unref (self->sprites);
  G_OBJECT_CLASS (fm_state_picture_parent_class)->finalize (object);
}

static void
fm_state_picture_class_init (FmStatePictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_state_picture_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fm_state_picture_init (FmStatePicture *self)
{
  self->sprites = fm_sprite_cache_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}
