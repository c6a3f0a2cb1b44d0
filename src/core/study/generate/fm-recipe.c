#include "fm-recipe.h"

/* Keeps every search short, however many actors there are. */
#define MAX_PLACINGS 1024
#define MAX_SEATS 4
#define N_RULE_DRAWS 40

static guint
below (GRand *rand, guint end)
{
  return g_rand_int (rand) % end;
}

static guint
pick_role (const FmRecipe *self, GRand *rand)
{
  guint role;

  do
    role = below (rand, FM_RECIPE_MAX_ROLES);
  while (self->roles[role].count == 0);
  return role;
}

static gboolean
makes_sense (const FmRecipe *self, const FmRecipeRule *rule)
{
  const FmRole *aggressor = &self->roles[rule->aggressor];
  const FmRole *victim = &self->roles[rule->victim];
  const FmRole *guard = &self->roles[rule->guard];

  if (victim->count == 0)
    return FALSE;
  if (rule->kind == FM_RECIPE_ALONE)
    return fm_character_is_timid (victim->character);
  if (aggressor->count == 0
      || fm_character_find_harm (aggressor->character, victim->character) == NULL)
    return FALSE;
  if (rule->kind == FM_RECIPE_GUARDED)
    return guard->count > 0 && guard != aggressor && guard != victim
           && fm_character_can_guard (guard->character);
  return rule->kind == FM_RECIPE_ABOARD
         || (aggressor->count > 1 && aggressor->count <= victim->count);
}

static gboolean
is_sound (const FmRecipe *self)
{
  guint64 placings = 1;
  gboolean has_rower = FALSE;

  for (const FmRole *role = self->roles; role < self->roles + FM_RECIPE_MAX_ROLES; role++)
    {
      placings *= role->count + 1;
      has_rower = has_rower || (role->count > 0 && role->rows);
    }
  return has_rower && placings <= MAX_PLACINGS;
}

static gboolean
is_in_use (const FmRecipe *self, const FmCharacter *character)
{
  for (guint i = 0; i < FM_RECIPE_MAX_ROLES; i++)
    if (self->roles[i].character == character)
      return TRUE;
  return FALSE;
}

static void
draw_character (FmRecipe *self, guint index, GRand *rand)
{
  FmRole *role = &self->roles[index];
  const FmCharacter *character;

  do
    character = &fm_characters[below (rand, FM_N_CHARACTERS)];
  while (is_in_use (self, character));
  role->rows = fm_character_can_row (character) && (role->rows || below (rand, 3) > 0);
  role->character = character;
}

static void
add_rule (FmRecipe *self, GRand *rand)
{
  static const FmRecipeRuleKind kinds[] = {
    FM_RECIPE_GUARDED, FM_RECIPE_GUARDED, FM_RECIPE_OUTNUMBER,
    FM_RECIPE_GUARDED, FM_RECIPE_GUARDED, FM_RECIPE_OUTNUMBER,
    FM_RECIPE_GUARDED, FM_RECIPE_ABOARD,  FM_RECIPE_ALONE,
  };
  FmRecipeRule rule = { .kind = kinds[below (rand, G_N_ELEMENTS (kinds))] };

  for (guint i = 0; i < N_RULE_DRAWS && self->n_rules < FM_RECIPE_MAX_RULES; i++)
    {
      rule.aggressor = pick_role (self, rand);
      rule.victim = pick_role (self, rand);
      rule.guard = pick_role (self, rand);
      if (makes_sense (self, &rule))
        {
          self->rules[self->n_rules++] = rule;
          return;
        }
    }
}

void
fm_recipe_remove_rule (FmRecipe *self, guint index)
{
  self->n_rules--;
  memmove (&self->rules[index], &self->rules[index + 1],
           (self->n_rules - index) * sizeof (FmRecipeRule));
}

gboolean
fm_recipe_has_bystander (const FmRecipe *self)
{
  guint named = 0;

  for (const FmRecipeRule *rule = self->rules; rule < self->rules + self->n_rules; rule++)
    {
      named |= 1U << rule->victim;
      if (rule->kind != FM_RECIPE_ALONE)
        named |= 1U << rule->aggressor;
      if (rule->kind == FM_RECIPE_GUARDED)
        named |= 1U << rule->guard;
    }
  for (guint i = 0; i < FM_RECIPE_MAX_ROLES; i++)
    if (self->roles[i].count > 0 && !self->roles[i].rows && (named >> i & 1) == 0)
      return TRUE;
  return FALSE;
}

FmRecipe
fm_recipe_draw (GRand *rand, guint n_actors, guint max_roles)
{
  FmRecipe self;

  do
    {
      const guint n_roles = 2 + below (rand, max_roles - 1);

      self = (FmRecipe){ .seats = n_actors > 4 && below (rand, 4) == 0 ? 3 : 2 };
      for (guint i = 0; i < FM_RECIPE_MAX_ROLES; i++)
        draw_character (&self, i, rand);
      for (guint i = 0; i < n_actors; i++)
        self.roles[below (rand, n_roles)].count++;
    }
  while (!is_sound (&self));
  add_rule (&self, rand);
  return self;
}

static void
change_something (FmRecipe *self, GRand *rand)
{
  const guint choice = below (rand, 20);
  const guint index = pick_role (self, rand);
  FmRole *role = &self->roles[index];

  if (choice < 6 && self->n_rules > 0)
    fm_recipe_remove_rule (self, below (rand, self->n_rules));
  if (choice >= 2 && choice < 11)
    add_rule (self, rand);
  else if (choice >= 11 && choice < 14)
    role->rows = !role->rows && fm_character_can_row (role->character);
  else if (choice >= 14 && choice < 17)
    {
      role->count--;
      self->roles[below (rand, FM_RECIPE_MAX_ROLES)].count++;
    }
  else if (choice >= 17 && choice < 19)
    draw_character (self, index, rand);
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
  for (guint i = changed.n_rules; i-- > 0;)
    if (!makes_sense (&changed, &changed.rules[i]))
      fm_recipe_remove_rule (&changed, i);
  return changed;
}
