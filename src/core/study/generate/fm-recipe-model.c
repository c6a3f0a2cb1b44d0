/* A recipe as a model, without the detour through text, which would take most of the time. */

#include "fm-recipe.h"

#include "fm-cast.h"
#include "fm-compile.h"

static FmSelector
select_actors (FmActorSet actors)
{
  FmTerm *term = g_new0 (FmTerm, 1);

  term->actors = actors;
  return (FmSelector){ term, 1 };
}

static FmActorSet
gather_everyone (const FmPuzzle *puzzle)
{
  FmActorSet everyone = { 0 };

  for (guint i = 0; i < puzzle->n_actors; i++)
    fm_actor_set_add (&everyone, i);
  return everyone;
}

static FmRule
make_rule (const FmPuzzle *puzzle, const FmPlot *plot)
{
  const gboolean is_pair = fm_plot_has_aggressor (plot);
  const gboolean is_anywhere = plot->place == FM_ANY_PLACE;
  const guint8 ashore = is_anywhere ? G_MAXUINT8 : 1U << plot->place;
  const guint8 places = fm_plot_is_aboard (plot) ? 0 : ashore;
  FmRule rule = {
    .kind = fm_plot_get_rule_kind (plot),
    .keep = select_actors (fm_actor_set_of (is_pair ? plot->aggressor : plot->victim)),
    .other = select_actors (is_pair ? fm_actor_set_of (plot->victim) : gather_everyone (puzzle)),
    .where = { is_anywhere, places, places },
  };

  if (plot->kind == FM_PLOT_GUARDED)
    rule.unless = select_actors (fm_actor_set_of (plot->guard));
  rule.broken = fm_compile_rule (puzzle, &rule);
  return rule;
}

static FmActor
make_actor (const FmRecipe *self, guint role)
{
  gint64 *values = g_new (gint64, FM_PROPERTY_TIME + 1);

  values[FM_PROPERTY_WEIGHT] =
      (self->extras & FM_EXTRA_WEIGHTS) != 0 ? self->roles[role].weight : 0;
  values[FM_PROPERTY_TIME] = fm_recipe_get_time (self, role);
  return (FmActor){
    .count = self->roles[role].count,
    .rows = self->roles[role].rows,
    .values = values,
    .goal = fm_recipe_get_n_places (self) - 1,
    .max_trips = FM_NO_LIMIT,
    .party = FM_NO_PARTY,
  };
}

static FmBoat
make_boat (const FmRecipe *self, const FmPuzzle *puzzle)
{
  FmExpr *trip_time = fm_expr_new_set (FM_OP_MAX, gather_everyone (puzzle), NULL);

  trip_time->value = FM_PROPERTY_TIME;
  return (FmBoat){
    .rowed = TRUE,
    .seats = self->seats,
    .min_crew = 1,
    .max_weight = (self->extras & FM_EXTRA_WEIGHTS) != 0 ? self->max_weight : FM_NO_LIMIT,
    .goal = FM_ANY_PLACE,
    .trip_time = trip_time,
  };
}

FmQuery *
fm_recipe_to_query (const FmRecipe *self)
{
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_alloc ();

  if ((self->extras & FM_EXTRA_TIMES) != 0)
    puzzle->objective = FM_OBJECTIVE_TIME;
  puzzle->n_places = fm_recipe_get_n_places (self);
  for (guint place = 0; place < puzzle->n_places; place++)
    puzzle->routes[place] = ((1U << puzzle->n_places) - 1) & ~(1U << place);
  puzzle->n_properties = FM_PROPERTY_TIME + 1;
  puzzle->actors = g_new (FmActor, self->n_roles);
  for (; puzzle->n_actors < self->n_roles; puzzle->n_actors++)
    puzzle->actors[puzzle->n_actors] = make_actor (self, puzzle->n_actors);
  puzzle->boats[puzzle->n_boats++] = make_boat (self, puzzle);
  puzzle->rules = g_new (FmRule, self->n_rules);
  for (; puzzle->n_rules < self->n_rules; puzzle->n_rules++)
    puzzle->rules[puzzle->n_rules] = make_rule (puzzle, &self->rules[puzzle->n_rules]);
  fm_cast_build (puzzle);
  return fm_query_new (puzzle);
}
