#include "fm-recipe.h"

#include "fm-cast.h"

/* These keep every search short, however many actors there are. */
#define MAX_PLACINGS 1024
#define MAX_OWN_PLACINGS 20000
#define MAX_ISLANDERS 12
#define MAX_INVENTED_ROLES 7
/* Actors who play the same role can swap without making a new solution, so few roles have few. */
#define UNIQUE_ROLES 4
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
    role = below (rand, self->n_roles);
  while (self->roles[role].count == 0);
  return role;
}

/* The ways in which they can stand. */
static double
count_placings (const FmRecipe *self)
{
  double placings = 1;

  for (const FmRole *role = self->roles; role < self->roles + self->n_roles; role++)
    for (guint place = 1; place < fm_recipe_get_n_places (self); place++)
      placings = placings * (role->count + place) / place;
  return placings;
}

static gboolean
is_sound (const FmRecipe *self)
{
  gboolean has_rower = FALSE;

  for (const FmRole *role = self->roles; role < self->roles + self->n_roles; role++)
    has_rower = has_rower || (role->count > 0 && role->rows);
  return has_rower && (self->cast != NULL || count_placings (self) <= MAX_PLACINGS);
}

static FmRecipe
take_cast (const FmRequest *request)
{
  FmRecipe self = { .cast = request->cast, .extras = request->extras };

  for (; self.n_roles < MIN (self.cast->n_actors, FM_RECIPE_MAX_ROLES); self.n_roles++)
    self.roles[self.n_roles] = fm_role_from_actor (self.cast, self.n_roles);
  return self;
}

static gboolean
check_cast (const FmRequest *request, GError **error)
{
  const FmRecipe self = take_cast (request);
  guint n_rowers = 0;

  for (const FmRole *role = self.roles; role < self.roles + self.n_roles; role++)
    n_rowers += role->count > 0 && fm_role_can_row (role);
  if (self.cast->n_actors > FM_RECIPE_MAX_ROLES || count_placings (&self) > MAX_OWN_PLACINGS
      || fm_cast_count_all (self.cast, FM_EVERYONE) > FM_MAX_INVENTED_ACTORS)
    return FM_REFUSE (error, "The cast is too large to invent a puzzle for%s.",
                      (self.extras & FM_EXTRA_ISLAND) != 0 ? ", with an island" : "");
  if (!is_sound (&self))
    return FM_REFUSE (error, "Somebody in the cast must row.");
  return n_rowers > 1 || (self.extras & FM_EXTRA_TIMES) == 0
         || FM_REFUSE (error, "Times need two different actors who could row.");
}

gboolean
fm_request_check (const FmRequest *self, GError **error)
{
  if (self->cast != NULL)
    return check_cast (self, error);
  if ((self->extras & FM_EXTRA_ISLAND) != 0 && self->n_actors > MAX_ISLANDERS)
    return FM_REFUSE (error, "With an island there can be %d actors at most.", MAX_ISLANDERS);
  return self->extras == 0 || self->n_actors >= 3
         || FM_REFUSE (error, "An island, weights and times need 3 actors or more.");
}

static gboolean
is_in_use (const FmRecipe *self, const FmCharacter *character)
{
  for (guint i = 0; i < self->n_roles; i++)
    if (self->roles[i].name == character->name)
      return TRUE;
  return FALSE;
}

static void
draw_character (FmRecipe *self, guint index, GRand *rand)
{
  const FmRole old = self->roles[index];
  FmRole *role = &self->roles[index];
  const FmCharacter *character;

  do
    character = &fm_characters[below (rand, FM_N_CHARACTERS)];
  while (is_in_use (self, character));
  *role = fm_role_from_character (character);
  role->count = old.count;
  role->rows = fm_role_can_row (role) && (old.rows || below (rand, 3) > 0);
}

static void
draw_time (FmRecipe *self, guint index, GRand *rand)
{
  static const guint times[] = { 1, 2, 3, 4, 5, 8, 10 };

  self->times[index] = times[below (rand, G_N_ELEMENTS (times))];
}

/* The boat bears some two, and everybody alone. */
static void
draw_max_weight (FmRecipe *self, GRand *rand)
{
  self->max_weight = self->roles[pick_role (self, rand)].weight;
  self->max_weight += self->roles[pick_role (self, rand)].weight;
  for (const FmRole *role = self->roles; role < self->roles + self->n_roles; role++)
    if (role->count > 0)
      self->max_weight = MAX (self->max_weight, role->weight);
}

/* One rule about two is enough for a story. */
static gboolean
repeats_pair (const FmRecipe *self, const FmPlot *rule)
{
  for (const FmPlot *other = self->rules; other < self->rules + self->n_rules; other++)
    if (other->victim == rule->victim
        && fm_plot_has_aggressor (other) == fm_plot_has_aggressor (rule)
        && (!fm_plot_has_aggressor (rule) || other->aggressor == rule->aggressor))
      return TRUE;
  return FALSE;
}

