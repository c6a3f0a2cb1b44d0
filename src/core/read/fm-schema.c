#include "fm-schema.h"

#define ALL FM_TRAITS_ALL
#define FIELD(Type, member) .offset = offsetof (Type, member), .size = sizeof ((Type *) 0)->member
#define FROM(number) .least = (number), .most = FM_MAX_NUMBER
#define WORDS(...) .words = ((const char *const[]){ __VA_ARGS__, NULL })
#define PLACE .refers = FM_KIND_PLACE
#define NEW FM_KEY_FORMAT_2
#define DECIMAL FM_KEY_DECIMAL
#define SITES PLACE, WORDS ("ashore", "aboard", "with-boat", "without-boat")
#define WITH_GOALS (ALL & ~FM_TRAIT_PLACE_GOALS)
#define SELECTOR .refers = FM_KINDS_SELECTING, WORDS ("everyone")
#define SECTION(what, keys, variant)               \
  {                                                \
    (what), (keys), G_N_ELEMENTS (keys), (variant) \
  }

/* clang-format off */
#define BOAT_KEYS \
  { "picture",    2, FM_VALUE_TEXT,       ALL, FIELD (FmBoat, picture), \
                                               WORDS ("boat", "raft", "bridge") }, \
  { "min-crew",   5, FM_VALUE_CONSTANT,   ALL, FIELD (FmBoat, min_crew), FROM (0), .fallback = 1 }, \
  { "max-weight", 6, FM_VALUE_CONSTANT,   ALL, DECIMAL, FROM (0), .fallback = FM_NO_LIMIT }, \
  { "rowed",      4, FM_VALUE_BOOLEAN,    ALL, NEW, FIELD (FmBoat, rowed), .fallback = TRUE }, \
  { "start",      7, FM_VALUE_NAME,       ALL, FIELD (FmBoat, start), PLACE }, \
  { "goal",       8, FM_VALUE_NAME,       ALL, FIELD (FmBoat, goal), PLACE, WORDS ("any"), \
                                               .fallback = FM_ANY_PLACE }, \
  { "trip-time",  9, FM_VALUE_EXPRESSION, ALL, .fallback_text = "max(time)" }
#define SEATS_KEY \
  { "seats",      3, FM_VALUE_CONSTANT,   ALL, FIELD (FmBoat, seats), FROM (0), \
                                               .fallback = FM_NO_LIMIT }

static const FmKey boat_keys[] = {
  SEATS_KEY,
  { "name",       1, FM_VALUE_TEXT,       ALL, FIELD (FmBoat, name), .fallback_text = "boat" },
  BOAT_KEYS,
  { "cycle",     10, FM_VALUE_CONSTANT,   ALL, FROM (1), .fallback = 1, .declares = FM_KIND_TURN },
};
static const FmSection boat_section = SECTION ("The boat", boat_keys, NULL);

static const FmKey listed_boat_keys[] = {
  { "name",       1, FM_VALUE_NAME,       ALL, .declares = FM_KIND_BOAT },
  SEATS_KEY,
  BOAT_KEYS,
};
static const FmSection listed_boat_section = SECTION ("A boat", listed_boat_keys, NULL);

static const FmKey route_keys[] = {
  { "from",    1, FM_VALUE_NAME,     ALL, NEW, PLACE },
  { "to",      2, FM_VALUE_NAME,     ALL, NEW, PLACE },
  { "one-way", 3, FM_VALUE_BOOLEAN,  ALL, .flags = NEW },
  { "time",    4, FM_VALUE_CONSTANT, ALL, NEW | DECIMAL, FROM (0) },
};
static const FmSection route_section = SECTION ("A route", route_keys, NULL);

