/* Who threatens whom, as far as a rule tells. This is for acting it out, and bears on no verdict.
 */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* Those of the actors, and whoever has one of the marks. */
typedef struct
{
  FmActorSet actors;
  FmMarkSet marks;
} FmSide;

/* Who the attacker is. */
typedef enum
{
  FM_FEUD_STATED,  /* one of the attackers, who outnumber */
  FM_FEUD_COMPANY, /* of two who may not meet the fiercer, or else the one of the attackers */
  FM_FEUD_GUESSED, /* one of the attackers who is fiercer than the other */
} FmFeudKind;

typedef struct
{
  guint rule;
  FmFeudKind kind;
  FmSide attackers;
  FmSide victims;
  FmSide guards;
  gboolean spares_own; /* nobody threatens within a copy of a party */
  gboolean only_own;   /* or nobody outside it */
} FmFeud;

/* Somebody at a site, or a crowd. */
typedef struct
{
  FmSide is;
  guint party;
  guint copy; /* G_MAXUINT for several */
  int ferocity;
} FmRival;

/* An array of FmFeud, in the order of the rules. */
GArray *fm_feuds_list (const FmPuzzle *puzzle);
gboolean fm_feud_sets_on (const FmFeud *self, const FmRival *attacker, const FmRival *victim);

/* Its place in the food chain, by its picture, name or tags: above 0 for a wolf, below for a
 * cabbage. */
int fm_feuds_get_ferocity (const FmActor *actor);

/* All whom it names, `own` or not. */
FmSide fm_side_select (const FmSelector *selector);

static inline gboolean
fm_side_meets (FmSide a, FmSide b)
{
  return (a.marks & b.marks) != 0
         || !fm_actor_set_is_empty (fm_actor_set_intersect (a.actors, b.actors));
}

static inline FmSide
fm_side_join (FmSide a, FmSide b)
{
  return (FmSide){ fm_actor_set_union (a.actors, b.actors), a.marks | b.marks };
}

G_END_DECLS
