/* The first paragraph: who there is, and where they must go. */

#include "fm-statement.h"

#include "fm-cast.h"

static gint64
get_start (const FmActor *actor, guint property)
{
  return actor->start;
}

static gint64
get_goal (const FmActor *actor, guint property)
{
  return actor->goal;
}

static gboolean
is_shared (const FmStatement *self, FmTraitFunc trait, gint64 *value)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  return fm_statement_pop_alike (self, &rest, trait, 0, &alike, value)
         && fm_actor_set_is_empty (rest);
}

static const char *
say_cast (const FmStatement *self)
{
  GPtrArray *names = fm_phrases_new_list (self->prose->phrases);

  for (guint i = 0; i < self->puzzle->n_members; i++)
    {
      const FmMember *member = &self->puzzle->members[i];
      const FmGroup *group = &self->puzzle->groups[member->group];
      FmNoun noun = fm_prose_actor (self->prose, member->actor);

      if (group->party != FM_NO_PARTY && group->n_copies > 1)
        {
          noun.many =
              fm_phrases_plural (self->prose->phrases, self->puzzle->parties[group->party].name);
          noun.count = group->n_copies;
          i += group->n_members - 1;
        }
      if (member->number <= 1)
        fm_phrases_add (names, fm_prose_introduce (self->prose, noun));
    }
  return JOIN (self, names);
}

static void
state_party (const FmStatement *self, const FmParty *party)
{
  GPtrArray *members = fm_phrases_new_list (self->prose->phrases);

  for (guint actor = party->first_actor; actor < party->first_actor + party->n_actors; actor++)
    {
      FmNoun noun = fm_prose_actor (self->prose, actor);

      noun.count = self->puzzle->actors[actor].count;
      if (noun.count > 0)
        fm_phrases_add (members, party->count == 1 ? fm_prose_the (self->prose, noun)
                                                   : fm_prose_introduce (self->prose, noun));
    }
  if (party->count > 1 && members->len > 0)
    STATE (self, "each %s consists of %s", party->name, JOIN (self, members));
  else if (party->count == 1 && members->len > 1)
    STATE (self, "%s belong together", JOIN (self, members));
}

static void
state_starts (const FmStatement *self)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  for (gint64 place; fm_statement_pop_alike (self, &rest, get_start, 0, &alike, &place);)
    STATE (self, "%s %s %s", fm_prose_actors (self->prose, alike, fm_prose_the),
           fm_statement_count (self, alike) == 1 ? "starts" : "start",
           fm_prose_at (self->prose, place));
}

static void
state_goals (const FmStatement *self)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  for (gint64 place; fm_statement_pop_alike (self, &rest, get_goal, 0, &alike, &place);)
    {
      const char *who =
          fm_statement_is_everyone (self, alike) && fm_statement_count (self, alike) > 1
              ? "all of them"
              : fm_prose_actors (self->prose, alike, fm_prose_the);

      if (place == FM_ANY_PLACE)
        STATE (self, "%s may end up anywhere", who);
      else
        STATE (self, "%s must end up %s", who, fm_prose_at (self->prose, place));
    }
}

static void
state_task (const FmStatement *self)
{
  const gboolean is_one = fm_statement_count (self, self->cast) == 1;
  gint64 start = 0;
  gint64 goal = 0;
  const gboolean start_together = is_shared (self, get_start, &start);
  const gboolean go_together =
      start_together && is_shared (self, get_goal, &goal) && goal != FM_ANY_PLACE && goal != start;

  if (fm_actor_set_is_empty (self->cast))
    STATE (self, "there is nobody to take across");
  else if (go_together)
    STATE (self, "%s must %s from %s to %s", say_cast (self),
           fm_prose_has_banks (self->prose) ? "cross a river" : "get",
           fm_prose_place (self->prose, start), fm_prose_place (self->prose, goal));
  else if (start_together)
    STATE (self, "%s %s %s", say_cast (self), is_one ? "is" : "are",
           fm_prose_at (self->prose, start));
  else
    STATE (self, "%s have a journey to make", say_cast (self));

  for (guint i = 0; i < self->puzzle->n_parties; i++)
    state_party (self, &self->puzzle->parties[i]);
  if (!start_together && !fm_actor_set_is_empty (self->cast))
    state_starts (self);
  if (!go_together)
    state_goals (self);
}

/* A "clever monkey" is plainly a monkey, but others' tags need telling. */
static void
state_tag (const FmStatement *self, const char *tag)
{
  FmActorSet tagged = { 0 };
  FmActorSet rest = self->cast;
  gboolean is_plain = TRUE;

  for (guint actor; fm_actor_set_pop (&rest, &actor);)
    {
      const FmActor *entry = &self->puzzle->actors[actor];
      const gboolean has_tag = g_strv_contains ((const char *const *) entry->tags, tag);

      if (has_tag)
        fm_actor_set_add (&tagged, actor);
      is_plain &= has_tag == g_str_has_suffix (entry->name, SAY (self, " %s", tag));
    }

  if (!is_plain && fm_statement_count (self, tagged) == 1)
    STATE (self, "%s is the %s", fm_prose_actors (self->prose, tagged, fm_prose_the), tag);
  else if (!is_plain && !fm_actor_set_is_empty (tagged))
    STATE (self, "%s are the %s", fm_prose_actors (self->prose, tagged, fm_prose_the),
           fm_phrases_plural (self->prose->phrases, tag));
}

static void
collect_names (const FmExpr *expr, GHashTable *names)
{
  if (expr == NULL)
    return;
  if (expr->name != NULL)
    g_hash_table_add (names, expr->name);
  collect_names (expr->left, names);
  collect_names (expr->right, names);
}

static void
collect_terms (const FmSelector *selector, GHashTable *names)
{
  for (guint i = 0; i < selector->n_terms; i++)
    g_hash_table_add (names, selector->terms[i].name);
}

/* Only the tags that the rest of the statement speaks of. */
static void
state_tags (const FmStatement *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);

  collect_names (puzzle->boat.trip_time, used);
  for (guint i = 0; i < puzzle->n_remembered; i++)
    collect_names (puzzle->remembered[i], used);
  for (const FmRule *rule = puzzle->rules; rule != NULL && rule < puzzle->rules + puzzle->n_rules;
       rule++)
    {
      collect_names (rule->broken, used);
      collect_terms (&rule->keep, used);
      collect_terms (&rule->other, used);
      collect_terms (&rule->unless, used);
    }

  for (guint i = 0; i < puzzle->n_actors; i++)
    for (char **tag = puzzle->actors[i].tags; *tag != NULL; tag++)
      if (g_hash_table_remove (used, *tag))
        state_tag (self, *tag);
}

void
fm_statement_add_cast (const FmStatement *self)
{
  state_task (self);
  state_tags (self);
  for (guint i = FM_PROPERTY_TIME + 1; i < self->puzzle->n_properties; i++)
    fm_statement_add_property (self, i);
}
