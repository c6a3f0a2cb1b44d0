/* The graph that a page walks. It differs from an FmGraph in two ways: copies keep their numbers,
 * as they do before a player's eyes, and it has every crew that can be put aboard, with the judge's
 * words for those that come to grief. */

#include "fm-cast.h"
#include "fm-level-private.h"
#include "fm-notation.h"
#include "fm-number.h"

typedef struct
{
  FmState *state;
  GBytes *bytes;   /* which tell it from any other, and put it beside those like it */
  GArray *lawful;  /* of Way, from a move to the Node that it leads to */
  GArray *blocked; /* of Way, from a crew to its mishap */
  guint index;     /* once they are sorted */
} Node;

typedef struct
{
  guint choice;
  guint mishap;
  const Node *next;
} Way;

typedef struct
{
  FmLevel *level;
  GPtrArray *nodes;
  GHashTable *known; /* the nodes, by their bytes */
  FmPool *moves;
  FmPool *mishaps;
  GHashTable *refused; /* the keys of the refusals */
  GString *refusals;
  guint n_crossings;

  /* The state whose crews are being tried. */
  Node *node;
  FmState *state;
  guint boat;
  guint crew[FM_MAX_PAGE_CAST]; /* how many of each kind */
} Walk;

/* As crewKey() in data/web/game.js writes it. */
static char *
make_key (const FmLevel *level, const FmMove *move)
{
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%u:%u>%u:", move->boat, move->from, move->to);
  for (const FmSeat *seat = move->seats; seat < move->seats + move->n_seats; seat++)
    for (guint i = 0; i < seat->count; i++)
      fm_json_add (key, "%u", fm_level_find_kind (level, seat->member, seat->copy));
  if (move->pilot.count > 0)
    g_string_append_printf (key, "!%u",
                            fm_level_find_kind (level, move->pilot.member, move->pilot.copy));
  return g_string_free (key, FALSE);
}

guint
fm_level_add_crew (FmLevel *self, const FmMove *move)
{
  g_autofree char *key = make_key (self, move);
  gpointer index;

  if (g_hash_table_lookup_extended (self->known_crews, key, NULL, &index))
    return GPOINTER_TO_UINT (index);

  g_autoptr (GString) crew = g_string_new (NULL);
  g_autofree char *notation = fm_notation_write_move (self->puzzle, move);

  fm_json_add_text (crew, "key", key);
  fm_json_add_text (crew, "notation", notation);
  index = GUINT_TO_POINTER (fm_pool_add (self->crews, "{%s}", crew->str));
  g_hash_table_insert (self->known_crews, g_steal_pointer (&key), index);
  return GPOINTER_TO_UINT (index);
}

static GBytes *
dup_state_bytes (const FmLevel *level, const FmState *state)
{
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (const guint8 *) state->boats, sizeof state->boats);
  g_byte_array_append (bytes, (const guint8 *) &state->turn, sizeof state->turn);
  g_byte_array_append (bytes, (const guint8 *) &state->elapsed, sizeof state->elapsed);
  g_byte_array_append (bytes, (const guint8 *) state->counters, sizeof state->counters);
  for (guint i = 0; i < level->kinds->len; i++)
    {
      const FmSeat *kind = fm_level_get_kind (level, i);

      g_byte_array_append (bytes,
                           (const guint8 *) fm_state_get_spread (state, kind->member, kind->copy),
                           sizeof (FmSpread));
    }
  if (state->previous != NULL)
    g_byte_array_append (bytes, (const guint8 *) state->previous,
                         level->puzzle->n_remembered * sizeof *state->previous);
  return g_byte_array_free_to_bytes (bytes);
}

static void
node_free (gpointer data)
{
  Node *self = data;

  fm_state_unref (self->state);
  g_bytes_unref (self->bytes);
  g_array_unref (self->lawful);
  g_array_unref (self->blocked);
  g_free (self);
}

