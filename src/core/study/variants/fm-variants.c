#include "fm-variants.h"

#include "fm-cast.h"
#include "fm-error.h"
#include "fm-field.h"
#include "fm-limits.h"
#include "fm-reader.h"
#include "fm-ref-counted.h"

/* Writes the parameters' values into the text, where it has others. */
static FmOutline *
write_parameters (FmOutline *outline, const FmPuzzle *puzzle)
{
  g_autoptr (FmEdit) edit = fm_edit_new (outline);
  g_autoptr (FmPuzzle) written = fm_puzzle_new (outline, NULL, NULL);

  for (guint i = 0; i < puzzle->n_parameters; i++)
    if (written == NULL || written->parameters[i].value != puzzle->parameters[i].value)
      {
        g_autofree char *path = g_strconcat ("parameters/", puzzle->parameters[i].name, NULL);

        fm_edit_set_number (edit, path, puzzle->parameters[i].value);
      }
  return fm_outline_ref (fm_edit_get_outline (edit));
}

FmVariants *
fm_variants_new (FmOutline *outline, FmQuery *query)
{
  FmVariants *self = g_atomic_rc_box_new0 (FmVariants);

  self->outline = write_parameters (outline, query->puzzle);
  self->query = fm_query_ref (query);
  return self;
}

static void
clear (FmVariants *self)
{
  fm_outline_unref (self->outline);
  fm_query_unref (self->query);
}

FM_DEFINE_REF_COUNTED (FmVariants, fm_variants, clear)

gsize
fm_variants_get_size (const FmVariants *self)
{
  return FM_PUZZLE_SIZE (strlen (fm_outline_get_text (self->outline)));
}

static gboolean
has_same_cast (const FmPuzzle *a, const FmPuzzle *b)
{
  return a->n_groups == b->n_groups && a->n_members == b->n_members
         && memcmp (a->groups, b->groups, a->n_groups * sizeof (FmGroup)) == 0
         && memcmp (a->members, b->members, a->n_members * sizeof (FmMember)) == 0;
}

/* What @state remembers, in the order of @puzzle; NULL unless it remembers all of that. */
static gint64 *
carry_previous (const FmState *state, const FmPuzzle *puzzle)
{
  g_autofree gint64 *previous = g_new (gint64, puzzle->n_remembered);

  for (guint i = 0; i < puzzle->n_remembered; i++)
    {
      guint old = 0;

      while (old < state->puzzle->n_remembered
             && !fm_expr_equal (state->puzzle->remembered[old], puzzle->remembered[i]))
        old++;
      if (state->previous == NULL || old == state->puzzle->n_remembered)
        return NULL;
      previous[i] = state->previous[old];
    }
  return g_steal_pointer (&previous);
}

/* Whether the member can have used so many trips in @puzzle. */
static gboolean
carry_spread (FmSpread *spread, const FmPuzzle *from, const FmPuzzle *puzzle, guint member)
{
  const guint32 at_last = spread->at[from->n_places - 1];

  spread->at[from->n_places - 1] = 0;
  spread->at[puzzle->n_places - 1] = at_last;
  return spread->trips <= fm_cast_get_actor (puzzle, member)->max_trips;
}

/* The same state in another puzzle, or NULL if that has no such state. */
static FmState *
carry_state (const FmState *state, FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (g_free);
  g_autofree FmRun *runs = g_memdup2 (state->runs, state->n_runs * sizeof (FmRun));
  g_autofree gint64 *previous = carry_previous (state, puzzle);
  const guint boat =
      state->boats[0] + 1 == state->puzzle->n_places ? puzzle->n_places - 1 : state->boats[0];

  if (!has_same_cast (state->puzzle, puzzle) || state->turn >= puzzle->cycle
      || (state->previous != NULL && puzzle->n_remembered > 0 && previous == NULL))
    return NULL;
  for (FmRun *run = runs; run < runs + state->n_runs; run++)
    {
      const FmGroup *group = &puzzle->groups[run->group];
      FmSpread *spreads = g_memdup2 (run->spreads, group->n_members * sizeof (FmSpread));

      g_ptr_array_add (blocks, spreads);
      run->spreads = spreads;
      for (guint i = 0; i < group->n_members; i++)
        if (!carry_spread (&spreads[i], state->puzzle, puzzle, group->first_member + i))
          return NULL;
    }
  return fm_state_new (
      &(FmState){ puzzle, { boat }, state->turn, previous, runs, .n_runs = state->n_runs });
}

static FmQuery *
carry_query (const FmQuery *query, FmPuzzle *puzzle, GError **error)
{
  const gboolean has_from = !fm_query_has_own_start (query);
  g_autoptr (FmState) from = has_from ? carry_state (query->from, puzzle) : NULL;
  g_autoptr (FmState) to = query->to != NULL ? carry_state (query->to, puzzle) : NULL;

  if ((has_from && from == NULL) || (query->to != NULL && to == NULL))
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "The state to %s is no state of this puzzle.",
                   has_from && from == NULL ? "start from" : "end at");
      return NULL;
    }
  return fm_query_new_between (puzzle, from, to, query->to_memory);
}

static FmPuzzle *
read_edit (const FmVariants *self, const FmEdit *edit, GError **error)
{
  const FmPuzzle *unedited = self->query->puzzle;
  const FmPuzzleOptions options = { .name = unedited->title,
                                    .folder = unedited->folder,
                                    .distinct = unedited->distinct };
  g_autoptr (GPtrArray) problems = NULL;

  if (fm_edit_get_refusal (edit) != NULL)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, fm_edit_get_refusal (edit));
      return NULL;
    }

  FmPuzzle *puzzle = fm_puzzle_new (fm_edit_get_outline (edit), &options, &problems);
  if (puzzle == NULL)
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                         ((const FmProblem *) problems->pdata[0])->message);
  return puzzle;
}

FmQuery *
fm_variants_make_query (const FmVariants *self, const FmEdit *edit, GError **error)
{
  g_autoptr (FmPuzzle) puzzle = read_edit (self, edit, error);

  return puzzle != NULL ? carry_query (self->query, puzzle, error) : NULL;
}

/* It is the only use if the puzzle still reads with neither of them. */
static gboolean
is_only_use (const FmVariants *self, const char *path, const char *parameter_path, gint64 value)
{
  g_autoptr (FmEdit) trial = fm_edit_new (self->outline);

  fm_edit_set_number (trial, path, value);
  fm_edit_remove (trial, parameter_path);

  g_autoptr (FmPuzzle) puzzle = read_edit (self, trial, NULL);
  return puzzle != NULL;
}

FmEdit *
fm_variants_set_constant (const FmVariants *self, const char *path, gint64 value)
{
  const FmNode *node = fm_field_find (self->outline, path);
  const FmNode *parameters = fm_field_find (self->outline, "parameters");
  const FmNode *parameter = node != NULL ? fm_node_lookup (parameters, node->text) : NULL;
  g_autofree char *parameter_path =
      parameter != NULL ? g_strconcat ("parameters/", parameter->key->text, NULL) : NULL;
  FmEdit *edit = fm_edit_new (self->outline);

  if (parameter != NULL && is_only_use (self, path, parameter_path, value))
    path = parameter_path;
  fm_edit_set_number (edit, path, value);
  return edit;
}

char *
fm_variants_get_party_path (const FmPuzzle *puzzle, guint party)
{
  const char *member = puzzle->actors[puzzle->parties[party].first_actor].path;

  return g_strdup_printf ("%.*s/count", (int) (strstr (member, "/members") - member), member);
}
