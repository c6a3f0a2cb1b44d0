#include "fm-play-input.h"

#define DRAG_THRESHOLD 12 /* a finger wobbles */
#define MAX_CHOICES 100
#define HANDFUL 10

typedef struct
{
  FmPlay *play; /* weak */
  FmSceneView *view;
  GtkWidget *chooser;
  FmPoint start;
  int pressed; /* a pose, or -1 */
} Input;

static const FmGame *
get_game (const Input *self)
{
  const FmGame *game = self->play != NULL ? fm_play_get_game (self->play) : NULL;

  return game != NULL && fm_game_get_status (game) == FM_GAME_ON
                 && !fm_play_is_briefing (self->play)
                 && fm_scene_view_get_scene (self->view) != NULL
             ? game
             : NULL;
}

static const FmSceneLayout *
get_layout (const Input *self)
{
  return fm_scene_get_layout (fm_scene_view_get_scene (self->view));
}

static const FmMove *
get_crew (const Input *self)
{
  return fm_game_get_crew (get_game (self));
}

/* The chosen boat if it lies at @place, or else another that does; -1 for none. */
static int
find_boat_at (const Input *self, guint place)
{
  const FmState *state = fm_game_get_state (get_game (self));

  if (place == FM_ABOARD || place == get_crew (self)->from)
    return (int) get_crew (self)->boat;
  for (guint boat = 0; boat < state->puzzle->n_boats; boat++)
    if (state->boats[boat] == place)
      return (int) boat;
  return -1;
}

static void
act (const Input *self, const char *action, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->play), action, parameter);
}

static void
choose_boat (const Input *self, int boat)
{
  if (boat >= 0 && (guint) boat != get_crew (self)->boat)
    act (self, "boat", g_variant_new_uint32 (boat));
}

static void
show_input (const Input *self, int focused, int dragged, FmPoint offset)
{
  fm_scene_view_set_input (self->view, (FmPoseInput){ focused, dragged, offset });
}

/* Those who are alike come and go in a fixed order, so the one who is pointed at takes the turn of
 * the one who would. Gives the spot that it then has. */
static guint
bring_forward (const Input *self, const FmPose *pose)
{
  const FmGame *game = get_game (self);
  const FmState *state = fm_game_get_state (game);
  const FmSpot *spot = &g_array_index (get_layout (self)->spots, FmSpot, pose->spot);

  if (spot->rank == FM_EVERY || (pose->place != FM_ABOARD && pose->place != get_crew (self)->from))
    return pose->spot;

  const guint n_waiting = fm_game_count_waiting (game, spot->member, spot->copy);
  const guint turn = pose->place == FM_ABOARD ? n_waiting : n_waiting - 1;
  const guint next = pose->spot - spot->rank
                     + fm_spots_get_turn (state->puzzle, spot->member, get_crew (self)->from, turn);
  fm_scene_view_swap_spots (self->view, state, pose->spot, next);
  return next;
}

static GArray *
list_choices (const Input *self, const FmPose *pose)
{
  const FmPuzzle *puzzle = get_layout (self)->puzzle;
  const FmSeat seat = { pose->member, pose->copy != FM_EVERY ? pose->copy : 0, 1 };
  const gboolean is_one_kind = pose->copy != FM_EVERY
                               && pose->last_actor == puzzle->members[pose->member].actor
                               && (pose->count == 1 || puzzle->members[pose->member].number == 0);
  FmActorSet actors = { 0 };

  for (guint actor = puzzle->members[pose->member].actor; !is_one_kind && actor <= pose->last_actor;
       actor++)
    fm_actor_set_add (&actors, actor);

  GArray *choices =
      fm_game_list_choices (get_game (self), actors, pose->place == FM_ABOARD, MAX_CHOICES);
  if (choices->len == 0)
    g_array_append_val (choices, seat);
  return choices;
}

static void
offer (const Input *self, const FmPose *pose, const GArray *choices)
{
  const FmBox box = fm_pose_get_box (pose, get_layout (self));
  g_autoptr (GMenu) menu = g_menu_new ();

  fm_append_seats (menu, get_layout (self)->puzzle, choices,
                   pose->place == FM_ABOARD ? "play.land" : "play.board");
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->chooser), G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (
      GTK_POPOVER (self->chooser),
      &(GdkRectangle){ (int) box.left, (int) box.top, (int) pose->size, (int) pose->size });
  gtk_popover_popup (GTK_POPOVER (self->chooser));
}

