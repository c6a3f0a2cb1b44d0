/* The boat, which is read after the actors whose weights and times it adds up. */

#include "fm-reader-private.h"

#include "fm-parser.h"

static const char *const boat_keys[] = {
  "seats", "name", "picture", "min-crew", "max-weight", "start", "goal", "trip-time", "cycle", NULL,
};

static void
read_trip_time (FmReader *self, FmField field)
{
  FmBoat *boat = &self->puzzle->boat;
  FmRange range;
  FmExcerpt word;

  if (!fm_reader_get_word (self, field, &word))
    {
      boat->trip_time = fm_expr_new_set (FM_OP_MAX, self->everyone.actors, NULL);
      boat->trip_time->value = FM_PROPERTY_TIME;
      return;
    }
  self->has_times = TRUE;
  boat->trip_time = fm_parser_parse (self, &word, FM_USE_TRIP_TIME, &range);
  if (boat->trip_time != NULL && range.most > FM_MAX_TRIP_TIME)
    fm_reader_report (self, field,
                      "A total of these times could overflow 64 bits. The limit for one crossing "
                      "is 10¹⁵: use a larger unit.");
}

static void
read_max_weight (FmReader *self, FmField field)
{
  const FmExpr load = { .op = FM_OP_SUM,
                        .value = FM_PROPERTY_WEIGHT,
                        .set = self->everyone.actors };
  FmRange range = { 0, 0 };

  if (fm_reader_get_constant (self, field, 0, FM_MAX_NUMBER, &self->puzzle->boat.max_weight)
      && !fm_range_compute (self->puzzle, &load, FM_NO_LIMIT, range, range, &range))
    fm_reader_report (self, field, "The total weight could overflow 64 bits. Use a larger unit.");
}

void
fm_reader_read_boat (FmReader *self, FmField field)
{
  static const char *const vessels[] = { "boat", "raft", "bridge", NULL };
  const FmRecord record = fm_reader_open (self, field, "The boat", boat_keys);
  const FmField cycle_field = fm_reader_get (self, &record, "cycle");
  FmBoat *boat = &self->puzzle->boat;
  gint64 cycle = 1;

  *boat = (FmBoat){
    .name = fm_reader_dup_text (self, fm_reader_get (self, &record, "name"), "boat"),
    .picture = fm_reader_get_choice (self, fm_reader_get (self, &record, "picture"), vessels,
                                     FM_VESSEL_BOAT),
    .seats = FM_NO_LIMIT,
    .min_crew = 1,
    .max_weight = FM_NO_LIMIT,
    .goal = FM_ANY_PLACE,
  };
  fm_reader_get_constant (self, fm_reader_get (self, &record, "seats"), 0, FM_MAX_NUMBER,
                          &boat->seats);
  fm_reader_get_constant (self, fm_reader_get (self, &record, "min-crew"), 1, FM_MAX_NUMBER,
                          &boat->min_crew);
  read_max_weight (self, fm_reader_get (self, &record, "max-weight"));
  fm_reader_get_place (self, fm_reader_get (self, &record, "start"), FALSE, &boat->start);
  fm_reader_get_place (self, fm_reader_get (self, &record, "goal"), TRUE, &boat->goal);
  fm_reader_get_constant (self, cycle_field, 1, FM_MAX_NUMBER, &cycle);
  boat->cycle = cycle;
  self->has_cycle |= cycle_field.node != NULL || record.is_damaged;
  read_trip_time (self, fm_reader_get (self, &record, "trip-time"));
}