static Node *
add_node (Walk *self, FmState *state)
{
  g_autoptr (GBytes) bytes = dup_state_bytes (self->level, state);
  Node *node = g_hash_table_lookup (self->known, bytes);

  if (node != NULL)
    return node;
  node = g_new (Node, 1);
  *node = (Node){ fm_state_ref (state), g_steal_pointer (&bytes),
                  .lawful = g_array_new (FALSE, FALSE, sizeof (Way)),
                  .blocked = g_array_new (FALSE, FALSE, sizeof (Way)) };
  g_hash_table_insert (self->known, node->bytes, node);
  g_ptr_array_add (self->nodes, node);
  return node;
}

/* A rule is broken once the boat has sailed, so that has a tableau. Anything else stops it first.
 */
static guint
add_mishap (Walk *self, FmMove *move, const FmFault *fault)
{
  FmLevel *level = self->level;
  g_autoptr (GString) more = g_string_new (NULL);

  if (fault->kind == FM_FAULT_RULE)
    {
      const gboolean is_aboard = fault->place == FM_ABOARD;
      g_autoptr (FmState) state =
          is_aboard ? fm_state_ref (self->state) : fm_state_apply (self->state, move);
      const FmSceneMoment moment = { state, is_aboard ? move : NULL,
                                     .t = is_aboard ? FM_MIDSTREAM : 0 };

      g_string_printf (more, ",\"place\":%d,\"tableau\":%u", is_aboard ? -1 : (int) fault->place,
                       fm_level_add_tableau (level, &moment, TRUE));
    }
  else if (fault->kind == FM_FAULT_TOO_HEAVY)
    g_string_append (more, ",\"isTooHeavy\":1");
  return fm_pool_add (self->mishaps, "{\"text\":%u,\"card\":%d%s}",
                      fm_pool_take_text (level->texts, fm_say_fault (self->state, move, fault)),
                      fm_cards_find (level->cards, fault, move->boat), more->str);
}

/* For what goes wrong alike in every state. It takes @key. */
static void
add_refusal (Walk *self, char *key, FmMove *move, const FmFault *fault)
{
  if (g_hash_table_add (self->refused, key))
    fm_json_add (self->refusals, "\"%s\":%u", key, add_mishap (self, move, fault));
}

static void
try_move (Walk *self, FmMove *move)
{
  FmLevel *level = self->level;
  const FmFault fault = fm_judge_move (self->state, move);

  self->n_crossings++;
  if (fault.kind == FM_FAULT_TOO_FEW || fault.kind == FM_FAULT_TOO_HEAVY
      || fault.kind == FM_FAULT_NO_ROWER)
    add_refusal (self, make_key (level, move), move, &fault);
  else if (fault.kind != FM_FAULT_NONE)
    g_array_append_vals (
        self->node->blocked,
        &(Way){ fm_level_add_crew (level, move), .mishap = add_mishap (self, move, &fault) }, 1);
  else
    {
      g_autoptr (FmState) next = fm_state_apply (self->state, move);
      const guint index = fm_pool_add (
          self->moves, "{\"crew\":%u,\"text\":%u,\"time\":%" G_GINT64_FORMAT "}",
          fm_level_add_crew (level, move),
          fm_pool_take_text (level->texts, fm_say_move (self->state, move)),
          fm_crossing_is_timed (level->puzzle) ? fm_judge_time (self->state, move) : 0);

      g_array_append_vals (self->node->lawful, &(Way){ index, .next = add_node (self, next) }, 1);
    }
}

static FmMove *
make_move (const Walk *self, guint to)
{
  const FmLevel *level = self->level;
  FmSeat seats[FM_MAX_PAGE_CAST];

  for (guint i = 0; i < level->kinds->len; i++)
    {
      seats[i] = *fm_level_get_kind (level, i);
      seats[i].count = self->crew[i];
    }
  return fm_move_new_full (level->puzzle, &(FmMove){ self->boat, self->state->boats[self->boat], to,
                                                     level->kinds->len, .seats = seats });
}

