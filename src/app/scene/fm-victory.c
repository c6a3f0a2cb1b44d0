#include "config.h"

#include <glib/gi18n.h>

#include "fm-victory.h"

#include "fm-star-row.h"
#include "fm-stars.h"
#include "fm-toolkit.h"

struct _FmVictory
{
  GtkBox parent_instance;

  FmWorkspace *workspace;

  FmStarRow *stars;
  GtkLabel *praise;
  GtkLabel *summary;
  GtkWidget *again;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE (FmVictory, fm_victory, GTK_TYPE_BOX)

static GtkWidget *
get_default_button (FmVictory *self)
{
  return gtk_widget_get_visible (self->next) ? self->next : self->again;
}

/* A screen reader tells the result as the button takes the focus. */
static void
changed_cb (FmVictory *self, FmPlay *play)
{
  const gboolean was_shown = gtk_widget_get_visible (GTK_WIDGET (self));
  const gboolean is_shown = fm_play_get_status (play) == FM_GAME_WON && !fm_play_is_briefing (play)
                            && fm_workspace_get_spoilers_hidden (self->workspace);
  guint n_stars;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  if (!is_shown)
    return;

  g_autofree char *summary = fm_play_judge (play, &n_stars);
  g_autofree char *told =
      g_strdup_printf (ngettext ("%u star. %s", "%u stars. %s", n_stars), n_stars, summary);
  fm_star_row_set (self->stars, n_stars);
  gtk_label_set_text (self->praise, fm_stars_say_praise (n_stars));
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (
      self->next, fm_levels_find_next (fm_workspace_get_levels (self->workspace)) != FM_NO_LEVEL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_default_button (self)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, told, -1);
  if (!was_shown)
    fm_star_row_celebrate (self->stars);
}

static gboolean
fm_victory_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_default_button (FM_VICTORY (widget)));
}

static void
fm_victory_finalize (GObject *object)
{
  g_clear_object (&FM_VICTORY (object)->workspace);
  G_OBJECT_CLASS (fm_victory_parent_class)->finalize (object);
}

static void
fm_victory_class_init (FmVictoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_victory_finalize;
  widget_class->grab_focus = fm_victory_grab_focus;
  g_type_ensure (FM_TYPE_STAR_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-victory.ui");
  gtk_widget_class_bind_template_child (widget_class, FmVictory, stars);
  gtk_widget_class_bind_template_child (widget_class, FmVictory, praise);
  gtk_widget_class_bind_template_child (widget_class, FmVictory, summary);
  gtk_widget_class_bind_template_child (widget_class, FmVictory, again);
  gtk_widget_class_bind_template_child (widget_class, FmVictory, next);
}

static void
fm_victory_init (FmVictory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_victory_new (FmWorkspace *workspace, FmPlay *play)
{
  FmVictory *self = g_object_new (FM_TYPE_VICTORY, NULL);

  self->workspace = g_object_ref (workspace);
  fm_follow (self, changed_cb, play, "changed");
  return GTK_WIDGET (self);
}
