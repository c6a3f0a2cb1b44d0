#include "fm-plain.h"

#include "fm-test.h"

static guint
hash_state (gconstpointer state)
{
  guint hash = 0;

  for (gsize i = 0; i < sizeof (FmPlainState); i++)
    hash = hash * 31 + ((const guint8 *) state)[i];
  return hash;
}

static gboolean
equal_states (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (FmPlainState)) == 0;
}

static void
free_node (gpointer data)
{
  FmPlainNode *node = data;

  mpz_clear (node->n_ways);
  g_array_unref (node->links);
  g_free (node);
}

FmPlainNode *
fm_plain_find (const FmPlain *self, const FmPlainState *state)
{
  const FmPlainState sorted = fm_plain_sort (&self->cast, *state);

  return g_hash_table_lookup (self->by_state, &sorted);
}

static FmPlainNode *
ensure_node (FmPlain *self, const FmPlainState *state)
{
  FmPlainNode *node = fm_plain_find (self, state);

  if (node != NULL)
    return node;
  node = g_new0 (FmPlainNode, 1);
  node->state = fm_plain_sort (&self->cast, *state);
  node->rule = fm_plain_judge_ashore (&self->cast, state);
  node->depth = node->remaining = node->crossings = FM_PLAIN_NONE;
  node->time = G_MAXINT64;
  node->links = g_array_new (FALSE, FALSE, sizeof (FmPlainLink));
  mpz_init (node->n_ways);
  g_ptr_array_add (self->nodes, node);
  g_hash_table_insert (self->by_state, &node->state, node);
  return node;
}

static FmPlainLink *
get_link (const FmPlainNode *node, guint index)
{
  return &g_array_index (node->links, FmPlainLink, index);
}

FmPlainLink *
fm_plain_find_link (const FmPlainNode *from, const FmPlainNode *to)
{
  for (guint i = 0; i < from->links->len; i++)
    if (get_link (from, i)->to == to)
      return get_link (from, i);
  return NULL;
}

static void
add_crossing (FmPlain *self, FmPlainNode *from, FmPlainMove move)
{
  if (!fm_plain_can_sail (&self->cast, &from->state, move))
    return;

  const FmPlainOutcome outcome = fm_plain_sail (&self->cast, &from->state, move);
  if (!outcome.is_transition)
    return;

  const FmPlainLink fresh = { .to = ensure_node (self, &outcome.next), .time = G_MAXINT64 };
  const guint rule = MIN (outcome.rule, MIN (from->rule, fresh.to->rule));
  const gint64 time = self->cast.puzzle->objective == FM_OBJECTIVE_TIME ? outcome.time : 0;

  if (fm_plain_find_link (from, fresh.to) == NULL)
    g_array_append_val (from->links, fresh);

  FmPlainLink *link = fm_plain_find_link (from, fresh.to);
  if (rule != FM_PLAIN_NONE)
    link->faults |= G_GUINT64_CONSTANT (1) << rule;
  else
    {
      link->is_valid = TRUE;
      link->time = MIN (link->time, time);
    }
}

static void
add_crossings (FmPlain *self, FmPlainNode *node, guint boat, FmPlainSet crew)
{
  for (guint place = 0; place < self->cast.puzzle->n_places; place++)
    {
      add_crossing (self, node, (FmPlainMove){ boat, place, crew, 0 });
      for (FmPlainSet rest = self->cast.puzzle->uses_pilot ? crew : 0; rest != 0; rest &= rest - 1)
        add_crossing (self, node, (FmPlainMove){ boat, place, crew, rest & -rest });
    }
}

static void
expand (FmPlain *self, FmPlainNode *node)
{
  for (guint boat = 0; boat < self->cast.puzzle->n_boats; boat++)
    {
      const FmPlainSet there = fm_plain_at (&self->cast, &node->state, node->state.boats[boat]);

      for (FmPlainSet crew = there; crew != 0; crew = (crew - 1) & there)
        add_crossings (self, node, boat, crew);
      add_crossings (self, node, boat, 0);
    }
}

