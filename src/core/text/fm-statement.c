/* A whole puzzle, in up to four paragraphs: who must go where, how they travel, the rules, and the
 * question. Each sentence is made from the checked model, and is left out where it has nothing to
 * tell. */

#include "fm-sentences.h"

#include "fm-cast.h"
#include "fm-say-rule.h"

typedef struct
{
  FmProse *prose;
  const FmPuzzle *puzzle;
  FmActorSet cast; /* the actors with a count above 0 */
  GString *text;
} Statement;

#define SAY(self, ...) fm_prose_printf ((self)->prose, __VA_ARGS__)
#define STATE(self, ...) fm_english_append_sentence ((self)->text, SAY (self, __VA_ARGS__))

typedef gint64 (*TraitFunc) (const FmActor *actor, guint property);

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

static gint64
get_rows (const FmActor *actor, guint property)
{
  return actor->rows != FALSE;
}

static gint64
get_max_trips (const FmActor *actor, guint property)
{
  return actor->max_trips;
}

static gint64
get_value (const FmActor *actor, guint property)
{
  return actor->values[property];
}

static FmActorSet
select_actors (const Statement *self, TraitFunc trait, guint property, gint64 value)
{
  FmActorSet chosen = { 0 };
  FmActorSet rest = self->cast;

  for (guint actor; fm_actor_set_pop (&rest, &actor);)
    if (trait (&self->puzzle->actors[actor], property) == value)
      fm_actor_set_add (&chosen, actor);
  return chosen;
}

/* Moves the first of @rest, and all who share its @value, into @alike. FALSE once none are left. */
static gboolean
pop_alike (const Statement *self, FmActorSet *rest, TraitFunc trait, guint property,
           FmActorSet *alike, gint64 *value)
{
  guint actor;

  if (!fm_actor_set_pop (rest, &actor))
    return FALSE;
  *value = trait (&self->puzzle->actors[actor], property);
  *alike = select_actors (self, trait, property, *value);
  *rest = fm_actor_set_subtract (*rest, *alike);
  return TRUE;
}

static gboolean
is_everyone (const Statement *self, FmActorSet actors)
{
  return fm_actor_set_is_empty (fm_actor_set_subtract (self->cast, actors));
}

static gboolean
is_shared (const Statement *self, TraitFunc trait, gint64 *value)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  return pop_alike (self, &rest, trait, 0, &alike, value) && fm_actor_set_is_empty (rest);
}

static guint64
count_heads (const Statement *self, FmActorSet actors)
{
  guint64 total = 0;

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    total += fm_cast_count (self->puzzle, actor);
  return total;
}

static GPtrArray *
new_list (const Statement *self)
{
  return fm_phrases_new_list (self->prose->phrases);
}

static const char *
join (const Statement *self, const GPtrArray *list)
{
  return fm_phrases_join (self->prose->phrases, list, "and");
}

static const char *
say_number (const Statement *self, gint64 number)
{
  return fm_phrases_number (self->prose->phrases, number);
}

static const char *
say_actors (const Statement *self, FmActorSet actors, const char *(*say) (FmProse *, FmNoun))
{
  GPtrArray *names = new_list (self);

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    fm_phrases_add (names, say (self->prose, fm_prose_actor (self->prose, actor)));
  return join (self, names);
}

static const char *
say_cast (const Statement *self)
{
  GPtrArray *names = new_list (self);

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
  return join (self, names);
}

static void
state_party (const Statement *self, const FmParty *party)
{
  GPtrArray *members = new_list (self);

  for (guint actor = party->first_actor; actor < party->first_actor + party->n_actors; actor++)
    {
      FmNoun noun = fm_prose_actor (self->prose, actor);

      noun.count = self->puzzle->actors[actor].count;
      if (noun.count > 0)
        fm_phrases_add (members, party->count == 1 ? fm_prose_the (self->prose, noun)
                                                   : fm_prose_introduce (self->prose, noun));
    }
  if (party->count > 1 && members->len > 0)
    STATE (self, "each %s consists of %s", party->name, join (self, members));
  else if (party->count == 1 && members->len > 1)
    STATE (self, "%s belong together", join (self, members));
}

