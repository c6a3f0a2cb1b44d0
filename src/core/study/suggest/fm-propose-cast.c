/* Changes to those who are in the puzzle already. */

#include "fm-proposals.h"

#include "fm-characters.h"
#include "fm-sentences.h"

static void
propose_removal (GArray *proposals, const FmPuzzle *puzzle, guint index)
{
  g_autofree char *who = fm_say_object (puzzle, index);

  fm_proposals_add (proposals, fm_change_new (FM_CHANGE_REMOVE_ACTOR, puzzle->actors[index].path,
                                              NULL, g_strconcat ("Without ", who, NULL)));
}

/* There is only one Alice. */
static void
propose_counts (GArray *proposals, const FmVariants *variants, guint index)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const FmActor *actor = &puzzle->actors[index];
  const FmParty *party = actor->party != FM_NO_PARTY ? &puzzle->parties[actor->party] : NULL;

  if (party != NULL && party->first_actor == index && party->count > 1)
    {
      fm_proposals_add (proposals, fm_change_new_party_count (variants, actor->party, -1));
      fm_proposals_add (proposals, fm_change_new_party_count (variants, actor->party, 1));
    }
  if (party != NULL && party->count > 1)
    return;
  if (actor->count > 1)
    fm_proposals_add (proposals, fm_change_new_count (variants, index, -1));
  else
    propose_removal (proposals, puzzle, index);
  if (!actor->noun.is_name)
    fm_proposals_add (proposals, fm_change_new_count (variants, index, 1));
}

static gint64
find_divisor (gint64 a, gint64 b)
{
  return b == 0 ? a : find_divisor (b, a % b);
}

static void
propose_value (GArray *proposals, const FmVariants *variants, guint index, guint property,
               gint64 value)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const gboolean is_weight = property == FM_PROPERTY_WEIGHT;
  const FmDecimal number = { value, puzzle->properties[property].decimals };
  g_autofree char *path =
      g_strconcat (puzzle->actors[index].path, is_weight ? "/weight" : "/time", NULL);
  g_autofree char *who = fm_say_object (puzzle, index);
  g_autofree char *amount =
      is_weight ? fm_say_amount (puzzle, FM_PROPERTY_WEIGHT, value)
                : fm_say_time (puzzle, fm_decimal_rescale (number, puzzle->time_decimals));

  fm_proposals_add (
      proposals,
      fm_change_new_constant (
          variants, is_weight ? FM_CHANGE_WEIGHT : FM_CHANGE_TIME, path, number,
          g_strdup_printf ("With %s %s %s", who, is_weight ? "weighing" : "taking", amount)));
}

/* A step of about a quarter, and of about a half, in the round numbers that the puzzle uses. */
static void
propose_values (GArray *proposals, const FmVariants *variants, guint index, guint property)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const gint64 value = puzzle->actors[index].values[property];
  gint64 unit = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    unit = find_divisor (puzzle->actors[i].values[property], unit);
  if (value == 0 || unit == 0)
    return;

  const gint64 small = MAX (value / unit / 4, 1) * unit;
  const gint64 large = MAX (value / unit / 2 * unit, 2 * small);
  const gint64 steps[] = { -small, small, -large, large };
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (value + steps[i] > 0)
      propose_value (proposals, variants, index, property, value + steps[i]);
}

static void
propose_places (GArray *proposals, const FmPuzzle *puzzle, guint index, FmChangeKind kind)
{
  const FmActor *actor = &puzzle->actors[index];
  const gboolean is_start = kind == FM_CHANGE_START;
  g_autofree char *path = g_strconcat (actor->path, is_start ? "/start" : "/goal", NULL);
  g_autofree char *who = fm_say_object (puzzle, index);

  for (guint place = 0; place < puzzle->n_places; place++)
    {
      g_autofree char *at = fm_say_at (puzzle, place);

      if (place != (is_start ? actor->start : actor->goal))
        fm_proposals_add (
            proposals,
            fm_change_new (kind, path, g_variant_new_string (puzzle->places[place]),
                           g_strdup_printf ("With %s %s %s", who,
                                            is_start ? "starting" : "having to end", at)));
    }
}

void
fm_propose_cast (GArray *proposals, const FmVariants *variants)
{
  const FmPuzzle *puzzle = variants->query->puzzle;

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      const FmRole role = fm_role_from_actor (puzzle, i);

      if (role.count == 0)
        continue;
      propose_counts (proposals, variants, i);
      if (fm_role_can_row (&role) && fm_variants_has_rowers (puzzle))
        fm_proposals_add (proposals, fm_change_new_rower (variants, i));
      propose_values (proposals, variants, i, FM_PROPERTY_WEIGHT);
      propose_values (proposals, variants, i, FM_PROPERTY_TIME);
      propose_places (proposals, puzzle, i, FM_CHANGE_START);
      propose_places (proposals, puzzle, i, FM_CHANGE_GOAL);
    }
}
