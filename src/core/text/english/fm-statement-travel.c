/* The second paragraph: the boats, their routes, and what a crossing takes. */

#include "fm-statement.h"

#include "fm-say-rule.h"

static gint64
get_rows (const FmActor *actor, guint property)
{
  return actor->rows != FALSE;
}

static gint64
get_max_trips (const FmActor *actor, guint property)
{
  return actor->max_trips;
}

void
fm_statement_add_fleet (const FmStatement *self)
{
  GPtrArray *names = fm_phrases_new_list (self->phrases);

  if (self->puzzle->n_boats == 1)
    return;
  for (guint i = 0; i < self->puzzle->n_boats; i++)
    fm_phrases_add (names,
                    fm_wording_boat ((FmWording[]){ fm_wording_of_boat (self->wording, i) }));
  STATE (self, "there are %s %s, %s, and only one moves at a time",
         fm_phrases_number (self->phrases, names->len),
         fm_phrases_plural (self->phrases, fm_wording_bare_boat (self->wording)),
         JOIN (self, names));
}

static void
state_capacity (const FmStatement *self, const FmWording *wording)
{
  const FmBoat *boat = wording->boat;
  const gboolean has_bridge = fm_wording_has_bridge (wording);
  const char *unit = self->puzzle->properties[FM_PROPERTY_WEIGHT].unit;
  GPtrArray *limits = fm_phrases_new_list (self->phrases);

  if (boat->seats == 0)
    fm_phrases_add (limits, "has no room for anyone");
  else if (boat->seats != FM_NO_LIMIT)
    fm_phrases_add (limits, SAY (self, "%s %s %s at a time", has_bridge ? "bears" : "holds",
                                 boat->seats == 1 ? "only" : "at most",
                                 fm_phrases_number (self->phrases, boat->seats)));
  if (boat->max_weight != FM_NO_LIMIT)
    fm_phrases_add (limits, SAY (self, "can carry %sat most %s", unit != NULL ? "" : "a weight of ",
                                 fm_wording_amount (wording, boat->stated_max_weight, unit)));
  if (limits->len == 0)
    fm_phrases_add (limits, "has room for everyone");

  STATE (self, "%s %s", fm_wording_vessel (wording), JOIN (self, limits));
  if (boat->min_crew > 1)
    STATE (self, "at least %s must go on %s%s%s", fm_phrases_number (self->phrases, boat->min_crew),
           self->puzzle->n_boats > 1 ? "each of its " : "every ", fm_wording_crossing (wording),
           self->puzzle->n_boats > 1 ? "s" : "");
  if (!boat->rowed)
    STATE (self, "%s needs no %s, %s",
           has_bridge || boat->min_crew > 1 ? fm_wording_boat (wording) : "it",
           fm_wording_get_vessel (wording)->driver,
           boat->min_crew == 0 ? "and may travel empty" : "but never travels empty");
}

static void
state_rowers (const FmStatement *self)
{
  const FmWording *wording = self->wording;
  const FmPuzzle *puzzle = self->puzzle;
  const FmActorSet rowers = fm_statement_select (self, get_rows, 0, TRUE);
  const gboolean has_bridge = fm_wording_has_bridge (wording);
  const char *row = fm_wording_row (wording);

  if (has_bridge)
    STATE (self, "there is one %s, which must be carried on every %s",
           fm_wording_bare_boat (wording), fm_wording_crossing (wording));

  if (fm_actor_set_is_empty (rowers))
    STATE (self, "nobody can %s", row);
  else if (!fm_statement_is_everyone (self, rowers))
    STATE (self, "only %s can %s", fm_statement_name (self, rowers), row);
  else if (puzzle->n_boats > 1)
    STATE (self, "%s can %s, and somebody must", fm_statement_name_cast (self, "any"), row);
  else if (!has_bridge && puzzle->boats[0].min_crew == 1)
    STATE (self, "%s can %s, but %s never travels empty", fm_statement_name_cast (self, "any"), row,
           fm_wording_get_vessel (wording)->takes_name ? "it" : fm_wording_boat (wording));
  else if (!has_bridge)
    STATE (self, "%s can %s", fm_statement_name_cast (self, "any"), row);
  if (puzzle->uses_pilot)
    STATE (self, "on each %s, just one of them is %s", fm_wording_crossing (wording),
           fm_wording_marked (wording, FM_MARK_PILOT).only);
}

