/* The second paragraph: the boat, its routes, and what a crossing takes. */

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

static void
state_capacity (const FmStatement *self)
{
  const FmBoat *boat = &self->puzzle->boats[0];
  const gboolean has_bridge = fm_wording_has_bridge (self->wording);
  GPtrArray *limits = fm_phrases_new_list (self->phrases);

  if (boat->seats == 0)
    fm_phrases_add (limits, "has no room for anyone");
  else if (boat->seats != FM_NO_LIMIT)
    fm_phrases_add (limits, SAY (self, "%s %s %s at a time", has_bridge ? "bears" : "holds",
                                 boat->seats == 1 ? "only" : "at most",
                                 fm_phrases_number (self->phrases, boat->seats)));
  if (boat->max_weight != FM_NO_LIMIT)
    fm_phrases_add (
        limits, SAY (self, "can carry a weight of at most %" G_GINT64_FORMAT, boat->max_weight));
  if (limits->len == 0)
    fm_phrases_add (limits, "has room for everyone");

  STATE (self, "%s %s", fm_wording_vessel (self->wording), JOIN (self, limits));
  if (boat->min_crew > 1)
    STATE (self, "at least %s must go on every crossing",
           fm_phrases_number (self->phrases, boat->min_crew));
}

static void
state_rowers (const FmStatement *self)
{
  const FmActorSet rowers = fm_statement_select (self, get_rows, 0, TRUE);
  const gboolean has_bridge = fm_wording_has_bridge (self->wording);
  const char *boat = fm_wording_boat (self->wording);
  const char *row = fm_wording_row (self->wording);

  if (has_bridge)
    STATE (self, "there is one %s, which must be carried on every crossing",
           fm_wording_bare_boat (self->wording));

  if (fm_actor_set_is_empty (rowers))
    STATE (self, "nobody can %s", row);
  else if (!fm_statement_is_everyone (self, rowers))
    STATE (self, "only %s can %s", fm_statement_name (self, rowers), row);
  else if (!has_bridge && self->puzzle->boats[0].min_crew == 1)
    STATE (self, "%s can %s, but %s never travels empty", fm_statement_name_cast (self, "any"), row,
           fm_wording_is_rowed (self->wording) ? boat : "it");
  else if (!has_bridge)
    STATE (self, "%s can %s", fm_statement_name_cast (self, "any"), row);
}

static void
state_routes (const FmStatement *self)
{
  const guint n_places = self->puzzle->n_places;
  GPtrArray *places = fm_phrases_new_list (self->phrases);
  GPtrArray *routes = fm_phrases_new_list (self->phrases);
  gboolean is_row = TRUE;

  for (guint from = 0; from < n_places; from++)
    {
      fm_phrases_add (places, fm_wording_place (self->wording, from));
      is_row &= self->puzzle->routes[from] >> from == (from + 1 < n_places ? 2 : 0);
      for (guint to = from + 1; to < n_places; to++)
        if ((self->puzzle->routes[from] >> to & 1) != 0)
          fm_phrases_add (routes,
                          SAY (self, "between %s and %s", fm_wording_place (self->wording, from),
                               fm_wording_place (self->wording, to)));
    }

  if (routes->len == n_places * (n_places - 1) / 2)
    STATE (self, "a crossing may go between any two of %s", JOIN (self, places));
  else if (is_row)
    STATE (self,
           "%s lie in a row, and a crossing goes only from one to the next, in either direction",
           JOIN (self, places));
  else
    STATE (self, "a crossing may go only %s, in either direction",
           fm_phrases_join (self->phrases, routes, "or"));
}

static void
state_boat_places (const FmStatement *self)
{
  const FmBoat *boat = &self->puzzle->boats[0];
  GPtrArray *clauses = fm_phrases_new_list (self->phrases);

  if (self->has_own_start
      && !fm_statement_is_everyone (
          self, fm_statement_select (self, fm_statement_get_start, 0, boat->start)))
    fm_phrases_add (clauses, SAY (self, "starts %s", fm_wording_at (self->wording, boat->start)));
  if (self->has_own_goal && boat->goal != FM_ANY_PLACE)
    fm_phrases_add (clauses,
                    SAY (self, "must end up %s", fm_wording_at (self->wording, boat->goal)));
  if (clauses->len > 0)
    STATE (self, "%s %s", fm_wording_boat (self->wording), JOIN (self, clauses));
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
      STATE (self, "%s may make at most %s crossing%s",
             fm_wording_actors (self->wording, alike, fm_wording_each),
             fm_phrases_number (self->phrases, most), fm_english_s (most));
}

static void
state_trip_time (const FmStatement *self)
{
  const FmExpr *time = self->puzzle->boats[0].trip_time;
  const FmWording crew = fm_say_of_crew (self->wording);

  if (time->op == FM_OP_MAX && time->value == FM_PROPERTY_TIME
      && fm_statement_is_everyone (self, time->set))
    STATE (self, "those who cross together go at the pace of the slowest");
  else
    STATE (self, "the time that a crossing takes is %s%s", fm_say_value (&crew, time),
           time->op == FM_OP_NUMBER && time->value >= 0 ? "" : ", but never less than 0");
}

void
fm_statement_add_travel (const FmStatement *self)
{
  state_capacity (self);
  fm_statement_add_property (self, FM_PROPERTY_WEIGHT);
  state_rowers (self);
  if (self->puzzle->n_places > 2)
    state_routes (self);
  state_boat_places (self);
  fm_statement_add_property (self, FM_PROPERTY_TIME);
  if (self->puzzle->objective == FM_OBJECTIVE_TIME)
    state_trip_time (self);
  state_trips (self);
  if (self->puzzle->cycle > 1)
    STATE (self, "%seach landing begins the next turn, and after turn %u comes turn 0 again",
           self->has_own_start ? "the first crossing is made on turn 0; " : "",
           self->puzzle->cycle - 1);
}
