/* A recipe as a model, without the detour through text, which would take most of the time. */

#include "fm-recipe.h"

#include "fm-cast.h"
#include "fm-compile.h"

#define N_PLACES 2

/* A selector of one @role, or of everyone if that is FM_RECIPE_MAX_ROLES. */
static FmSelector
select_role (guint role)
{
  FmTerm *term = g_new0 (FmTerm, 1);

  for (guint i = 0; i < FM_RECIPE_MAX_ROLES; i++)
    if (role == i || role == FM_RECIPE_MAX_ROLES)
      fm_actor_set_add (&term->actors, i);
  return (FmSelector){ term, 1 };
}

static FmRule
make_rule (const FmPuzzle *puzzle, const FmRecipeRule *rule)
{
  static const FmRuleKind kinds[] = {
    [FM_RECIPE_GUARDED] = FM_RULE_AWAY_FROM,
    [FM_RECIPE_OUTNUMBER] = FM_RULE_FROM_OUTNUMBERING,
    [FM_RECIPE_ABOARD] = FM_RULE_AWAY_FROM,
    [FM_RECIPE_ALONE] = FM_RULE_WITH,
  };
  const gboolean is_alone = rule->kind == FM_RECIPE_ALONE;
  const guint8 places = rule->kind == FM_RECIPE_ABOARD ? 0 : G_MAXUINT8;
  FmRule made = {
    .kind = kinds[rule->kind],
    .keep = select_role (is_alone ? rule->victim : rule->aggressor),
    .other = select_role (is_alone ? FM_RECIPE_MAX_ROLES : rule->victim),
    .where = { TRUE, places, places },
  };

  if (rule->kind == FM_RECIPE_GUARDED)
    made.unless = select_role (rule->guard);
  made.broken = fm_compile_rule (puzzle, &made);
  return made;
}

static FmActor
make_actor (const FmRole *role)
{
  return (FmActor){
    .count = role->count,
    .rows = role->rows,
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

  puzzle->boats[0] = (FmBoat){
    .rowed = TRUE,
    .seats = self->seats,
    .min_crew = 1,
    .max_weight = FM_NO_LIMIT,
    .goal = FM_ANY_PLACE,
    .trip_time = fm_expr_new (FM_OP_NUMBER, NULL, NULL),
  };
  puzzle->n_boats = 1;
  puzzle->n_places = N_PLACES;
  puzzle->routes[0] = 1 << 1;
  puzzle->routes[1] = 1 << 0;
  puzzle->n_properties = FM_PROPERTY_TIME + 1;
  puzzle->actors = g_new (FmActor, FM_RECIPE_MAX_ROLES);
  for (; puzzle->n_actors < FM_RECIPE_MAX_ROLES; puzzle->n_actors++)
    puzzle->actors[puzzle->n_actors] = make_actor (&self->roles[puzzle->n_actors]);
  puzzle->rules = g_new (FmRule, self->n_rules);
  for (; puzzle->n_rules < self->n_rules; puzzle->n_rules++)
    puzzle->rules[puzzle->n_rules] = make_rule (puzzle, &self->rules[puzzle->n_rules]);
  fm_cast_build (puzzle);
  return fm_query_new (puzzle);
}
