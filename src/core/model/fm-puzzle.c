#include "fm-puzzle.h"

#include "fm-ref-counted.h"

FmPuzzle *
fm_puzzle_alloc (void)
{
  return g_atomic_rc_box_new0 (FmPuzzle);
}

static void
clear_actor (FmActor *actor)
{
  g_free (actor->name);
  g_free (actor->plural);
  g_free (actor->symbol);
  g_free (actor->picture);
  g_strfreev (actor->tags);
  g_free (actor->values);
  g_free (actor->path);
}

static void
clear_selector (FmSelector *selector)
{
  for (guint i = 0; i < selector->n_terms; i++)
    g_free (selector->terms[i].name);
  g_free (selector->terms);
}

static void
clear_rule (FmRule *rule)
{
  clear_selector (&rule->keep);
  clear_selector (&rule->other);
  clear_selector (&rule->unless);
  g_free (rule->never);
  g_free (rule->says);
  fm_expr_free (rule->broken);
}

static void
clear_puzzle (FmPuzzle *self)
{
  for (guint i = 0; i < self->n_parameters; i++)
    g_free ((char *) self->parameters[i].name);
  for (guint i = 0; i < self->n_actors; i++)
    clear_actor (&self->actors[i]);
  for (guint i = 0; i < self->n_parties; i++)
    g_free (self->parties[i].name);
  for (guint i = 0; i < self->n_rules; i++)
    clear_rule (&self->rules[i]);
  for (guint i = 0; i < self->n_remembered; i++)
    fm_expr_free (self->remembered[i]);

  g_free (self->title);
  g_free (self->story);
  g_free (self->folder);
  g_free (self->boat.name);
  fm_expr_free (self->boat.trip_time);
  g_free (self->parameters);
  g_strfreev (self->places);
  g_strfreev (self->properties);
  g_free (self->actors);
  g_free (self->parties);
  g_free (self->rules);
  g_free (self->remembered);
  g_free (self->groups);
  g_free (self->members);
}

FM_DEFINE_REF_COUNTED (FmPuzzle, fm_puzzle, clear_puzzle)
