/* Two actors are alike if they have the same role, and every term of every expression takes both or
 * neither, at the same value. Two parties are alike if their members pair off so, and every count()
 * takes both or neither. Swapping such a pair changes no verdict and no time. */

#include "fm-rewrite.h"

#include "fm-boarding.h"
#include "fm-schema.h"

static GPtrArray *
list_terms (const FmPuzzle *puzzle)
{
  GPtrArray *terms = fm_puzzle_list_nodes (puzzle, puzzle->needs_durations);

  for (guint i = terms->len; i-- > 0;)
    if (fm_actor_set_is_empty (((const FmExpr *) terms->pdata[i])->set)
        && ((const FmExpr *) terms->pdata[i])->marks == 0)
      g_ptr_array_remove_index_fast (terms, i);
  return terms;
}

static gboolean
separates (const FmPuzzle *puzzle, const FmExpr *term, guint a, guint b)
{
  const gboolean has_value =
      term->op == FM_OP_SUM || term->op == FM_OP_MAX || term->op == FM_OP_MIN;

  if (fm_actor_set_has (term->set, a) != fm_actor_set_has (term->set, b))
    return TRUE;
  return has_value && (fm_actor_set_has (term->set, a) || term->marks != 0)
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

/* A role is every number that the schema stores in an actor, but for how many there are and where
 * they start. So a new key tells actors apart with no word about it here. */
gboolean
fm_rewrite_have_same_role (const FmPuzzle *puzzle, guint a, guint b)
{
  const FmActor *one = &puzzle->actors[a];
  FmActor other = puzzle->actors[b];

  other.count = one->count;
  other.start = one->start;
  for (guint i = 0; i < fm_actor_section.n_keys; i++)
    {
      const FmKey *key = &fm_actor_section.keys[i];

      if (key->type != FM_VALUE_TEXT && key->type != FM_VALUE_PROSE
          && memcmp (G_STRUCT_MEMBER_P (one, key->offset), G_STRUCT_MEMBER_P (&other, key->offset),
                     key->size)
                 != 0)
        return FALSE;
    }
  for (const FmBoat *boat = puzzle->boats; boat < puzzle->boats + puzzle->n_boats; boat++)
    if (fm_boarding_get_totals (puzzle, boat, a).weight
        != fm_boarding_get_totals (puzzle, boat, b).weight)
      return FALSE;
  return one->counters == other.counters;
}

static gboolean
are_changed_alike (const FmPuzzle *puzzle, guint a, guint b)
{
  for (guint change = 0; change < puzzle->n_changes; change++)
    {
      const FmSelector *who = &puzzle->changes[change].who;

      for (guint i = 0; i < who->n_terms; i++)
        if (fm_actor_set_has (who->terms[i].actors, a)
            != fm_actor_set_has (who->terms[i].actors, b))
          return FALSE;
    }
  return TRUE;
}

static gboolean
are_actors_alike (const FmPuzzle *puzzle, const GPtrArray *terms, guint a, guint b)
{
  return fm_rewrite_have_same_role (puzzle, a, b) && are_changed_alike (puzzle, a, b)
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

/* Hands those whom @actor stands for to @leader, which already has @n_copies. */
static void
hand_over (FmRewrite *self, guint actor, guint leader, guint n_copies)
{
  for (guint i = 0; i < self->puzzle->n_actors; i++)
    if (self->leaders[i] == actor)
      {
        self->leaders[i] = leader;
        self->first_copy[i] = n_copies;
      }
}

static void
merge_parties (FmRewrite *self, const GPtrArray *terms)
{
  FmPuzzle *puzzle = self->puzzle;
  guint partners[FM_MAX_ACTORS] = { 0 };

  for (guint i = 0; i < puzzle->n_parties; i++)
    for (guint j = 0; j < i && puzzle->parties[i].count > 0; j++)
      {
        FmParty *party = &puzzle->parties[i];
        FmParty *leader = &puzzle->parties[j];

        if (leader->count == 0 || !are_treated_alike (puzzle, terms, TRUE, i, j)
            || !pair_members (puzzle, terms, leader, party, partners))
          continue;
        for (guint k = party->first_actor; k < party->first_actor + party->n_actors; k++)
          hand_over (self, k, partners[k], leader->count);
        leader->count += party->count;
        party->count = 0;
      }
}

static void
merge_actors (FmRewrite *self, const GPtrArray *terms)
{
  FmActor *actors = self->puzzle->actors;

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    for (guint j = 0; j < i && actors[i].party == FM_NO_PARTY && actors[i].count > 0; j++)
      if (actors[j].party == FM_NO_PARTY && actors[j].count > 0
          && are_actors_alike (self->puzzle, terms, i, j))
        {
          hand_over (self, i, j, actors[j].count);
          actors[j].count += actors[i].count;
          actors[i].count = 0;
        }
}

void
fm_rewrite_actors (FmRewrite *self)
{
  g_autoptr (GPtrArray) terms = list_terms (self->puzzle);

  merge_actors (self, terms);
  merge_parties (self, terms);
}
