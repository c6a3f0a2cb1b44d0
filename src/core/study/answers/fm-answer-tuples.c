/* Where the first tuple is the start, it shows what the columns are: each actor has the first that
 * holds its count, on either bank, and one that is left over is the boat's. Otherwise the tuples
 * are states in the notation, or crews. Actors of one count are taken in the puzzle's order, unless
 * a line above lists them in another. */

#include "fm-answer.h"

#include "fm-cast.h"
#include "fm-notation.h"

#define NO_COLUMN G_MAXUINT

typedef struct
{
  FmAnswer *answer;
  FmClaim first;
  guint order[FM_MAX_ACTORS];
  guint columns[FM_MAX_ACTORS]; /* by actor */
  guint boat;                   /* its column, or NO_COLUMN */
} Scheme;

static guint64
get_value (const Scheme *self, const FmClaim *tuple, guint column)
{
  return fm_answer_get_who (self->answer, tuple, column)->mention.count;
}

/* "state = (C, M, boat)" names each actor once, and is no crossing. */
static void
read_legend (Scheme *self, FmClaim *claim)
{
  const guint n_actors = self->answer->puzzle->n_actors;
  const FmActorSet missing = fm_actor_set_subtract (self->answer->lexicon->everyone,
                                                    fm_answer_get_actors (self->answer, claim));

  if (claim->n_who != n_actors || !fm_actor_set_is_empty (missing) || claim->has_way
      || claim->says == FM_SAYS_BANKS || (claim->says == FM_SAYS_CROSSING && claim->has_verb))
    return;
  for (guint i = 0; i < n_actors; i++)
    if (fm_answer_get_who (self->answer, claim, i)->kind != FM_WHO_NAMED)
      return;
  for (guint i = 0; i < n_actors; i++)
    self->order[i] = fm_answer_get_who (self->answer, claim, i)->mention.actor;
  fm_claim_silence (claim, FM_DOUBT_NONE);
}

/* Gives each actor a column in which the first tuple counts it at @place. */
static gboolean
match_start (Scheme *self, guint place)
{
  const FmState *start = self->answer->query->from;
  const guint n_actors = start->puzzle->n_actors;
  const guint n_columns = self->first.n_who;
  g_autofree gboolean *is_taken = g_new0 (gboolean, n_columns);

  for (guint i = 0; i < n_actors; i++)
    {
      const guint actor = self->order[i];
      guint column = 0;

      while (column < n_columns
             && (is_taken[column]
                 || !(get_value (self, &self->first, column) == fm_state_count (start, actor, place)
                      || (get_value (self, &self->first, column) > G_MAXUINT32
                          && fm_cast_count (start->puzzle, actor) == 1))))
        column++;
      if (column == n_columns)
        return FALSE;
      is_taken[column] = TRUE;
      self->columns[actor] = column;
    }
  self->boat = NO_COLUMN;
  for (guint column = 0; column < n_columns; column++)
    if (!is_taken[column]
        && (n_columns == n_actors + 1 || get_value (self, &self->first, column) != 0))
      self->boat = column;
  return n_columns <= 2 * n_actors + 2;
}

static void
add_mention (GArray *people, guint actor, guint64 count, guint place)
{
  const FmWho who = { .mention = { actor, count, .place = place, .trips = FM_TRIPS_UNSAID } };

  g_array_append_val (people, who);
}

static void
replace_people (Scheme *self, FmClaim *tuple, const GArray *people, FmSays says)
{
  tuple->says = says;
  tuple->first_who = self->answer->people->len;
  tuple->n_who = people->len;
  g_array_append_vals (self->answer->people, people->data, people->len);
  fm_budget_take (self->answer->budget, people->len * sizeof (FmWho));
  self->answer->guesses_order = TRUE;
}

