#include "config.h"

#include <glib/gi18n.h>

#include "fm-play-bar.h"

#include "fm-cast.h"
#include "fm-compat.h"
#include "fm-menus.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_NAME 40
#define MAX_CHOICES 30

struct _FmPlayBar
{
  GtkBox parent_instance;

  FmWorkspace *workspace;

  GtkWidget *conceal;
  GtkMenuButton *crew;
  GtkMenuButton *boat;
  GtkMenuButton *pilot;
  GtkMenuButton *destination;
  GtkWidget *finish;
  GtkButton *go;
};

G_DEFINE_FINAL_TYPE (FmPlayBar, fm_play_bar, GTK_TYPE_BOX)

static void
set_menu (GtkMenuButton *button, GMenu *menu, gboolean is_shown)
{
  if (!is_shown)
    fm_focus_guard_leave (GTK_WIDGET (button));
  gtk_widget_set_visible (GTK_WIDGET (button), is_shown);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                                   G_MENU_MODEL (menu));
}

/* Takes @choice. */
static void
set_choice (GtkMenuButton *button, char *choice)
{
  g_autofree char *whole = choice;
  g_autofree char *text = fm_shorten (whole, MAX_NAME);

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (button)), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
add_seats (GMenu *menu, const char *title, const char *action, const FmGame *game,
           FmActorSet actors, gboolean aboard)
{
  g_autoptr (GArray) seats = fm_game_list_choices (game, actors, aboard, MAX_CHOICES);
  g_autoptr (GMenu) section = g_menu_new ();

  fm_append_seats (section, fm_game_get_query (game)->puzzle, seats, action);
  if (seats->len > 0)
    g_menu_append_section (menu, title, G_MENU_MODEL (section));
}

/* All that can be done by pointing, for one who cannot see the picture. */
static void
offer_crew (FmPlayBar *self, const FmGame *game, gboolean is_on)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  add_seats (menu, _ ("Put Aboard"), "play.board", game, FM_EVERYONE, FALSE);
  add_seats (menu, _ ("Send Ashore"), "play.land", game, FM_EVERYONE, TRUE);
  set_menu (self->crew, menu, is_on && g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0);
}

static void
offer_boats (FmPlayBar *self, const FmGame *game, gboolean is_on)
{
  const FmPuzzle *puzzle = fm_game_get_query (game)->puzzle;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint boat = 0; boat < puzzle->n_boats; boat++)
    fm_menu_append_name (menu, puzzle->boats[boat].name, "play.boat", g_variant_new_uint32 (boat));
  set_choice (self->boat,
              g_strdup_printf (_ ("By %s"), puzzle->boats[fm_game_get_crew (game)->boat].name));
  set_menu (self->boat, menu, is_on && puzzle->n_boats > 1);
}

static void
offer_pilots (FmPlayBar *self, const FmGame *game, gboolean is_on)
{
  const FmPuzzle *puzzle = fm_game_get_query (game)->puzzle;
  const FmSeat *pilot = &fm_game_get_crew (game)->pilot;
  g_autofree char *name =
      pilot->count > 0 ? fm_describe_seat (puzzle, pilot->member, pilot->copy) : g_strdup ("");
  g_autoptr (GMenu) menu = g_menu_new ();

  add_seats (menu, NULL, "play.pilot", game, fm_cast_get_rowers (puzzle), TRUE);
  set_choice (self->pilot, g_strdup_printf (_ ("Pilot: %s"), name));
  set_menu (self->pilot, menu, is_on && pilot->count > 0);
}

static void
offer_destinations (FmPlayBar *self, const FmGame *game, gboolean is_on)
{
  const FmPuzzle *puzzle = fm_game_get_query (game)->puzzle;
  const FmMove *crew = fm_game_get_crew (game);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint place = 0; place < puzzle->n_places; place++)
    if (fm_puzzle_has_route (puzzle, crew->from, place))
      fm_menu_append_name (menu, puzzle->places[place], "play.destination",
                           g_variant_new_uint32 (place));
  set_choice (self->destination, g_strdup_printf (_ ("To %s"), puzzle->places[crew->to]));
  set_menu (self->destination, menu, is_on && puzzle->n_places > 2);
}

/* The one prominent button always does what comes next, until the stars take that over. */
static void
changed_cb (FmPlayBar *self, FmPlay *play)
{
  static const struct
  {
    const char *label;
    const char *action;
  } next[] = {
    [FM_GAME_ON] = { N_ ("Go!"), "play.cross" },
    [FM_GAME_BROKEN] = { N_ ("Take Back"), "play.undo" },
    [FM_GAME_WON] = { N_ ("Play Again"), "play.restart" },
  };
  const FmGame *game = fm_play_get_game (play);
  const FmGameStatus status = fm_play_get_status (play);
  const gboolean is_filling = fm_workspace_get_spoilers_hidden (self->workspace);

  if (game == NULL)
    return;
  gtk_button_set_label (self->go, _ (next[status].label));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->go), next[status].action);
  fm_widget_set_css_class (self->go, "back", status == FM_GAME_BROKEN);
  gtk_widget_set_visible (GTK_WIDGET (self->go), status != FM_GAME_WON || !is_filling);
  gtk_widget_set_visible (self->finish, fm_game_can_finish (game));
  gtk_widget_set_visible (self->conceal, !is_filling);
  offer_crew (self, game, status == FM_GAME_ON);
  offer_boats (self, game, status == FM_GAME_ON);
  offer_pilots (self, game, status == FM_GAME_ON);
  offer_destinations (self, game, status == FM_GAME_ON);
}

static void
fm_play_bar_finalize (GObject *object)
{
  g_clear_object (&FM_PLAY_BAR (object)->workspace);
  G_OBJECT_CLASS (fm_play_bar_parent_class)->finalize (object);
}

static void
fm_play_bar_class_init (FmPlayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_play_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-play-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, conceal);
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, crew);
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, boat);
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, pilot);
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, destination);
  gtk_widget_class_bind_template_child (widget_class, FmPlayBar, finish);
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

  self->workspace = g_object_ref (workspace);
  fm_follow (self, changed_cb, play, "changed");
  return GTK_WIDGET (self);
}
