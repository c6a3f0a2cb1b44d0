/* The places and the boat. A puzzle gives only their names, so what kind of thing each is, and with
 * that its preposition and its verb, is told from the name's last word. */

#include "fm-wording.h"

#define SIDES "west east north south left right near far this other"
#define STOOD_ON                                                                                  \
  "bank shore side island isle islet floor deck beach mainland rock sandbar roof hill moon raft " \
  "bridge ferry ship barge sledge sled ark planet landing bus train tram camel horse ground "     \
  "summit"

static gboolean
is_side (const char *place)
{
  return strchr (place, ' ') == NULL && fm_english_ends_in (place, SIDES);
}

static const FmSceneryWords *
get_scenery (const FmWording *self)
{
  return fm_scenery_get_words (self->puzzle->scenery);
}

/* "bank", "floor" */
static const char *
get_kind (const FmWording *self, guint place)
{
  const char *name = self->puzzle->places[place];

  if (is_side (name))
    return get_scenery (self)->side;
  return strchr (name, ' ') != NULL ? strrchr (name, ' ') + 1 : name;
}

static const char *
get_preposition (const char *kind, const char *usual)
{
  return fm_english_ends_in (kind, STOOD_ON) ? "on" : usual;
}

const char *
fm_wording_place (const FmWording *self, guint place)
{
  const char *name = self->puzzle->places[place];

  if (is_side (name))
    return SAY (self, fm_english_has_determiner (name) ? "%s %s" : "the %s %s", name,
                get_scenery (self)->side);
  if (fm_english_ends_in (name, "home") || fm_english_is_proper (name)
      || fm_english_has_determiner (name))
    return name;
  return SAY (self, "the %s", name);
}

gboolean
fm_wording_is_home (const FmWording *self, guint place)
{
  return g_ascii_strcasecmp (self->puzzle->places[place], "home") == 0;
}

const char *
fm_wording_to (const FmWording *self, guint place)
{
  return fm_wording_is_home (self, place) ? "home"
                                          : SAY (self, "to %s", fm_wording_place (self, place));
}

const char *
fm_wording_at (const FmWording *self, guint place)
{
  if (place != FM_ABOARD)
    return SAY (self, "%s %s", get_preposition (get_kind (self, place), "at"),
                fm_wording_place (self, place));
  if (fm_wording_has_bridge (self))
    return "on the bridge";
  return SAY (self, "%s %s", get_preposition (fm_wording_bare_boat (self), "in"),
              fm_wording_boat (self));
}

const char *
fm_wording_place_kind (const FmWording *self)
{
  const char *kind = get_kind (self, 0);

  for (guint place = 1; place < self->puzzle->n_places; place++)
    if (g_ascii_strcasecmp (get_kind (self, place), kind) != 0)
      return "place";
  return kind;
}

const char *
fm_wording_at_kind (const FmWording *self, const char *article, const char *which)
{
  const char *kind = fm_wording_place_kind (self);

  return SAY (self, "%s %s %s%s%s", get_preposition (kind, "at"), article, kind,
              *which != '\0' ? " " : "", which);
}

const char *
fm_wording_at_every_place (const FmWording *self)
{
  const char *kind = get_kind (self, 0);

  if (!fm_wording_has_banks (self))
    return fm_wording_at_kind (self, "every", "");
  return SAY (self, "%s both %s", get_preposition (kind, "at"),
              fm_phrases_plural (self->phrases, kind));
}

gboolean
fm_wording_has_banks (const FmWording *self)
{
  return self->puzzle->n_places == 2
         && fm_english_ends_in (fm_wording_place_kind (self), get_scenery (self)->side);
}

const char *
fm_wording_climb (const FmWording *self, guint from, guint to)
{
  if (self->puzzle->scenery != FM_SCENERY_BUILDING)
    return NULL;
  return (to < from) == fm_scenery_lists_downwards ((const char *const *) self->puzzle->places)
             ? "up"
             : "down";
}