static void
turn_into_banks (Scheme *self, FmClaim *tuple, guint place)
{
  const FmState *start = self->answer->query->from;
  g_autoptr (GArray) people = g_array_new (FALSE, FALSE, sizeof (FmWho));

  for (guint actor = 0; actor < start->puzzle->n_actors; actor++)
    {
      const guint column = self->columns[actor];
      const guint64 total = fm_cast_count (start->puzzle, actor);
      guint64 count = get_value (self, tuple, column);

      /* A letter says only whether its actor is where it began. */
      if (count > G_MAXUINT32)
        count = (count == get_value (self, &self->first, column))
                == (fm_state_count (start, actor, place) > 0);
      add_mention (people, actor, count, place);
      add_mention (people, actor, total - MIN (count, total), 1 - place);
    }
  if (self->boat != NO_COLUMN)
    tuple->course.to =
        get_value (self, tuple, self->boat) == get_value (self, &self->first, self->boat)
            ? start->boats[0]
            : 1 - start->boats[0];
  tuple->listed = 3;
  replace_people (self, tuple, people, FM_SAYS_BANKS);
}

static gboolean
turn_into_state (Scheme *self, FmClaim *tuple)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const gboolean is_vector = tuple->n_who == self->answer->puzzle->n_actors;

  for (guint i = 0; i < tuple->n_who; i++)
    g_string_append_printf (text, "%c%" G_GUINT64_FORMAT, i > 0 ? ',' : "(["[is_vector],
                            get_value (self, tuple, i));
  g_string_append_c (text, ")]"[is_vector]);

  tuple->state = fm_notation_read_state (self->answer->puzzle, text->str, NULL, NULL);
  if (tuple->state == NULL)
    return FALSE;
  g_ptr_array_add (self->answer->states, tuple->state);
  fm_budget_take (self->answer->budget, fm_state_get_size (tuple->state));
  tuple->says = FM_SAYS_BANKS;
  tuple->n_who = 0;
  return TRUE;
}

/* Only what fits in the boat is taken for a crew; more is likelier a bank. */
static gboolean
turn_into_crossing (Scheme *self, FmClaim *tuple)
{
  const FmPuzzle *puzzle = self->answer->puzzle;
  g_autoptr (GArray) people = g_array_new (FALSE, FALSE, sizeof (FmWho));
  guint64 size = 0;

  for (guint i = 0; i < tuple->n_who && tuple->n_who == puzzle->n_actors; i++)
    {
      add_mention (people, self->order[i], get_value (self, tuple, i), 0);
      size += get_value (self, tuple, i);
    }
  if (size == 0 || size > (guint64) puzzle->boats[0].seats)
    return FALSE;
  replace_people (self, tuple, people, FM_SAYS_CROSSING);
  return TRUE;
}

static void
read_tuple (Scheme *self, FmClaim *tuple, guint place, gboolean has_crossings)
{
  if (place != FM_ANY_PLACE && tuple->n_who == self->first.n_who)
    turn_into_banks (self, tuple, place);
  else if (place != FM_ANY_PLACE || has_crossings)
    fm_claim_silence (tuple, FM_DOUBT_SLIGHT);
  else if (!turn_into_state (self, tuple) && !turn_into_crossing (self, tuple))
    {
      tuple->says = FM_SAYS_UNCLEAR;
      tuple->cause = "it is unclear what these numbers stand for; begin with the start's";
    }
}

void
fm_answer_read_tuples (FmAnswer *self)
{
  const guint n_claims = self->claims->len;
  Scheme scheme = { .answer = self };
  gboolean has_crossings = FALSE;
  guint first = 0;
  guint place = FM_ANY_PLACE;

  while (first < n_claims && fm_answer_get (self, first)->says != FM_SAYS_TUPLE)
    first++;
  if (first == n_claims)
    return;

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    scheme.order[i] = i;
  for (guint i = 0; i < n_claims; i++)
    {
      if (i < first && fm_answer_get (self, i)->line < fm_answer_get (self, first)->line)
        read_legend (&scheme, fm_answer_get (self, i));
      has_crossings |= fm_answer_get (self, i)->says == FM_SAYS_CROSSING;
    }
  scheme.first = *fm_answer_get (self, first);
  for (guint i = 0;
       i < 2 && place == FM_ANY_PLACE && self->puzzle->n_places == 2 && self->puzzle->n_boats == 1;
       i++)
    if (match_start (&scheme, i ^ self->query->from->boats[0]))
      place = i ^ self->query->from->boats[0];

  for (guint i = first; i < n_claims && fm_budget_poll (self->budget); i++)
    if (fm_answer_get (self, i)->says == FM_SAYS_TUPLE)
      read_tuple (&scheme, fm_answer_get (self, i), place, has_crossings);
  self->guesses_order &= !has_crossings;
}