static const FmKey actor_keys[] = {
  { "name",       1, FM_VALUE_NAME,     ALL, .declares = FM_KIND_ACTOR },
  { "count",      6, FM_VALUE_CONSTANT, ALL, FIELD (FmActor, count), .most = FM_MAX_COUNT,
                                             .fallback = 1 },
  { "rows",       9, FM_VALUE_BOOLEAN,  ALL, FIELD (FmActor, rows) },
  { "tags",       5, FM_VALUE_NAMES,    ALL, .declares = FM_KIND_TAG },
  { "weight",     7, FM_VALUE_CONSTANT, ALL, DECIMAL, FROM (0) },
  { "time",       8, FM_VALUE_CONSTANT, ALL, DECIMAL, FROM (0) },
  { "values",    10, FM_VALUE_BY_NAME,  ALL, DECIMAL, FROM (-FM_MAX_NUMBER),
                                             .declares = FM_KIND_PROPERTY,
                                             .refers = FM_KIND_PARAMETER },
  { "start",     12, FM_VALUE_NAME,     ALL, FIELD (FmActor, start), PLACE },
  { "goal",      13, FM_VALUE_NAME,     ALL, FIELD (FmActor, goal), PLACE, WORDS ("any"),
                                             .fallback = FM_LAST_PLACE },
  { "max-trips", 11, FM_VALUE_CONSTANT, ALL, FIELD (FmActor, max_trips), FROM (0),
                                             .fallback = FM_NO_LIMIT },
  { "plural",     2, FM_VALUE_TEXT,     ALL, FIELD (FmActor, plural) },
  { "symbol",     3, FM_VALUE_TEXT,     .keeps = ALL },
  { "picture",    4, FM_VALUE_TEXT,     ALL, FIELD (FmActor, picture) },
};
const FmSection fm_actor_section = SECTION ("An actor", actor_keys, &fm_party_section);

static const FmKey party_keys[] = {
  { "party",   1, FM_VALUE_NAME,     ALL, .declares = FM_KIND_PARTY },
  { "count",   2, FM_VALUE_CONSTANT, ALL, FIELD (FmParty, count), .most = FM_MAX_COUNT,
                                          .fallback = 1 },
  { "members", 3, FM_VALUE_RECORDS,  ALL, .section = &fm_actor_section },
};
const FmSection fm_party_section = SECTION ("A party", party_keys, NULL);

static const FmKey rule_keys[] = {
  { "keep",              1, FM_VALUE_NAMES,      ALL, SELECTOR },
  { "away-from",         2, FM_VALUE_NAMES,      ALL, FM_KEY_RULE_KIND | FM_KEY_TAKES_OWN, SELECTOR,
                                                      .rule_kind = FM_RULE_AWAY_FROM },
  { "with",              2, FM_VALUE_NAMES,      ALL, FM_KEY_RULE_KIND | FM_KEY_TAKES_OWN, SELECTOR,
                                                      .rule_kind = FM_RULE_WITH },
  { "from-outnumbering", 2, FM_VALUE_NAMES,      ALL, FM_KEY_RULE_KIND, SELECTOR,
                                                      .rule_kind = FM_RULE_FROM_OUTNUMBERING },
  { "never",             2, FM_VALUE_EXPRESSION, ALL, FM_KEY_RULE_KIND,
                                                      .rule_kind = FM_RULE_NEVER },
  { "unless",            3, FM_VALUE_NAMES,      ALL, FM_KEY_EXCUSE | FM_KEY_TAKES_OWN, SELECTOR },
  { "when",              4, FM_VALUE_EXPRESSION, ALL, .flags = NEW },
  { "where",             5, FM_VALUE_NAMES,      ALL, SITES, .fallback_text = "ashore, aboard" },
  { "says",              6, FM_VALUE_PROSE,      ALL, FIELD (FmRule, says) },
  { "enabled",           7, FM_VALUE_BOOLEAN,    ALL, NEW, .fallback = TRUE },
};
const FmSection fm_rule_section = SECTION ("A rule", rule_keys, NULL);