/* With each pilot, and along each route. */
static void
try_crew (Walk *self)
{
  const FmPuzzle *puzzle = self->level->puzzle;

  for (guint to = 0; to < puzzle->n_places; to++)
    {
      if (!fm_puzzle_has_route (puzzle, self->state->boats[self->boat], to))
        continue;

      g_autoptr (FmMove) move = make_move (self, to);
      if (move->pilot.count == 0)
        try_move (self, move);
      for (const FmSeat *rower = NULL;
           move->pilot.count > 0 && (rower = fm_move_find_rower (move, puzzle, rower)) != NULL;)
        {
          FmMove fields = *move;

          fields.pilot = (FmSeat){ rower->member, rower->copy, 1 };

          g_autoptr (FmMove) piloted = fm_move_new_full (puzzle, &fields);
          try_move (self, piloted);
        }
    }
}

/* Nobody may join a crew that is too heavy already, but anybody may have been the last to board. */
static gboolean
can_gather (const Walk *self)
{
  const FmLevel *level = self->level;
  gint64 weight = 0;
  gint64 heaviest = 0;

  for (guint i = 0; i < level->kinds->len; i++)
    {
      const FmActor *actor =
          fm_cast_get_actor (level->puzzle, fm_level_get_kind (level, i)->member);

      weight += self->crew[i] * actor->values[FM_PROPERTY_WEIGHT];
      if (self->crew[i] > 0)
        heaviest = MAX (heaviest, actor->values[FM_PROPERTY_WEIGHT]);
    }
  return weight - heaviest <= level->puzzle->boats[self->boat].max_weight;
}

static gboolean
is_too_large (const Walk *self)
{
  return self->nodes->len > FM_MAX_PAGE_STATES || self->n_crossings > FM_MAX_PAGE_CROSSINGS;
}

/* The crew as it is, and each that adds to it from @first on. */
static void
try_crews (Walk *self, guint first, gint64 seats_left)
{
  try_crew (self);
  for (guint i = first; i < self->level->kinds->len && seats_left > 0; i++)
    {
      const FmSeat *kind = fm_level_get_kind (self->level, i);
      const FmSpread *spread = fm_state_get_spread (self->state, kind->member, kind->copy);

      self->crew[i]++;
      if (self->crew[i] <= spread->at[self->state->boats[self->boat]] && can_gather (self)
          && !is_too_large (self))
        try_crews (self, i, seats_left - 1);
      self->crew[i]--;
    }
}

/* A full boat, a place that no route leads to, and somebody who is elsewhere. */
static void
add_other_refusals (Walk *self)
{
  const FmPuzzle *puzzle = self->level->puzzle;
  const guint boat = self->boat;
  const guint from = self->state->boats[boat];
  FmSeat crowd = { 0, 0, MIN (puzzle->boats[boat].seats, FM_MAX_PAGE_CAST) + 1 };

  add_refusal (self, g_strdup_printf ("%u:full", boat),
               &(FmMove){ boat, from, from, 1, .seats = &crowd },
               &(FmFault){ FM_FAULT_TOO_MANY, .place = FM_ABOARD });
  for (guint other = 0; other < puzzle->n_places; other++)
    {
      if (other == from)
        continue;
      add_refusal (self, g_strdup_printf ("%u:%u@%u", boat, from, other),
                   &(FmMove){ boat, other, .to = from },
                   &(FmFault){ FM_FAULT_NO_BOAT, .place = FM_ABOARD });
      if (!fm_puzzle_has_route (puzzle, from, other))
        add_refusal (self, g_strdup_printf ("%u:%u>%u", boat, from, other),
                     &(FmMove){ boat, from, .to = other },
                     &(FmFault){ FM_FAULT_NO_ROUTE, .place = FM_ABOARD });
    }
}

/* Where a score counts, the player says when to stop; unless the page may tell that it is the best.
 */
static gboolean
is_end (const FmLevel *level, const FmState *state)
{
  const FmPath *best = level->export->path;

  return fm_query_is_goal (level->export->query, state)
         && (level->puzzle->most == NULL
             || (best != NULL && fm_state_get_score (state) == fm_path_get_score (best)));
}

static void
expand (Walk *self, Node *node)
{
  const FmPuzzle *puzzle = self->level->puzzle;

  self->node = node;
  self->state = node->state;
  for (self->boat = 0; self->boat < puzzle->n_boats && !is_end (self->level, node->state);
       self->boat++)
    {
      try_crews (self, 0, puzzle->boats[self->boat].seats);
      add_other_refusals (self);
    }
}

