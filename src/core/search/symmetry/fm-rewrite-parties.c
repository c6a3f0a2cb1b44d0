/* Who is in a party matters only to count(). So a party that none counts may be dissolved, and any
 * individuals may be made a party of one copy, without changing a verdict. What is guessed here is
 * only which parties will turn out alike: those of the individuals whom one rule names. */

#include "fm-rewrite.h"

/* More who hang together than this are a web of rules, and no party. */
#define MAX_MEMBERS 8

static void
dissolve (FmPuzzle *puzzle, FmParty *party)
{
  FmActor *members = &puzzle->actors[party->first_actor];

  for (guint i = 0; i < party->n_actors; i++)
    if ((guint64) members[i].count * party->count > FM_MAX_COUNT)
      return;
  for (guint i = 0; i < party->n_actors; i++)
    {
      members[i].count *= party->count;
      members[i].party = FM_NO_PARTY;
    }
  party->count = party->n_actors = 0;
}

static void
dissolve_uncounted (FmPuzzle *puzzle, const GPtrArray *nodes)
{
  FmActorSet counted = { 0 };

  for (guint i = 0; i < nodes->len; i++)
    if (((const FmExpr *) nodes->pdata[i])->op == FM_OP_COUNT)
      counted = fm_actor_set_union (counted, ((const FmExpr *) nodes->pdata[i])->set);
  for (guint i = 0; i < puzzle->n_parties; i++)
    if (!fm_actor_set_has (counted, i))
      dissolve (puzzle, &puzzle->parties[i]);
}

/* The individuals outside parties whom a term of @expr names alone. */
static FmActorSet
find_named (const FmPuzzle *puzzle, const FmExpr *expr)
{
  if (expr == NULL)
    return (FmActorSet){ 0 };

  FmActorSet rest = expr->set;
  guint actor;
  if (expr->op == FM_OP_HEADS && fm_actor_set_pop (&rest, &actor) && fm_actor_set_is_empty (rest)
      && puzzle->actors[actor].party == FM_NO_PARTY && puzzle->actors[actor].count == 1)
    return expr->set;
  return fm_actor_set_union (find_named (puzzle, expr->left), find_named (puzzle, expr->right));
}

/* Those who have a like that is named as often. The one farmer, whom every rule names, has none,
 * and would tie everybody together. */
static FmActorSet
find_peers (const FmPuzzle *puzzle)
{
  guint mentions[FM_MAX_ACTORS] = { 0 };
  FmActorSet peers = { 0 };

  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      FmActorSet named = find_named (puzzle, puzzle->rules[i].broken);

      for (guint actor; fm_actor_set_pop (&named, &actor);)
        mentions[actor]++;
    }
  for (guint i = 0; i < puzzle->n_actors; i++)
    for (guint j = 0; j < puzzle->n_actors && mentions[i] > 0 && !fm_actor_set_has (peers, i); j++)
      if (i != j && mentions[i] == mentions[j] && fm_rewrite_have_same_role (puzzle, i, j))
        fm_actor_set_add (&peers, i);
  return peers;
}

/* Fills @circles with those whom each actor is tied to, itself included. */
static void
find_circles (const FmPuzzle *puzzle, FmActorSet *circles)
{
  const FmActorSet peers = find_peers (puzzle);

  for (guint i = 0; i < puzzle->n_actors; i++)
    circles[i] = fm_actor_set_of (i);
  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      FmActorSet named =
          fm_actor_set_intersect (peers, find_named (puzzle, puzzle->rules[i].broken));
      FmActorSet circle = { 0 };

      for (guint actor; fm_actor_set_pop (&named, &actor);)
        circle = fm_actor_set_union (circle, circles[actor]);
      named = circle;
      for (guint actor; fm_actor_set_pop (&named, &actor);)
        circles[actor] = circle;
    }
}

static void
renumber (FmActorSet *set, const FmRewrite *self)
{
  FmActorSet actors = *set;

  *set = (FmActorSet){ 0 };
  for (guint actor; fm_actor_set_pop (&actors, &actor) && actor < self->puzzle->n_actors;)
    fm_actor_set_add (set, self->leaders[actor]);
}

/* Puts the members of each circle side by side, as a party's must be, and fills @numbers with
 * where each actor has gone. */
static void
form_parties (FmPuzzle *puzzle, const FmActorSet *circles, guint *numbers)
{
  g_autofree FmActor *before = g_memdup2 (puzzle->actors, puzzle->n_actors * sizeof (FmActor));
  FmActorSet left = FM_EVERYONE;
  guint next = 0;

  for (guint first; fm_actor_set_pop (&left, &first) && first < puzzle->n_actors;)
    {
      const guint size = fm_actor_set_count (circles[first]);
      const gboolean is_party =
          size > 1 && size <= MAX_MEMBERS && puzzle->n_parties < FM_MAX_ACTORS;
      FmActorSet members = is_party ? circles[first] : fm_actor_set_of (first);

      left = fm_actor_set_subtract (left, members);
      if (is_party)
        puzzle->parties[puzzle->n_parties++] = (FmParty){ NULL, 1, next, size };
      for (guint actor; fm_actor_set_pop (&members, &actor); next++)
        {
          numbers[actor] = next;
          puzzle->actors[next] = before[actor];
          if (is_party)
            puzzle->actors[next].party = puzzle->n_parties - 1;
        }
    }
}

gboolean
fm_rewrite_parties (FmRewrite *self)
{
  FmPuzzle *puzzle = self->puzzle;
  g_autoptr (GPtrArray) nodes = fm_puzzle_list_nodes (puzzle, TRUE);
  const guint n_written = puzzle->n_parties;
  FmActorSet circles[FM_MAX_ACTORS] = { 0 };

  dissolve_uncounted (puzzle, nodes);
  find_circles (puzzle, circles);
  puzzle->parties = g_renew (FmParty, puzzle->parties, n_written + FM_MAX_ACTORS / 2);
  form_parties (puzzle, circles, self->leaders);

  for (guint i = 0; i < n_written; i++)
    puzzle->parties[i].first_actor = self->leaders[puzzle->parties[i].first_actor];
  for (guint i = 0; i < nodes->len; i++)
    if (((const FmExpr *) nodes->pdata[i])->op != FM_OP_COUNT)
      renumber (&((FmExpr *) nodes->pdata[i])->set, self);
  for (guint i = 0; i < puzzle->n_counters; i++)
    renumber (&puzzle->counters[i].holders, self);
  for (guint i = 0; i < puzzle->n_changes; i++)
    for (guint j = 0; j < puzzle->changes[i].who.n_terms; j++)
      renumber (&puzzle->changes[i].who.terms[j].actors, self);
  return puzzle->n_parties > n_written;
}
