/* The sites are set as if the crew were whole. A rule that is then broken has to be mended by those
 * who board yet: it needs so many more from among some actors. Needs that share no actor add up,
 * and the crew fails once they come to more than its room. */

#include "fm-sieve.h"

#include "fm-asking.h"
#include "fm-none.h"
#include "fm-site.h"

#define SIFTED (FM_ASKS_OWN | FM_ASKS_HEADS | FM_ASKS_PROPERTIES | FM_ASKS_PAST)

typedef struct
{
  gint64 count;
  FmActorSet among; /* empty if nobody can help */
} Need;

struct FmSieve
{
  const FmPuzzle *puzzle;
  FmBudget *budget;
  GPtrArray *rules;
  GArray *needs;
  FmSite sites[FM_ABOARD + 1];
  guint boats[FM_MAX_BOATS];
  guint sole_rowers[FM_MAX_BOATS]; /* who has to be in any crew, or FM_NONE */
};

/* A site that the crew is coming to, or leaving. */
typedef struct
{
  const FmSite *site;
  const FmPartCrew *crew;
  gboolean is_growing;
} Mending;

FmSieve *
fm_sieve_new (const FmPuzzle *puzzle, FmBudget *budget)
{
  FmSieve *self = g_new0 (FmSieve, 1);

  self->puzzle = puzzle;
  self->budget = budget;
  self->rules = g_ptr_array_new ();
  self->needs = g_array_new (FALSE, FALSE, sizeof (Need));
  for (guint i = 0; i < puzzle->n_rules; i++)
    if (fm_asking_is_within (puzzle, puzzle->rules[i].broken, SIFTED))
      g_ptr_array_add (self->rules, &puzzle->rules[i]);

  /* Nothing that is sifted needs shares or a census, so the sites own nothing. */
  for (guint place = 0; place <= FM_ABOARD; place++)
    self->sites[place] = (FmSite){ .puzzle = puzzle, .place = place };
  return self;
}

void
fm_sieve_free (FmSieve *self)
{
  g_ptr_array_unref (self->rules);
  g_array_unref (self->needs);
  g_free (self);
}

static guint
find_sole_rower (const FmSite *site)
{
  guint rower = FM_NONE;
  gint64 n_rowers = 0;

  for (guint i = 0; i < site->puzzle->n_actors; i++)
    if (site->puzzle->actors[i].rows && site->heads[i] > 0)
      {
        n_rowers += site->heads[i];
        rower = i;
      }
  return n_rowers == 1 ? rower : FM_NONE;
}

void
fm_sieve_begin (FmSieve *self, const FmState *state)
{
  const FmPuzzle *puzzle = self->puzzle;

  if (self->rules->len == 0)
    return;
  self->sites[FM_ABOARD].turn = state->turn;
  self->sites[FM_ABOARD].previous = state->previous;
  for (guint place = 0; place < puzzle->n_places; place++)
    {
      FmSite *site = &self->sites[place];

      site->turn = (state->turn + 1) % puzzle->cycle;
      memset (site->heads, 0, puzzle->n_actors * sizeof (gint64));
      for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
        for (guint i = 0; i < puzzle->groups[run->group].n_members; i++)
          site->heads[puzzle->members[puzzle->groups[run->group].first_member + i].actor] +=
              (gint64) run->n_copies * run->spreads[i].at[place];
    }
  for (guint i = 0; i < puzzle->n_boats; i++)
    {
      self->boats[i] = state->boats[i];
      self->sole_rowers[i] =
          puzzle->boats[i].rowed ? find_sole_rower (&self->sites[state->boats[i]]) : FM_NONE;
    }
}

static Need
need (const Mending *self, gint64 count, FmActorSet among)
{
  return (Need){ count, count <= self->crew->room ? fm_actor_set_intersect (among, self->crew->open)
                                                  : (FmActorSet){ { 0 } } };
}

static FmActorSet
list_mentioned (const FmExpr *expr)
{
  if (expr == NULL)
    return (FmActorSet){ 0 };

  const FmActorSet inside =
      fm_actor_set_union (list_mentioned (expr->left), list_mentioned (expr->right));
  return expr->op == FM_OP_COUNT ? inside : fm_actor_set_union (inside, expr->set);
}

/* All of them have to leave. */
static Need
mend_presence (const Mending *self, FmActorSet actors)
{
  FmActorSet present = { 0 };
  gint64 count = 0;

  for (guint actor; !self->is_growing && fm_actor_set_pop (&actors, &actor);)
    if (self->site->heads[actor] > 0)
      {
        if (!fm_actor_set_has (self->crew->open, actor))
          return (Need){ 0 };
        count += self->site->heads[actor];
        fm_actor_set_add (&present, actor);
      }
  return need (self, count, present);
}

static gboolean
is_whole_count (const FmExpr *expr)
{
  return expr->op == FM_OP_HEADS || (expr->op == FM_OP_NUMBER && expr->decimals == 0);
}

static Need
mend_excess (const Mending *self, const FmExpr *more, const FmExpr *less)
{
  return need (self, fm_site_evaluate (self->site, more) - fm_site_evaluate (self->site, less),
               self->is_growing ? less->set : more->set);
}

static Need mend (const Mending *self, const FmExpr *expr);

static Need
mend_either (const Mending *self, const FmExpr *expr)
{
  const Need left = mend (self, expr->left);
  const Need right = mend (self, expr->right);

  if (fm_actor_set_is_empty (left.among))
    return right;
  if (fm_actor_set_is_empty (right.among))
    return left;
  return (Need){ MIN (left.count, right.count), fm_actor_set_union (left.among, right.among) };
}

