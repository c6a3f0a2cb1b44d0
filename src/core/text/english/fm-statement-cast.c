/* The first paragraph: who there is, and where they must go. */

#include "fm-statement.h"

#include "fm-cast.h"

static gint64
get_goal (const FmActor *actor, guint property)
{
  return actor->goal;
}

static gboolean
is_shared (const FmStatement *self, FmAttributeFunc attribute, gint64 *value)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  return fm_statement_pop_alike (self, &rest, attribute, 0, &alike, value)
         && fm_actor_set_is_empty (rest);
}

static const char *
say_cast (const FmStatement *self)
{
  GPtrArray *names = fm_phrases_new_list (self->phrases);

  for (guint i = 0; i < self->puzzle->n_members; i++)
    {
      const FmMember *member = &self->puzzle->members[i];
      const FmGroup *group = &self->puzzle->groups[member->group];
      FmNoun noun = fm_wording_actor (self->wording, member->actor);

      if (group->party != FM_NO_PARTY && group->n_copies > 1)
        {
          noun = fm_wording_kind (self->wording, self->puzzle->parties[group->party].name,
                                  group->n_copies);
          i += group->n_members - 1;
        }
      if (member->number <= 1)
        fm_phrases_add (names, fm_wording_introduce (self->wording, noun));
    }
  return JOIN (self, names);
}

/* A rule that counts the copies of a party @is_named by it. */
static void
state_party (const FmStatement *self, const FmParty *party, gboolean is_named)
{
  const FmNoun whole = fm_wording_kind (self->wording, party->name, party->count);
  GPtrArray *members = fm_phrases_new_list (self->phrases);
  FmActorSet actors = { 0 };

  for (guint actor = party->first_actor; actor < party->first_actor + party->n_actors; actor++)
    {
      FmNoun noun = fm_wording_actor (self->wording, actor);

      noun.count = self->puzzle->actors[actor].count;
      if (!fm_actor_set_has (self->cast, actor))
        continue;
      fm_actor_set_add (&actors, actor);
      fm_phrases_add (members, fm_wording_introduce (self->wording, noun));
    }
  if (members->len == 0 && is_named)
    STATE (self, "the number of %s is %u, and nobody belongs to one", whole.many, party->count);
  else if (members->len > 0 && party->count > 1)
    STATE (self, "each %s consists of %s", whole.one, JOIN (self, members));
  else if (is_named)
    STATE (self, "%s %s %s", fm_statement_name (self, actors),
           fm_statement_conjugate (self, actors, "make up"), whole.only);
  else if (members->len > 1)
    STATE (self, "%s belong together", fm_statement_name (self, actors));
}

static void
state_numbers (const FmStatement *self)
{
  gboolean has_copies = FALSE;
  gboolean has_parties = FALSE;

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    has_copies |= fm_cast_count (self->puzzle, i) > 1;
  for (guint i = 0; i < self->puzzle->n_groups; i++)
    has_parties |=
        self->puzzle->groups[i].party != FM_NO_PARTY && self->puzzle->groups[i].n_copies > 1;
  if (has_copies)
    STATE (self, "those of a kind are told apart by number%s",
           has_parties ? ", and those who belong together share one" : "");
}

static void
state_starts (const FmStatement *self)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  for (gint64 place;
       fm_statement_pop_alike (self, &rest, fm_statement_get_start, 0, &alike, &place);)
    STATE (self, "%s %s %s", fm_statement_name (self, alike),
           fm_statement_conjugate (self, alike, "start"), fm_wording_at (self->wording, place));
}

static void
state_goals (const FmStatement *self)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  for (gint64 place; fm_statement_pop_alike (self, &rest, get_goal, 0, &alike, &place);)
    {
      const char *who = fm_statement_is_everyone (self, alike)
                            ? fm_statement_name_cast (self, "all")
                            : fm_statement_name (self, alike);

      if (place == FM_ANY_PLACE)
        STATE (self, "%s may end up anywhere", who);
      else
        STATE (self, "%s must end up %s", who, fm_wording_at (self->wording, place));
    }
}

