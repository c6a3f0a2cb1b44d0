#include "config.h"

#include <glib/gi18n.h>

#include "fm-play-bar.h"

#include "fm-menus.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_NAME 40

struct _FmPlayBar
{
  GtkBox parent_instance;

  GtkWidget *spoilers;
  GtkMenuButton *destination;
  GtkLabel *destination_name;
  GtkButton *go;
};

G_DEFINE_FINAL_TYPE (FmPlayBar, fm_play_bar, GTK_TYPE_BOX)

static void
offer_destinations (FmPlayBar *self, const FmPuzzle *puzzle, const FmMove *crew)
{
  g_autofree char *shortened = fm_shorten (puzzle->places[crew->to], MAX_NAME);
  g_autofree char *name = g_strdup_printf (_ ("To %s"), shortened);
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_label_set_text (self->destination_name, name);
  for (guint place = 0; place < puzzle->n_places; place++)
    if (puzzle->routes[crew->from] >> place & 1)
      fm_menu_append_name (menu, puzzle->places[place], "play.destination",
                           g_variant_new_uint32 (place));
  gtk_popover_menu_set_menu_model (
      GTK_POPOVER_MENU (gtk_menu_button_get_popover (self->destination)), G_MENU_MODEL (menu));
}

/* The one prominent button always does what comes next. */
static void
changed_cb (FmPlayBar *self, FmPlay *play)
{
  static const struct
  {
    const char *label;
    const char *action;
  } next[] = {
    [FM_GAME_ON] = { N_ ("Cross"), "play.cross" },
    [FM_GAME_BROKEN] = { N_ ("Take Back"), "play.undo" },
    [FM_GAME_WON] = { N_ ("Play Again"), "play.restart" },
  };
  const FmGame *game = fm_play_get_game (play);

  if (game == NULL)
    return;
  gtk_button_set_label (self->go, _ (next[fm_play_get_status (play)].label));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->go),
                                  next[fm_play_get_status (play)].action);
  gtk_widget_set_visible (GTK_WIDGET (self->destination),
                          fm_game_get_query (game)->puzzle->n_places > 2
                              && fm_play_get_status (play) == FM_GAME_ON);
  offer_destinations (self, fm_game_get_query (game)->puzzle, fm_game_get_crew (game));
}

static void
fm_play_bar_class_init (FmPlayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-play-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, spoilers);
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, destination);
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, destination_name);
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, go);
}

static void
fm_play_bar_init (FmPlayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_play_bar_new (FmWorkspace *workspace, FmPlay *play)
{
  FmPlayBar *self = g_object_new (FM_TYPE_PLAY_BAR, NULL);

  g_object_bind_property (workspace, "hide-spoilers", self->spoilers, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL
                              | G_BINDING_INVERT_BOOLEAN);
  fm_follow (self, changed_cb, play, "changed");
  return GTK_WIDGET (self);
}