static void
state_starts (const Statement *self)
{
  GPtrArray *clauses = new_list (self);
  FmActorSet rest = self->cast;
  FmActorSet alike;

  for (gint64 place; pop_alike (self, &rest, get_start, 0, &alike, &place);)
    {
      const char *verb = count_heads (self, alike) == 1 ? " starts" : " start";

      fm_phrases_add (clauses,
                      SAY (self, "%s%s %s", say_actors (self, alike, fm_prose_the),
                           clauses->len == 0 ? verb : "", fm_prose_at (self->prose, place)));
    }
  STATE (self, "%s", join (self, clauses));
}

static void
state_goals (const Statement *self)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  for (gint64 place; pop_alike (self, &rest, get_goal, 0, &alike, &place);)
    {
      const char *who = is_everyone (self, alike) && count_heads (self, alike) > 1
                            ? "all of them"
                            : say_actors (self, alike, fm_prose_the);

      if (place == FM_ANY_PLACE)
        STATE (self, "%s may end up anywhere", who);
      else
        STATE (self, "%s must end up %s", who, fm_prose_at (self->prose, place));
    }
}

static void
state_task (const Statement *self)
{
  const gboolean is_one = count_heads (self, self->cast) == 1;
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
state_tag (const Statement *self, const char *tag)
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

  if (!is_plain && count_heads (self, tagged) == 1)
    STATE (self, "%s is the %s", say_actors (self, tagged, fm_prose_the), tag);
  else if (!is_plain && !fm_actor_set_is_empty (tagged))
    STATE (self, "%s are the %s", say_actors (self, tagged, fm_prose_the),
           fm_phrases_plural (self->prose->phrases, tag));
}

static void
state_tags (const Statement *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    for (char **tag = self->puzzle->actors[i].tags; *tag != NULL; tag++)
      if (g_hash_table_add (seen, *tag))
        state_tag (self, *tag);
}

static const char *
say_property_of (const Statement *self, guint property, FmActorSet actors, gint64 value,
                 gboolean is_first)
{
  const char *who = is_everyone (self, actors) && count_heads (self, actors) > 1
                        ? "everyone"
                        : say_actors (self, actors, fm_prose_each);
  FmActorSet others = actors;
  guint first;

  fm_actor_set_pop (&others, &first);
  const gboolean is_plural = !fm_actor_set_is_empty (others) && !is_everyone (self, actors);
  const char *amount = SAY (self, "%" G_GINT64_FORMAT, value);
  const char *each = is_plural ? " each" : "";

  if (property > FM_PROPERTY_TIME)
    return SAY (self, "%s%s for %s", amount, each, who);
  if (!is_first)
    return SAY (self, "%s %s%s", who, amount, each);
  if (property == FM_PROPERTY_WEIGHT)
    return SAY (self, "%s %s %s", who, is_plural ? "each weigh" : "weighs", amount);
  return SAY (self, "%s %s %s time unit%s to cross", who, is_plural ? "each need" : "needs", amount,
              fm_english_s (value));
}

static void
state_property (const Statement *self, guint property)
{
  const FmActorSet without = select_actors (self, get_value, property, 0);
  GPtrArray *clauses = new_list (self);
  FmActorSet rest = fm_actor_set_subtract (self->cast, without);
  FmActorSet alike;

  for (gint64 value; pop_alike (self, &rest, get_value, property, &alike, &value);)
    fm_phrases_add (clauses, say_property_of (self, property, alike, value, clauses->len == 0));
  if (clauses->len == 0)
    return;

  if (!fm_actor_set_is_empty (without))
    fm_phrases_add (clauses, property > FM_PROPERTY_TIME ? "0 for the rest" : "the rest 0");
  if (property > FM_PROPERTY_TIME)
    STATE (self, "the %s is %s", self->puzzle->properties[property], join (self, clauses));
  else
    STATE (self, "%s", join (self, clauses));
}

