/* The boats, which are read after the actors whose weights and times they add up; and the scale of
 * time, which is that of the finest trip or route. */

#include "fm-reader-private.h"

#include "fm-parser.h"

static void
read_max_weight (FmReader *self, FmField field, FmBoat *boat)
{
  const FmExpr load = { .op = FM_OP_SUM,
                        .value = FM_PROPERTY_WEIGHT,
                        .set = self->everyone.actors };
  FmRange range = { 0, 0 };

  boat->max_weight = FM_NO_LIMIT;
  if (!fm_reader_get_decimal (self, field, &boat->stated_max_weight))
    return;
  boat->max_weight = fm_decimal_rescale (boat->stated_max_weight,
                                         self->puzzle->properties[FM_PROPERTY_WEIGHT].decimals);
  if (!fm_range_compute (self->puzzle, &load, FM_NO_LIMIT, range, range, &range))
    fm_reader_report (self, field, "The total weight could overflow 64 bits. Use a larger unit.");
}

static void
read_boat (FmReader *self, const FmNamedRecord *named)
{
  const FmRecord *record = &named->record;
  const guint index = self->puzzle->n_boats++;
  const guint n_problems = self->problems->len;
  FmBoat *boat = &self->puzzle->boats[index];

  boat->name = "";
  boat->path = fm_puzzle_keep (self->puzzle, record->field.path);
  fm_reader_fill (self, record, boat);

  const gboolean may_be_unrowed =
      !boat->rowed || record->is_damaged
      || (self->problems->len > n_problems && fm_reader_get (self, record, "rowed").node != NULL);
  self->may_have_rower |= may_be_unrowed;
  if (boat->min_crew == 0 && !may_be_unrowed)
    fm_reader_report (self, fm_reader_get (self, record, "min-crew"),
                      "“min-crew” must be at least 1, as somebody must row. For a boat that "
                      "crosses empty, add “rowed: false”.");
  read_max_weight (self, fm_reader_get (self, record, "max-weight"), boat);

  const char *const *vessels = fm_reader_get (self, record, "picture").schema->words;
  const int vessel = boat->picture != NULL ? fm_name_find (boat->picture, vessels) : FM_VESSEL_BOAT;
  boat->vessel = vessel >= 0 ? (FmVessel) vessel : FM_VESSEL_BOAT;
  if (vessel < 0)
    fm_reader_need_format_2 (self);
  if (named->name.text != NULL)
    {
      boat->name = fm_puzzle_keep (self->puzzle, named->name.text);
      fm_reader_declare (self, &named->name, FM_KIND_BOAT, index);
    }
}

static void
read_turn_names (FmReader *self, FmField field)
{
  g_autoptr (GArray) words = fm_reader_get_some_words (self, field);
  FmPuzzle *puzzle = self->puzzle;

  fm_reader_need_format_2 (self);
  puzzle->cycle = MAX (words->len, 1);
  puzzle->turn_names = g_new0 (const char *, puzzle->cycle);
  for (guint i = 0; i < words->len; i++)
    {
      const FmEntity *turn =
          fm_reader_declare (self, &g_array_index (words, FmExcerpt, i), FM_KIND_TURN, i);

      puzzle->turn_names[i] = turn != NULL ? turn->name : "";
    }
}

static void
read_cycle (FmReader *self, const FmRecord *record)
{
  const FmField field = fm_reader_get (self, record, "cycle");
  gint64 cycle = 1;

  self->has_cycle |= field.node != NULL || record->is_damaged;
  if (field.node != NULL && fm_key_get_type (field.schema, field.node) == FM_VALUE_NAMES)
    read_turn_names (self, field);
  else if (fm_reader_get_constant (self, field, &cycle))
    self->puzzle->cycle = (guint) cycle;
}

static FmRecord
open_lone_boat (FmReader *self, FmField field)
{
  if (field.node == NULL || field.node->kind != FM_NODE_SEQUENCE)
    return fm_reader_open (self, field, field.schema->section);
  fm_reader_report (self, field, "“boat” is one boat. For a list of them, write “boats”.");
  self->names.is_damaged = TRUE;
  return (FmRecord){ field, field.schema->section, .is_damaged = TRUE };
}

