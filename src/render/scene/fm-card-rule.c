/* The picture on a rule's card: who threatens whom, or else whom the rule speaks of. */

#include "fm-card-picture-private.h"

static void
paint_companions (const FmCardPicture *self, const FmRule *rule)
{
  fm_card_paint_row (self,
                     (FmCardRow){ .who = fm_side_select (&rule->keep), 4, 84, FM_MOOD_HAPPY });
  fm_card_paint_row (
      self, (FmCardRow){ .who = fm_side_select (&rule->other), 96, WIDTH - 4, FM_MOOD_HAPPY, -1 });
  cairo_move_to (self->cr, 90, 44);
  cairo_curve_to (self->cr, 62, 26, 82, 6, 90, 22);
  cairo_curve_to (self->cr, 98, 6, 118, 26, 90, 44);
  fm_card_fill_outlined (self, 0xf06b7e);
}

/* Those who make it all right, ticked in a bubble at the top. */
static void
paint_guards (const FmCardPicture *self, FmSide guards)
{
  fm_trace_rounded (self->cr, (FmBox){ 64, 3, 116, 37 }, 17);
  fm_set_color (self->cr, FM_PAPER, 1);
  cairo_fill_preserve (self->cr);
  fm_stroke (self->cr, GREEN, 1, 2);
  fm_card_paint_row (self, (FmCardRow){ .who = { .actors = fm_card_get_actors (self, guards) },
                                        67,
                                        97,
                                        FM_MOOD_HAPPY,
                                        .floor = 35,
                                        .size = 30 });
  cairo_move_to (self->cr, 97, 21);
  cairo_rel_line_to (self->cr, 4, 5);
  cairo_rel_line_to (self->cr, 8, -12);
  fm_stroke (self->cr, GREEN, 1, 3.5);
}

static int
get_ferocity (const FmCardPicture *self, FmSide side)
{
  FmActorSet rest = fm_card_get_actors (self, side);
  int most = G_MININT;

  for (guint actor; fm_actor_set_pop (&rest, &actor);)
    most = MAX (most, fm_feuds_get_ferocity (&self->puzzle->actors[actor]));
  return most;
}

static void
paint_feud (const FmCardPicture *self, const FmFeud *feud, FmSide guards)
{
  const gboolean is_reversed =
      feud->kind == FM_FEUD_COMPANY
      && get_ferocity (self, feud->victims) > get_ferocity (self, feud->attackers);

  fm_card_paint_row (
      self, (FmCardRow){ is_reversed ? feud->victims : feud->attackers, 2, 80, FM_MOOD_THREATENING,
                         .least = feud->kind == FM_FEUD_STATED ? 2 : 1, .size = 66 });
  fm_card_paint_row (self, (FmCardRow){ is_reversed ? feud->attackers : feud->victims, 100,
                                        WIDTH - 2, FM_MOOD_FRIGHTENED, -1,
                                        .size = feud->kind == FM_FEUD_STATED ? 54 : 66,
                                        .most = feud->kind == FM_FEUD_STATED ? 1 : 0 });
  fm_card_paint_ban (self, (FmPoint){ WIDTH / 2.0, 66 }, 12);
  if (fm_card_has_anybody (self, guards))
    paint_guards (self, guards);
}

/* What a rule's expression speaks of. */
typedef struct
{
  FmSide present; /* where it is broken */
  FmSide absent;
  guint boat;
  const char *turn; /* or NULL */
} Mentions;

/* As "not stove", "stove = 0" and "stove < 2" do. */
static gboolean
wants_fewer (const FmExpr *expr)
{
  if (expr->op == FM_OP_NOT)
    return TRUE;
  if (expr->right == NULL || expr->right->op != FM_OP_NUMBER)
    return FALSE;
  return expr->op == FM_OP_LESS || expr->op == FM_OP_LESS_EQUAL
         || (expr->op == FM_OP_EQUAL && expr->right->value == 0);
}

static void
find_mentions (const FmExpr *expr, gboolean is_negated, Mentions *found)
{
  if (expr == NULL)
    return;

  FmSide *side = is_negated ? &found->absent : &found->present;
  if ((expr->op == FM_OP_HEADS || expr->op == FM_OP_OWN) && g_strcmp0 (expr->name, "everyone") != 0)
    *side = fm_side_join (*side, (FmSide){ expr->set, expr->marks });
  else if (expr->op == FM_OP_NAMED_BOAT && !is_negated)
    found->boat = (guint) expr->value;
  else if (expr->op == FM_OP_NAMED_TURN && !is_negated)
    found->turn = expr->name;
  find_mentions (expr->left, is_negated != wants_fewer (expr), found);
  find_mentions (expr->right, is_negated, found);
}

/* Where the rule sets nobody on anybody: whom it speaks of, in the boat if it holds only there. */
static void
paint_forbidden (const FmCardPicture *self, const FmRule *rule, const Mentions *mentions)
{
  const gboolean is_aboard = (rule->where.with_boat | rule->where.without_boat) == 0;
  const gboolean has_guards = fm_card_has_anybody (self, mentions->absent);
  const FmVesselArt *vessel = fm_card_get_vessel (self, &self->puzzle->boats[mentions->boat]);
  const gboolean is_tall = vessel->has_roof || vessel->is_hung || vessel->above > 1;
  FmCardRow row = {
    mentions->present,          8, 114, FM_MOOD_UNEASY, .floor = is_aboard && !is_tall ? 74 : FLOOR,
    .size = is_aboard ? 52 : 66
  };

  if (!fm_card_has_anybody (self, row.who) && !has_guards)
    row.who.actors = FM_EVERYONE;
  if (is_aboard)
    fm_card_paint_vessel (self, mentions->boat, (FmBox){ 6, is_tall ? 22 : 58, 116, 98 });
  fm_card_paint_row (self, row);
  fm_card_paint_ban (self, (FmPoint){ 146, has_guards ? 68 : 52 }, 20);
  if (has_guards)
    {
      cairo_save (self->cr);
      cairo_translate (self->cr, 56, 0);
      paint_guards (self, mentions->absent);
      cairo_restore (self->cr);
    }
}

void
fm_card_paint_rule (const FmCardPicture *self)
{
  const FmRule *rule = &self->puzzle->rules[self->index];
  g_autoptr (GArray) feuds = fm_feuds_list (self->puzzle);
  const FmFeud *feud = (const FmFeud *) feuds->data;
  Mentions mentions = { 0 };
  guint i = 0;

  find_mentions (rule->broken, FALSE, &mentions);
  while (i < feuds->len && feud[i].rule != self->index)
    i++;
  if (i == feuds->len)
    paint_companions (self, rule);
  else if (feud[i].kind == FM_FEUD_GUESSED)
    paint_forbidden (self, rule, &mentions);
  else
    paint_feud (self, &feud[i], fm_side_join (feud[i].guards, fm_side_select (&rule->unless)));
  if (mentions.turn != NULL)
    fm_card_paint_label (self, (FmPoint){ 32, 15 }, 60, FM_ICON_NONE, mentions.turn);
}
