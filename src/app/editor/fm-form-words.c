#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-form-words.h"
#include "fm-scenery-words.h"
#include "fm-shorten.h"

#define MAX_NAME 40

static char *
dup_boat_field (const FmOutline *outline, const char *key)
{
  g_autofree char *path =
      g_strconcat (fm_field_count (outline, "boats") > 0 ? "boats/0/" : "boat/", key, NULL);

  return fm_field_get_text (outline, path);
}

static const char *
name_driving (const char *verb)
{
  static const char *const labels[][2] = {
    { "row", N_ ("Rows") },      { "paddle", N_ ("Paddles") }, { "pole", N_ ("Poles") },
    { "sail", N_ ("Sails") },    { "fly", N_ ("Flies") },      { "drive", N_ ("Drives") },
    { "carry", N_ ("Carries") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (g_str_equal (verb, labels[i][0]))
      return _ (labels[i][1]);
  return _ ("Steers");
}

FmSceneryKind
fm_form_words_get_scenery (const FmOutline *outline)
{
  g_autofree char *given = fm_field_get_text (outline, "scenery");
  const int index = given != NULL ? fm_name_find (given, fm_scenery_names) : -1;

  return MAX (index, 0);
}

FmTravelWords
fm_form_words_get_travel (const FmOutline *outline)
{
  g_autofree char *name = dup_boat_field (outline, "name");
  g_autofree char *picture = dup_boat_field (outline, "picture");
  const FmSceneryKind scenery = fm_form_words_get_scenery (outline);
  const gboolean is_bridge = picture != NULL && fm_name_equal (picture, "bridge");
  const FmVesselWords *vessel = fm_vessel_get_words (scenery, name, is_bridge);
  FmTravelWords words = { _ ("Boat"),
                          _ ("Seats"),
                          name_driving (vessel->drive),
                          _ ("whoever steers"),
                          _ ("aboard"),
                          _ ("ashore"),
                          _ ("where the boat lies"),
                          _ ("where the boat is not"),
                          fm_vessel_get_name (scenery, NULL, is_bridge) };

  if (g_str_equal (vessel->drive, "row"))
    words.pilot = _ ("whoever rows");
  if (!vessel->has_seats)
    words.seats = _ ("At once");
  if (!is_bridge && scenery <= FM_SCENERY_SEA)
    return words;
  words.vessel = is_bridge ? _ ("Bridge") : _ ("Transport");
  words.aboard = is_bridge ? _ ("on the bridge") : _ ("on the way");
  words.pilot = is_bridge ? _ ("whoever carries the light") : words.pilot;
  words.ashore = _ ("at any place");
  words.with_boat = is_bridge ? _ ("where the light is") : _ ("where it has stopped");
  words.without_boat = is_bridge ? _ ("in the dark") : _ ("where it is not");
  return words;
}

static char *
name_by_number (const char *list, guint number)
{
  if (g_str_equal (list, "rules"))
    return g_strdup_printf (_ ("rule %u"), number);
  if (g_str_equal (list, "changes"))
    return g_strdup_printf (_ ("change %u"), number);
  if (g_str_equal (list, "routes"))
    return g_strdup_printf (_ ("route %u"), number);
  return NULL;
}

char *
fm_form_words_name_item (const FmNameIndex *names, const char *path)
{
  static const char *const suffixes[] = { "", "/name", "/party" };
  const char *slash = strrchr (path, '/');
  g_autofree char *outer = slash != NULL ? g_strndup (path, slash - path) : NULL;
  char *numbered;

  if (slash == NULL)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *field = g_strconcat (path, suffixes[i], NULL);
      const FmDeclaration *declaration = fm_name_index_find_path (names, field);

      if (declaration != NULL)
        return fm_shorten (declaration->name, MAX_NAME);
    }
  numbered = name_by_number (outer, (guint) g_ascii_strtoull (slash + 1, NULL, 10) + 1);
  return numbered != NULL ? numbered : fm_form_words_name_item (names, outer);
}