static gboolean
explore (FmPlain *self, guint max_states)
{
  g_autoptr (GQueue) queue = g_queue_new ();

  self->start->depth = self->start->crossings = 0;
  self->start->time = 0;
  mpz_set_ui (self->start->n_ways, 1);
  for (FmPlainNode *node = self->start; node != NULL; node = g_queue_pop_head (queue))
    {
      if (max_states > 0 && self->nodes->len > max_states)
        return FALSE;
      expand (self, node);
      for (guint i = 0; i < node->links->len; i++)
        if (get_link (node, i)->is_valid && get_link (node, i)->to->depth == FM_PLAIN_NONE)
          {
            get_link (node, i)->to->depth = node->depth + 1;
            g_queue_push_tail (queue, get_link (node, i)->to);
          }
    }
  return TRUE;
}

/* Places the individuals from @next on, and then the boats, in every way. */
static void
add_placings (FmPlain *self, FmPlainState state, guint next)
{
  const guint size = self->cast.size;

  if (next == size + self->cast.puzzle->n_boats)
    {
      if (fm_plain_is_possible (&self->cast, &state))
        ensure_node (self, &state);
      return;
    }
  for (guint place = 0; place < self->cast.puzzle->n_places; place++)
    {
      *(next < size ? &state.spots[next].place : &state.boats[next - size]) = (guint8) place;
      add_placings (self, state, next + 1);
    }
}

static void
add_everything (FmPlain *self)
{
  add_placings (self, (FmPlainState){ 0 }, 0);
  for (guint i = 0; i < self->nodes->len; i++)
    if (((FmPlainNode *) self->nodes->pdata[i])->depth == FM_PLAIN_NONE)
      expand (self, self->nodes->pdata[i]);
}

static gboolean
is_better (gint64 time, guint crossings, gint64 best_time, guint best_crossings)
{
  return time < best_time || (time == best_time && crossings < best_crossings);
}

static gboolean
relax (FmPlainNode *from, const FmPlainLink *link)
{
  FmPlainNode *to = link->to;
  gboolean changed = FALSE;

  if (to->remaining != FM_PLAIN_NONE && to->remaining + 1 < from->remaining)
    {
      from->remaining = to->remaining + 1;
      changed = TRUE;
    }
  if (from->crossings != FM_PLAIN_NONE
      && is_better (from->time + link->time, from->crossings + 1, to->time, to->crossings))
    {
      to->time = from->time + link->time;
      to->crossings = from->crossings + 1;
      changed = TRUE;
    }
  return changed;
}

static gboolean
relax_all (FmPlain *self)
{
  gboolean changed = FALSE;

  for (guint n = 0; n < self->nodes->len; n++)
    {
      FmPlainNode *node = self->nodes->pdata[n];

      for (guint i = 0; i < node->links->len; i++)
        if (get_link (node, i)->is_valid && relax (node, get_link (node, i)))
          changed = TRUE;
    }
  return changed;
}

static gboolean
is_tight (const FmPlainNode *from, const FmPlainLink *link)
{
  return link->is_valid && from->crossings != FM_PLAIN_NONE
         && from->time + link->time == link->to->time && from->crossings + 1 == link->to->crossings;
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  const guint first = (*(FmPlainNode *const *) a)->crossings;
  const guint second = (*(FmPlainNode *const *) b)->crossings;

  return (first > second) - (first < second);
}

static void
count_ways (FmPlain *self)
{
  for (guint n = 0; n < self->nodes->len; n++)
    {
      const FmPlainNode *node = self->nodes->pdata[n];

      for (guint i = 0; i < node->links->len; i++)
        if (is_tight (node, get_link (node, i)))
          mpz_add (get_link (node, i)->to->n_ways, get_link (node, i)->to->n_ways, node->n_ways);
      if (node->is_best && node->depth != FM_PLAIN_NONE
          && (!self->is_solvable
              || is_better (node->time, node->crossings, self->time, self->crossings)))
        {
          self->is_solvable = TRUE;
          self->time = node->time;
          self->crossings = node->crossings;
        }
    }
}

