#include "fm-search-items.h"

static const struct
{
  const char *sign;
  FmEmphasis emphasis;
} successor_kinds[] = {
  [FM_SUCCESSOR_ADDED] = { "+", FM_EMPHASIS_ACCEPTED },
  [FM_SUCCESSOR_PROMOTED] = { "↑", FM_EMPHASIS_ACCEPTED },
  [FM_SUCCESSOR_REOPENED] = { "↺", FM_EMPHASIS_ACCEPTED },
  [FM_SUCCESSOR_WAITING] = { "=", FM_EMPHASIS_WAITING },
  [FM_SUCCESSOR_VISITED] = { "=", FM_EMPHASIS_DONE },
  [FM_SUCCESSOR_FORBIDDEN] = { "×", FM_EMPHASIS_REJECTED },
};

const char *
fm_successor_get_sign (FmSuccessorKind kind)
{
  return successor_kinds[kind].sign;
}

FmEmphasis
fm_successor_get_emphasis (FmSuccessorKind kind)
{
  return successor_kinds[kind].emphasis;
}

/* The same at every step, so that the list does not jump about. */
static guint
scramble (gconstpointer listed)
{
  return ((*(const FmSearchNode *const *) listed)->index + 1) * 2654435761U;
}

static int
compare_scrambled (gconstpointer a, gconstpointer b)
{
  return (scramble (a) > scramble (b)) - (scramble (a) < scramble (b));
}

void
fm_moment_shuffle (const FmMoment *self, GPtrArray *queue, guint count)
{
  if (fm_moment_asks (self))
    qsort (queue->pdata, count, sizeof (gpointer), compare_scrambled);
}

GPtrArray *
fm_moment_list_queue (const FmMoment *self)
{
  GPtrArray *queue = fm_trace_list_queue (fm_moment_get_trace (self), self->step);

  fm_moment_shuffle (self, queue, queue->len);
  return queue;
}

FmListed
fm_listed_from_queue (const FmMoment *moment, const GPtrArray *queue, guint index)
{
  const FmSearchNode *node = queue->pdata[index];

  return (FmListed){ node, fm_moment_asks (moment) ? 0 : index + 1,
                     node->made == moment->step ? FM_EMPHASIS_ACCEPTED : FM_EMPHASIS_WAITING };
}

FmListed
fm_listed_from_visited (const FmMoment *moment, guint index)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const guint step = MIN (moment->step, trace->n_visited) - index;

  return (FmListed){ fm_trace_get_taken (trace, step), step,
                     step == moment->step ? FM_EMPHASIS_CURRENT : FM_EMPHASIS_DONE };
}

const char *
fm_listed_write_note (const FmListed *self, FmPhrases *phrases, const FmMoment *moment)
{
  if (fm_algorithm_has_priorities (moment->algorithm))
    return fm_narrate_values (phrases, moment, self->node);
  if (self->number == 0)
    return fm_phrases_printf (phrases, "step %u", self->node->made);
  if (moment->algorithm == FM_ALGORITHM_DEEPENING)
    return fm_phrases_printf (phrases, "depth %u", self->node->crossings);
  return self->node->is_backward ? "back" : NULL;
}
