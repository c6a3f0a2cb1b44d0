#include "fm-state-picture.h"

#include "fm-scene.h"
#include "fm-sentences.h"
#include "fm-toolkit.h"

/* The scene is laid out larger than it is shown, so that the whole cast fits. */
#define STAGE_ZOOM 1.4

struct _FmStill
{
  GtkDrawingArea parent_instance;

  FmSprites *sprites;
  FmState *state;
};

G_DEFINE_FINAL_TYPE (FmStill, fm_still, GTK_TYPE_DRAWING_AREA)

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FmStill *self = FM_STILL (area);

  if (self->state == NULL)
    return;

  g_autoptr (FmScene) scene =
      fm_scene_new (self->state->puzzle, self->sprites, fm_theme_get_current (), width * STAGE_ZOOM,
                    height * STAGE_ZOOM);
  cairo_scale (cr, 1 / STAGE_ZOOM, 1 / STAGE_ZOOM);
  fm_scene_paint (scene, cr, &(FmShot){ .state = self->state });
}

void
fm_still_show (FmStill *self, FmState *state)
{
  g_autofree char *words = state != NULL ? fm_say_state (state) : g_strdup ("");

  g_clear_pointer (&self->state, fm_state_unref);
  self->state = state != NULL ? fm_state_ref (state) : NULL;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
fm_still_finalize (GObject *object)
{
  FmStill *self = FM_STILL (object);

  g_clear_pointer (&self->state, fm_state_unref);
  fm_sprites_unref (self->sprites);
  G_OBJECT_CLASS (fm_still_parent_class)->finalize (object);
}

static void
fm_still_class_init (FmStillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_still_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fm_still_init (FmStill *self)
{
  self->sprites = fm_sprites_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}