/* An array of at least one FmNamedRecord. */
static GArray *
list_boats (FmReader *self, const FmRecord *file)
{
  const FmField lone = fm_reader_get (self, file, "boat");
  const FmField list = fm_reader_get (self, file, "boats");
  const guint n_problems = self->problems->len;
  GArray *records = fm_reader_get_named_records (self, list, "boat", FM_MAX_BOATS);

  if (records->len > 0)
    {
      self->puzzle->lists_boats = TRUE;
      self->has_cycle |= lone.node != NULL || self->problems->len > n_problems;
      fm_reader_refuse_key (
          self, lone, "A puzzle cannot have both “boat” and “boats”. Move this one into the list.");
      return records;
    }
  if (list.node != NULL && self->problems->len == n_problems)
    fm_reader_report (self, list, "“boats” needs at least one boat.");

  const FmNamedRecord only = { .record = open_lone_boat (self, lone) };
  read_cycle (self, &only.record);
  return g_array_append_val (records, only);
}

/* Returns the most that it could come to. */
static FmDecimal
read_trip_time (FmReader *self, FmField field, FmBoat *boat)
{
  FmRange range = { 0, 0 };
  FmExcerpt word;

  self->seats = boat->seats;
  if (fm_reader_get_word (self, field, &word))
    {
      self->has_times = TRUE;
      boat->trip_time = fm_parser_parse (self, &word, FM_USE_TRIP_TIME, &range);
    }
  else
    {
      boat->trip_time = fm_expr_new_set (FM_OP_MAX, self->everyone.actors, NULL);
      boat->trip_time->value = FM_PROPERTY_TIME;
      boat->trip_time->decimals = self->puzzle->properties[FM_PROPERTY_TIME].decimals;
      fm_range_compute (self->puzzle, boat->trip_time, boat->seats, range, range, &range);
    }
  return boat->trip_time != NULL ? (FmDecimal){ MAX (range.most, 0), boat->trip_time->decimals }
                                 : (FmDecimal){ 0 };
}

/* Settles the decimals of time too. Returns the longest. */
static gint64
scale_routes (FmReader *self)
{
  FmPuzzle *puzzle = self->puzzle;
  gint64 longest = 0;

  for (guint from = 0; from < puzzle->n_places; from++)
    for (guint to = 0; to < puzzle->n_places; to++)
      puzzle->time_decimals = MAX (puzzle->time_decimals, self->route_times[from][to].decimals);
  for (guint from = 0; from < puzzle->n_places; from++)
    for (guint to = 0; to < puzzle->n_places; to++)
      {
        puzzle->route_times[from][to] =
            fm_decimal_rescale (self->route_times[from][to], puzzle->time_decimals);
        longest = MAX (longest, puzzle->route_times[from][to]);
      }
  return longest;
}

static void
read_times (FmReader *self, const FmNamedRecord *boats)
{
  FmPuzzle *puzzle = self->puzzle;
  const guint n_boats = puzzle->n_boats;
  FmDecimal trips[FM_MAX_BOATS];

  for (guint i = 0; i < n_boats; i++)
    {
      trips[i] = read_trip_time (self, fm_reader_get (self, &boats[i].record, "trip-time"),
                                 &puzzle->boats[i]);
      puzzle->time_decimals = MAX (puzzle->time_decimals, trips[i].decimals);
    }

  const gint64 route = scale_routes (self);
  for (guint i = 0; i < n_boats; i++)
    {
      const gint64 trip = fm_decimal_rescale (trips[i], puzzle->time_decimals);

      if (trip <= FM_MAX_TRIP_TIME - route)
        self->max_duration = MAX (self->max_duration, trip + route);
      else
        fm_reader_report (
            self, fm_reader_get (self, &boats[i].record, "trip-time"),
            "A total of these times could overflow 64 bits. The limit for one crossing "
            "is 10¹⁵%s: use a larger unit.",
            puzzle->time_decimals > 0 ? " of the last decimal" : "");
    }
}

static void
ask_for_rower (FmReader *self, FmField actors)
{
  if (self->may_have_rower || self->has_slips || fm_reader_is_full (self))
    return;
  fm_reader_refuse_key (self, actors, "Nobody can row. Give at least one actor “rows: true”.");
  ((FmProblem *) self->problems->pdata[self->problems->len - 1])->kind = FM_PROBLEM_NO_ROWER;
}

void
fm_reader_read_boats (FmReader *self, const FmRecord *file)
{
  g_autoptr (GArray) records = list_boats (self, file);
  const FmField deadline = fm_reader_get (self, file, "deadline");
  FmPuzzle *puzzle = self->puzzle;

  for (guint i = 0; i < records->len; i++)
    read_boat (self, &g_array_index (records, FmNamedRecord, i));
  ask_for_rower (self, fm_reader_get (self, file, "actors"));

  self->has_deadline |= deadline.node != NULL;
  read_times (self, (const FmNamedRecord *) records->data);
  if (fm_reader_get_decimal (self, deadline, &puzzle->stated_deadline))
    puzzle->deadline = fm_decimal_rescale (puzzle->stated_deadline, puzzle->time_decimals);
}