/* Sends @pose aboard or ashore, @n_times over for a crowd. Gives its spot. */
static guint
toggle (const Input *self, const FmPose *pose, guint n_times)
{
  const gboolean is_away = find_boat_at (self, pose->place) < 0;

  choose_boat (self, find_boat_at (self, pose->place));

  g_autoptr (GArray) choices = list_choices (self, pose);
  const FmSeat *seat = &g_array_index (choices, FmSeat, 0);
  const guint spot = bring_forward (self, pose);

  if (is_away)
    fm_play_refuse_absent (self->play);
  else if (choices->len > 1)
    offer (self, pose, choices);
  else
    for (guint i = 0; i < MIN (n_times, pose->count); i++)
      act (self, pose->place == FM_ABOARD ? "land" : "board",
           g_variant_new ("(uu)", seat->member, seat->copy));
  return spot;
}

/* The other place whose land @point is on; FM_ANY_PLACE if there is none. */
static guint
find_destination (const Input *self, FmPoint point)
{
  const FmSceneLayout *layout = get_layout (self);
  const guint place = fm_scene_layout_find_place (layout, point);
  const FmBox land = fm_box_union (layout->places[place].yard, layout->places[place].sign);

  if (place == get_crew (self)->from
      || !fm_box_contains (fm_box_grow (land, 12 * layout->unit), point))
    return FM_ANY_PLACE;
  return place;
}

static void
click_scenery (const Input *self, const FmSceneFrame *frame)
{
  const guint place = find_destination (self, self->start);
  const int boat = fm_scene_frame_find_boat (frame, get_layout (self), self->start);
  const gboolean is_on_boat = boat >= 0;

  if (is_on_boat && (guint) boat != get_crew (self)->boat)
    {
      choose_boat (self, boat);
      return;
    }
  if (!is_on_boat && place != FM_ANY_PLACE)
    act (self, "destination", g_variant_new_uint32 (place));
  if (is_on_boat || (place != FM_ANY_PLACE && get_crew (self)->n_seats > 0))
    act (self, "cross", NULL);
}

static void
drag_begin_cb (Input *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  self->start = (FmPoint){ x, y };
  self->pressed = -1;
  if (get_game (self) == NULL)
    return;
  fm_play_catch_up (self->play);

  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (self->view);
  self->pressed = fm_scene_view_find_pose (self->view, frame, self->start);
}

static void
drag_update_cb (Input *self, double dx, double dy)
{
  if (get_game (self) != NULL && self->pressed >= 0
      && (hypot (dx, dy) > DRAG_THRESHOLD || fm_scene_view_get_input (self->view).dragged >= 0))
    show_input (self, -1, self->pressed, (FmPoint){ dx, dy });
}

/* The boat that @pose is let go over at @point, generously drawn, if it can get into that. */
static int
find_drop (const Input *self, const FmSceneFrame *frame, const FmPose *pose, FmPoint point)
{
  const FmSceneLayout *layout = get_layout (self);
  const guint place = pose->place != FM_ABOARD ? pose->place : get_crew (self)->from;
  const int hit = fm_scene_frame_find_boat (frame, layout, point);
  const int usual = MAX (find_boat_at (self, place), 0);

  if (hit >= 0 && fm_game_get_state (get_game (self))->boats[hit] == place)
    return hit;
  return fm_box_contains (
             fm_box_grow (fm_scene_frame_get_boat_bounds (frame, layout, usual), 10 * layout->unit),
             point)
             ? usual
             : -1;
}

/* A drag takes effect where it crosses between a boat and anywhere else. */
static void
drag_end_cb (Input *self, double dx, double dy, GtkEventController *gesture)
{
  const gboolean was_dragged = fm_scene_view_get_input (self->view).dragged >= 0;
  const gboolean is_many =
      (gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK) != 0;

  show_input (self, -1, -1, (FmPoint){ 0, 0 });
  if (get_game (self) == NULL)
    return;

  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (self->view);
  if ((guint) self->pressed >= frame->poses->len)
    {
      if (hypot (dx, dy) <= DRAG_THRESHOLD)
        click_scenery (self, frame);
      return;
    }

  const FmPose *pose = fm_scene_frame_get_pose (frame, self->pressed);
  const int boat = was_dragged ? find_drop (self, frame, pose,
                                            (FmPoint){ self->start.x + dx, self->start.y + dy })
                               : -1;

  choose_boat (self, boat);
  if (!was_dragged || (boat >= 0) != (pose->place == FM_ABOARD))
    toggle (self, pose, is_many ? HANDFUL : 1);
  if (was_dragged)
    fm_scene_view_ease (self->view);
}

static gboolean
is_at_hand (const Input *self, const FmSceneFrame *frame, int index)
{
  const guint place = (guint) index < frame->poses->len
                          ? fm_scene_frame_get_pose (frame, index)->place
                          : FM_ANY_PLACE;

  return find_boat_at (self, place) >= 0;
}

