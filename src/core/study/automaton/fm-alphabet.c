/* Every crossing begins as its crew's letter. Where one state has two crossings of a letter, all
 * the crossings of that letter are spelt out further, and so on until none has. */

#include "fm-alphabet.h"

#include "fm-budget.h"
#include "fm-cast.h"
#include "fm-notation.h"

#define LATIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
/* After those come the ideographs: one long run of letters, none of them special to JFLAP. */
#define FIRST_IDEOGRAPH 0x4e00
#define SPELLING_WORK 500
#define PASSED_OVER " \t\r\n,ε"

typedef enum
{
  DETAIL_CREW,
  DETAIL_COURSE,
  DETAIL_COPIES,
} Detail;

typedef struct
{
  char *text;
  Detail detail;
  guint last_vertex; /* that a crossing with this spelling leaves */
  gboolean is_ambiguous;
  guint64 size;
  guint64 *counts; /* by actor */
  guint n_actors;
  guint letter;
} Spelling;

typedef struct
{
  const FmGraph *graph;
  FmBudget budget;
  GHashTable *spellings; /* by their text */
  Spelling **of_edge;
} Speller;

static void
spelling_free (gpointer data)
{
  Spelling *self = data;

  g_free (self->text);
  g_free (self->counts);
  g_free (self);
}

static char *
write_edge (const FmGraph *graph, guint edge, Detail detail)
{
  g_autoptr (FmState) from = fm_graph_dup_state (graph, graph->edges[edge].from);
  g_autoptr (FmState) to = fm_graph_dup_state (graph, graph->edges[edge].to);
  g_autoptr (FmMove) move = detail == DETAIL_COPIES ? fm_graph_dup_move (graph, edge) : NULL;

  if (move != NULL)
    return fm_notation_write_move (from->puzzle, move);
  return (detail == DETAIL_CREW ? fm_notation_write_crew : fm_notation_write_transition) (from, to);
}

static Spelling *
add_spelling (Speller *self, guint edge, const char *text)
{
  const FmPuzzle *puzzle = self->graph->query->puzzle;
  g_autoptr (FmMove) move = fm_graph_dup_move (self->graph, edge);
  Spelling *spelling = g_new0 (Spelling, 1);

  spelling->text = g_strdup (text);
  spelling->last_vertex = FM_NONE;
  spelling->size = fm_move_get_size (move);
  spelling->n_actors = puzzle->n_actors;
  spelling->counts = g_new0 (guint64, puzzle->n_actors);
  for (guint i = 0; i < move->n_seats; i++)
    spelling->counts[puzzle->members[move->seats[i].member].actor] += move->seats[i].count;
  g_hash_table_insert (self->spellings, spelling->text, spelling);
  fm_budget_take (&self->budget,
                  2 * sizeof *spelling + strlen (text) + puzzle->n_actors * sizeof (guint64));
  return spelling;
}

static void
spell_edge (Speller *self, guint edge, Detail detail)
{
  g_autofree char *text = write_edge (self->graph, edge, detail);
  Spelling *spelling = g_hash_table_lookup (self->spellings, text);
  const guint from = self->graph->edges[edge].from;

  if (spelling == NULL)
    spelling = add_spelling (self, edge, text);
  spelling->detail = detail;
  spelling->is_ambiguous |= spelling->last_vertex == from;
  spelling->last_vertex = from;
  self->of_edge[edge] = spelling;
}

static gboolean
is_ambiguous_cb (gpointer text, gpointer spelling, gpointer user_data)
{
  return ((const Spelling *) spelling)->is_ambiguous;
}

static void
spell_edges (Speller *self, Detail detail)
{
  const FmGraph *graph = self->graph;

  for (guint i = 0; i < graph->n_edges; i++)
    if (self->of_edge[i] != NULL && self->of_edge[i]->is_ambiguous)
      self->of_edge[i] = NULL;
  g_hash_table_foreach_remove (self->spellings, is_ambiguous_cb, NULL);
  for (guint i = 0; i < graph->n_edges && g_hash_table_size (self->spellings) <= FM_MAX_LETTERS;
       i++)
    if (self->of_edge[i] == NULL && graph->edges[i].rule == FM_NONE
        && fm_budget_spend (&self->budget, SPELLING_WORK))
      spell_edge (self, i, detail);
}

static int
compare_cb (gconstpointer first, gconstpointer second)
{
  const Spelling *a = first;
  const Spelling *b = second;

  if (a->size != b->size)
    return a->size < b->size ? -1 : 1;
  for (guint i = 0; i < a->n_actors; i++)
    if (a->counts[i] != b->counts[i])
      return a->counts[i] > b->counts[i] ? -1 : 1;
  return strcmp (a->text, b->text);
}

/* The one individual who is in every crew, and so goes without saying; or FM_NONE. */
static guint
find_ferryman (const FmPuzzle *puzzle, const GList *spellings)
{
  for (guint actor = 0; actor < puzzle->n_actors; actor++)
    {
      const GList *link = spellings;

      while (link != NULL && ((const Spelling *) link->data)->counts[actor] > 0)
        link = link->next;
      if (link == NULL && puzzle->actors[actor].rows && fm_cast_count (puzzle, actor) == 1)
        return actor;
    }
  return FM_NONE;
}