static void
add_rule (FmRecipe *self, GRand *rand)
{
  static const FmPlotKind kinds[] = {
    FM_PLOT_GUARDED, FM_PLOT_GUARDED, FM_PLOT_OUTNUMBER, FM_PLOT_GUARDED,
    FM_PLOT_GUARDED, FM_PLOT_GUARDED, FM_PLOT_OUTNUMBER, FM_PLOT_GUARDED,
    FM_PLOT_ABOARD,  FM_PLOT_ALONE,   FM_PLOT_SHY,       FM_PLOT_PROUD,
  };
  FmPlot rule = { .kind = kinds[below (rand, G_N_ELEMENTS (kinds))], .place = FM_ANY_PLACE };

  if (!fm_plot_is_aboard (&rule) && below (rand, 6) == 0)
    rule.place = below (rand, fm_recipe_get_n_places (self));
  for (guint i = 0; i < N_RULE_DRAWS && self->n_rules < FM_RECIPE_MAX_RULES; i++)
    {
      rule.aggressor = pick_role (self, rand);
      rule.victim = pick_role (self, rand);
      rule.guard = pick_role (self, rand);
      if (fm_plot_makes_sense (&rule, self->roles) && !repeats_pair (self, &rule))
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
  memmove (&self->rules[index], &self->rules[index + 1], (self->n_rules - index) * sizeof (FmPlot));
}

gboolean
fm_recipe_has_bystander (const FmRecipe *self)
{
  for (guint role = 0; role < self->n_roles; role++)
    {
      gboolean matters = self->roles[role].count == 0 || self->roles[role].rows;

      for (guint i = 0; i < self->n_rules; i++)
        matters = matters || fm_plot_involves (&self->rules[i], role);
      if (!matters)
        return TRUE;
    }
  return FALSE;
}

gboolean
fm_recipe_has_paces (const FmRecipe *self)
{
  guint paces = 0;

  for (guint role = 0; role < self->n_roles; role++)
    if (self->roles[role].count > 0 && self->roles[role].rows)
      paces |= 1U << self->times[role];
  return (paces & (paces - 1)) != 0;
}

static FmRecipe
draw_cast (const FmRequest *request, GRand *rand)
{
  FmRecipe self;

  do
    {
      const guint n_played =
          2 + below (rand, (request->is_unique ? UNIQUE_ROLES : MAX_INVENTED_ROLES) - 1);

      self = (FmRecipe){ .n_roles = MAX_INVENTED_ROLES, .extras = request->extras };
      for (guint i = 0; i < self.n_roles; i++)
        draw_character (&self, i, rand);
      for (guint i = 0; i < request->n_actors; i++)
        self.roles[below (rand, n_played)].count++;
    }
  while (!is_sound (&self));
  return self;
}

FmRecipe
fm_recipe_draw (const FmRequest *request, GRand *rand)
{
  FmRecipe self = request->cast != NULL ? take_cast (request) : draw_cast (request, rand);

  self.seats = request->n_actors > 4 && below (rand, 4) == 0 ? 3 : 2;
  self.errand = g_rand_int (rand);
  for (guint i = 0; i < self.n_roles; i++)
    draw_time (&self, i, rand);
  draw_max_weight (&self, rand);
  add_rule (&self, rand);
  return self;
}

static void
change_cast (FmRecipe *self, GRand *rand)
{
  const guint index = pick_role (self, rand);
  const guint choice = below (rand, 8);
  FmRole *role = &self->roles[index];

  if (self->cast != NULL)
    role->rows = !role->rows && (self->cast->actors[index].rows || fm_role_can_row (role));
  else if (choice < 3)
    role->rows = !role->rows && fm_role_can_row (role);
  else if (choice < 6)
    {
      role->count--;
      self->roles[below (rand, self->n_roles)].count++;
    }
  else
    draw_character (self, index, rand);
}

static void
change_something (FmRecipe *self, GRand *rand)
{
  const guint choice = below (rand, (self->extras & ~FM_EXTRA_ISLAND) != 0 ? 24 : 20);

  if (choice < 6 && self->n_rules > 0)
    fm_recipe_remove_rule (self, below (rand, self->n_rules));
  if (choice >= 2 && choice < 11)
    add_rule (self, rand);
  else if (choice >= 11 && choice < 19)
    change_cast (self, rand);
  else if (choice == 19)
    self->seats = 2 + below (rand, MAX_SEATS - 1);
  else if (choice >= 22)
    draw_time (self, pick_role (self, rand), rand);
  else if (choice >= 20)
    draw_max_weight (self, rand);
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
    if (!fm_plot_makes_sense (&changed.rules[i], changed.roles))
      fm_recipe_remove_rule (&changed, i);
  return changed;
}