static void
mark_optimal (FmPlain *self)
{
  for (guint n = self->nodes->len; n-- > 0;)
    {
      FmPlainNode *node = self->nodes->pdata[n];

      if (node->is_best && node->time == self->time && node->crossings == self->crossings)
        {
          node->is_optimal = TRUE;
          mpz_add (self->n_solutions, self->n_solutions, node->n_ways);
        }
      for (guint i = 0; i < node->links->len; i++)
        if (is_tight (node, get_link (node, i)) && get_link (node, i)->to->is_optimal)
          node->is_optimal = get_link (node, i)->is_optimal = TRUE;
    }
}

static void
mark_goals (FmPlain *self, const FmPlainOptions *options)
{
  self->score = G_MININT64;
  for (guint i = 0; i < self->nodes->len; i++)
    {
      FmPlainNode *node = self->nodes->pdata[i];

      node->is_goal = options->is_goal != NULL
                          ? options->is_goal (&self->cast, &node->state, options->goal_data)
                          : fm_plain_is_goal (&self->cast, &node->state);
      if (node->is_goal && node->depth != FM_PLAIN_NONE)
        self->score = MAX (self->score, fm_plain_score (&self->cast, &node->state));
    }
  for (guint i = 0; i < self->nodes->len; i++)
    {
      FmPlainNode *node = self->nodes->pdata[i];

      node->is_best = node->is_goal && fm_plain_score (&self->cast, &node->state) >= self->score;
      if (node->is_best && node->rule == FM_PLAIN_NONE)
        node->remaining = 0;
    }
}

FmPlain *
fm_plain_solve (const FmPuzzle *puzzle, const FmPlainOptions *options)
{
  static const FmPlainOptions defaults = { 0 };
  g_autoptr (FmPlain) self = g_new0 (FmPlain, 1);

  if (options == NULL)
    options = &defaults;
  self->cast = fm_plain_cast (puzzle);
  self->nodes = g_ptr_array_new_with_free_func (free_node);
  self->by_state = g_hash_table_new (hash_state, equal_states);
  mpz_init (self->n_solutions);

  const FmPlainState start = options->from != NULL ? *options->from : fm_plain_start (&self->cast);
  if (fm_plain_is_possible (&self->cast, &start))
    self->start = ensure_node (self, &start);
  if (self->start != NULL && self->start->rule == FM_PLAIN_NONE
      && !explore (self, options->max_states))
    return NULL;
  if (options->everything)
    add_everything (self);

  mark_goals (self, options);
  while (relax_all (self))
    continue;
  g_ptr_array_sort (self->nodes, compare_crossings);
  count_ways (self);
  mark_optimal (self);
  return g_steal_pointer (&self);
}

void
fm_plain_free (FmPlain *self)
{
  g_hash_table_unref (self->by_state);
  g_ptr_array_unref (self->nodes);
  mpz_clear (self->n_solutions);
  g_free (self);
}

static gboolean
has_valid_links (const FmPlain *self, const FmPlainNode *theirs)
{
  const FmPlainNode *ours = fm_plain_find (self, &theirs->state);

  if (ours == NULL || ours->depth == FM_PLAIN_NONE)
    return FALSE;
  for (guint i = 0; i < theirs->links->len; i++)
    {
      const FmPlainLink *wanted = get_link (theirs, i);
      const FmPlainLink *link = fm_plain_find_link (ours, fm_plain_find (self, &wanted->to->state));

      if (wanted->is_valid && (link == NULL || !link->is_valid || link->time != wanted->time))
        return FALSE;
    }
  return TRUE;
}

static gboolean
reaches_all_of (const FmPlain *self, const FmPlain *other)
{
  for (guint i = 0; i < other->nodes->len; i++)
    {
      const FmPlainNode *node = other->nodes->pdata[i];

      if (node->depth != FM_PLAIN_NONE && !has_valid_links (self, node))
        return FALSE;
    }
  return TRUE;
}

/* The rule is made to hold nowhere, so that what it remembers still tells states apart. */
gboolean
fm_plain_is_redundant (const FmPlain *self, const char *text, guint rule)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);

  puzzle->rules[rule].where = (FmWhere){ 0 };

  g_autoptr (FmPlain) without =
      fm_plain_solve (puzzle, &(FmPlainOptions){ .max_states = self->nodes->len });
  return without != NULL && reaches_all_of (self, without);
}
