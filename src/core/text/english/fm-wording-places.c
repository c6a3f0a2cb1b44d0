/* The places and the boat. A puzzle gives only their names, so what kind of thing each is, and with
 * that its preposition and its verb, is told from the name's last word. */

#include "fm-wording.h"

#include "fm-site.h"

#define SIDES "west east north south left right near far this other"
#define STOOD_ON                                                                                  \
  "bank shore side island isle islet floor deck beach mainland rock sandbar roof hill moon raft " \
  "bridge ferry ship barge sledge ark"
#define ROWED "boat raft canoe dinghy skiff rowboat ferry coracle"

static gboolean
is_side (const char *place)
{
  return strchr (place, ' ') == NULL && fm_english_ends_in (place, SIDES);
}

/* "bank", "floor" */
static const char *
get_kind (const FmWording *self, guint place)
{
  const char *name = self->puzzle->places[place];

  if (is_side (name))
    return "bank";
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
    return SAY (self, fm_english_has_determiner (name) ? "%s bank" : "the %s bank", name);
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
  return SAY (self, "%s %s", get_preposition (self->puzzle->boats[0].name, "in"),
              fm_wording_boat (self));
}

const char *
fm_wording_at_every_place (const FmWording *self)
{
  const char *kind = get_kind (self, 0);

  if (fm_wording_has_banks (self))
    return "on both banks";
  for (guint place = 1; place < self->puzzle->n_places; place++)
    if (g_ascii_strcasecmp (get_kind (self, place), kind) != 0)
      return "at every place";
  return SAY (self, "%s every %s", get_preposition (kind, "at"), kind);
}

gboolean
fm_wording_has_banks (const FmWording *self)
{
  return self->puzzle->n_places == 2 && fm_english_ends_in (get_kind (self, 0), "bank")
         && fm_english_ends_in (get_kind (self, 1), "bank");
}

gboolean
fm_wording_has_bridge (const FmWording *self)
{
  return self->puzzle->boats[0].vessel == FM_VESSEL_BRIDGE;
}

gboolean
fm_wording_is_rowed (const FmWording *self)
{
  return !fm_wording_has_bridge (self) && fm_english_ends_in (self->puzzle->boats[0].name, ROWED);
}

const char *
fm_wording_bare_boat (const FmWording *self)
{
  const char *name = self->puzzle->boats[0].name;

  if (fm_wording_has_bridge (self) && fm_english_ends_in (name, "boat bridge"))
    return "torch";
  return g_ascii_strncasecmp (name, "the ", 4) == 0 && name[4] != '\0' ? name + 4 : name;
}

const char *
fm_wording_boat (const FmWording *self)
{
  const char *name = fm_wording_bare_boat (self);

  return fm_english_has_determiner (name) ? name : SAY (self, "the %s", name);
}

const char *
fm_wording_vessel (const FmWording *self)
{
  return fm_wording_has_bridge (self) ? "the bridge" : fm_wording_boat (self);
}

const char *
fm_wording_row (const FmWording *self)
{
  if (fm_wording_is_rowed (self))
    return "row";
  return SAY (self, fm_wording_has_bridge (self) ? "carry %s" : "operate %s",
              fm_wording_boat (self));
}

const char *
fm_wording_there (const FmWording *self)
{
  if (!self->of_crew)
    return "present";
  return fm_wording_has_bridge (self) ? "on the bridge" : "aboard";
}
