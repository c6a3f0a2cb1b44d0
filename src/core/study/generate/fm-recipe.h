/* An invented puzzle as a small value that is easy to change at random. Every recipe that these
 * calls give makes sense as a story: cabbages do not row, and a hen does not eat a wolf. */

#pragma once

#include "fm-characters.h"
#include "fm-query.h"

G_BEGIN_DECLS

#define FM_RECIPE_MAX_PARTS 7
#define FM_RECIPE_MAX_CLAUSES 6

typedef struct
{
  const FmCharacter *character;
  guint count; /* 0 where the part is not played */
  gboolean rows;
} FmRole;

typedef enum
{
  FM_CLAUSE_GUARDED,   /* the doer harms the victim, unless the guard is there */
  FM_CLAUSE_OUTNUMBER, /* doers harm the victims whom they outnumber */
  FM_CLAUSE_ABOARD,    /* the doer harms the victim in the boat */
  FM_CLAUSE_ALONE,     /* the victim may not be alone */
} FmClauseKind;

/* A rule about parts, by their index. */
typedef struct
{
  FmClauseKind kind;
  guint doer;
  guint victim;
  guint guard;
} FmClause;

typedef struct
{
  FmRole parts[FM_RECIPE_MAX_PARTS];
  FmClause clauses[FM_RECIPE_MAX_CLAUSES];
  guint n_clauses;
  guint seats;
} FmRecipe;

/* @n_actors play at most @max_parts, which is at least 2. */
FmRecipe fm_recipe_draw (GRand *rand, guint n_actors, guint max_parts);
/* One small change, which keeps the number of actors. */
FmRecipe fm_recipe_mutate (const FmRecipe *self, GRand *rand);
void fm_recipe_remove_clause (FmRecipe *self, guint index);
/* Whether some part neither rows nor has a rule about it. */
gboolean fm_recipe_has_bystander (const FmRecipe *self);

/* In both, the rules are the clauses in order. The query's puzzle has no names, and serves only to
 * be searched. */
FmQuery *fm_recipe_to_query (const FmRecipe *self);
char *fm_recipe_write (const FmRecipe *self);

G_END_DECLS
