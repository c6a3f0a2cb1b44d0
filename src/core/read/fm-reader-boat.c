/* The boat, which is read after the actors whose weights and times it adds up. */

#include "fm-reader-private.h"

#include "fm-parser.h"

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
check_total_weight (FmReader *self, FmField field)
{
  const FmExpr load = { .op = FM_OP_SUM,
                        .value = FM_PROPERTY_WEIGHT,
                        .set = self->everyone.actors };
  FmRange range = { 0, 0 };

  if (self->puzzle->boat.max_weight != FM_NO_LIMIT
      && !fm_range_compute (self->puzzle, &load, FM_NO_LIMIT, range, range, &range))
    fm_reader_report (self, field, "The total weight could overflow 64 bits. Use a larger unit.");
}

void
fm_reader_read_boat (FmReader *self, FmField field)
{
  const FmRecord record = fm_reader_open (self, field, field.schema->section);

  fm_reader_fill (self, &record, &self->puzzle->boat);
  check_total_weight (self, fm_reader_get (self, &record, "max-weight"));
  self->has_cycle |= fm_reader_get (self, &record, "cycle").node != NULL || record.is_damaged;
  read_trip_time (self, fm_reader_get (self, &record, "trip-time"));
}