static void
state_task (const FmStatement *self, GHashTable *named)
{
  const FmPuzzle *puzzle = self->puzzle;
  gint64 start = 0;
  gint64 goal = 0;
  const gboolean start_together =
      self->has_own_start && is_shared (self, fm_statement_get_start, &start);
  const gboolean go_together = start_together && self->has_own_goal
                               && is_shared (self, get_goal, &goal) && goal != FM_ANY_PLACE
                               && goal != start;

  if (fm_actor_set_is_empty (self->cast))
    STATE (self, "there is nobody to take across");
  else if (go_together)
    STATE (self, "%s must %s from %s to %s", say_cast (self),
           fm_wording_has_banks (self->wording) ? fm_scenery_get_words (puzzle->scenery)->journey
                                                : "get",
           fm_wording_place (self->wording, start), fm_wording_place (self->wording, goal));
  else if (start_together)
    STATE (self, "%s %s %s", say_cast (self), fm_statement_conjugate (self, self->cast, "be"),
           fm_wording_at (self->wording, start));
  else
    STATE (self, "%s %s a journey to make", say_cast (self),
           fm_statement_conjugate (self, self->cast, "have"));

  for (guint i = 0; i < puzzle->n_parties; i++)
    state_party (self, &puzzle->parties[i], g_hash_table_contains (named, puzzle->parties[i].name));
  if (puzzle->distinct)
    state_numbers (self);
  if (self->has_own_start && !start_together)
    state_starts (self);
  if (self->has_own_goal && !go_together)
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

  const FmNoun noun =
      fm_wording_kind (self->wording, tag, fm_cast_count_all (self->puzzle, tagged));
  if (noun.count == 0)
    STATE (self, "there are no %s", noun.many);
  else if (!is_plain)
    STATE (self, "%s %s %s", fm_statement_name (self, tagged),
           fm_statement_conjugate (self, tagged, "be"), fm_wording_the (self->wording, noun));
}

static void
collect_terms (const FmSelector *selector, GHashTable *names)
{
  for (guint i = 0; i < selector->n_terms; i++)
    g_hash_table_add (names, (gpointer) selector->terms[i].name);
}

/* The set of the names that the rest of the statement speaks of. */
static GHashTable *
collect_named (const FmPuzzle *puzzle)
{
  GHashTable *used = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) nodes = fm_puzzle_list_nodes (puzzle, TRUE);

  for (guint i = 0; i < nodes->len; i++)
    if (((const FmExpr *) nodes->pdata[i])->name != NULL)
      g_hash_table_add (used, (gpointer) ((const FmExpr *) nodes->pdata[i])->name);
  for (guint i = 0; i < puzzle->n_changes; i++)
    collect_terms (&puzzle->changes[i].who, used);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (fm_wording_find_holders_tag (puzzle, i) != NULL)
      g_hash_table_add (used, (gpointer) fm_wording_find_holders_tag (puzzle, i));
  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      if (puzzle->rules[i].is_disabled)
        continue;
      collect_terms (&puzzle->rules[i].keep, used);
      collect_terms (&puzzle->rules[i].other, used);
      collect_terms (&puzzle->rules[i].unless, used);
    }
  return used;
}

void
fm_statement_add_task (const FmStatement *self)
{
  g_autoptr (GHashTable) named = collect_named (self->puzzle);

  state_task (self, named);
}

void
fm_statement_add_kinds (const FmStatement *self)
{
  g_autoptr (GHashTable) named = collect_named (self->puzzle);

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    for (char **tag = self->puzzle->actors[i].tags; *tag != NULL; tag++)
      if (g_hash_table_remove (named, *tag))
        state_tag (self, *tag);
  for (guint i = FM_PROPERTY_TIME + 1; i < self->puzzle->n_properties; i++)
    if (self->puzzle->properties[i].counter == FM_NO_COUNTER)
      fm_statement_add_property (self, i);
}