static const FmKey counter_keys[] = {
  { "name",    1, FM_VALUE_NAME,     ALL, .declares = FM_KIND_COUNTER },
  { "each",    2, FM_VALUE_NAMES,    ALL, .refers = FM_KINDS_OF_ACTORS, WORDS ("everyone") },
  { "max",     4, FM_VALUE_CONSTANT, ALL, FIELD (FmCounter, max), .most = FM_MAX_COUNT,
                                          .fallback = 1 },
  { "start",   3, FM_VALUE_CONSTANT, ALL, FIELD (FmCounter, start), .most = FM_MAX_COUNT },
  { "picture", 5, FM_VALUE_TEXT,     ALL, FIELD (FmCounter, picture) },
};
const FmSection fm_counter_section = SECTION ("A counter", counter_keys, NULL);

static const FmKey change_keys[] = {
  { "change", 1, FM_VALUE_NAME,       ALL, .refers = FM_KIND_COUNTER },
  { "to",     2, FM_VALUE_EXPRESSION, .keeps = ALL },
  { "by",     2, FM_VALUE_EXPRESSION, .keeps = ALL },
  { "who",    3, FM_VALUE_NAMES,      ALL, SELECTOR, .fallback_text = "everyone" },
  { "when",   4, FM_VALUE_EXPRESSION, .keeps = ALL },
  { "where",  5, FM_VALUE_NAMES,      ALL, SITES, .fallback_text = "aboard" },
};
const FmSection fm_change_section = SECTION ("A change", change_keys, NULL);

static const FmKey figure_keys[] = {
  { "name",               1, FM_VALUE_TEXT,    .keeps = ALL },
  { "states",             2, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "around",             3, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "page",               4, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "style",              5, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "notation",           6, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "label-form",         7, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "layout",             8, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "edges",              9, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "solution",          10, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "color-by-distance", 11, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "legend",            12, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "no-legend",         13, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "scale",             14, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "transparent",       15, FM_VALUE_TEXT,    ALL, .flags = FM_KEY_EXPORT_OPTION },
  { "frame",             16, FM_VALUE_NAMES,   .keeps = ALL },
  { "positions",         17, FM_VALUE_BY_NAME, .keeps = ALL },
  { "notes",             18, FM_VALUE_BY_NAME, .keeps = ALL },
  { "hidden",            19, FM_VALUE_NAMES,   .keeps = ALL },
};
const FmSection fm_figure_section = SECTION ("A figure", figure_keys, NULL);

static const FmKey puzzle_keys[] = {
  { "actors",    11, FM_VALUE_RECORDS,    ALL, .section = &fm_actor_section },
  { "format",     1, FM_VALUE_NUMBER,     ALL, .fallback = 1 },
  { "title",      2, FM_VALUE_PROSE,      ALL, FIELD (FmPuzzle, title) },
  { "story",      3, FM_VALUE_PROSE,      ALL, FIELD (FmPuzzle, story) },
  { "scenery",    4, FM_VALUE_CHOICE,     ALL, NEW, FIELD (FmPuzzle, scenery),
                                               .words = fm_scenery_names },
  { "units",      5, FM_VALUE_BY_NAME,    ALL, NEW | FM_KEY_LABELS, .refers = FM_KIND_PROPERTY },
  { "parameters", 6, FM_VALUE_BY_NAME,    ALL, FROM (-FM_MAX_NUMBER),
                                               .declares = FM_KIND_PARAMETER },
  { "places",     7, FM_VALUE_NAMES,      ALL, .declares = FM_KIND_PLACE,
                                               .fallback_text = "west, east" },
  { "routes",     8, FM_VALUE_PAIRS,      ALL, PLACE, .section = &route_section },
  { "objective",  9, FM_VALUE_CHOICE,     ALL, WORDS ("crossings", "time") },
  { "boat",      10, FM_VALUE_RECORD,     ALL, .section = &boat_section },
  { "boats",     10, FM_VALUE_RECORDS,    ALL, NEW, .section = &listed_boat_section },
  { "counters",  12, FM_VALUE_RECORDS,    ALL, NEW, .section = &fm_counter_section },
  { "changes",   13, FM_VALUE_RECORDS,    ALL, NEW, .section = &fm_change_section },
  { "rules",     14, FM_VALUE_RECORDS,    ALL, .section = &fm_rule_section },
  { "deadline",  15, FM_VALUE_CONSTANT,   ALL, NEW | DECIMAL, FROM (0),
                                               .fallback = FM_NO_LIMIT },
  { "goal",      16, FM_VALUE_EXPRESSION, WITH_GOALS, .flags = NEW },
  { "most",      17, FM_VALUE_EXPRESSION, WITH_GOALS, .flags = NEW },
  { "figures",   18, FM_VALUE_RECORDS,    ALL, NEW, .section = &fm_figure_section },
};
const FmSection fm_puzzle_section = SECTION ("A puzzle", puzzle_keys, NULL);
/* clang-format on */