static void
state_capacity (const Statement *self)
{
  const FmBoat *boat = &self->puzzle->boat;
  const gboolean has_bridge = fm_prose_has_bridge (self->prose);
  GPtrArray *limits = new_list (self);

  if (boat->seats == 0)
    fm_phrases_add (limits, "has no room for anyone");
  else if (boat->seats != FM_NO_LIMIT)
    fm_phrases_add (limits,
                    SAY (self, "%s %s %s at a time", has_bridge ? "bears" : "holds",
                         boat->seats == 1 ? "only" : "at most", say_number (self, boat->seats)));
  if (boat->max_weight != FM_NO_LIMIT)
    fm_phrases_add (
        limits, SAY (self, "can carry a weight of at most %" G_GINT64_FORMAT, boat->max_weight));
  if (limits->len == 0)
    fm_phrases_add (limits, "has room for everyone");

  STATE (self, "the %s %s", fm_prose_vessel (self->prose), join (self, limits));
  if (boat->min_crew > 1)
    STATE (self, "at least %s must go on every crossing", say_number (self, boat->min_crew));
}

static void
state_rowers (const Statement *self)
{
  const FmActorSet rowers = select_actors (self, get_rows, 0, TRUE);
  const char *boat = fm_prose_boat (self->prose);
  const char *row = fm_prose_row (self->prose);

  if (fm_prose_has_bridge (self->prose))
    STATE (self, "there is one %s, which must be carried on every crossing", boat);

  if (fm_actor_set_is_empty (rowers))
    STATE (self, "nobody can %s", row);
  else if (!is_everyone (self, rowers))
    STATE (self, "only %s can %s", say_actors (self, rowers, fm_prose_the), row);
  else if (!fm_prose_has_bridge (self->prose) && self->puzzle->boat.min_crew == 1)
    STATE (self, "any of them can %s, but %s never travels empty", row,
           g_str_equal (row, "row") ? SAY (self, "the %s", boat) : "it");
  else if (!fm_prose_has_bridge (self->prose))
    STATE (self, "any of them can %s", row);
}

static void
state_routes (const Statement *self)
{
  const guint n_places = self->puzzle->n_places;
  GPtrArray *places = new_list (self);
  GPtrArray *routes = new_list (self);
  gboolean is_row = TRUE;

  for (guint from = 0; from < n_places; from++)
    {
      fm_phrases_add (places, fm_prose_place (self->prose, from));
      is_row &= self->puzzle->routes[from] >> from == (from + 1 < n_places ? 2 : 0);
      for (guint to = from + 1; to < n_places; to++)
        if ((self->puzzle->routes[from] >> to & 1) != 0)
          fm_phrases_add (routes,
                          SAY (self, "between %s and %s", fm_prose_place (self->prose, from),
                               fm_prose_place (self->prose, to)));
    }

  if (routes->len == n_places * (n_places - 1) / 2)
    STATE (self, "a crossing may go between any two of %s", join (self, places));
  else if (is_row)
    STATE (self,
           "%s lie in a row, and a crossing goes only from one to the next, in either direction",
           join (self, places));
  else
    STATE (self, "a crossing may go only %s, in either direction",
           fm_phrases_join (self->prose->phrases, routes, "or"));
}

static void
state_moorings (const Statement *self)
{
  const FmBoat *boat = &self->puzzle->boat;
  GPtrArray *clauses = new_list (self);

  if (!is_everyone (self, select_actors (self, get_start, 0, boat->start)))
    fm_phrases_add (clauses, SAY (self, "starts %s", fm_prose_at (self->prose, boat->start)));
  if (boat->goal != FM_ANY_PLACE)
    fm_phrases_add (clauses, SAY (self, "must end up %s", fm_prose_at (self->prose, boat->goal)));
  if (clauses->len > 0)
    STATE (self, "the %s %s", fm_prose_boat (self->prose), join (self, clauses));
}

static void
state_trips (const Statement *self)
{
  FmActorSet rest = self->cast;
  FmActorSet alike;

  for (gint64 most; pop_alike (self, &rest, get_max_trips, 0, &alike, &most);)
    if (most == 0)
      STATE (self, "%s may not cross at all", say_actors (self, alike, fm_prose_the));
    else if (most != FM_NO_LIMIT)
      STATE (self, "%s may make at most %s crossing%s", say_actors (self, alike, fm_prose_each),
             say_number (self, most), fm_english_s (most));
}