/* What it takes to make a true @expr false. */
static Need
mend (const Mending *self, const FmExpr *expr)
{
  if (expr->op == FM_OP_AND)
    return mend_either (self, expr);
  if (expr->op == FM_OP_HEADS)
    return mend_presence (self, expr->set);
  if (expr->op == FM_OP_NOT && expr->left->op == FM_OP_HEADS && !self->is_growing)
    return (Need){ 0 };
  if (expr->op == FM_OP_GREATER && is_whole_count (expr->left) && is_whole_count (expr->right))
    return mend_excess (self, expr->left, expr->right);
  if (expr->op == FM_OP_COUNT && fm_asking_is_within (self->site->puzzle, expr->left, FM_ASKS_OWN))
    return need (self, fm_site_evaluate (self->site, expr), list_mentioned (expr));
  return need (self, 1, list_mentioned (expr));
}

static void
add_heads (FmSite *site, const FmPartCrew *crew, gint64 sign)
{
  FmActorSet aboard = crew->aboard;

  for (guint actor; fm_actor_set_pop (&aboard, &actor);)
    site->heads[actor] += sign * crew->heads[actor];
}

/* Appends what the rules at @place need. FALSE if nobody can help with one. */
static gboolean
add_needs (FmSieve *self, const FmPartCrew *crew, guint place)
{
  FmSite *site = &self->sites[place];
  const Mending mending = { site, crew, place != self->boats[crew->boat] };
  gboolean is_hopeful = TRUE;
  guint n_asked = 0;

  site->boats = (guint) mending.is_growing << crew->boat;
  for (guint i = 0; i < self->puzzle->n_boats; i++)
    site->boats |= (guint) (i != crew->boat && self->boats[i] == place) << i;
  add_heads (site, crew, mending.is_growing ? 1 : -1);
  while (n_asked < self->rules->len && is_hopeful)
    {
      const FmRule *rule = self->rules->pdata[n_asked++];

      if (fm_site_breaks (site, rule))
        {
          const Need found = mend (&mending, rule->broken);

          g_array_append_val (self->needs, found);
          is_hopeful = !fm_actor_set_is_empty (found.among);
        }
    }
  add_heads (site, crew, mending.is_growing ? -1 : 1);
  fm_budget_spend (self->budget, 4 * n_asked + self->puzzle->n_actors / 2);
  return is_hopeful;
}

static gboolean
is_apart (const Need *need, FmActorSet taken)
{
  return fm_actor_set_is_empty (fm_actor_set_intersect (taken, need->among));
}

/* Those who could help with several of the needs that are apart from the @taken. */
static FmActorSet
find_shared (const FmSieve *self, FmActorSet taken)
{
  FmActorSet seen = { 0 };
  FmActorSet shared = { 0 };

  for (guint i = 0; i < self->needs->len; i++)
    {
      const Need *one = &g_array_index (self->needs, Need, i);

      if (!is_apart (one, taken))
        continue;
      shared = fm_actor_set_union (shared, fm_actor_set_intersect (seen, one->among));
      seen = fm_actor_set_union (seen, one->among);
    }
  return shared;
}

/* Adds up needs that share no actor. One that meets the others in a single actor shuts out fewest,
 * so another is taken only where there is none such. */
static gboolean
has_room (const FmSieve *self, gint64 room)
{
  FmActorSet taken = { 0 };
  gboolean takes_any = FALSE;

  for (gboolean is_done = FALSE; !is_done && room >= 0;)
    {
      const FmActorSet shared = find_shared (self, taken);
      const gint64 before = room;

      is_done = TRUE;
      for (guint i = 0; i < self->needs->len; i++)
        {
          const Need *one = &g_array_index (self->needs, Need, i);

          if (!is_apart (one, taken))
            continue;
          if (!takes_any && fm_actor_set_count (fm_actor_set_intersect (shared, one->among)) > 1)
            {
              is_done = FALSE;
              continue;
            }
          taken = fm_actor_set_union (taken, one->among);
          room -= one->count;
          takes_any = FALSE;
        }
      takes_any = room == before;
      fm_budget_spend (self->budget, self->needs->len);
    }
  return room >= 0;
}

static guint
sift (FmSieve *self, const FmPartCrew *crew, guint places)
{
  g_array_set_size (self->needs, 0);
  if (!add_needs (self, crew, self->boats[crew->boat]) || !add_needs (self, crew, FM_ABOARD))
    return 0;

  const guint n_shared = self->needs->len;
  for (guint rest = places; rest != 0; rest &= rest - 1)
    {
      g_array_set_size (self->needs, n_shared);
      if (!add_needs (self, crew, __builtin_ctz (rest)) || !has_room (self, crew->room))
        places &= ~(1U << __builtin_ctz (rest));
    }
  return places;
}

guint
fm_sieve_sift (FmSieve *self, const FmPartCrew *crew, guint places)
{
  const guint rower = self->sole_rowers[crew->boat];

  if (self->rules->len == 0 || places == 0)
    return places;
  if (rower == FM_NONE || crew->heads[rower] > 0 || crew->room == 0)
    return sift (self, crew, places);

  gint64 heads[FM_MAX_ACTORS];
  FmPartCrew rowed = *crew;
  rowed.heads = memcpy (heads, crew->heads, self->puzzle->n_actors * sizeof (gint64));
  heads[rower] = 1;
  rowed.room--;
  fm_actor_set_add (&rowed.aboard, rower);
  rowed.open = fm_actor_set_subtract (crew->open, fm_actor_set_of (rower));
  return sift (self, &rowed, places);
}
