/* A whole puzzle, in paragraphs: who must go where, how they travel, the rules, a query's start and
 * end, and the question. Each sentence is made from the checked model, and is left out where it has
 * nothing to tell. */

#include "fm-statement.h"

#include "fm-cast.h"
#include "fm-say-rule.h"
#include "fm-sentences.h"

static gint64
get_value (const FmActor *actor, guint property)
{
  return actor->values[property];
}

void
fm_statement_begin_paragraph (const FmStatement *self)
{
  if (self->text->len > 0)
    g_string_append (self->text, "\n\n");
}

gint64
fm_statement_get_start (const FmActor *actor, guint property)
{
  return actor->start;
}

FmActorSet
fm_statement_select (const FmStatement *self, FmAttributeFunc attribute, guint property,
                     gint64 value)
{
  FmActorSet chosen = { 0 };
  FmActorSet rest = self->cast;

  for (guint actor; fm_actor_set_pop (&rest, &actor);)
    if (attribute (&self->puzzle->actors[actor], property) == value)
      fm_actor_set_add (&chosen, actor);
  return chosen;
}

gboolean
fm_statement_pop_alike (const FmStatement *self, FmActorSet *rest, FmAttributeFunc attribute,
                        guint property, FmActorSet *alike, gint64 *value)
{
  guint actor;

  if (!fm_actor_set_pop (rest, &actor))
    return FALSE;
  *value = attribute (&self->puzzle->actors[actor], property);
  *alike = fm_statement_select (self, attribute, property, *value);
  *rest = fm_actor_set_subtract (*rest, *alike);
  return TRUE;
}

gboolean
fm_statement_is_everyone (const FmStatement *self, FmActorSet actors)
{
  return fm_actor_set_is_empty (fm_actor_set_subtract (self->cast, actors));
}

const char *
fm_statement_name (const FmStatement *self, FmActorSet actors)
{
  return fm_wording_actors (self->wording, actors, fm_wording_the);
}

const char *
fm_statement_conjugate (const FmStatement *self, FmActorSet actors, const char *verb)
{
  return VERB (self, verb, fm_wording_actors_agree (self->wording, actors));
}

const char *
fm_statement_name_cast (const FmStatement *self, const char *quantifier)
{
  FmActorSet rest = self->cast;
  const char *pronoun = "them";

  if (fm_cast_count_all (self->puzzle, self->cast) == 1)
    return fm_statement_name (self, self->cast);
  for (guint actor; fm_actor_set_pop (&rest, &actor);)
    {
      const FmNoun noun = fm_wording_actor (self->wording, actor);

      if (noun.agreement == FM_AGREES_AS_I)
        return SAY (self, "%s of us", quantifier);
      if (noun.possessive != NULL)
        pronoun = "you";
    }
  return SAY (self, "%s of %s", quantifier, pronoun);
}

static const char *
say_property_of (const FmStatement *self, guint property, FmActorSet actors, gint64 value,
                 gboolean is_first)
{
  const gboolean is_all =
      fm_statement_is_everyone (self, actors) && fm_cast_count_all (self->puzzle, actors) > 1;
  FmActorSet others = actors;
  guint first = 0;

  fm_actor_set_pop (&others, &first);
  const gboolean is_list = !is_all && !fm_actor_set_is_empty (others);
  const gboolean is_plural =
      is_list || (!is_all && fm_wording_actor (self->wording, first).agreement != FM_AGREES_AS_ONE);
  const FmWording *wording = property > FM_PROPERTY_TIME ? OBJECT (self->wording) : self->wording;
  const char *who =
      is_all ? "everyone"
             : fm_wording_actors (wording, actors, is_list ? fm_wording_the : fm_wording_each);
  const char *amount = SAY (self, "%" G_GINT64_FORMAT, value);
  const char *each = is_list ? " each" : "";

  if (property > FM_PROPERTY_TIME)
    return SAY (self, "%s%s for %s", amount, each, who);
  if (!is_first)
    return SAY (self, "%s %s%s", who, amount, each);
  if (property == FM_PROPERTY_WEIGHT)
    return SAY (self, "%s%s %s %s", who, each, VERB (self, "weigh", is_plural), amount);
  return SAY (self, "%s%s %s %s time unit%s to cross", who, each, VERB (self, "need", is_plural),
              amount, fm_english_s (value));
}

void
fm_statement_add_property (const FmStatement *self, guint property)
{
  const char *name = self->puzzle->properties[property].name;
  const FmActorSet without = fm_statement_select (self, get_value, property, 0);
  GPtrArray *clauses = fm_phrases_new_list (self->phrases);
  FmActorSet rest = fm_actor_set_subtract (self->cast, without);
  FmActorSet alike;

  for (gint64 value; fm_statement_pop_alike (self, &rest, get_value, property, &alike, &value);)
    fm_phrases_add (clauses, say_property_of (self, property, alike, value, clauses->len == 0));
  if (clauses->len == 0)
    return;

  if (!fm_actor_set_is_empty (without))
    fm_phrases_add (clauses, property > FM_PROPERTY_TIME ? "0 for the rest" : "the rest 0");
  if (property > FM_PROPERTY_TIME)
    STATE (self, "the %s %s %s", name, VERB (self, "be", fm_english_is_plural (name)),
           JOIN (self, clauses));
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

  const char *sites = fm_say_where (self->wording, everywhere);
  if (n_everywhere == n_rules)
    STATE (self, "%s %s", n_rules == 1 ? "this rule holds" : "these rules hold", sites);
  else if (n_everywhere > 0)
    STATE (self, "unless they say otherwise, these rules hold %s", sites);
  if (counts_landings && !fm_wording_has_bridge (self->wording))
    STATE (self, "everyone gets off after each crossing");
}

/* @query may be NULL. */
static FmStatement
begin_statement (const FmWording *wording, const FmQuery *query)
{
  FmStatement self = {
    .wording = wording,
    .phrases = wording->phrases,
    .puzzle = wording->puzzle,
    .has_own_start = query == NULL || fm_query_has_own_start (query),
    .has_own_goal = query == NULL || query->to == NULL,
    .text = g_string_new (NULL),
  };

  for (guint i = 0; i < self.puzzle->n_members; i++)
    fm_actor_set_add (&self.cast, self.puzzle->members[i].actor);
  return self;
}

static char *
say_all (const FmPuzzle *puzzle, const FmQuery *query)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  const FmStatement self = begin_statement (&wording, query);

  fm_statement_add_cast (&self);
  fm_statement_begin_paragraph (&self);
  fm_statement_add_travel (&self);
  if (puzzle->n_rules > 0)
    {
      fm_statement_begin_paragraph (&self);
      state_rules (&self);
    }
  if (query != NULL)
    fm_statement_add_query (&self, query);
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

char *
fm_say_ends (const FmQuery *query)
{
  g_auto (FmWording) wording = fm_wording_begin (query->puzzle);
  const FmStatement self = begin_statement (&wording, query);

  fm_statement_add_query (&self, query);
  return g_string_free (self.text, self.text->len == 0);
}
