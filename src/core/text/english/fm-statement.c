/* A whole puzzle, in up to four paragraphs: who must go where, how they travel, the rules, and the
 * question. Each sentence is made from the checked model, and is left out where it has nothing to
 * tell. */

#include "fm-statement.h"

#include "fm-cast.h"
#include "fm-say-rule.h"
#include "fm-sentences.h"

static gint64
get_value (const FmActor *actor, guint property)
{
  return actor->values[property];
}

FmActorSet
fm_statement_select (const FmStatement *self, FmTraitFunc trait, guint property, gint64 value)
{
  FmActorSet chosen = { 0 };
  FmActorSet rest = self->cast;

  for (guint actor; fm_actor_set_pop (&rest, &actor);)
    if (trait (&self->puzzle->actors[actor], property) == value)
      fm_actor_set_add (&chosen, actor);
  return chosen;
}

gboolean
fm_statement_pop_alike (const FmStatement *self, FmActorSet *rest, FmTraitFunc trait,
                        guint property, FmActorSet *alike, gint64 *value)
{
  guint actor;

  if (!fm_actor_set_pop (rest, &actor))
    return FALSE;
  *value = trait (&self->puzzle->actors[actor], property);
  *alike = fm_statement_select (self, trait, property, *value);
  *rest = fm_actor_set_subtract (*rest, *alike);
  return TRUE;
}

gboolean
fm_statement_is_everyone (const FmStatement *self, FmActorSet actors)
{
  return fm_actor_set_is_empty (fm_actor_set_subtract (self->cast, actors));
}

guint64
fm_statement_count (const FmStatement *self, FmActorSet actors)
{
  guint64 total = 0;

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    total += fm_cast_count (self->puzzle, actor);
  return total;
}

static const char *
say_property_of (const FmStatement *self, guint property, FmActorSet actors, gint64 value,
                 gboolean is_first)
{
  const gboolean is_all =
      fm_statement_is_everyone (self, actors) && fm_statement_count (self, actors) > 1;
  FmActorSet others = actors;
  guint first;

  fm_actor_set_pop (&others, &first);
  const gboolean is_plural = !is_all && !fm_actor_set_is_empty (others);
  const char *who =
      is_all ? "everyone"
             : fm_prose_actors (self->prose, actors, is_plural ? fm_prose_the : fm_prose_each);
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

void
fm_statement_add_property (const FmStatement *self, guint property)
{
  const FmActorSet without = fm_statement_select (self, get_value, property, 0);
  GPtrArray *clauses = fm_phrases_new_list (self->prose->phrases);
  FmActorSet rest = fm_actor_set_subtract (self->cast, without);
  FmActorSet alike;

  for (gint64 value; fm_statement_pop_alike (self, &rest, get_value, property, &alike, &value);)
    fm_phrases_add (clauses, say_property_of (self, property, alike, value, clauses->len == 0));
  if (clauses->len == 0)
    return;

  if (!fm_actor_set_is_empty (without))
    fm_phrases_add (clauses, property > FM_PROPERTY_TIME ? "0 for the rest" : "the rest 0");
  if (property > FM_PROPERTY_TIME)
    STATE (self, "the %s is %s", self->puzzle->properties[property], JOIN (self, clauses));
  else
    STATE (self, "%s", JOIN (self, clauses));
}

static void
state_rules (const FmStatement *self)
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
state_position (const FmStatement *self, const char *lead, const FmState *state)
{
  g_autofree char *position = g_strdelimit (fm_say_state (state), "\n", ' ');

  g_string_append_printf (self->text, "\n\n%s %s", lead, position);
}

static void
state_query (const FmStatement *self, const FmQuery *query)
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
  FmStatement self = { &prose, puzzle, .text = g_string_new (NULL) };

  for (guint i = 0; i < puzzle->n_members; i++)
    fm_actor_set_add (&self.cast, puzzle->members[i].actor);

  fm_statement_add_cast (&self);
  g_string_append (self.text, "\n\n");
  fm_statement_add_travel (&self);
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