/* Whether every route runs both ways, and takes no time of its own. */
static gboolean
has_plain_routes (const FmPuzzle *puzzle)
{
  for (guint from = 0; from < puzzle->n_places; from++)
    for (guint to = 0; to < puzzle->n_places; to++)
      if (fm_puzzle_has_route (puzzle, from, to) != fm_puzzle_has_route (puzzle, to, from)
          || puzzle->route_times[from][to] != 0)
        return FALSE;
  return TRUE;
}

/* Whether a boat's own time is 0, since it is the slowest's and nobody has any. */
static gboolean
takes_no_time (const FmStatement *self, const FmBoat *boat)
{
  return boat->trip_time->op == FM_OP_MAX && boat->trip_time->value == FM_PROPERTY_TIME
         && fm_statement_is_everyone (
             self, fm_statement_select (self, fm_statement_get_value, FM_PROPERTY_TIME, 0));
}

static gboolean
have_only_routes_time (const FmStatement *self)
{
  for (guint i = 0; i < self->puzzle->n_boats; i++)
    if (!takes_no_time (self, &self->puzzle->boats[i]))
      return FALSE;
  return !has_plain_routes (self->puzzle);
}

/* NULL if there is none, or if it has been said from its other end. */
static const char *
say_route (const FmStatement *self, guint from, guint to)
{
  const FmPuzzle *puzzle = self->puzzle;
  const gint64 time = puzzle->route_times[from][to];
  const gboolean has_return = fm_puzzle_has_route (puzzle, to, from);
  const gboolean is_two_way = has_return && puzzle->route_times[to][from] == time;
  const char *start = fm_wording_place (self->wording, from);
  const char *end = fm_wording_place (self->wording, to);

  if (!fm_puzzle_has_route (puzzle, from, to) || (is_two_way && to < from))
    return NULL;
  return SAY (self, "%s%s%s",
              is_two_way ? SAY (self, "between %s and %s", start, end)
                         : SAY (self, "from %s to %s", start, end),
              has_return ? "" : " but not back",
              time > 0 ? SAY (self,
                              have_only_routes_time (self) ? ", which takes %s" : ", which adds %s",
                              fm_wording_time (self->wording, time))
                       : "");
}

static void
state_each_route (const FmStatement *self)
{
  const guint n_places = self->puzzle->n_places;
  GPtrArray *routes = fm_phrases_new_list (self->phrases);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < n_places * n_places; i++)
    {
      const char *route = say_route (self, i / n_places, i % n_places);

      if (route != NULL)
        fm_phrases_add (routes, route);
    }
  for (guint i = 0; i < routes->len; i++)
    g_string_append_printf (list, "%s%s%s", i > 0 ? "; " : "",
                            i > 0 && i + 1 == routes->len ? "and " : "", (char *) routes->pdata[i]);
  STATE (self, "there %s %s route%s: %s", VERB (self, "be", routes->len != 1),
         fm_phrases_number (self->phrases, routes->len), fm_english_s (routes->len), list->str);
}

static void
state_routes (const FmStatement *self)
{
  const guint n_places = self->puzzle->n_places;
  const char *crossing = fm_wording_crossing (self->wording);
  GPtrArray *places = fm_phrases_new_list (self->phrases);
  GPtrArray *routes = fm_phrases_new_list (self->phrases);
  gboolean is_row = TRUE;

  for (guint from = 0; from < n_places; from++)
    {
      fm_phrases_add (places, fm_wording_place (self->wording, from));
      is_row &= self->puzzle->routes[from] >> from == (from + 1 < n_places ? 2 : 0);
      for (guint to = from + 1; to < n_places; to++)
        if (fm_puzzle_has_route (self->puzzle, from, to))
          fm_phrases_add (routes,
                          SAY (self, "between %s and %s", fm_wording_place (self->wording, from),
                               fm_wording_place (self->wording, to)));
    }

  if (routes->len == n_places * (n_places - 1) / 2)
    STATE (self, "a %s may go between any two of %s", crossing, JOIN (self, places));
  else if (is_row)
    STATE (self, "%s lie %s, and a %s goes only from one to the next, in either direction",
           JOIN (self, places),
           self->puzzle->scenery == FM_SCENERY_BUILDING ? "one above another" : "in a row",
           crossing);
  else
    STATE (self, "a %s may go only %s, in either direction", crossing,
           fm_phrases_join (self->phrases, routes, "or"));
}

