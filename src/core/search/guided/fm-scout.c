#include "fm-scout.h"

#define FAIR_TRY (FM_WORK_PER_SECOND / 500)

struct FmScout
{
  FmChart *chart;
  GRand *rand;
  FmStateBuilder source;
  FmMoves moves;
  gboolean has_moves;
  guint64 work;
  guint64 n_found;
};

static gboolean
is_hopeful_cb (const FmPartCrew *crew, gpointer user_data)
{
  const FmScout *self = user_data;
  const FmState *state = &self->source.state;
  const guint places = state->puzzle->routes[state->boats[crew->boat]];

  return fm_chart_lets_pass (self->chart, fm_sieve_sift (self->chart->sieve, crew, places));
}

FmScout *
fm_scout_new (FmChart *chart)
{
  FmScout *self = g_new0 (FmScout, 1);

  self->chart = chart;
  self->rand = g_rand_new_with_seed (1);
  fm_state_builder_init (&self->source, chart->query->puzzle);
  fm_moves_init (&self->moves, chart->query->puzzle, &chart->budget);
  fm_moves_choose (&self->moves, (FmCrewChoice){ NULL, is_hopeful_cb, self });
  return self;
}

void
fm_scout_free (FmScout *self)
{
  fm_moves_clear (&self->moves);
  fm_state_builder_clear (&self->source);
  g_rand_free (self->rand);
  g_free (self);
}

/* Any state, but mostly one of the latest. */
static guint32
choose_state (FmScout *self)
{
  const guint32 n_states = self->chart->costs.len;
  const guint32 span = n_states >> g_rand_int_range (self->rand, 0, (int) g_bit_storage (n_states));

  return n_states - 1 - (guint32) g_rand_int_range (self->rand, 0, (gint32) span);
}

void
fm_scout_step (FmScout *self)
{
  FmChart *chart = self->chart;
  const guint64 work = chart->budget.work;
  const gsize n_states = chart->costs.len;

  if (!self->has_moves)
    {
      fm_state_table_read (chart->table, choose_state (self), &self->source);
      fm_moves_begin (&self->moves, &self->source.state);
    }
  if (!self->has_moves || chart->viewed != &self->source.state)
    fm_chart_view (chart, &self->source.state);
  self->has_moves = fm_chart_next_move (chart, &self->moves);
  if (self->has_moves)
    fm_chart_reach (chart, &self->source.state, &self->moves.move);
  self->work += chart->budget.work - work;
  self->n_found += chart->costs.len - n_states;
}

guint64
fm_scout_get_work_per_state (const FmScout *self)
{
  return self->work < FAIR_TRY ? 0 : self->work / MAX (self->n_found, 1);
}
