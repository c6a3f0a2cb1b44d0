#include "fm-readings.h"

static FmReadings
read_state (const FmSceneMoment *moment)
{
  const FmState *state = moment->state;
  const gboolean has_deadline = state->puzzle->deadline != FM_NO_LIMIT;
  FmReadings self = {
    .turn = state->turn,
    .next_turn = state->turn,
    .has_clock = has_deadline || moment->is_timed,
    .elapsed = (double) (has_deadline ? state->elapsed : moment->elapsed),
    .score = fm_state_get_score (state),
  };

  for (guint i = 0; i < state->puzzle->n_counters; i++)
    self.gauges[i] = state->counters[i];
  return self;
}

/* What happens aboard shows while the boat sails, and what happens ashore once it has landed. */
static void
move_gauges (FmReadings *self, const FmJudge *judge, const FmSceneMoment *moment)
{
  const double sailed = fm_crossing_get_sailed (moment->t);
  const double landed = fm_crossing_get_landed (moment->t);

  for (guint i = 0; i < moment->state->puzzle->n_counters; i++)
    {
      const double aboard = judge->midway[i] - self->gauges[i];
      const double ashore = (double) judge->next.state.counters[i] - judge->midway[i];

      self->gauges[i] += aboard * sailed + ashore * landed;
      if ((aboard != 0 && sailed > 0 && sailed < 1) || (ashore != 0 && landed > 0 && landed < 1))
        self->changing |= 1U << i;
    }
}

FmReadings
fm_readings_take (const FmSceneMoment *moment)
{
  FmReadings self = read_state (moment);

  if (moment->move == NULL || moment->t <= FM_BOARDED)
    return self;

  g_auto (FmJudge) judge;
  fm_judge_init (&judge, moment->state->puzzle);

  const FmFault fault = fm_judge_cross (&judge, moment->state, moment->move);
  self.is_running = judge.crew.duration > 0 && moment->t < FM_ARRIVED;
  self.next_turn = judge.next.state.turn;
  self.turning = fm_ease (fm_crossing_get_landed (moment->t));
  self.elapsed += (double) judge.crew.duration * fm_crossing_get_sailed (moment->t);
  if (moment->state->puzzle->n_changes > 0)
    move_gauges (&self, &judge, moment);
  if (self.turning > 0.5)
    self.score = fm_state_get_score (&judge.next.state);
  self.is_late = fault.kind == FM_FAULT_DEADLINE && moment->t >= FM_MIDSTREAM;
  if (fault.kind == FM_FAULT_COUNTER && moment->t >= FM_MIDSTREAM)
    self.at_fault = 1U << fault.counter;
  return self;
}

void
fm_readings_blend (FmReadings *self, const FmReadings *before, double t)
{
  self->elapsed = before->elapsed + (self->elapsed - before->elapsed) * t;
  for (guint i = 0; i < FM_MAX_COUNTERS; i++)
    self->gauges[i] = before->gauges[i] + (self->gauges[i] - before->gauges[i]) * t;
}

static gboolean
is_night (const FmPuzzle *puzzle, guint turn, gboolean is_dark)
{
  const char *name = puzzle->turn_names != NULL ? puzzle->turn_names[turn] : "";

  return g_ascii_strcasecmp (name, "night") == 0
         || (is_dark && g_ascii_strcasecmp (name, "day") != 0);
}

double
fm_readings_get_darkness (const FmReadings *self, const FmPuzzle *puzzle, gboolean is_dark)
{
  const double now = is_night (puzzle, self->turn, is_dark);

  return now + (is_night (puzzle, self->next_turn, is_dark) - now) * self->turning;
}

char *
fm_readings_format_time (const FmPuzzle *puzzle, gint64 time)
{
  g_autofree char *number = fm_decimal_format_grouped (time, puzzle->time_decimals);

  return g_strjoin (" ", number, puzzle->properties[FM_PROPERTY_TIME].unit, NULL);
}
