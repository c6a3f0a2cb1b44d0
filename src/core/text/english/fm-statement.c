/* A whole puzzle, in paragraphs: who must go where, how they travel, what changes, the rules, a
 * query's start and end, and the question. Each sentence is made from the checked model, and is
 * left out where it has nothing to tell. */

#include "fm-statement.h"

#include "fm-cast.h"
#include "fm-say-rule.h"
#include "fm-sentences.h"

gint64
fm_statement_get_value (const FmActor *actor, guint property)
{
  return actor->values[property];
}

void
fm_statement_begin_paragraph (const FmStatement *self)
{
  if (self->text->len > 0 && !g_str_has_suffix (self->text->str, "\n"))
    g_string_append (self->text, "\n\n");
}

gint64
fm_statement_get_start (const FmActor *actor, guint property)
{
  return actor->start;
}

gboolean
fm_statement_uses (const FmStatement *self, FmOp op)
{
  g_autoptr (GPtrArray) nodes = fm_puzzle_list_nodes (self->puzzle, TRUE);

  for (guint i = 0; i < nodes->len; i++)
    if (((const FmExpr *) nodes->pdata[i])->op == op)
      return TRUE;
  return FALSE;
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
  const FmProperty *entry = &self->puzzle->properties[property];
  const char *unit =
      property == FM_PROPERTY_TIME && is_first ? fm_wording_time_unit (wording) : entry->unit;
  const char *amount = fm_wording_amount (wording, (FmDecimal){ value, entry->decimals }, unit);
  const char *each = is_list ? " each" : "";

  if (property > FM_PROPERTY_TIME)
    return SAY (self, "%s%s for %s", amount, each, who);
  if (!is_first)
    return SAY (self, "%s %s%s", who, amount, each);
  if (property == FM_PROPERTY_WEIGHT)
    return SAY (self, "%s%s %s %s", who, each, VERB (self, "weigh", is_plural), amount);
  return SAY (self, "%s%s %s %s %s", who, each, VERB (self, "need", is_plural), amount,
              g_str_equal (fm_wording_crossing (wording), "crossing")
                  ? "to cross"
                  : SAY (self, "for a %s", fm_wording_crossing (wording)));
}

void
fm_statement_add_property (const FmStatement *self, guint property)
{
  const char *name = self->puzzle->properties[property].name;
  const FmActorSet without = fm_statement_select (self, fm_statement_get_value, property, 0);
  GPtrArray *clauses = fm_phrases_new_list (self->phrases);
  FmActorSet rest = fm_actor_set_subtract (self->cast, without);
  FmActorSet alike;

  for (gint64 value;
       fm_statement_pop_alike (self, &rest, fm_statement_get_value, property, &alike, &value);)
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

/* Whether the changes of a crossing could make a difference to @expr. */
static gboolean
reads_counters (const FmPuzzle *puzzle, const FmExpr *expr)
{
  if (expr == NULL)
    return FALSE;

  const gboolean is_property =
      expr->op == FM_OP_SUM || expr->op == FM_OP_MAX || expr->op == FM_OP_MIN;
  return expr->op == FM_OP_COUNTER || (expr->marks & ~FM_MARK_PILOT) != 0
         || (is_property && puzzle->properties[expr->value].counter != FM_NO_COUNTER)
         || reads_counters (puzzle, expr->left) || reads_counters (puzzle, expr->right);
}

static void
state_rules (const FmStatement *self)
{
  gboolean is_first = TRUE;

  for (guint i = 0; i < self->puzzle->n_rules; i++)
    {
      if (self->puzzle->rules[i].is_disabled)
        continue;
      if (is_first)
        fm_statement_begin_paragraph (self);
      is_first = FALSE;
      fm_english_append_sentence (self->text,
                                  fm_phrases_take (self->phrases, fm_say_rule (self->puzzle, i)));
    }
}

static void
state_judging (const FmStatement *self)
{
  const FmWhere everywhere = { TRUE, G_MAXUINT8, G_MAXUINT8 };
  const FmPuzzle *puzzle = self->puzzle;
  const char *crossing = fm_wording_crossing (self->wording);
  guint n_rules = 0;
  guint n_everywhere = 0;
  gboolean counts_landings = FALSE;
  gboolean sees_changes = FALSE;

  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      if (puzzle->rules[i].is_disabled)
        continue;
      n_rules++;
      n_everywhere += fm_say_is_everywhere (puzzle, puzzle->rules[i].where);
      counts_landings |= puzzle->rules[i].where.with_boat != 0;
      sees_changes |=
          puzzle->rules[i].where.aboard && reads_counters (puzzle, puzzle->rules[i].broken);
    }

  const char *sites = fm_say_where (self->wording, everywhere);
  if (n_everywhere > 0 && n_everywhere == n_rules)
    STATE (self, "%s %s", n_rules == 1 ? "this rule holds" : "these rules hold", sites);
  else if (n_everywhere > 0)
    STATE (self, "unless they say otherwise, these rules hold %s", sites);
  if (sees_changes && puzzle->n_changes > 0)
    STATE (self, "a crew is judged as it sets out, before the %s changes anything", crossing);
  if (counts_landings && !fm_wording_has_bridge (self->wording))
    STATE (self, "everyone gets off after each %s", crossing);
}

