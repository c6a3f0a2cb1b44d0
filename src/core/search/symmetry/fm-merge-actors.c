/* Two actors are alike if the boat treats them the same, they have one goal, and every term of
 * every expression takes both or neither, at the same value. Two parties are alike if their members
 * pair off so, and every count() takes both or neither. Swapping such a pair changes no verdict and
 * no time. */

#include "fm-merge-actors.h"

#include "fm-cast.h"
#include "fm-merge-rules.h"

static void
collect_terms (GPtrArray *terms, FmExpr *expr)
{
  if (expr == NULL)
    return;
  if (!fm_actor_set_is_empty (expr->set))
    g_ptr_array_add (terms, expr);
  collect_terms (terms, expr->left);
  collect_terms (terms, expr->right);
}

static GPtrArray *
list_terms (const FmPuzzle *puzzle)
{
  GPtrArray *terms = g_ptr_array_new ();

  for (guint i = 0; i < puzzle->n_rules; i++)
    collect_terms (terms, puzzle->rules[i].broken);
  for (guint i = 0; i < puzzle->n_remembered; i++)
    collect_terms (terms, puzzle->remembered[i]);
  if (puzzle->objective == FM_OBJECTIVE_TIME)
    collect_terms (terms, puzzle->boat.trip_time);
  return terms;
}

static gboolean
separates (const FmPuzzle *puzzle, const FmExpr *term, guint a, guint b)
{
  const gboolean has_value =
      term->op == FM_OP_SUM || term->op == FM_OP_MAX || term->op == FM_OP_MIN;

  if (fm_actor_set_has (term->set, a) != fm_actor_set_has (term->set, b))
    return TRUE;
  return has_value && fm_actor_set_has (term->set, a)
         && puzzle->actors[a].values[term->value] != puzzle->actors[b].values[term->value];
}

/* Whether the terms over actors, or those over parties, all treat @a and @b the same. */
static gboolean
are_treated_alike (const FmPuzzle *puzzle, const GPtrArray *terms, gboolean parties, guint a,
                   guint b)
{
  for (guint i = 0; i < terms->len; i++)
    {
      const FmExpr *term = terms->pdata[i];

      if ((term->op == FM_OP_COUNT) == parties && separates (puzzle, term, a, b))
        return FALSE;
    }
  return TRUE;
}

static gboolean
are_actors_alike (const FmPuzzle *puzzle, const GPtrArray *terms, guint a, guint b)
{
  const FmActor *one = &puzzle->actors[a];
  const FmActor *other = &puzzle->actors[b];

  return one->rows == other->rows && one->goal == other->goal && one->max_trips == other->max_trips
         && (puzzle->boat.max_weight == FM_NO_LIMIT
             || one->values[FM_PROPERTY_WEIGHT] == other->values[FM_PROPERTY_WEIGHT])
         && are_treated_alike (puzzle, terms, FALSE, a, b);
}

/* Fills @partners, by actor, with a member of @leader for each member of @party. */
static gboolean
pair_members (const FmPuzzle *puzzle, const GPtrArray *terms, const FmParty *leader,
              const FmParty *party, guint *partners)
{
  const guint end = leader->first_actor + leader->n_actors;
  FmActorSet taken = { 0 };

  for (guint i = party->first_actor; i < party->first_actor + party->n_actors; i++)
    {
      guint j = leader->first_actor;

      while (j < end
             && (fm_actor_set_has (taken, j) || puzzle->actors[i].count != puzzle->actors[j].count
                 || !are_actors_alike (puzzle, terms, i, j)))
        j++;
      if (j == end)
        return FALSE;
      fm_actor_set_add (&taken, j);
      partners[i] = j;
    }
  return leader->n_actors == party->n_actors;
}

