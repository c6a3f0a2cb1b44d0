/* An invented puzzle as a small value that is easy to change at random. Every recipe that these
 * calls give makes sense as a story: cabbages do not row, and a hen does not eat a wolf. */

#pragma once

#include "fm-characters.h"
#include "fm-query.h"

G_BEGIN_DECLS

#define FM_RECIPE_MAX_ROLES 7
#define FM_RECIPE_MAX_RULES 6

typedef struct
{
  const FmCharacter *character;
  guint count; /* 0 where the role is not played */
  gboolean rows;
} FmRole;

typedef enum
{
  FM_RECIPE_GUARDED,   /* the aggressor harms the victim, unless the guard is there */
  FM_RECIPE_OUTNUMBER, /* aggressors harm the victims whom they outnumber */
  FM_RECIPE_ABOARD,    /* the aggressor harms the victim in the boat */
  FM_RECIPE_ALONE,     /* the victim may not be alone */
} FmRecipeRuleKind;

/* A rule about roles, by their index. */
typedef struct
{
  FmRecipeRuleKind kind;
  guint aggressor;
  guint victim;
  guint guard;
} FmRecipeRule;

typedef struct
{
  FmRole roles[FM_RECIPE_MAX_ROLES];
  FmRecipeRule rules[FM_RECIPE_MAX_RULES];
  guint n_rules;
  guint seats;
} FmRecipe;

/* @n_actors play at most @max_roles, which is at least 2. */
FmRecipe fm_recipe_draw (GRand *rand, guint n_actors, guint max_roles);
/* One small change, which keeps the number of actors. */
FmRecipe fm_recipe_mutate (const FmRecipe *self, GRand *rand);
void fm_recipe_remove_rule (FmRecipe *self, guint index);
/* Whether some role neither rows nor has a rule about it. */
gboolean fm_recipe_has_bystander (const FmRecipe *self);

/* Both keep the order of the rules. The query's puzzle has no names, and is only for searching. */
FmQuery *fm_recipe_to_query (const FmRecipe *self);
char *fm_recipe_write (const FmRecipe *self);

G_END_DECLS
