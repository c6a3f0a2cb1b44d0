#include "fm-proposals.h"

#include "fm-cast.h"
#include "fm-none.h"
#include "fm-solve.h"

/* Of a boat that has no limit. */
#define MAX_PROPOSED_SEATS 3

FmProposal *
fm_proposals_add (GArray *self, FmChange *change)
{
  const FmProposal proposal = { change, g_strdup (change->paths[0]), FM_NONE };

  g_array_append_val (self, proposal);
  return &g_array_index (self, FmProposal, self->len - 1);
}

static void
clear_proposal (gpointer data)
{
  FmProposal *proposal = data;

  fm_change_unref (proposal->change);
  g_free (proposal->topic);
}

static void
propose_seats (GArray *self, const FmVariants *variants, guint boat)
{
  const gint64 seats = variants->query->puzzle->boats[boat].seats;
  const gboolean has_limit = seats != FM_NO_LIMIT;

  if (seats > 1)
    fm_proposals_add (self, fm_change_new_seats (variants, boat, has_limit ? seats - 1 : 2));
  fm_proposals_add (
      self, fm_change_new_seats (variants, boat, has_limit ? seats + 1 : MAX_PROPOSED_SEATS));
}

/* The weights of crews that are nearest to a limit. */
typedef struct
{
  gint64 limit;
  gint64 heaviest;  /* that it bears */
  gint64 lighter;   /* the next below that */
  gint64 too_heavy; /* the lightest that it does not bear */
} Scales;

/* Weighs a crew of @weight, and each that up to @size more of the actors from @first on make. */
static void
weigh_crews (Scales *scales, const FmPuzzle *puzzle, gint64 weight, guint first, guint size)
{
  if (weight > scales->limit)
    {
      scales->too_heavy = MIN (scales->too_heavy, weight);
      return;
    }
  if (weight != scales->heaviest)
    scales->lighter = MAX (scales->lighter, MIN (scales->heaviest, weight));
  scales->heaviest = MAX (scales->heaviest, weight);
  for (guint i = first; i < puzzle->n_actors && size > 0; i++)
    for (guint n = 1; n <= MIN (size, fm_cast_count (puzzle, i)); n++)
      weigh_crews (scales, puzzle, weight + n * puzzle->actors[i].values[FM_PROPERTY_WEIGHT], i + 1,
                   size - n);
}

static void
propose_weight_limits (GArray *self, const FmVariants *variants, guint boat)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  Scales scales = { .limit = puzzle->boats[boat].max_weight, .too_heavy = FM_NO_LIMIT };

  if (scales.limit == FM_NO_LIMIT)
    return;
  weigh_crews (&scales, puzzle, 0, 0, (guint) MIN (puzzle->boats[boat].seats, MAX_PROPOSED_SEATS));
  if (scales.lighter > 0)
    fm_proposals_add (self, fm_change_new_max_weight (variants, boat, scales.lighter));
  if (scales.too_heavy != FM_NO_LIMIT)
    fm_proposals_add (self, fm_change_new_max_weight (variants, boat, scales.too_heavy));
}

/* The deadline, or else the time that a solution takes; 0 where a new deadline could do nothing but
 * leave no solution. */
static gint64
find_usual_time (const FmVariants *variants)
{
  const FmPuzzle *puzzle = variants->query->puzzle;

  if (puzzle->deadline != FM_NO_LIMIT)
    return puzzle->deadline;
  if (puzzle->objective == FM_OBJECTIVE_TIME && puzzle->most == NULL)
    return 0;

  g_autoptr (FmResult) result =
      fm_solve (variants->query, &(FmLimits){ .max_work = FM_WORK_PER_SECOND / 20 });
  return result->path != NULL
             ? fm_path_get_elapsed (result->path, fm_path_get_length (result->path))
             : 0;
}

