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

static gboolean
fit_counters (const guint32 *counters, const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (counters[i] > puzzle->counters[i].max)
      return FALSE;
  return TRUE;
}

/* Whether the member can have so many trips and such counters in @puzzle. */
static gboolean
carry_spread (FmSpread *spread, const FmPuzzle *from, const FmPuzzle *puzzle, guint member)
{
  const guint32 at_last = spread->at[from->n_places - 1];

  spread->at[from->n_places - 1] = 0;
  spread->at[puzzle->n_places - 1] = at_last;
  return spread->trips <= fm_cast_get_actor (puzzle, member)->max_trips
         && fit_counters (spread->counters, puzzle);
}

/* All that @state holds but its runs and its previous values. */
static gboolean
carry_rest (FmState *state, const FmPuzzle *from)
{
  const FmPuzzle *puzzle = state->puzzle;
  const FmDecimal elapsed = { state->elapsed, from->time_decimals };

  for (guint i = 0; i < puzzle->n_boats; i++)
    if (state->boats[i] + 1 == from->n_places)
      state->boats[i] = puzzle->n_places - 1;
  state->elapsed =
      puzzle->deadline != FM_NO_LIMIT ? fm_decimal_rescale (elapsed, puzzle->time_decimals) : 0;
  return state->turn < puzzle->cycle && state->elapsed <= puzzle->deadline
         && from->n_counters == puzzle->n_counters && fit_counters (state->counters, puzzle);
}

/* The same state in another puzzle, or NULL if that has no such state. */
static FmState *
carry_state (const FmState *state, FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (g_free);
  g_autofree FmRun *runs = g_memdup2 (state->runs, state->n_runs * sizeof (FmRun));
  g_autofree gint64 *previous = carry_previous (state, puzzle);
  FmState fields = *state;

  fields.puzzle = puzzle;
  fields.previous = previous;
  fields.runs = runs;
  if (!has_same_cast (state->puzzle, puzzle) || !carry_rest (&fields, state->puzzle)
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
  return fm_state_new (&fields);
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

/* They are its only uses if each is just its name, and the puzzle still reads without it. */
static gboolean
are_only_uses (const FmVariants *self, const char *const *paths, const FmNode *parameter,
               const char *parameter_path)
{
  g_autoptr (FmEdit) trial = fm_edit_new (self->outline);

  for (const char *const *path = paths; *path != NULL; path++)
    {
      const FmNode *node = fm_field_find (self->outline, *path);

      if (node == NULL || fm_node_lookup (parameter->parent, node->text) != parameter)
        return FALSE;
      fm_edit_set_text (trial, *path, parameter->text);
    }
  fm_edit_remove (trial, parameter_path);

  g_autoptr (FmPuzzle) puzzle = read_edit (self, trial, NULL);
  return puzzle != NULL;
}

GStrv
fm_variants_find_sources (const FmVariants *self, const char *const *paths)
{
  const FmNode *node = fm_field_find (self->outline, paths[0]);
  const FmNode *parameters = fm_field_find (self->outline, "parameters");
  const FmNode *parameter = node != NULL ? fm_node_lookup (parameters, node->text) : NULL;
  g_autofree char *path =
      parameter != NULL ? g_strconcat ("parameters/", parameter->key->text, NULL) : NULL;

  if (parameter != NULL && are_only_uses (self, paths, parameter, path))
    return g_strdupv ((char *[]){ path, NULL });
  return g_strdupv ((GStrv) paths);
}

GStrv
fm_variants_list_counter_paths (const FmPuzzle *puzzle, guint counter)
{
  const guint max = puzzle->counters[counter].max;
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  g_ptr_array_add (paths, g_strdup_printf ("counters/%u/max", counter));
  if (puzzle->counters[counter].start == max && max > 0)
    g_ptr_array_add (paths, g_strdup_printf ("counters/%u/start", counter));
  for (guint i = 0; i < puzzle->n_changes && max > 0; i++)
    {
      const FmCounterChange *change = &puzzle->changes[i];

      if (change->counter == counter && !change->is_relative && change->value->op == FM_OP_NUMBER
          && change->value->value == max)
        g_ptr_array_add (paths, g_strdup_printf ("changes/%u/to", i));
    }
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

gboolean
fm_variants_has_rowers (const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_boats; i++)
    if (puzzle->boats[i].rowed)
      return TRUE;
  return FALSE;
}

gboolean
fm_variants_is_supply (const FmPuzzle *puzzle, guint counter)
{
  for (guint i = 0; i < puzzle->n_changes; i++)
    if (puzzle->changes[i].counter == counter && puzzle->changes[i].is_relative)
      return TRUE;
  return FALSE;
}

char *
fm_variants_get_party_path (const FmPuzzle *puzzle, guint party)
{
  const char *member = puzzle->actors[puzzle->parties[party].first_actor].path;

  return g_strdup_printf ("%.*s/count", (int) (strstr (member, "/members") - member), member);
}
