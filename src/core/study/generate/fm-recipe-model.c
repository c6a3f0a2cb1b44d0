/* A recipe as a model, without the detour through text, which would take most of a search's time.
 */

#include "fm-recipe.h"

#include "fm-cast.h"
#include "fm-compile.h"

#define N_PLACES 2

/* A selector of one @part, or of everyone if that is FM_RECIPE_MAX_PARTS. */
static FmSelector
select_part (guint part)
{
  FmTerm *term = g_new0 (FmTerm, 1);

  for (guint i = 0; i < FM_RECIPE_MAX_PARTS; i++)
    if (part == i || part == FM_RECIPE_MAX_PARTS)
      fm_actor_set_add (&term->actors, i);
  return (FmSelector){ term, 1 };
}

static FmRule
make_rule (const FmPuzzle *puzzle, const FmClause *clause)
{
  static const FmRuleKind kinds[] = {
    [FM_CLAUSE_GUARDED] = FM_RULE_AWAY_FROM,
    [FM_CLAUSE_OUTNUMBER] = FM_RULE_FROM_OUTNUMBERING,
    [FM_CLAUSE_ABOARD] = FM_RULE_AWAY_FROM,
    [FM_CLAUSE_ALONE] = FM_RULE_WITH,
  };
  const gboolean is_alone = clause->kind == FM_CLAUSE_ALONE;
  const guint8 places = clause->kind == FM_CLAUSE_ABOARD ? 0 : G_MAXUINT8;
  FmRule rule = {
    .kind = kinds[clause->kind],
    .keep = select_part (is_alone ? clause->victim : clause->doer),
    .other = select_part (is_alone ? FM_RECIPE_MAX_PARTS : clause->victim),
    .where = { TRUE, places, places },
  };

  if (clause->kind == FM_CLAUSE_GUARDED)
    rule.unless = select_part (clause->guard);
  rule.broken = fm_compile_rule (puzzle, &rule);
  return rule;
}

static FmActor
make_actor (const FmRole *part)
{
  return (FmActor){
    .count = part->count,
    .rows = part->rows,
    .values = g_new0 (gint64, FM_PROPERTY_TIME + 1),
    .goal = N_PLACES - 1,
    .max_trips = FM_NO_LIMIT,
    .party = FM_NO_PARTY,
  };
}

FmQuery *
fm_recipe_to_query (const FmRecipe *self)
{
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_alloc ();

  puzzle->boat = (FmBoat){
    .seats = self->seats,
    .min_crew = 1,
    .max_weight = FM_NO_LIMIT,
    .goal = FM_ANY_PLACE,
    .trip_time = fm_expr_new (FM_OP_NUMBER, NULL, NULL),
    .cycle = 1,
  };
  puzzle->n_places = N_PLACES;
  puzzle->routes[0] = 1 << 1;
  puzzle->routes[1] = 1 << 0;
  puzzle->n_properties = FM_PROPERTY_TIME + 1;
  puzzle->actors = g_new (FmActor, FM_RECIPE_MAX_PARTS);
  for (; puzzle->n_actors < FM_RECIPE_MAX_PARTS; puzzle->n_actors++)
    puzzle->actors[puzzle->n_actors] = make_actor (&self->parts[puzzle->n_actors]);
  puzzle->rules = g_new (FmRule, self->n_clauses);
  for (; puzzle->n_rules < self->n_clauses; puzzle->n_rules++)
    puzzle->rules[puzzle->n_rules] = make_rule (puzzle, &self->clauses[puzzle->n_rules]);
  fm_cast_build (puzzle);
  return fm_query_new (puzzle);
}