static gboolean
check_size (const Walk *self, GError **error)
{
  const gboolean has_many_states = self->nodes->len > FM_MAX_PAGE_STATES;

  if (!is_too_large (self))
    return !g_cancellable_set_error_if_cancelled (self->level->export->limits.cancellable, error);

  g_autofree char *most =
      fm_number_format (has_many_states ? FM_MAX_PAGE_STATES : FM_MAX_PAGE_CROSSINGS);
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "limit reached: a web page holds every %s, and this puzzle has more than %s%s",
               has_many_states ? "state" : "crossing that a player could try", most,
               fm_cast_has_twins (self->level->puzzle) ? ", with its numbered copies told apart"
                                                       : "");
  return FALSE;
}

static gboolean
write_state (FmLevel *self, FmState *state, GError **error)
{
  fm_json_add (self->json, "{\"tableau\":%u",
               fm_level_add_tableau (self, &(FmSceneMoment){ .state = state }, FALSE));
  if (fm_query_is_goal (self->export->query, state))
    fm_json_add (self->json, "\"goal\":{\"ends\":%d,\"score\":%" G_GINT64_FORMAT "}",
                 is_end (self, state), fm_state_get_score (state));
  if (self->onward != NULL && !fm_level_add_help (self, state, error))
    return FALSE;
  g_string_append_c (self->json, '}');
  return TRUE;
}

/* The choices of each state, and then all their outcomes. An outcome is written less the last one
 * of the same choice. Among sorted states that is nearly always 0 or 1, which compresses to little.
 */
static void
write_ways (const Walk *self, const char *name, gboolean are_lawful)
{
  GString *json = self->level->json;
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autofree guint *last = g_new0 (guint, self->n_crossings + 1);

  fm_json_add (json, "\"%s\":{\"choices\":[", name);
  for (guint i = 0; i < self->nodes->len; i++)
    {
      const Node *node = self->nodes->pdata[i];
      const GArray *ways = are_lawful ? node->lawful : node->blocked;

      fm_json_add (json, "[");
      for (guint j = 0; j < ways->len; j++)
        {
          const Way *way = &g_array_index (ways, Way, j);
          const guint outcome = are_lawful ? way->next->index : way->mishap;

          fm_json_add (json, "%u", way->choice);
          fm_json_add (steps, "%d", (int) outcome - (int) last[way->choice]);
          last[way->choice] = outcome;
        }
      g_string_append_c (json, ']');
    }
  g_string_append_printf (json, "],\"steps\":[%s]}", steps->str);
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  return g_bytes_compare ((*(Node *const *) a)->bytes, (*(Node *const *) b)->bytes);
}

gboolean
fm_level_write_moves (FmLevel *self, GError **error)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (node_free);
  g_autoptr (GHashTable) known = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  g_autoptr (FmPool) moves = fm_pool_new ();
  g_autoptr (FmPool) mishaps = fm_pool_new ();
  g_autoptr (GHashTable) refused = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) refusals = g_string_new (NULL);
  Walk walk = { self, nodes, known, moves, mishaps, refused, .refusals = refusals };
  const Node *start = add_node (&walk, self->export->query->from);

  for (guint i = 0; i < nodes->len; i++)
    {
      expand (&walk, nodes->pdata[i]);
      if (!check_size (&walk, error))
        return FALSE;
    }

  g_ptr_array_sort (nodes, compare_nodes);
  fm_json_add (self->json, "\"states\":[");
  for (guint i = 0; i < nodes->len; i++)
    {
      Node *node = nodes->pdata[i];

      node->index = i;
      if (!write_state (self, node->state, error))
        return FALSE;
    }
  g_string_append_printf (self->json, "],\"start\":%u,\"refusals\":{%s}", start->index,
                          refusals->str);
  write_ways (&walk, "lawful", TRUE);
  write_ways (&walk, "blocked", FALSE);
  fm_pool_write (moves, self->json, "moves");
  fm_pool_write (mishaps, self->json, "mishaps");
  return TRUE;
}
