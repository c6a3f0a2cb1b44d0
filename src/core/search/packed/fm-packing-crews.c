/* A packing's table of crews: every crew that could sail if everybody stood at the boat. */

#include "fm-packing.h"

#include "fm-crews.h"

#define MAX_CREWS (1 << 17)
#define MAX_LOADS (1 << 20)

static const FmState *
gather_everybody (FmPacking *self)
{
  FmUnpacked together = { 0 };

  for (guint i = 0; i < self->n_units; i++)
    together.at[0][i] = self->units[i].size;
  return fm_packing_build_state (self, &together);
}

static gboolean
add_crew (FmPacking *self, const FmCrews *crews, FmPackedCrew crew)
{
  const guint n_places = self->puzzle->n_places;

  crew.first_load = self->loads.len;
  crew.n_loads = crews->n_seats;
  if (!fm_array_reserve (&self->loads, crew.n_loads) || !fm_array_reserve (&self->offsets, n_places)
      || !fm_array_append (&self->crews, FmPackedCrew, crew))
    return FALSE;

  guint64 *offsets = &fm_array_at (&self->offsets, guint64, self->offsets.len);
  self->offsets.len += n_places;
  for (guint place = 0; place < n_places; place++)
    offsets[place] = place * self->n_placements;

  /* Seats and units are in the same order. */
  guint unit = 0;
  for (const FmSeat *seat = crews->seats; seat < crews->seats + crews->n_seats; seat++)
    {
      while (self->units[unit].member != seat->member || self->units[unit].copy != seat->copy)
        unit++;
      fm_array_at (&self->loads, FmLoad, self->loads.len++) = (FmLoad){ unit, seat->count };
      for (guint place = 0; place < n_places; place++)
        offsets[place] += seat->count * self->units[unit].strides[place];
    }
  return TRUE;
}

static gboolean
judge_crews (FmPacking *self, gboolean keep_invalid)
{
  const FmPuzzle *puzzle = self->puzzle;
  const FmState *together = gather_everybody (self);
  const gsize rule_work = fm_space_measure_rules (puzzle);
  gsize n_crews = 0;
  gsize n_loads = 0;
  g_auto (FmCrews) crews;
  g_auto (FmSite) site;

  fm_crews_init (&crews, puzzle, self->budget);
  fm_site_init (&site, puzzle);
  fm_crews_begin (&crews, together, 0);
  while (fm_crews_next (&crews) && fm_budget_spend (self->budget, rule_work))
    {
      n_loads += crews.n_seats;
      if (++n_crews > MAX_CREWS || n_loads > MAX_LOADS)
        return FALSE;
      fm_judge_fill_crew (&site, together,
                          &(FmMove){ .seats = crews.seats, .n_seats = crews.n_seats });

      const guint rule = fm_site_find_broken (&site, puzzle->n_rules);
      const gint64 time = fm_judge_crew_time (&site);
      const FmPackedCrew crew = {
        .time = time,
        .cost = puzzle->objective == FM_OBJECTIVE_TIME ? time : 0,
        .rule = rule < puzzle->n_rules ? rule : FM_NONE,
      };
      if ((crew.rule == FM_NONE || keep_invalid) && !add_crew (self, &crews, crew))
        return FALSE;
    }
  return self->budget->stop == FM_STOP_NONE;
}

static gboolean
make_filter (FmPacking *self)
{
  guint32 most[FM_MAX_UNITS] = { 0 };

  for (gsize i = 0; i < self->loads.len; i++)
    {
      const FmLoad *load = &fm_array_at (&self->loads, FmLoad, i);

      most[load->unit] = MAX (most[load->unit], load->count);
    }
  if (!fm_crew_filter_init (&self->filter, self->n_units, most, self->crews.len, self->budget))
    return FALSE;

  for (guint i = 0; i < self->crews.len; i++)
    {
      const FmPackedCrew *crew = fm_packing_get_crew (self, i);
      const FmLoad *loads = fm_packing_get_loads (self, crew);

      for (guint j = 0; j < crew->n_loads; j++)
        fm_crew_filter_require (&self->filter, i, loads[j].unit, loads[j].count);
    }
  return TRUE;
}

gboolean
fm_packing_list_crews (FmPacking *self, gboolean keep_invalid)
{
  return judge_crews (self, keep_invalid) && make_filter (self);
}

/* A long solution repeats a few moves, so they are made once. */
static FmMove *
get_move (FmPacking *self, guint index, guint from, guint to)
{
  gpointer key = GUINT_TO_POINTER ((index * FM_MAX_PLACES + from) * FM_MAX_PLACES + to);
  FmMove *move = g_hash_table_lookup (self->moves, key);

  if (move != NULL)
    return move;

  const FmPackedCrew *crew = fm_packing_get_crew (self, index);
  const FmLoad *loads = fm_packing_get_loads (self, crew);
  FmSeat seats[FM_MAX_UNITS] = { 0 };

  for (guint i = 0; i < crew->n_loads; i++)
    seats[i] = (FmSeat){ self->units[loads[i].unit].member, self->units[loads[i].unit].copy,
                         loads[i].count };
  move = fm_move_new (self->puzzle, from, to, seats, crew->n_loads);
  g_hash_table_insert (self->moves, key, move);
  return move;
}

void
fm_packing_extend (FmPacking *self, FmPath *path, guint64 key, guint64 next)
{
  const guint to = next / self->n_placements;
  FmUnpacked from;
  guint crew = 0;

  fm_packing_unpack (self, key, &from);
  fm_crew_filter_apply (&self->filter, from.at[from.boat]);
  for (FmCrewFilterIter iter = fm_crew_filter_iterate (&self->filter);
       fm_crew_filter_iter_next (&iter, &crew);)
    if (fm_packing_cross (self, key, crew, from.boat, to) == next)
      break;

  g_autoptr (FmState) after =
      fm_path_wants_state (path) ? fm_state_new (fm_packing_peek (self, next)) : NULL;
  fm_path_append_known (path, get_move (self, crew, from.boat, to),
                        fm_packing_get_crew (self, crew)->time, after);
}