/* The only passenger, or the ferryman when he has none; NULL for any other crew. */
static const FmActor *
find_namesake (const FmPuzzle *puzzle, const Spelling *spelling, guint ferryman)
{
  const guint64 n_passengers = spelling->size - (ferryman != FM_NONE);

  for (guint actor = 0; actor < puzzle->n_actors && n_passengers <= 1; actor++)
    if (spelling->counts[actor] > 0 && (actor != ferryman || n_passengers == 0))
      return &puzzle->actors[actor];
  return NULL;
}

/* The first of the lower-case @wishes that is still free, which it then is no more. */
static gboolean
take_letter (FmLetter *letter, GString *free_letters, const char *wishes)
{
  const char *wish = strpbrk (wishes, free_letters->str);

  if (wish == NULL)
    return FALSE;
  letter->text[0] = *wish;
  g_string_erase (free_letters, strchr (free_letters->str, *wish) - free_letters->str, 1);
  return TRUE;
}

/* Initials are handed out before the later letters of any name, and those before the rest. */
static void
choose_texts (FmAlphabet *self, const FmPuzzle *puzzle, const GList *spellings)
{
  const guint ferryman = find_ferryman (puzzle, spellings);
  g_autoptr (GString) free_letters = g_string_new (LATIN);
  g_autofree gboolean *is_named = g_new0 (gboolean, puzzle->n_actors);
  gunichar ideograph = FIRST_IDEOGRAPH;

  for (guint round = 0; round < 2; round++)
    for (const GList *link = spellings; link != NULL; link = link->next)
      {
        const Spelling *spelling = link->data;
        const FmActor *actor = find_namesake (puzzle, spelling, ferryman);

        if (actor == NULL || is_named[actor - puzzle->actors])
          continue;

        g_autofree char *wishes =
            round == 0 ? g_ascii_strdown (actor->symbol, 1) : g_ascii_strdown (actor->name, -1);
        is_named[actor - puzzle->actors] =
            take_letter (&self->letters[spelling->letter], free_letters, wishes);
      }
  for (FmLetter *letter = self->letters; letter < self->letters + self->n_letters; letter++)
    if (letter->text[0] == '\0' && !take_letter (letter, free_letters, LATIN))
      g_unichar_to_utf8 (ideograph++, letter->text);
}

static FmAlphabet *
finish (const Speller *speller)
{
  g_autoptr (GList) spellings =
      g_list_sort (g_hash_table_get_values (speller->spellings), compare_cb);
  FmAlphabet *self = g_new0 (FmAlphabet, 1);

  self->letters = g_new0 (FmLetter, g_hash_table_size (speller->spellings));
  for (const GList *link = spellings; link != NULL; link = link->next)
    {
      Spelling *spelling = link->data;

      spelling->letter = self->n_letters++;
      self->largest_crew = spelling->size;
      self->letters[spelling->letter] = (FmLetter){
        .move = g_strdup (spelling->text),
        .names_copies = spelling->detail == DETAIL_COPIES,
      };
    }
  choose_texts (self, speller->graph->query->puzzle, spellings);
  self->letter_of_edge = g_new (guint, speller->graph->n_edges);
  for (guint i = 0; i < speller->graph->n_edges; i++)
    self->letter_of_edge[i] = speller->of_edge[i] != NULL ? speller->of_edge[i]->letter : FM_NONE;
  return self;
}

FmAlphabet *
fm_alphabet_new (const FmGraph *graph, const FmLimits *limits, GError **error)
{
  g_autoptr (GHashTable) spellings =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, spelling_free);
  g_autofree Spelling **of_edge = g_new0 (Spelling *, graph->n_edges);
  Speller speller = { graph, .spellings = spellings, of_edge };

  fm_budget_init (&speller.budget, limits);
  speller.budget.n_states = graph->n_vertices;
  for (Detail detail = DETAIL_CREW; detail <= DETAIL_COPIES; detail++)
    {
      spell_edges (&speller, detail);
      if (g_hash_table_size (spellings) > FM_MAX_LETTERS)
        {
          g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                       "limit reached: there are more than %d different moves, each of which "
                       "needs a letter",
                       FM_MAX_LETTERS);
          return NULL;
        }
    }
  if (fm_budget_poll (&speller.budget))
    return finish (&speller);
  fm_budget_set_error (&speller.budget, error);
  return NULL;
}

void
fm_alphabet_free (FmAlphabet *self)
{
  for (guint i = 0; i < self->n_letters; i++)
    g_free (self->letters[i].move);
  g_free (self->letters);
  g_free (self->letter_of_edge);
  g_free (self);
}

guint
fm_alphabet_find (const FmAlphabet *self, gunichar character)
{
  for (guint i = 0; i < self->n_letters; i++)
    if (g_utf8_get_char (self->letters[i].text) == character)
      return i;
  return FM_NONE;
}

GArray *
fm_alphabet_read (const FmAlphabet *self, const char *word, GError **error)
{
  g_autoptr (GArray) letters = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const char *c = word; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar typed = g_utf8_get_char (c);
      const guint letter = fm_alphabet_find (self, typed);

      if (letter != FM_NONE)
        g_array_append_val (letters, letter);
      else if (g_utf8_strchr (PASSED_OVER, -1, typed) == NULL)
        {
          g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "“%.*s” is not a letter of the alphabet",
                       (int) (g_utf8_next_char (c) - c), c);
          return NULL;
        }
    }
  return g_steal_pointer (&letters);
}