G_STATIC_ASSERT (G_N_ELEMENTS (figure_keys) <= FM_MAX_KEYS);
G_STATIC_ASSERT (G_N_ELEMENTS (puzzle_keys) <= FM_MAX_KEYS);

const char *const fm_schema_booleans[] = { "false", "true", "no", "yes", "off", "on", NULL };

FmValueType
fm_key_get_type (const FmKey *self, const FmNode *value)
{
  if (self->type != FM_VALUE_CONSTANT || self->declares == 0)
    return self->type;
  if (value->kind != FM_NODE_SCALAR)
    return value->kind == FM_NODE_SEQUENCE ? FM_VALUE_NAMES : self->type;
  return value->text[strcspn (value->text, ",(")] == ',' && !g_ascii_isdigit (*value->text)
             ? FM_VALUE_NAMES
             : self->type;
}

const FmKey *
fm_section_find (const FmSection *self, const char *name)
{
  g_autofree char *folded = fm_name_fold (name);

  for (guint i = 0; self != NULL && i < self->n_keys; i++)
    if (g_str_equal (self->keys[i].name, folded))
      return &self->keys[i];
  return NULL;
}

const FmSection *
fm_section_choose (const FmSection *self, const FmNode *record)
{
  for (guint i = 0; self->variant != NULL && i < self->variant->n_keys; i++)
    {
      const char *name = self->variant->keys[i].name;

      if (fm_node_lookup (record, name) != NULL && fm_section_find (self, name) == NULL)
        return self->variant;
    }
  return self;
}

const FmKey *
fm_schema_find (const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  const FmSection *section = &fm_puzzle_section;
  const FmKey *key = NULL;

  for (char **step = steps; *step != NULL && section != NULL; step++)
    if (!g_ascii_isdigit (**step))
      {
        key = fm_section_find (section, *step);
        key = key != NULL ? key : fm_section_find (section->variant, *step);
        section = key != NULL ? key->section : NULL;
      }
  return key;
}

const FmKey *
fm_schema_get_key (const FmNode *node)
{
  if (node->key == NULL)
    return NULL;
  return fm_section_find (fm_schema_get_section (node->parent), node->key->text);
}

const FmSection *
fm_schema_get_section (const FmNode *record)
{
  if (record->parent == NULL)
    return &fm_puzzle_section;

  const FmKey *key = fm_schema_get_key (record->key != NULL ? record : record->parent);
  return key != NULL && key->section != NULL ? fm_section_choose (key->section, record) : NULL;
}

gboolean
fm_schema_lists_names (const char *name)
{
  const FmKey *key = fm_section_find (&fm_puzzle_section, name);

  for (const FmSection *section = &fm_actor_section; key == NULL && section != NULL;
       section = section->variant)
    key = fm_section_find (section, name);
  return key != NULL && (key->type == FM_VALUE_NAMES || key->section == &fm_actor_section);
}

int
fm_schema_parse_boolean (const char *text)
{
  const int index = fm_name_find (text, fm_schema_booleans);

  return index < 0 ? -1 : index % 2;
}