static void
motion_cb (Input *self, double x, double y)
{
  g_autoptr (FmSceneFrame) frame =
      get_game (self) != NULL ? fm_scene_view_dup_frame (self->view) : NULL;
  const gboolean is_live =
      frame != NULL
      && is_at_hand (self, frame, fm_scene_view_find_pose (self->view, frame, (FmPoint){ x, y }));

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), is_live ? "pointer" : NULL);
}

static void
move_focus (const Input *self, const FmSceneFrame *frame, int way)
{
  const int n = (int) frame->poses->len;
  int index = fm_scene_view_get_input (self->view).focused;

  if (!is_at_hand (self, frame, index))
    index = way > 0 ? -1 : 0;
  for (int i = 0; i < n; i++)
    {
      index = (index + way + n) % n;
      if (is_at_hand (self, frame, index))
        {
          show_input (self, index, -1, (FmPoint){ 0, 0 });
          return;
        }
    }
}

/* The focus goes with the one who moves, but stays on a crowd. */
static void
toggle_focused (const Input *self, const FmSceneFrame *before, guint n_times)
{
  const FmPose *pose =
      fm_scene_frame_get_pose (before, fm_scene_view_get_input (self->view).focused);
  const guint spot = toggle (self, pose, n_times);
  g_autoptr (FmSceneFrame) after = fm_scene_view_dup_frame (self->view);

  for (int i = (int) after->poses->len - 1; i >= 0; i--)
    if (fm_scene_frame_get_pose (after, i)->spot == spot && is_at_hand (self, after, i))
      show_input (self, i, -1, (FmPoint){ 0, 0 });
}

static void
cycle_destination (const Input *self, int way)
{
  const FmMove *crew = get_crew (self);
  const FmPuzzle *puzzle = get_layout (self)->puzzle;

  for (guint i = 1; i < puzzle->n_places; i++)
    {
      const guint place = (crew->to + (way > 0 ? i : puzzle->n_places - i)) % puzzle->n_places;

      if (puzzle->routes[crew->from] >> place & 1)
        {
          act (self, "destination", g_variant_new_uint32 (place));
          return;
        }
    }
}

static void
cycle_pilot (const Input *self)
{
  const FmMove *crew = get_crew (self);
  const FmPuzzle *puzzle = get_layout (self)->puzzle;
  const FmSeat *next =
      crew->pilot.count > 0 ? fm_move_find_rower (crew, puzzle, &crew->pilot) : NULL;

  if (next == NULL)
    next = fm_move_find_rower (crew, puzzle, NULL);
  if (next != NULL)
    act (self, "pilot", g_variant_new ("(uu)", next->member, next->copy));
}

static gboolean
key_cb (Input *self, guint key, guint code, GdkModifierType modifiers)
{
  const gboolean is_sideways = key == GDK_KEY_Left || key == GDK_KEY_Right;
  const gboolean is_upright = key == GDK_KEY_Up || key == GDK_KEY_Down;
  const int way = key == GDK_KEY_Left || key == GDK_KEY_Up ? -1 : 1;

  if (get_game (self) == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0
      || !(is_sideways || is_upright || key == GDK_KEY_space || key == GDK_KEY_b
           || key == GDK_KEY_p))
    return GDK_EVENT_PROPAGATE;
  fm_play_catch_up (self->play);

  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (self->view);
  if (key == GDK_KEY_b)
    choose_boat (self, (int) ((get_crew (self)->boat + 1) % get_layout (self)->n_boats));
  else if (key == GDK_KEY_p)
    cycle_pilot (self);
  else if (is_upright)
    cycle_destination (self, way);
  else if (is_sideways || !is_at_hand (self, frame, fm_scene_view_get_input (self->view).focused))
    move_focus (self, frame, way);
  else
    toggle_focused (self, frame, (modifiers & GDK_SHIFT_MASK) != 0 ? HANDFUL : 1);
  return GDK_EVENT_STOP;
}

static void
input_free (gpointer data)
{
  g_autofree Input *self = data;

  g_clear_weak_pointer (&self->play);
}

void
fm_play_input_attach (FmPlay *play, FmSceneView *view, GtkPopoverMenu *chooser)
{
  Input *self = g_new0 (Input, 1);
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_set_weak_pointer (&self->play, play);
  self->view = view;
  self->chooser = GTK_WIDGET (chooser);
  g_object_set_data_full (G_OBJECT (view), "play-input", self, input_free);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (view), drag);
  gtk_widget_add_controller (GTK_WIDGET (view), motion);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
}