const char *
fm_wording_crossing (const FmWording *self)
{
  return get_scenery (self)->crossing;
}

/* The words that lead up to a time of day, of the week or of the year; NULL for any other name. */
static const char *
find_turn_lead (const char *name)
{
  static const char *const leads[][2] = {
    { "by", "day night" },
    { "in the", "morning afternoon evening" },
    { "in", "spring summer autumn winter" },
    { "at", "dawn noon midday dusk midnight sunrise sunset tide" },
    { "on", "monday tuesday wednesday thursday friday saturday sunday" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
    if (fm_english_ends_in (name, leads[i][1]) && (i > 0 || strchr (name, ' ') == NULL))
      return leads[i][0];
  return NULL;
}

const char *
fm_wording_turn (const FmWording *self, guint turn)
{
  const char *name = self->puzzle->turn_names[turn];

  return find_turn_lead (name) != NULL ? name : SAY (self, "the “%s” turn", name);
}

const char *
fm_wording_on_turn (const FmWording *self, guint turn)
{
  const char *lead = find_turn_lead (self->puzzle->turn_names[turn]);

  return SAY (self, "%s %s", lead != NULL ? lead : "on", fm_wording_turn (self, turn));
}

gboolean
fm_wording_has_bridge (const FmWording *self)
{
  return self->puzzle->n_boats == 1 && self->puzzle->boats[0].vessel == FM_VESSEL_BRIDGE;
}

/* Several boats are worked as the first that anybody works is. */
const FmVesselWords *
fm_wording_get_vessel (const FmWording *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  const FmBoat *boat = self->boat != NULL ? self->boat : puzzle->boats;

  while (self->boat == NULL && !boat->rowed && boat + 1 < puzzle->boats + puzzle->n_boats)
    boat++;
  return fm_vessel_get_words (puzzle->scenery, boat->name, boat->vessel == FM_VESSEL_BRIDGE);
}

gboolean
fm_wording_is_rowed (const FmWording *self)
{
  return g_str_equal (fm_wording_get_vessel (self)->drive, "row");
}

const char *
fm_wording_bare_boat (const FmWording *self)
{
  const FmSceneryKind scenery = self->puzzle->scenery;

  if (self->boat != NULL)
    return fm_vessel_get_name (scenery, self->boat->name, fm_wording_has_bridge (self));
  return scenery == FM_SCENERY_GORGE || scenery == FM_SCENERY_DESERT || scenery == FM_SCENERY_TOWN
             ? "vehicle"
             : get_scenery (self)->vessel;
}

const char *
fm_wording_boat (const FmWording *self)
{
  const char *name = fm_wording_bare_boat (self);

  return fm_english_has_determiner (name) ? name : SAY (self, "the %s", name);
}

const char *
fm_wording_some_boat (const FmWording *self)
{
  return self->puzzle->n_boats == 1
             ? fm_wording_boat (self)
             : fm_phrases_indefinite (self->phrases, fm_wording_bare_boat (&(FmWording){
                                                         self->puzzle, .phrases = self->phrases }));
}

const char *
fm_wording_vessel (const FmWording *self)
{
  return fm_wording_has_bridge (self) ? "the bridge" : fm_wording_boat (self);
}

const char *
fm_wording_row (const FmWording *self)
{
  const FmVesselWords *words = fm_wording_get_vessel (self);

  if (!words->takes_name)
    return words->drive;
  return SAY (self, "%s %s", words->drive,
              self->boat != NULL ? fm_wording_boat (self) : fm_wording_some_boat (self));
}

const char *
fm_wording_there (const FmWording *self)
{
  if (self->there != NULL)
    return self->there;
  if (self->of_pilot)
    return fm_wording_is_rowed (self) ? "at the oars" : "in charge";
  if (!self->of_crew)
    return self->of_all ? "ashore" : "present";
  return fm_wording_has_bridge (self) ? "on the bridge" : "aboard";
}