static void
state_end (const FmStatement *self)
{
  FmWording end = *self->wording;

  end.of_all = TRUE;
  if (self->puzzle->goal != NULL && self->has_own_goal)
    STATE (self, "in the end, %s", fm_say_demand (&end, self->puzzle->goal));
  if (self->puzzle->most != NULL)
    STATE (self, "the final score is %s", fm_say_quantity (&end, self->puzzle->most, NULL));
}

static void
state_question (const FmStatement *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  const char *least = puzzle->objective == FM_OBJECTIVE_TIME
                          ? "least time"
                          : SAY (self, "fewest %ss", fm_wording_crossing (self->wording));

  g_string_append_printf (
      self->text, "%s%s in the %s?",
      self->text->len == 0 || g_str_has_suffix (self->text->str, "\n") ? "" : " ",
      puzzle->most != NULL ? "What is the highest score, and how can it be reached"
                           : "How can it be done",
      least);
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

  fm_statement_add_task (&self);
  fm_statement_add_kinds (&self);
  fm_statement_begin_paragraph (&self);
  fm_statement_add_travel (&self);
  fm_statement_add_counters (&self);
  state_rules (&self);
  state_judging (&self);
  if (query != NULL)
    fm_statement_add_query (&self, query);
  fm_statement_begin_paragraph (&self);
  state_end (&self);
  state_question (&self);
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

char *
fm_say_topic (const FmQuery *query, FmTopic topic, guint index)
{
  if (topic == FM_TOPIC_RULE)
    return query->puzzle->rules[index].is_disabled ? NULL : fm_say_rule (query->puzzle, index);

  g_auto (FmWording) wording = fm_wording_begin (query->puzzle);
  const FmStatement self = begin_statement (&wording, query);

  if (topic == FM_TOPIC_GOAL)
    fm_statement_add_task (&self);
  fm_statement_add_travel_topic (&self, topic, index);
  if (topic == FM_TOPIC_GOAL)
    {
      state_end (&self);
      fm_statement_add_query (&self, query);
    }
  else if (topic == FM_TOPIC_CAST)
    {
      fm_statement_add_kinds (&self);
      fm_statement_add_property (&self, FM_PROPERTY_WEIGHT);
    }
  else if (topic == FM_TOPIC_COUNTER)
    fm_statement_add_counter (&self, index);
  return g_string_free (self.text, self.text->len == 0);
}

char *
fm_say_judging (const FmPuzzle *puzzle)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  const FmStatement self = begin_statement (&wording, NULL);

  state_judging (&self);
  fm_statement_add_fleet (&self);
  return g_string_free (self.text, self.text->len == 0);
}

char *
fm_say_question (const FmPuzzle *puzzle)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  const FmStatement self = begin_statement (&wording, NULL);

  state_question (&self);
  return g_string_free (self.text, FALSE);
}

char *
fm_say_memory (const FmState *state)
{
  g_auto (FmWording) wording = fm_wording_begin (state->puzzle);
  const FmStatement self = begin_statement (&wording, NULL);

  fm_statement_add_memory (&self, state, FM_MEMORY_COUNTERS | FM_MEMORY_ELAPSED);
  if (state->puzzle->turn_names != NULL)
    STATE (&self, "it is %s", fm_wording_turn (&wording, state->turn));
  return g_string_free (self.text, FALSE);
}
