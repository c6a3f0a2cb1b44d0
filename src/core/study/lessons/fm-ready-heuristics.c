#include "fm-ready-heuristics.h"

#include "fm-heuristic.h"
#include "fm-name.h"

static const char *
spell (FmPhrases *phrases, const char *name)
{
  char *word = fm_name_to_word (name);

  return word != NULL ? fm_phrases_take (phrases, word) : NULL;
}

/* The place that all are bound for; FM_ANY_PLACE unless there is one. */
static guint
find_common_goal (const FmPuzzle *puzzle)
{
  for (guint i = 1; i < puzzle->n_actors; i++)
    if (puzzle->actors[i].goal != puzzle->actors[0].goal)
      return FM_ANY_PLACE;
  return puzzle->actors[0].goal;
}

/* Of two places, the one that all must leave; else NULL. */
static const char *
spell_common_start (FmPhrases *phrases, const FmPuzzle *puzzle)
{
  const guint goal = find_common_goal (puzzle);

  return goal != FM_ANY_PLACE && puzzle->n_places == 2 ? spell (phrases, puzzle->places[1 - goal])
                                                       : NULL;
}

/* How many are not at their goal; NULL if that cannot be written. */
static const char *
write_misplaced (FmPhrases *phrases, const FmPuzzle *puzzle)
{
  const gboolean is_common = find_common_goal (puzzle) != FM_ANY_PLACE;
  const char *sum = NULL;

  if (spell_common_start (phrases, puzzle) != NULL)
    return fm_phrases_printf (phrases, "at(%s, everyone)", spell_common_start (phrases, puzzle));
  for (guint i = 0; i < (is_common ? 1 : puzzle->n_actors); i++)
    {
      const FmActor *actor = &puzzle->actors[i];

      if (actor->goal == FM_ANY_PLACE)
        continue;

      const char *who = is_common ? "everyone" : spell (phrases, actor->name);
      const char *place = spell (phrases, puzzle->places[actor->goal]);
      if (who == NULL || place == NULL)
        return NULL;
      sum = fm_phrases_printf (phrases, "%s%s%s - at(%s, %s)", sum != NULL ? sum : "",
                               sum != NULL ? " + " : "", who, place, who);
    }
  return sum;
}

static gint64
count_most_seats (const FmPuzzle *puzzle)
{
  gint64 seats = 1;

  for (guint i = 0; i < puzzle->n_boats; i++)
    seats = MAX (seats, puzzle->boats[i].seats);
  return seats;
}

static void
offer (GArray *list, const char *title, const char *text)
{
  const FmReadyHeuristic heuristic = { title, text };

  g_array_append_val (list, heuristic);
}

static gboolean
has_own_times (const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_actors; i++)
    if (puzzle->actors[i].values[FM_PROPERTY_TIME] > 0)
      return TRUE;
  return FALSE;
}

static void
offer_times (GArray *list, FmPhrases *phrases, const FmPuzzle *puzzle)
{
  const char *start = spell_common_start (phrases, puzzle);

  if (puzzle->objective != FM_OBJECTIVE_TIME || start == NULL || !has_own_times (puzzle))
    return;
  offer (list, "The Slowest Still to Cross",
         fm_phrases_printf (phrases, "at(%s, max(time))", start));
  offer (list, "The Times of All Still to Cross",
         fm_phrases_printf (phrases, "at(%s, sum(time))", start));
}

static void
offer_counts (GArray *list, FmPhrases *phrases, const FmPuzzle *puzzle)
{
  const gboolean is_sum = spell_common_start (phrases, puzzle) == NULL;
  const char *misplaced = write_misplaced (phrases, puzzle);
  const gint64 seats = count_most_seats (puzzle);

  if (misplaced == NULL)
    return;
  if (puzzle->objective != FM_OBJECTIVE_TIME && seats > 1 && seats != FM_NO_LIMIT)
    offer (list, "Full Loads Still to Cross",
           fm_phrases_printf (phrases,
                              is_sum ? "(%s) / %" G_GINT64_FORMAT : "%s / %" G_GINT64_FORMAT,
                              misplaced, seats));
  offer (list, "Those Still to Cross", misplaced);
}

GArray *
fm_ready_heuristics_list (FmPhrases *phrases, const FmQuery *query)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (FmReadyHeuristic));

  if (query->to == NULL)
    {
      offer_times (list, phrases, query->puzzle);
      offer_counts (list, phrases, query->puzzle);
    }
  offer (list, "The Solver’s Own Bound", FM_HEURISTIC_BOUND);
  offer (list, "The True Cost", FM_HEURISTIC_EXACT);
  offer (list, "Always 0", "0");
  return list;
}
