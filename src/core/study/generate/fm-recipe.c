#include "fm-recipe.h"

/* Keeps every search short, however many actors there are. */
#define MAX_PLACINGS 1024
#define MAX_SEATS 4
#define N_CLAUSE_DRAWS 40

static guint
below (GRand *rand, guint end)
{
  return g_rand_int (rand) % end;
}

static guint
pick_part (const FmRecipe *self, GRand *rand)
{
  guint part;

  do
    part = below (rand, FM_RECIPE_MAX_PARTS);
  while (self->parts[part].count == 0);
  return part;
}

static gboolean
makes_sense (const FmRecipe *self, const FmClause *clause)
{
  const FmRole *doer = &self->parts[clause->doer];
  const FmRole *victim = &self->parts[clause->victim];
  const FmRole *guard = &self->parts[clause->guard];

  if (victim->count == 0)
    return FALSE;
  if (clause->kind == FM_CLAUSE_ALONE)
    return fm_character_is_timid (victim->character);
  if (doer->count == 0 || fm_character_find_deed (doer->character, victim->character) == NULL)
    return FALSE;
  if (clause->kind == FM_CLAUSE_GUARDED)
    return guard->count > 0 && guard != doer && guard != victim
           && fm_character_can_guard (guard->character);
  return clause->kind == FM_CLAUSE_ABOARD || (doer->count > 1 && doer->count <= victim->count);
}

static gboolean
is_sound (const FmRecipe *self)
{
  guint64 placings = 1;
  gboolean has_rower = FALSE;

  for (const FmRole *part = self->parts; part < self->parts + FM_RECIPE_MAX_PARTS; part++)
    {
      placings *= part->count + 1;
      has_rower = has_rower || (part->count > 0 && part->rows);
    }
  return has_rower && placings <= MAX_PLACINGS;
}

static gboolean
is_cast (const FmRecipe *self, const FmCharacter *character)
{
  for (guint i = 0; i < FM_RECIPE_MAX_PARTS; i++)
    if (self->parts[i].character == character)
      return TRUE;
  return FALSE;
}

static void
recast (FmRecipe *self, guint index, GRand *rand)
{
  FmRole *part = &self->parts[index];
  const FmCharacter *character;

  do
    character = fm_character_get (below (rand, fm_character_count ()));
  while (is_cast (self, character));
  part->rows = fm_character_can_row (character) && (part->rows || below (rand, 3) > 0);
  part->character = character;
}

static void
add_clause (FmRecipe *self, GRand *rand)
{
  static const FmClauseKind kinds[] = {
    FM_CLAUSE_GUARDED, FM_CLAUSE_GUARDED, FM_CLAUSE_OUTNUMBER,
    FM_CLAUSE_GUARDED, FM_CLAUSE_GUARDED, FM_CLAUSE_OUTNUMBER,
    FM_CLAUSE_GUARDED, FM_CLAUSE_ABOARD,  FM_CLAUSE_ALONE,
  };
  FmClause clause = { .kind = kinds[below (rand, G_N_ELEMENTS (kinds))] };

  for (guint i = 0; i < N_CLAUSE_DRAWS && self->n_clauses < FM_RECIPE_MAX_CLAUSES; i++)
    {
      clause.doer = pick_part (self, rand);
      clause.victim = pick_part (self, rand);
      clause.guard = pick_part (self, rand);
      if (makes_sense (self, &clause))
        {
          self->clauses[self->n_clauses++] = clause;
          return;
        }
    }
}

void
fm_recipe_remove_clause (FmRecipe *self, guint index)
{
  self->n_clauses--;
  memmove (&self->clauses[index], &self->clauses[index + 1],
           (self->n_clauses - index) * sizeof (FmClause));
}

gboolean
fm_recipe_has_bystander (const FmRecipe *self)
{
  guint named = 0;

  for (const FmClause *clause = self->clauses; clause < self->clauses + self->n_clauses; clause++)
    {
      named |= 1U << clause->victim;
      if (clause->kind != FM_CLAUSE_ALONE)
        named |= 1U << clause->doer;
      if (clause->kind == FM_CLAUSE_GUARDED)
        named |= 1U << clause->guard;
    }
  for (guint i = 0; i < FM_RECIPE_MAX_PARTS; i++)
    if (self->parts[i].count > 0 && !self->parts[i].rows && (named >> i & 1) == 0)
      return TRUE;
  return FALSE;
}

FmRecipe
fm_recipe_draw (GRand *rand, guint n_actors, guint max_parts)
{
  FmRecipe self;

  do
    {
      const guint n_parts = 2 + below (rand, max_parts - 1);

      self = (FmRecipe){ .seats = n_actors > 4 && below (rand, 4) == 0 ? 3 : 2 };
      for (guint i = 0; i < FM_RECIPE_MAX_PARTS; i++)
        recast (&self, i, rand);
      for (guint i = 0; i < n_actors; i++)
        self.parts[below (rand, n_parts)].count++;
    }
  while (!is_sound (&self));
  add_clause (&self, rand);
  return self;
}

static void
change_something (FmRecipe *self, GRand *rand)
{
  const guint choice = below (rand, 20);
  const guint index = pick_part (self, rand);
  FmRole *part = &self->parts[index];

  if (choice < 6 && self->n_clauses > 0)
    fm_recipe_remove_clause (self, below (rand, self->n_clauses));
  if (choice >= 2 && choice < 11)
    add_clause (self, rand);
  else if (choice >= 11 && choice < 14)
    part->rows = !part->rows && fm_character_can_row (part->character);
  else if (choice >= 14 && choice < 17)
    {
      part->count--;
      self->parts[below (rand, FM_RECIPE_MAX_PARTS)].count++;
    }
  else if (choice >= 17 && choice < 19)
    recast (self, index, rand);
  else if (choice == 19)
    self->seats = 2 + below (rand, MAX_SEATS - 1);
}

FmRecipe
fm_recipe_mutate (const FmRecipe *self, GRand *rand)
{
  FmRecipe changed;

  do
    {
      changed = *self;
      change_something (&changed, rand);
    }
  while (!is_sound (&changed));
  for (guint i = changed.n_clauses; i-- > 0;)
    if (!makes_sense (&changed, &changed.clauses[i]))
      fm_recipe_remove_clause (&changed, i);
  return changed;
}