static void
state_boat_places (const FmStatement *self, const FmWording *wording)
{
  const FmBoat *boat = wording->boat;
  GPtrArray *clauses = fm_phrases_new_list (self->phrases);

  if (self->has_own_start
      && (self->puzzle->n_boats > 1
          || !fm_statement_is_everyone (
              self, fm_statement_select (self, fm_statement_get_start, 0, boat->start))))
    fm_phrases_add (clauses, SAY (self, "starts %s", fm_wording_at (wording, boat->start)));
  if (self->has_own_goal && boat->goal != FM_ANY_PLACE)
    fm_phrases_add (clauses, SAY (self, "must end up %s",
                                  clauses->len > 0 && boat->goal == boat->start
                                      ? "there"
                                      : fm_wording_at (wording, boat->goal)));
  if (clauses->len > 0)
    STATE (self, "%s %s", fm_wording_boat (wording), JOIN (self, clauses));
}

static void
state_trips (const FmStatement *self)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  for (gint64 most; fm_statement_pop_alike (self, &rest, get_max_trips, 0, &alike, &most);)
    if (most == 0)
      STATE (self, "%s may not cross at all", fm_statement_name (self, alike));
    else if (most != FM_NO_LIMIT)
      STATE (self, "%s may make at most %s %s%s",
             fm_wording_actors (self->wording, alike, fm_wording_each),
             fm_phrases_number (self->phrases, most), fm_wording_crossing (self->wording),
             fm_english_s (most));
}

/* Whether it is the time of all whom it counts, or of the slowest of them. */
static gboolean
is_pace (const FmStatement *self, const FmExpr *time, gboolean of_one)
{
  return (time->op == FM_OP_MAX || (of_one && (time->op == FM_OP_MIN || time->op == FM_OP_SUM)))
         && time->value == FM_PROPERTY_TIME && time->marks == 0
         && fm_statement_is_everyone (self, time->set);
}

static void
state_trip_time (const FmStatement *self, const FmWording *wording)
{
  const FmExpr *time = wording->boat->trip_time;
  const FmWording crew = fm_say_of_crew (wording);
  const gboolean is_one_of_many = self->puzzle->n_boats > 1;
  const char *crossing =
      SAY (self, "a %s%s%s", fm_wording_crossing (wording), is_one_of_many ? " by " : "",
           is_one_of_many ? fm_wording_bare_boat (wording) : "");
  const char *unit = self->puzzle->properties[FM_PROPERTY_TIME].unit;

  if (is_pace (self, time, FALSE) && is_one_of_many)
    STATE (self, "%s goes at the pace of the slowest aboard", crossing);
  else if (is_pace (self, time, FALSE))
    STATE (self, "those who %s together go at the pace of the slowest",
           g_str_equal (fm_wording_crossing (wording), "crossing") ? "cross" : "travel");
  else if (time->op == FM_OP_PILOT && is_pace (self, time->left, TRUE))
    STATE (self, "%s goes at %s’s pace", crossing,
           fm_wording_marked (self->wording, FM_MARK_PILOT).only);
  else if (fm_say_is_constant (&crew, time))
    STATE (self, "%s takes %s", crossing,
           fm_say_quantity (&crew, time, fm_wording_time_unit (wording)));
  else
    STATE (self, "the time that %s takes%s is %s%s", crossing,
           unit != NULL ? SAY (self, ", in %s,",
                               fm_phrases_take (self->phrases, fm_english_unit (unit, FALSE)))
                        : "",
           fm_say_quantity (&crew, time, NULL),
           fm_say_may_be_negative (&crew, time) ? ", but never less than 0" : "");
}