/* In whole units of time. */
static void
propose_deadlines (GArray *self, const FmVariants *variants)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const gint64 one = fm_decimal_get_one (fm_change_get_deadline_decimals (puzzle));
  const gint64 usual = find_usual_time (variants) / fm_decimal_get_one (puzzle->time_decimals);

  for (gint64 step = 1; step <= MAX (usual / 2, 1) && usual > 0 && usual < FM_MAX_NUMBER; step *= 3)
    {
      fm_proposals_add (self, fm_change_new_deadline (variants, 0, (usual - step) * one));
      if (puzzle->deadline != FM_NO_LIMIT)
        fm_proposals_add (self, fm_change_new_deadline (variants, 0, (usual + step) * one));
    }
}

static void
propose_counter_sizes (GArray *self, const FmVariants *variants, guint counter)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const gint64 max = puzzle->counters[counter].max;

  for (gint64 size = max - 1; size <= max + 1 && fm_variants_is_supply (puzzle, counter); size += 2)
    fm_proposals_add (self, fm_change_new_counter_size (variants, counter, size));
}

static void
propose_islands (GArray *self, const FmVariants *variants)
{
  const FmPuzzle *puzzle = variants->query->puzzle;

  if (puzzle->n_places > 2)
    return;
  fm_proposals_add (self, fm_change_new_island (variants, FALSE));
  fm_proposals_add (self, fm_change_new_island (variants, TRUE));
}

static gboolean
has_path (const GArray *self, const char *path)
{
  for (guint i = 0; i < self->len; i++)
    if (g_str_equal (g_array_index (self, FmProposal, i).change->paths[0], path))
      return TRUE;
  return FALSE;
}

/* A parameter with one use has been proposed already, in better words. */
static void
propose_parameter (GArray *self, const FmParameter *parameter)
{
  g_autofree char *path = g_strconcat ("parameters/", parameter->name, NULL);

  if (has_path (self, path))
    return;
  for (gint64 value = parameter->value - 1; value <= parameter->value + 1; value += 2)
    fm_proposals_add (self, fm_change_new (FM_CHANGE_PARAMETER, path, g_variant_new_int64 (value),
                                           g_strdup_printf ("With %s = %" G_GINT64_FORMAT,
                                                            parameter->name, value)));
}

GArray *
fm_proposals_new (const FmVariants *variants)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  GArray *self = g_array_new (FALSE, FALSE, sizeof (FmProposal));

  g_array_set_clear_func (self, clear_proposal);
  for (guint i = 0; i < puzzle->n_boats; i++)
    {
      propose_seats (self, variants, i);
      propose_weight_limits (self, variants, i);
    }
  propose_deadlines (self, variants);
  for (guint i = 0; i < puzzle->n_counters; i++)
    propose_counter_sizes (self, variants, i);
  propose_islands (self, variants);
  fm_propose_cast (self, variants);
  for (guint i = 0; i < puzzle->n_parameters; i++)
    propose_parameter (self, &puzzle->parameters[i]);
  fm_propose_rules (self, variants);
  return self;
}

/* "One more lion" would be untrue beside a parameter that counts the lions. */
static gboolean
rules_out (const FmProposal *self, const FmProposal *other)
{
  const FmChangeKind kind = other->change->kind;

  return g_str_equal (self->topic, other->topic)
         || (self->change->kind == FM_CHANGE_PARAMETER
             && (kind == FM_CHANGE_MORE || kind == FM_CHANGE_FEWER));
}

gboolean
fm_proposals_go_together (const GArray *self, const guint *indices, guint n_indices)
{
  for (guint i = 0; i < n_indices; i++)
    {
      const FmProposal *proposal = &g_array_index (self, FmProposal, indices[i]);
      gboolean has_needs = proposal->needs == FM_NONE;

      for (guint j = 0; j < i; j++)
        {
          if (rules_out (proposal, &g_array_index (self, FmProposal, indices[j])))
            return FALSE;
          has_needs = has_needs || indices[j] == proposal->needs;
        }
      if (!has_needs)
        return FALSE;
    }
  return TRUE;
}
