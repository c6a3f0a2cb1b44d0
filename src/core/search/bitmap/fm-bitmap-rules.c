/* The states of a word differ only in the low units. So the bits at which a rule is broken at one
 * place depend on the high units only through what they add to the rule's terms: how many lions,
 * what weight. Those few numbers are the word's signature for the rule, and many words share one,
 * so the 64 evaluations are remembered under it. */

#include "fm-bitmap-rules.h"

#include "fm-index.h"

/* A rule whose signatures seldom repeat would otherwise fill the memory. */
#define MAX_REMEMBERED (1 << 14)

typedef struct
{
  GPtrArray *terms;
  FmActorSet single; /* actors whose own number matters: those of the parties that are counted */
  guint width;       /* of a signature */
  FmIndex index;
  FmArray entries; /* a signature, then the bits at which it is broken */
} Memo;

struct FmBitmapRules
{
  const FmPacking *packing;
  const FmUnpacked *lanes;
  guint64 real; /* the bits that stand for a placement */
  gsize rule_work;
  Memo *memos;
  FmSite site;
};

static void
collect_terms (Memo *memo, const FmPuzzle *puzzle, FmExpr *expr)
{
  if (expr == NULL)
    return;
  if (expr->op == FM_OP_HEADS || expr->op == FM_OP_SUM || expr->op == FM_OP_MAX
      || expr->op == FM_OP_MIN)
    {
      g_ptr_array_add (memo->terms, expr);
      memo->width++;
    }
  for (guint i = 0; expr->op == FM_OP_COUNT && i < puzzle->n_actors; i++)
    if (puzzle->actors[i].party != FM_NO_PARTY
        && fm_actor_set_has (expr->set, puzzle->actors[i].party)
        && !fm_actor_set_has (memo->single, i))
      {
        fm_actor_set_add (&memo->single, i);
        memo->width++;
      }
  collect_terms (memo, puzzle, expr->left);
  collect_terms (memo, puzzle, expr->right);
}

FmBitmapRules *
fm_bitmap_rules_new (const FmPacking *packing, const FmUnpacked *lanes, guint64 real)
{
  const FmPuzzle *puzzle = packing->puzzle;
  FmBitmapRules *self = g_new0 (FmBitmapRules, 1);

  self->packing = packing;
  self->lanes = lanes;
  self->real = real;
  self->rule_work = fm_space_measure_rules (puzzle);
  self->memos = g_new0 (Memo, puzzle->n_rules);
  fm_site_init (&self->site, puzzle);
  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      self->memos[i] = (Memo){
        .terms = g_ptr_array_new (),
        .width = 1,
        .index = fm_index_new (packing->budget),
        .entries = FM_ARRAY (gint64, packing->budget),
      };
      collect_terms (&self->memos[i], puzzle, puzzle->rules[i].broken);
    }
  return self;
}

static void
forget (Memo *memo)
{
  fm_array_clear (&memo->index.slots);
  fm_array_clear (&memo->entries);
  memo->index.n_used = 0;
}

void
fm_bitmap_rules_free (FmBitmapRules *self)
{
  for (guint i = 0; i < self->packing->puzzle->n_rules; i++)
    {
      forget (&self->memos[i]);
      g_ptr_array_unref (self->memos[i].terms);
    }
  fm_site_clear (&self->site);
  g_free (self->memos);
  g_free (self);
}

static void
add_units (FmBitmapRules *self, const FmUnpacked *state, gboolean low, gint64 sign)
{
  const FmPacking *packing = self->packing;

  for (guint i = 0; i < packing->n_units; i++)
    if (packing->units[i].is_low == low)
      self->site.heads[packing->units[i].actor] += sign * state->at[self->site.place][i];
}

static gint64
sign_term (const FmSite *site, const FmExpr *term)
{
  /* The greatest of nobody is 0, but adds something else to the low units than a real 0 does. */
  if ((term->op == FM_OP_MAX || term->op == FM_OP_MIN)
      && fm_site_evaluate (site, &(FmExpr){ .op = FM_OP_HEADS, .set = term->set }) == 0)
    return G_MININT64;
  return fm_site_evaluate (site, term);
}

/* Returns its hash. */
static guint32
write_signature (const FmSite *site, const Memo *memo, gint64 *signature)
{
  FmActorSet single = memo->single;
  gint64 *out = signature;
  guint64 hash = 0;

  *out++ = site->place * 2 + site->boats;
  for (guint i = 0; i < memo->terms->len; i++)
    *out++ = sign_term (site, memo->terms->pdata[i]);
  for (guint actor; fm_actor_set_pop (&single, &actor);)
    *out++ = site->heads[actor];

  while (out-- > signature)
    hash = (hash + (guint64) *out) * G_GUINT64_CONSTANT (0x100000001b3);
  return fm_index_hash (hash);
}

static guint64
judge_lanes (FmBitmapRules *self, const FmRule *rule)
{
  guint64 broken = 0;

  for (guint64 left = self->real; left != 0; left &= left - 1)
    {
      const guint lane = __builtin_ctzll (left);

      add_units (self, &self->lanes[lane], TRUE, 1);
      broken |= (guint64) fm_site_breaks (&self->site, rule) << lane;
      add_units (self, &self->lanes[lane], TRUE, -1);
    }
  fm_budget_spend (self->packing->budget, (gsize) 64 * 16);
  return broken;
}

static guint64
find_broken (FmBitmapRules *self, guint rule)
{
  Memo *memo = &self->memos[rule];
  const gsize stride = memo->width + 1;
  FmSlot *slot = NULL;

  if (memo->index.n_used == MAX_REMEMBERED)
    forget (memo);
  if (!fm_index_reserve (&memo->index) || !fm_array_reserve (&memo->entries, stride))
    return 0;

  gint64 *fresh = &fm_array_at (&memo->entries, gint64, memo->entries.len);
  const guint32 hash = write_signature (&self->site, memo, fresh);
  while ((slot = fm_index_probe (&memo->index, hash, slot))->successor != 0)
    {
      const gint64 *entry = &fm_array_at (&memo->entries, gint64, (slot->successor - 1) * stride);

      if (memcmp (entry, fresh, memo->width * sizeof (gint64)) == 0)
        return (guint64) entry[memo->width];
    }

  fm_index_fill (&memo->index, slot, hash);
  memo->entries.len += stride;
  fresh[memo->width] = (gint64) judge_lanes (self, &self->packing->puzzle->rules[rule]);
  return (guint64) fresh[memo->width];
}

guint64
fm_bitmap_rules_find_unsafe (FmBitmapRules *self, const FmUnpacked *word)
{
  const FmPuzzle *puzzle = self->packing->puzzle;
  guint64 unsafe = 0;

  for (guint place = 0; place < puzzle->n_places; place++)
    {
      fm_site_empty (&self->site);
      self->site.place = place;
      self->site.boats = place == word->boat;
      add_units (self, word, FALSE, 1);
      for (guint i = 0; i < puzzle->n_rules && unsafe != self->real; i++)
        if (fm_site_is_bound_by (&self->site, &puzzle->rules[i]))
          unsafe |= find_broken (self, i);
    }
  fm_budget_spend (self->packing->budget, self->rule_work);
  return unsafe;
}