static void
state_clock (const FmStatement *self)
{
  const FmPuzzle *puzzle = self->puzzle;

  fm_statement_add_property (self, FM_PROPERTY_TIME);
  for (guint i = 0; puzzle->needs_durations && !have_only_routes_time (self) && i < puzzle->n_boats;
       i++)
    state_trip_time (self, (FmWording[]){ fm_wording_of_boat (self->wording, i) });
  if (puzzle->deadline != FM_NO_LIMIT)
    STATE (self, "everything must be done within %s",
           fm_wording_amount (self->wording, puzzle->stated_deadline,
                              fm_wording_time_unit (self->wording)));
  if (fm_statement_uses (self, FM_OP_ELAPSED) || fm_statement_uses (self, FM_OP_DURATION))
    STATE (self, "nobody may wait between %ss", fm_wording_crossing (self->wording));
}

static void
state_turns (const FmStatement *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  const char *crossing = fm_wording_crossing (self->wording);
  GPtrArray *turns = fm_phrases_new_list (self->phrases);

  for (guint turn = 0, length = 1; puzzle->turn_names != NULL && turn < puzzle->cycle;
       turn += length)
    {
      for (length = 1; turn + length < puzzle->cycle
                       && puzzle->turn_names[turn + length] == puzzle->turn_names[turn];)
        length++;
      fm_phrases_add (turns,
                      SAY (self, "%s%s %s", fm_phrases_number (self->phrases, length),
                           turn > 0 ? ""
                                    : SAY (self, " %s%s %s made", crossing, fm_english_s (length),
                                           VERB (self, "be", length > 1)),
                           fm_wording_on_turn (self->wording, turn)));
    }
  if (turns->len > 0)
    STATE (self, "%s, and so on round again", fm_phrases_join (self->phrases, turns, "and then"));
  if (puzzle->cycle > 1
      && (turns->len == 0 || !self->has_own_start || !self->has_own_goal
          || fm_statement_uses (self, FM_OP_TURN)))
    STATE (self, "%s%seach landing begins the next turn, and after turn %u comes turn 0 again",
           turns->len > 0 ? "that round is counted from turn 0; " : "",
           self->has_own_start ? SAY (self, "the first %s is made on turn 0; ", crossing) : "",
           puzzle->cycle - 1);
}

static gboolean
is_any_rowed (const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_boats; i++)
    if (puzzle->boats[i].rowed)
      return TRUE;
  return FALSE;
}

void
fm_statement_add_travel_topic (const FmStatement *self, FmTopic topic, guint boat)
{
  const FmPuzzle *puzzle = self->puzzle;

  if (topic == FM_TOPIC_GOAL)
    for (guint i = 0; i < puzzle->n_boats; i++)
      state_boat_places (self, (FmWording[]){ fm_wording_of_boat (self->wording, i) });
  else if (topic == FM_TOPIC_BOAT)
    state_capacity (self, (FmWording[]){ fm_wording_of_boat (self->wording, boat) });
  else if (topic == FM_TOPIC_ROWERS && is_any_rowed (puzzle))
    state_rowers (self);
  else if (topic == FM_TOPIC_ROUTES && !has_plain_routes (puzzle))
    state_each_route (self);
  else if (topic == FM_TOPIC_ROUTES && puzzle->n_places > 2)
    state_routes (self);
  else if (topic == FM_TOPIC_CLOCK)
    state_clock (self);
  else if (topic == FM_TOPIC_TRIPS)
    state_trips (self);
  else if (topic == FM_TOPIC_TURNS)
    state_turns (self);
}

void
fm_statement_add_travel (const FmStatement *self)
{
  static const FmTopic topics[] = { FM_TOPIC_ROWERS, FM_TOPIC_ROUTES, FM_TOPIC_GOAL,
                                    FM_TOPIC_CLOCK,  FM_TOPIC_TRIPS,  FM_TOPIC_TURNS };
  const FmPuzzle *puzzle = self->puzzle;

  fm_statement_add_fleet (self);
  for (guint i = 0; i < puzzle->n_boats; i++)
    fm_statement_add_travel_topic (self, FM_TOPIC_BOAT, i);
  fm_statement_add_property (self, FM_PROPERTY_WEIGHT);
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    fm_statement_add_travel_topic (self, topics[i], 0);
}
