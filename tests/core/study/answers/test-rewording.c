/* Rewords right and wrong lists of moves in many styles. Each gets the verdict that the judge gives
 * its moves, or is unreadable; and most are read. */

#include "fm-notation.h"
#include "fm-test.h"
#include "fm-verify.h"

#define N_ANSWERS 500
#define MAX_MOVES 20

#define PICK(self, ...)                                      \
  (((const char *const[]){ __VA_ARGS__ })[g_rand_int_range ( \
      (self)->rand, 0, sizeof ((const char *const[]){ __VA_ARGS__ }) / sizeof (const char *))])

/* CREW is everybody aboard, ROWER the sole rower, CARGO the others, STAYER one who is left, and
 * WAITER one whom they come to. A style has a wording for each way, loaded and then alone. */
typedef const char *const Style[4];

static Style any_styles[] = {
  { "CREW go over", "CREW come back", "CREW goes over", "CREW comes back" },
  { "CREW cross", "CREW return", "CREW crosses alone", "CREW returns alone" },
  { "Send CREW across", "Bring CREW back", "Send CREW across", "Bring CREW back" },
  { "CREW ->", "<- CREW", "CREW ->", "CREW <-" },
  { "CREW", "CREW", "CREW", "CREW" },
  { "Over: CREW", "Back: CREW", "Over: CREW", "Back: CREW" },
  { "Move CREW from left to right", "Move CREW from right to left", "Move CREW to the right",
    "Move CREW to the left" },
  { "CREW row to the far side, leaving STAYER behind", "CREW row back, leaving STAYER there",
    "CREW rows across to WAITER", "CREW rows back to WAITER" },
  { "CREW cross (BANKS)", "CREW return (BANKS)", "CREW crosses: BANKS", "CREW returns: BANKS" },
  { "**Crossing over**: CREW travel to the other side", "**Return trip**: CREW travel back",
    "Then CREW goes across", "Next, CREW heads back" },
  { "CREW go across without STAYER", "CREW go back, but STAYER stays",
    "CREW goes across while STAYER waits", "CREW goes back because WAITER is waiting" },
};

static Style rower_styles[] = {
  { "ROWER takes CARGO across", "ROWER brings CARGO back", "ROWER goes across", "ROWER returns" },
  { "Take CARGO over", "Return with CARGO", "Cross alone", "Go back" },
  { "He rows CARGO across to WAITER", "He takes CARGO back with him", "He rows over empty",
    "He comes back by himself" },
  { "Pick up CARGO and cross the river", "Load CARGO and row back", "Row across", "Row back" },
  { "ROWER crosses with CARGO and leaves it there",
    "ROWER returns with CARGO, so that nothing is eaten", "ROWER crosses with nobody",
    "ROWER leaves STAYER and returns" },
  { "CARGO is taken across", "CARGO is brought back", "ROWER is going across",
    "ROWER goes back empty-handed" },
  { "CARGO over", "CARGO back", "over alone", "back alone" },
  { "You must take CARGO across", "Then you bring CARGO back", "You go across", "You return" },
};

typedef struct
{
  GRand *rand;
  FmPuzzle *puzzle;
  const FmResult *best;
  gboolean has_sole_rower; /* who is the first actor */

  GString *text;
  FmState *state;
  guint n_moves;
  guint fault_step;
  gint64 elapsed;
} Writer;

static char *
name_crew (Writer *self, const FmMove *move, guint first_seat, gboolean has_article)
{
  GString *names = g_string_new (NULL);

  for (guint i = first_seat; i < move->n_seats; i++)
    {
      const FmActor *actor =
          &self->puzzle->actors[self->puzzle->members[move->seats[i].member].actor];

      g_string_append (names, names->len > 0 ? " and " : "");
      if (actor->count == 1)
        g_string_append_printf (names, "%s%s", has_article ? "the " : "", actor->name);
      else if (move->seats[i].count == 1)
        g_string_append_printf (names, "%s %s", PICK (self, "1", "one", "a"), actor->name);
      else
        g_string_append_printf (names, "%s %s", PICK (self, "2", "two"), actor->plural);
    }
  return g_string_free (names, FALSE);
}

static char *
name_somebody (const FmState *state, guint place)
{
  for (guint actor = 0; actor < state->puzzle->n_actors; actor++)
    if (fm_state_count (state, actor, place) > 0)
      return g_strconcat ("the ", state->puzzle->actors[actor].name, NULL);
  return g_strdup ("nobody");
}

static void
fill (GString *sentence, const char *slot, char *words)
{
  g_string_replace (sentence, slot, words, 0);
  g_free (words);
}

static void
write_move (Writer *self, const FmMove *move, const char *wording, gboolean has_article)
{
  g_autoptr (GString) sentence = g_string_new (wording);
  g_autoptr (FmState) next = fm_state_apply (self->state, move);

  fill (sentence, "CREW", name_crew (self, move, 0, has_article));
  fill (sentence, "CARGO", name_crew (self, move, 1, has_article));
  fill (sentence, "ROWER", g_strconcat ("The ", self->puzzle->actors[0].name, NULL));
  fill (sentence, "STAYER", name_somebody (next, move->from));
  fill (sentence, "WAITER", name_somebody (self->state, move->to));
  fill (sentence, "BANKS", fm_notation_write_state (next, FM_NOTATION_COUNTS));
  g_string_append (self->text, sentence->str);

  if (self->fault_step == 0 && fm_judge_move (self->state, move).kind != FM_FAULT_NONE)
    self->fault_step = self->n_moves + 1;
  self->n_moves++;
  self->elapsed += fm_judge_time (self->state, move);
  fm_state_unref (self->state);
  self->state = g_steal_pointer (&next);
}

