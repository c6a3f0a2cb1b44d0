/* The places, and the routes between them. */

#include "fm-reader-private.h"

static guint
add_place (FmPuzzle *puzzle, const char *name)
{
  puzzle->places[puzzle->n_places] = g_strdup (name);
  return puzzle->n_places++;
}

void
fm_reader_read_places (FmReader *self, FmField field)
{
  g_auto (GStrv) banks = fm_name_split (field.schema->fallback_text);
  const guint n_problems = self->problems->len;
  g_autoptr (GArray) words = fm_reader_get_words (self, field);

  if (field.node != NULL && self->problems->len == n_problems
      && (words->len < 2 || words->len > FM_MAX_PLACES))
    fm_reader_report (self, field, "A puzzle has from 2 to %d places, not %u.", FM_MAX_PLACES,
                      words->len);
  self->places.is_damaged |= self->problems->len > n_problems;

  self->puzzle->places = g_new0 (char *, FM_MAX_PLACES + 1);
  if (words->len >= 2)
    for (guint i = 0; i < MIN (words->len, FM_MAX_PLACES); i++)
      fm_reader_declare (self, &g_array_index (words, FmExcerpt, i), FM_KIND_PLACE,
                         add_place (self->puzzle, g_array_index (words, FmExcerpt, i).text));
  else
    for (guint i = 0; banks[i] != NULL; i++)
      fm_scope_add (&self->places, FM_KIND_PLACE, fm_puzzle_keep (self->puzzle, banks[i]),
                    add_place (self->puzzle, banks[i]));
}

typedef struct
{
  FmReader *reader;
  guint8 mapped[FM_MAX_PLACES]; /* the ways of the routes that are written as mappings */
} Map;

typedef struct
{
  const FmEntity *ends[2];
  gboolean is_one_way;
  FmDecimal time;
} Route;

static void
read_pair (FmReader *self, FmField field, Route *route)
{
  const guint n_problems = self->problems->len;
  g_autoptr (GArray) words = fm_reader_get_words (self, field);

  if (words->len != 2 && self->problems->len == n_problems)
    fm_reader_report (self, field, "A route is a pair of places, such as “[west, east]”.%s",
                      words->len == 3 && g_ascii_isdigit (*g_array_index (words, FmExcerpt, 2).text)
                          ? " For its time, write “{from: west, to: east, time: 2}”."
                          : "");
  for (guint i = 0; words->len == 2 && i < 2; i++)
    route->ends[i] =
        fm_reader_resolve (self, &g_array_index (words, FmExcerpt, i), FM_KIND_PLACE, NULL);
}

static void
read_mapping (FmReader *self, FmField field, Route *route)
{
  static const char *const keys[] = { "from", "to" };
  const FmRecord record = fm_reader_open (self, field, field.schema->section);
  const FmField time = fm_reader_get (self, &record, "time");
  const guint n_problems = self->problems->len;

  route->is_one_way = fm_reader_get_boolean (self, fm_reader_get (self, &record, "one-way"));
  route->is_one_way |= record.is_damaged || self->problems->len > n_problems;
  fm_reader_get_decimal (self, time, &route->time);
  self->has_times |= time.node != NULL;
  for (guint i = 0; i < 2; i++)
    {
      const FmField end = fm_reader_get (self, &record, keys[i]);
      FmExcerpt word;

      if (fm_reader_get_text (self, &record, keys[i], &word))
        route->ends[i] = fm_reader_resolve (self, &word, FM_KIND_PLACE, NULL);
      else if (end.node == NULL && !record.is_damaged)
        fm_reader_report (self, end, "This route needs “%s”, with a place.", keys[i]);
    }
}

/* Pairs may repeat each other, as they cannot disagree. */
static gboolean
add_way (Map *self, FmField field, guint from, guint to, FmDecimal time)
{
  FmPuzzle *puzzle = self->reader->puzzle;
  const gboolean is_mapped = field.node->kind == FM_NODE_MAPPING;

  if (((is_mapped ? puzzle->routes[from] : self->mapped[from]) >> to & 1) != 0)
    {
      fm_reader_report (self->reader, field,
                        "Another route already leads from “%s” to “%s”. To time each way apart, "
                        "give both “one-way: true”.",
                        puzzle->places[from], puzzle->places[to]);
      return FALSE;
    }
  puzzle->routes[from] |= 1U << to;
  self->mapped[from] |= (guint) is_mapped << to;
  self->reader->route_times[from][to] = time;
  return TRUE;
}

static void
read_route (Map *self, FmField field)
{
  Route route = { 0 };

  if (field.node->kind == FM_NODE_MAPPING)
    read_mapping (self->reader, field, &route);
  else
    read_pair (self->reader, field, &route);
  if (route.ends[0] == NULL || route.ends[1] == NULL)
    return;

  const guint first = route.ends[0]->index;
  const guint second = route.ends[1]->index;
  if (first == second)
    fm_reader_report (self->reader, field, "A route must join two different places.");
  else if (add_way (self, field, first, second, route.time) && !route.is_one_way)
    add_way (self, field, second, first, route.time);
}

/* Whether it is "[west, east]" and not "[[west, east]]". */
static gboolean
is_lone_route (const FmNode *node)
{
  for (guint i = 0; i < node->n_children; i++)
    if (node->children[i]->kind != FM_NODE_SCALAR || strchr (node->children[i]->text, ',') != NULL)
      return FALSE;
  return node->kind != FM_NODE_MAPPING;
}

void
fm_reader_read_routes (FmReader *self, FmField field)
{
  FmPuzzle *puzzle = self->puzzle;
  Map map = { .reader = self };

  if (field.node == NULL)
    for (guint i = 0; i < puzzle->n_places; i++)
      puzzle->routes[i] = ((1U << puzzle->n_places) - 1) & ~(1U << i);
  else if (is_lone_route (field.node))
    read_route (&map, field);
  else
    {
      g_autoptr (GArray) items = fm_reader_get_items (self, field);

      for (guint i = 0; i < items->len; i++)
        read_route (&map, g_array_index (items, FmField, i));
    }
}