static void
state_trip_time (const Statement *self)
{
  const FmExpr *time = self->puzzle->boat.trip_time;

  if (time->op == FM_OP_MAX && time->value == FM_PROPERTY_TIME && is_everyone (self, time->set))
    STATE (self, "those who cross together go at the pace of the slowest");
  else
    STATE (self, "the time that a crossing takes is %s%s", fm_say_value (self->prose, time, TRUE),
           time->op == FM_OP_NUMBER && time->value >= 0 ? "" : ", but never less than 0");
}

static void
state_travel (const Statement *self)
{
  state_capacity (self);
  state_property (self, FM_PROPERTY_WEIGHT);
  state_rowers (self);
  if (self->puzzle->n_places > 2)
    state_routes (self);
  state_moorings (self);
  state_property (self, FM_PROPERTY_TIME);
  if (self->puzzle->objective == FM_OBJECTIVE_TIME)
    state_trip_time (self);
  state_trips (self);
  if (self->puzzle->boat.cycle > 1)
    STATE (self,
           "the first crossing is made on turn 0; each landing begins the next turn, and after "
           "turn %u comes turn 0 again",
           self->puzzle->boat.cycle - 1);
}

static void
state_rules (const Statement *self)
{
  const FmWhere everywhere = { TRUE, G_MAXUINT8, G_MAXUINT8 };
  const guint n_rules = self->puzzle->n_rules;
  guint n_everywhere = 0;
  gboolean counts_landings = FALSE;

  for (guint i = 0; i < n_rules; i++)
    {
      g_autofree char *rule = fm_say_rule (self->puzzle, i);

      fm_english_append_sentence (self->text, rule);
      n_everywhere += fm_say_is_everywhere (self->puzzle, self->puzzle->rules[i].where);
      counts_landings |= self->puzzle->rules[i].where.with_boat != 0;
    }

  const char *sites = fm_say_where (self->prose, everywhere);
  if (n_everywhere == n_rules)
    STATE (self, "%s %s", n_rules == 1 ? "this rule holds" : "these rules hold", sites);
  else if (n_everywhere > 0)
    STATE (self, "unless they say otherwise, these rules hold %s", sites);
  if (counts_landings && !fm_prose_has_bridge (self->prose))
    STATE (self, "everyone gets off after each crossing");
}

static void
state_position (const Statement *self, const char *lead, const FmState *state)
{
  g_autofree char *position = g_strdelimit (fm_say_state (state), "\n", ' ');

  g_string_append_printf (self->text, "\n\n%s %s", lead, position);
}

static void
state_query (const Statement *self, const FmQuery *query)
{
  g_autoptr (FmState) start = fm_state_new_start (query->puzzle);

  if (!fm_state_equal (query->from, start))
    state_position (self, "This time, start from here.", query->from);
  if (query->to != NULL)
    state_position (self, "This time, end like this.", query->to);
}

/* @query may be NULL. */
static char *
say_all (const FmPuzzle *puzzle, const FmQuery *query)
{
  g_auto (FmProse) prose = fm_prose_begin (puzzle);
  Statement self = { &prose, puzzle, .text = g_string_new (NULL) };

  for (guint i = 0; i < puzzle->n_members; i++)
    fm_actor_set_add (&self.cast, puzzle->members[i].actor);

  state_task (&self);
  state_tags (&self);
  for (guint i = FM_PROPERTY_TIME + 1; i < puzzle->n_properties; i++)
    state_property (&self, i);
  g_string_append (self.text, "\n\n");
  state_travel (&self);
  if (puzzle->n_rules > 0)
    {
      g_string_append (self.text, "\n\n");
      state_rules (&self);
    }
  if (query != NULL)
    state_query (&self, query);
  g_string_append (self.text, puzzle->objective == FM_OBJECTIVE_TIME
                                  ? "\n\nHow can it be done in the least time?"
                                  : "\n\nHow can it be done in the fewest crossings?");
  return g_string_free (self.text, FALSE);
}

char *
fm_say_puzzle (const FmPuzzle *puzzle)
{
  return say_all (puzzle, NULL);
}

char *
fm_say_query (const FmQuery *query)
{
  return say_all (query->puzzle, query);
}
