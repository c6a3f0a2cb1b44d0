#include "fm-cast.h"

static void
add_party_members (const FmPuzzle *puzzle, const FmParty *party, guint group, GArray *members)
{
  for (guint actor = party->first_actor; actor < party->first_actor + party->n_actors; actor++)
    {
      const guint count = puzzle->actors[actor].count;
      const gboolean apart = puzzle->distinct && count > 1;

      for (guint i = 0; i < (apart ? count : MIN (count, 1)); i++)
        {
          const FmMember member = { actor, group, apart ? 1 : count, apart ? i + 1 : 0 };

          g_array_append_val (members, member);
        }
    }
}

static void
find_needs (FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) nodes = fm_puzzle_list_nodes (puzzle, TRUE);

  puzzle->needs_census = puzzle->n_counters > 0 || puzzle->uses_pilot;
  puzzle->needs_durations =
      puzzle->objective == FM_OBJECTIVE_TIME || puzzle->deadline != FM_NO_LIMIT;
  for (guint i = 0; i < nodes->len; i++)
    {
      const FmExpr *node = nodes->pdata[i];

      puzzle->needs_census |= node->op == FM_OP_AT;
      puzzle->needs_durations |= node->op == FM_OP_DURATION;
    }
}

void
fm_cast_build (FmPuzzle *puzzle)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (FmGroup));
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (FmMember));

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      const FmActor *actor = &puzzle->actors[i];
      FmGroup group = { .first_member = members->len, .party = actor->party };

      if (actor->party == FM_NO_PARTY && actor->count > 0)
        {
          const gboolean apart = puzzle->distinct || fm_actor_has_memory (actor);
          const FmMember member = { i, groups->len, apart ? 1 : actor->count, 0 };

          group.n_copies = apart ? actor->count : 1;
          g_array_append_val (members, member);
        }
      else if (actor->party != FM_NO_PARTY && puzzle->parties[actor->party].first_actor == i)
        {
          group.n_copies = puzzle->parties[actor->party].count;
          if (group.n_copies > 0)
            add_party_members (puzzle, &puzzle->parties[actor->party], groups->len, members);
        }

      group.n_members = members->len - group.first_member;
      if (group.n_members > 0)
        g_array_append_val (groups, group);
    }

  puzzle->n_groups = groups->len;
  puzzle->groups = g_array_steal (groups, NULL);
  puzzle->n_members = members->len;
  puzzle->members = g_array_steal (members, NULL);
  puzzle->traits = fm_traits_find (puzzle);
  find_needs (puzzle);
}

guint64
fm_cast_count (const FmPuzzle *puzzle, guint actor)
{
  const guint party = puzzle->actors[actor].party;

  return (guint64) puzzle->actors[actor].count
         * (party == FM_NO_PARTY ? 1 : puzzle->parties[party].count);
}

guint64
fm_cast_count_all (const FmPuzzle *puzzle, FmActorSet actors)
{
  guint64 total = 0;

  for (guint actor; fm_actor_set_pop (&actors, &actor) && actor < puzzle->n_actors;)
    total += fm_cast_count (puzzle, actor);
  return total;
}

FmActorSet
fm_cast_get_present (const FmPuzzle *puzzle)
{
  FmActorSet present = { 0 };

  for (guint i = 0; i < puzzle->n_actors; i++)
    if (fm_cast_count (puzzle, i) > 0)
      fm_actor_set_add (&present, i);
  return present;
}

FmActorSet
fm_cast_get_rowers (const FmPuzzle *puzzle)
{
  return fm_actor_set_intersect (fm_cast_get_present (puzzle),
                                 fm_puzzle_get_bearers (puzzle, FM_MARK_PILOT));
}

gint64
fm_cast_get_least (const FmPuzzle *puzzle, FmActorSet actors, guint property)
{
  gint64 least = fm_actor_set_is_empty (actors) ? 0 : G_MAXINT64;

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    least = MIN (least, puzzle->actors[actor].values[property]);
  return least;
}

gboolean
fm_cast_has_twins (const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_groups; i++)
    if (puzzle->groups[i].n_copies > 1)
      return !puzzle->distinct;
  return FALSE;
}
