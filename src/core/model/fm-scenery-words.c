#include "fm-scenery-words.h"

#include "fm-english.h"

#define HIGH "roof rooftop top attic loft window balcony penthouse tower upstairs upper up summit"
#define LOW \
  "ground street yard courtyard garden lobby hall cellar basement bottom downstairs lower down"

const char *const fm_scenery_names[] = {
  "river", "sea", "gorge", "desert", "snow", "space", "town", "building", NULL,
};

static const FmSceneryWords sceneries[FM_N_SCENERIES] = {
  [FM_SCENERY_RIVER] = { "boat", "bank", "cross a river", "crossing" },
  [FM_SCENERY_SEA] = { "boat", "shore", "cross the sea", "crossing" },
  [FM_SCENERY_GORGE] = { "cable car", "side", "cross a gorge", "crossing" },
  [FM_SCENERY_DESERT] = { "jeep", "oasis", "cross a desert", "crossing" },
  [FM_SCENERY_SNOW] = { "sledge", "camp", "cross the snow", "crossing" },
  [FM_SCENERY_SPACE] = { "shuttle", "planet", "fly", "flight" },
  [FM_SCENERY_TOWN] = { "bus", "stop", "cross town", "trip" },
  [FM_SCENERY_BUILDING] = { "lift", "landing", "get", "trip" },
};

static const FmVesselWords rowed = { "rower", "row", FALSE, "cross", "take", TRUE };
static const FmVesselWords sailed = { "skipper", "sail", TRUE, "sail", "take", TRUE };
static const FmVesselWords steered = { "pilot", "steer", TRUE, "cross", "take", TRUE };
static const FmVesselWords flown = { "pilot", "fly", TRUE, "fly", "fly", TRUE };
static const FmVesselWords driven = { "driver", "drive", FALSE, "drive", "drive", TRUE };
static const FmVesselWords ridden = { "rider", "ride", TRUE, "ride", "take", FALSE };
static const FmVesselWords worked = { "operator", "operate", TRUE, "cross", "take", FALSE };
static const FmVesselWords carried = { "bearer", "carry", TRUE, "cross", "take", FALSE };

static const struct
{
  const char *names; /* their last words */
  const FmVesselWords *words;
} vessels[] = {
  { "boat raft canoe dinghy skiff rowboat ferry coracle kayak punt", &rowed },
  { "ship yacht sailboat sloop schooner catamaran", &sailed },
  { "launch barge motorboat speedboat tug steamer submarine", &steered },
  { "shuttle rocket spaceship starship saucer plane aeroplane airplane helicopter balloon",
    &flown },
  { "car jeep truck lorry van bus minibus taxi tram train tractor cart wagon sledge sled sleigh "
    "snowmobile rover",
    &driven },
  { "camel horse donkey mule elephant bicycle bike tandem scooter", &ridden },
  { "lift elevator basket hoist", &worked },
};

const FmSceneryWords *
fm_scenery_get_words (FmSceneryKind scenery)
{
  return &sceneries[scenery];
}

const char *
fm_vessel_get_name (FmSceneryKind scenery, const char *name, gboolean is_bridge)
{
  if (is_bridge && (name == NULL || fm_english_ends_in (name, "boat bridge")))
    return "torch";
  if (name == NULL || g_ascii_strcasecmp (name, "boat") == 0)
    return sceneries[scenery].vessel;
  return g_ascii_strncasecmp (name, "the ", 4) == 0 && name[4] != '\0' ? name + 4 : name;
}

const FmVesselWords *
fm_vessel_get_words (FmSceneryKind scenery, const char *name, gboolean is_bridge)
{
  name = fm_vessel_get_name (scenery, name, is_bridge);
  if (is_bridge)
    return &carried;
  if (scenery == FM_SCENERY_SPACE)
    return &flown;
  if (scenery == FM_SCENERY_BUILDING || g_ascii_strncasecmp (name, "cable", 5) == 0)
    return &worked;
  if (scenery == FM_SCENERY_SEA && fm_english_ends_in (name, "boat"))
    return &sailed;

  for (gsize i = 0; i < G_N_ELEMENTS (vessels); i++)
    if (fm_english_ends_in (name, vessels[i].names))
      return vessels[i].words;
  if (scenery == FM_SCENERY_RIVER)
    return &worked;
  return fm_vessel_get_words (scenery, NULL, FALSE);
}

/* 1 for a place that is plainly high, and -1 for one that is low. */
static int
get_height (const char *place)
{
  g_auto (GStrv) words = g_strsplit_set (place, " -_", -1);
  int height = 0;

  for (char **word = words; *word != NULL; word++)
    height += fm_english_ends_in (*word, HIGH) - fm_english_ends_in (*word, LOW);
  return height;
}

gboolean
fm_scenery_lists_downwards (const char *const *places)
{
  return get_height (places[0]) > get_height (places[g_strv_length ((GStrv) places) - 1]);
}
