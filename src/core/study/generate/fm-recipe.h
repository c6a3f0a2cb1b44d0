/* An invented puzzle as a small value that is easy to change at random. Every recipe that these
 * calls give makes sense as a story: cabbages do not row, and a hen does not eat a wolf. */

#pragma once

#include "fm-generate.h"
#include "fm-plot.h"

G_BEGIN_DECLS

#define FM_RECIPE_MAX_ROLES 10
#define FM_RECIPE_MAX_RULES 6

typedef struct
{
  const FmPuzzle *cast; /* whose actors the roles are, in order; or NULL */
  FmRole roles[FM_RECIPE_MAX_ROLES];
  guint times[FM_RECIPE_MAX_ROLES]; /* see fm_recipe_get_time() */
  guint n_roles;
  FmPlot rules[FM_RECIPE_MAX_RULES];
  guint n_rules;
  FmExtras extras;
  guint seats;
  guint max_weight; /* with FM_EXTRA_WEIGHTS */
  guint errand;     /* any number: it picks the story */
} FmRecipe;

/* @request must have passed fm_request_check(). */
FmRecipe fm_recipe_draw (const FmRequest *request, GRand *rand);
/* One small change, which keeps the number of actors. */
FmRecipe fm_recipe_mutate (const FmRecipe *self, GRand *rand);
void fm_recipe_remove_rule (FmRecipe *self, guint index);
/* Whether some role neither rows nor has a rule about it. */
gboolean fm_recipe_has_bystander (const FmRecipe *self);
/* Whether some two who row differ in their times. */
gboolean fm_recipe_has_paces (const FmRecipe *self);

static inline guint
fm_recipe_get_n_places (const FmRecipe *self)
{
  return (self->extras & FM_EXTRA_ISLAND) != 0 ? 3 : 2;
}

/* Only those who row have one. */
static inline guint
fm_recipe_get_time (const FmRecipe *self, guint role)
{
  return (self->extras & FM_EXTRA_TIMES) != 0 && self->roles[role].rows ? self->times[role] : 0;
}

/* Both keep the order of the rules. The query's puzzle has no names, and is only for searching. */
FmQuery *fm_recipe_to_query (const FmRecipe *self);
char *fm_recipe_write (const FmRecipe *self);

G_END_DECLS