/* The best answer, which strays at @detour and may then stop or find its way again. */
static FmMove *
choose_move (Writer *self, guint detour)
{
  g_autoptr (FmQuery) rest = fm_query_new_between (self->puzzle, self->state, NULL, FM_MEMORY_NONE);
  g_autoptr (FmResult) result = fm_solve (rest, NULL);
  g_autoptr (GPtrArray) moves = fm_judge_list_moves (self->state, NULL, NULL);

  if (self->n_moves == MAX_MOVES
      || (self->n_moves > detour && g_rand_int_range (self->rand, 0, 8) == 0))
    return NULL;
  if (self->n_moves == detour || result->path == NULL)
    return fm_move_ref (moves->pdata[g_rand_int_range (self->rand, 0, (gint32) moves->len)]);
  return fm_path_get_length (result->path) > 0 ? fm_move_ref (fm_path_get_move (result->path, 0))
                                               : NULL;
}

static const char *const *
choose_style (Writer *self)
{
  if (self->has_sole_rower && g_rand_boolean (self->rand))
    return rower_styles[g_rand_int_range (self->rand, 0, G_N_ELEMENTS (rower_styles))];
  return any_styles[g_rand_int_range (self->rand, 0, G_N_ELEMENTS (any_styles))];
}

static void
write_answer (Writer *self)
{
  const guint detour = g_rand_int_range (self->rand, 0, 16);
  const char *const *style = choose_style (self);
  const gboolean is_mixed = g_rand_int_range (self->rand, 0, 4) == 0;
  const gboolean has_article = g_rand_boolean (self->rand);
  const char *before =
      PICK (self, "", "", "N. ", "N) ", "- ", "* ", "Step N: ", "**Trip N:** ", "### Step N\n");
  const char *after = *before == '\0' ? PICK (self, "\n", ".\n", ". ", "; ", ", then ")
                                      : PICK (self, "\n", ".\n", "\n\n");

  g_string_assign (self->text, PICK (self, "", "", "Here is my answer:\n\n",
                                     "Hi! This one was fun.\n", "# Homework 3\n"));
  for (FmMove *move; (move = choose_move (self, detour)) != NULL; fm_move_unref (move))
    {
      g_autoptr (GString) number = g_string_new (before);

      fill (number, "N", g_strdup_printf ("%u", self->n_moves + 1));
      g_string_append_printf (self->text, "%s%s", self->n_moves > 0 ? after : "", number->str);
      style = is_mixed ? choose_style (self) : style;
      write_move (self, move, style[(move->to == 0) + 2 * (fm_move_get_size (move) == 1)],
                  has_article);
    }
  g_string_append (self->text,
                   PICK (self, "", "\n", "\nDone!", "\n\nEveryone is across.", "\nTotal: 7 trips"));
}

static FmGrade
find_true_grade (const Writer *self)
{
  const guint least = fm_path_get_length (self->best->path);

  if (self->fault_step > 0)
    return FM_GRADE_ILLEGAL;
  if (!fm_query_is_goal (self->best->query, self->state))
    return FM_GRADE_INCOMPLETE;
  return self->n_moves == least && self->elapsed == fm_path_get_elapsed (self->best->path, least)
             ? FM_GRADE_OPTIMAL
             : FM_GRADE_VALID;
}

static void
test_rewording (gconstpointer example)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) best = fm_solve (query, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (example));
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_read = 0;

  for (guint i = 0; i < N_ANSWERS; i++)
    {
      Writer writer = { rand, puzzle,
                        best, !puzzle->actors[1].rows && puzzle->actors[0].count == 1,
                        text, .state = fm_state_ref (query->from) };

      write_answer (&writer);

      g_autoptr (FmMark) mark = fm_verify (best, text->str, -1, NULL, NULL, NULL);
      if (mark->grade == FM_GRADE_UNREADABLE)
        g_test_message ("%s\n%s\n", mark->reason, text->str);
      else if (mark->grade != find_true_grade (&writer) || mark->step != writer.fault_step
               || mark->crossings != writer.n_moves)
        g_error ("%s at step %u of %u, not %s at %u of %u:\n%s", fm_grade_to_string (mark->grade),
                 mark->step, mark->crossings, fm_grade_to_string (find_true_grade (&writer)),
                 writer.fault_step, writer.n_moves, text->str);
      n_read += mark->grade != FM_GRADE_UNREADABLE;
      fm_state_unref (writer.state);
    }
  g_test_message ("%u of %u were read", n_read, N_ANSWERS);
  g_assert_cmpuint (n_read, >=, N_ANSWERS * 3 / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/rewording/sole-rower", "fox-goat-cabbage", test_rewording);
  g_test_add_data_func ("/rewording/counts", "lions-and-wildebeest", test_rewording);
  g_test_add_data_func ("/rewording/times", "bridge-and-torch", test_rewording);
  g_test_add_data_func ("/rewording/weights", "adults-and-children", test_rewording);
  return g_test_run ();
}
