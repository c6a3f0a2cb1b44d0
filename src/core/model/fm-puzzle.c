#include "fm-puzzle.h"

#include "fm-ref-counted.h"

FmPuzzle *
fm_puzzle_alloc (void)
{
  FmPuzzle *self = g_atomic_rc_box_new0 (FmPuzzle);

  self->texts = fm_phrases_new ();
  self->cycle = self->least_format = 1;
  self->deadline = FM_NO_LIMIT;
  return self;
}

const char *
fm_puzzle_keep (FmPuzzle *self, const char *text)
{
  return fm_phrases_take (self->texts, g_strdup (text));
}

static void
clear_puzzle (FmPuzzle *self)
{
  for (guint i = 0; i < self->n_actors; i++)
    {
      g_strfreev (self->actors[i].tags);
      g_free (self->actors[i].values);
    }
  for (guint i = 0; i < self->n_rules; i++)
    {
      g_free (self->rules[i].keep.terms);
      g_free (self->rules[i].other.terms);
      g_free (self->rules[i].unless.terms);
      fm_expr_free (self->rules[i].broken);
    }
  for (guint i = 0; i < self->n_remembered; i++)
    fm_expr_free (self->remembered[i]);
  for (guint i = 0; i < self->n_changes; i++)
    {
      fm_expr_free (self->changes[i].value);
      fm_expr_free (self->changes[i].when);
      g_free (self->changes[i].who.terms);
    }
  for (guint i = 0; i < self->n_boats; i++)
    fm_expr_free (self->boats[i].trip_time);

  if (self->reader != NULL)
    self->free_reader (self->reader);
  fm_phrases_free (self->texts);
  fm_expr_free (self->goal);
  fm_expr_free (self->most);
  g_free (self->turn_names);
  g_free (self->changes);
  g_free (self->parameters);
  g_strfreev (self->places);
  g_free (self->properties);
  g_free (self->actors);
  g_free (self->parties);
  g_free (self->rules);
  g_free (self->remembered);
  g_free (self->groups);
  g_free (self->members);
}

FM_DEFINE_REF_COUNTED (FmPuzzle, fm_puzzle, clear_puzzle)

static void
add_nodes (GPtrArray *nodes, FmExpr *expr)
{
  if (expr == NULL)
    return;
  g_ptr_array_add (nodes, expr);
  add_nodes (nodes, expr->left);
  add_nodes (nodes, expr->right);
}

GPtrArray *
fm_puzzle_list_nodes (const FmPuzzle *self, gboolean with_time)
{
  GPtrArray *nodes = g_ptr_array_new ();

  for (guint i = 0; i < self->n_rules; i++)
    add_nodes (nodes, self->rules[i].broken);
  for (guint i = 0; i < self->n_remembered; i++)
    add_nodes (nodes, self->remembered[i]);
  for (guint i = 0; i < self->n_changes; i++)
    {
      add_nodes (nodes, self->changes[i].value);
      add_nodes (nodes, self->changes[i].when);
    }
  for (guint i = 0; with_time && i < self->n_boats; i++)
    add_nodes (nodes, self->boats[i].trip_time);
  add_nodes (nodes, self->goal);
  add_nodes (nodes, self->most);
  return nodes;
}

FmActorSet
fm_puzzle_get_bearers (const FmPuzzle *self, FmMarkSet marks)
{
  FmActorSet bearers = { 0 };

  for (guint i = 0; marks != 0 && i < self->n_actors; i++)
    if ((marks & (self->actors[i].counters | (self->actors[i].rows ? FM_MARK_PILOT : 0))) != 0)
      fm_actor_set_add (&bearers, i);
  return bearers;
}