static void
merge_parties (FmPuzzle *puzzle, const GPtrArray *terms, guint *leaders)
{
  guint partners[FM_MAX_ACTORS] = { 0 };

  for (guint i = 0; i < puzzle->n_parties; i++)
    for (guint j = 0; j < i && puzzle->parties[i].count > 0; j++)
      {
        FmParty *party = &puzzle->parties[i];
        FmParty *leader = &puzzle->parties[j];

        if (leader->count == 0 || !are_treated_alike (puzzle, terms, TRUE, i, j)
            || !pair_members (puzzle, terms, leader, party, partners))
          continue;
        memcpy (&leaders[party->first_actor], &partners[party->first_actor],
                party->n_actors * sizeof (guint));
        leader->count += party->count;
        party->count = 0;
      }
}

static void
merge_actors (FmPuzzle *puzzle, const GPtrArray *terms, guint *leaders)
{
  FmActor *actors = puzzle->actors;

  for (guint i = 0; i < puzzle->n_actors; i++)
    for (guint j = 0; j < i && actors[i].party == FM_NO_PARTY && actors[i].count > 0; j++)
      if (actors[j].party == FM_NO_PARTY && actors[j].count > 0
          && are_actors_alike (puzzle, terms, i, j))
        {
          leaders[i] = j;
          actors[j].count += actors[i].count;
          actors[i].count = 0;
        }
}

static void
copy_cast (FmPuzzle *copy, const FmPuzzle *puzzle)
{
  copy->n_actors = puzzle->n_actors;
  copy->actors = g_new (FmActor, puzzle->n_actors);
  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      const FmActor *actor = &puzzle->actors[i];

      copy->actors[i] = (FmActor){
        .count = actor->count,
        .rows = actor->rows,
        .values = g_memdup2 (actor->values, puzzle->n_properties * sizeof (gint64)),
        .goal = actor->goal,
        .max_trips = actor->max_trips,
        .party = actor->party,
      };
    }
  copy->n_parties = puzzle->n_parties;
  copy->parties = g_memdup2 (puzzle->parties, puzzle->n_parties * sizeof (FmParty));
  for (guint i = 0; i < puzzle->n_parties; i++)
    copy->parties[i].name = NULL;
}

static FmPuzzle *
copy_for_search (const FmPuzzle *puzzle)
{
  FmPuzzle *copy = fm_puzzle_alloc ();

  copy->objective = puzzle->objective;
  copy->boat = puzzle->boat;
  copy->boat.name = NULL;
  copy->boat.trip_time = fm_expr_copy (puzzle->boat.trip_time);
  copy->n_places = puzzle->n_places;
  memcpy (copy->routes, puzzle->routes, sizeof copy->routes);
  copy->n_properties = puzzle->n_properties;
  copy_cast (copy, puzzle);

  copy->n_rules = puzzle->n_rules;
  copy->rules = g_new (FmRule, puzzle->n_rules);
  for (guint i = 0; i < puzzle->n_rules; i++)
    copy->rules[i] = (FmRule){
      .kind = FM_RULE_NEVER,
      .where = puzzle->rules[i].where,
      .broken = fm_expr_copy (puzzle->rules[i].broken),
      .looks_back = puzzle->rules[i].looks_back,
    };
  copy->n_remembered = puzzle->n_remembered;
  copy->remembered = g_new (FmExpr *, puzzle->n_remembered);
  for (guint i = 0; i < puzzle->n_remembered; i++)
    copy->remembered[i] = fm_expr_copy (puzzle->remembered[i]);
  return copy;
}

FmPuzzle *
fm_merge_actors (const FmPuzzle *puzzle, guint *leaders)
{
  FmPuzzle *merged = copy_for_search (puzzle);

  fm_merge_rules (merged);

  g_autoptr (GPtrArray) terms = list_terms (merged);
  for (guint i = 0; i < puzzle->n_actors; i++)
    leaders[i] = i;
  merge_actors (merged, terms, leaders);
  merge_parties (merged, terms, leaders);
  fm_cast_build (merged);
  return merged;
}
