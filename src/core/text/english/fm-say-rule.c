#include "fm-say-rule.h"

#include "fm-sentences.h"

static guint
get_all_places (const FmPuzzle *puzzle)
{
  return (1U << puzzle->n_places) - 1;
}

gboolean
fm_say_is_everywhere (const FmPuzzle *puzzle, FmWhere where)
{
  const guint all = get_all_places (puzzle);

  return where.aboard && (where.with_boat & where.without_boat & all) == all;
}

static gboolean
is_only_aboard (const FmPuzzle *puzzle, FmWhere where)
{
  return ((where.with_boat | where.without_boat) & get_all_places (puzzle)) == 0;
}

/* "on every floor", where that is what all the places are. */
static const char *
say_every_place (FmProse *prose)
{
  const char *kind = strrchr (fm_prose_place (prose, 0), ' ');

  for (guint place = 0; place < prose->puzzle->n_places; place++)
    if (kind == NULL || !g_str_has_suffix (fm_prose_place (prose, place), kind))
      return "at every place";
  return fm_prose_printf (prose, "%.2s every%s", fm_prose_at (prose, 0), kind);
}

static const char *
say_ashore (FmProse *prose, gboolean with_boat, gboolean without_boat)
{
  const gboolean has_banks = fm_prose_has_banks (prose);
  const char *boat = fm_prose_boat (prose);

  if (with_boat && without_boat)
    return has_banks ? "on both banks" : say_every_place (prose);
  if (with_boat)
    return fm_prose_printf (prose, "%s where the %s is", has_banks ? "on the bank" : "at the place",
                            boat);
  return fm_prose_printf (prose, "%s without the %s", has_banks ? "on the bank" : "at any place",
                          boat);
}

const char *
fm_say_where (FmProse *prose, FmWhere where)
{
  const guint all = get_all_places (prose->puzzle);
  const gboolean with_boat = (where.with_boat & all) == all;
  const gboolean without_boat = (where.without_boat & all) == all;
  GPtrArray *sites = fm_phrases_new_list (prose->phrases);

  for (guint place = 0; place < prose->puzzle->n_places && !(with_boat && without_boat); place++)
    if (((where.with_boat & where.without_boat) >> place & 1) != 0)
      fm_phrases_add (sites, fm_prose_at (prose, place));
  if (with_boat || without_boat)
    fm_phrases_add (sites, say_ashore (prose, with_boat, without_boat));
  if (where.aboard)
    fm_phrases_add (sites, fm_prose_at (prose, FM_ABOARD));
  return fm_phrases_join (prose->phrases, sites, "and");
}

static FmNoun
get_noun (FmProse *prose, const FmTerm *term)
{
  return fm_prose_noun (prose, term->name, term->actors);
}

static gboolean
overlaps (const FmSelector *selector, const FmTerm *term)
{
  for (guint i = 0; i < selector->n_terms; i++)
    if (!fm_actor_set_is_empty (fm_actor_set_intersect (selector->terms[i].actors, term->actors)))
      return TRUE;
  return FALSE;
}

static gboolean
is_excused_by_own (const FmRule *rule, const FmTerm *term)
{
  for (guint i = 0; i < rule->unless.n_terms; i++)
    if (rule->unless.terms[i].own && g_str_equal (rule->unless.terms[i].name, term->name))
      return TRUE;
  return FALSE;
}

static const char *
say_owner (FmProse *prose, const FmRule *rule)
{
  const FmNoun noun = get_noun (prose, &rule->keep.terms[0]);

  if (rule->keep.n_terms > 1 || noun.is_everyone)
    return "their";
  if (fm_english_ends_in (noun.one, "wife woman girl mother daughter sister queen lady bride"))
    return "her";
  if (fm_english_ends_in (noun.one, "husband man boy father son brother king knight squire groom"))
    return "his";
  if (noun.count == 1)
    return fm_prose_printf (prose, "%s’s", fm_prose_the (prose, noun));
  return fm_prose_printf (prose, "that %s’s", noun.one);
}

static const char *
say_own (FmProse *prose, const FmRule *rule, const FmTerm *term)
{
  const FmNoun noun = get_noun (prose, term);
  const char *owner = say_owner (prose, rule);
  FmActorSet actors = term->actors;
  guint64 sizes[FM_MAX_ACTORS] = { 0 };

  if (noun.is_everyone)
    return fm_prose_printf (prose, "a member of %s own party", owner);
  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    {
      const FmActor *entry = &prose->puzzle->actors[actor];

      if (entry->party != FM_NO_PARTY && (sizes[entry->party] += entry->count) > 1)
        return fm_prose_printf (prose, "one of %s own %s", owner, noun.many);
    }
  return fm_prose_printf (prose, "%s own %s", owner, noun.one);
}

/* Somebody other than the one who is kept: "the goat", "a wolf", "another husband". */
static const char *
say_companion (FmProse *prose, const FmRule *rule, const FmTerm *term)
{
  const FmNoun noun = get_noun (prose, term);

  if (term->own)
    return say_own (prose, rule, term);
  if (noun.is_everyone)
    return "someone else";
  if (noun.count != 1 && (overlaps (&rule->keep, term) || is_excused_by_own (rule, term)))
    return fm_prose_printf (prose, "another %s", noun.one);
  return fm_prose_some (prose, noun);
}

static const char *
say_some (FmProse *prose, const FmRule *rule, const FmTerm *term)
{
  return term->own ? say_own (prose, rule, term) : fm_prose_some (prose, get_noun (prose, term));
}

static const char *
say_all (FmProse *prose, const FmRule *rule, const FmTerm *term)
{
  const FmNoun noun = get_noun (prose, term);

  return noun.is_everyone ? "all those present" : fm_prose_the (prose, noun);
}

static const char *
say_each (FmProse *prose, const FmRule *rule, const FmTerm *term)
{
  const FmNoun noun = get_noun (prose, term);

  return noun.is_everyone ? "everyone" : fm_prose_each (prose, noun);
}

static const char *
say_terms (FmProse *prose, const FmRule *rule, const FmSelector *selector,
           const char *(*say) (FmProse *, const FmRule *, const FmTerm *), const char *conjunction)
{
  GPtrArray *terms = fm_phrases_new_list (prose->phrases);

  for (guint i = 0; i < selector->n_terms; i++)
    fm_phrases_add (terms, say (prose, rule, &selector->terms[i]));
  return fm_phrases_join (prose->phrases, terms, conjunction);
}

/* "the fox must never", "no goat may" */
static const char *
say_nobody_may (FmProse *prose, const FmRule *rule)
{
  const FmNoun noun = get_noun (prose, &rule->keep.terms[0]);

  if (rule->keep.n_terms > 1)
    return fm_prose_printf (prose, "neither %s may",
                            say_terms (prose, rule, &rule->keep, say_some, "nor"));
  if (noun.is_everyone)
    return "nobody may";
  if (noun.count == 1)
    return fm_prose_printf (prose, "%s must never", fm_prose_the (prose, noun));
  return fm_prose_printf (prose, "no %s may", noun.one);
}

/* "with the goat", "alone" */
static const char *
say_company (FmProse *prose, const FmRule *rule, const char *someone_else)
{
  const char *others = say_terms (prose, rule, &rule->other, say_companion, "or");
  const gboolean is_anyone = g_str_equal (others, "someone else");

  if (rule->kind == FM_RULE_WITH)
    return is_anyone ? "alone" : fm_prose_printf (prose, "without %s", others);
  return fm_prose_printf (prose, "with %s", is_anyone ? someone_else : others);
}

static const char *
say_outnumbering (FmProse *prose, const FmRule *rule)
{
  return fm_prose_printf (prose, "%s%s", say_terms (prose, rule, &rule->keep, say_all, "and"),
                          rule->keep.n_terms > 1 ? " together" : "");
}

static const char *
say_demand (FmProse *prose, const FmRule *rule)
{
  if (rule->kind == FM_RULE_FROM_OUTNUMBERING)
    return fm_prose_printf (prose, "%s must never be outnumbered by %s",
                            say_terms (prose, rule, &rule->other, say_all, "and"),
                            say_outnumbering (prose, rule));

  const char *company = say_company (prose, rule, "anyone else");
  if (rule->kind == FM_RULE_AWAY_FROM || g_str_equal (company, "alone"))
    return fm_prose_printf (prose, "%s be %s", say_nobody_may (prose, rule), company);
  return fm_prose_printf (prose, "%s must always be with %s",
                          say_terms (prose, rule, &rule->keep, say_each, "and"),
                          say_terms (prose, rule, &rule->other, say_companion, "or"));
}

static const char *
say_keep (FmProse *prose, const FmRule *rule)
{
  const char *demand = say_demand (prose, rule);

  if (rule->unless.n_terms == 0)
    return demand;
  return fm_prose_printf (prose, "%s unless %s is there", demand,
                          say_terms (prose, rule, &rule->unless, say_some, "or"));
}

/* Whether the ban will begin "if a fox is aboard", which says where it holds. */
static gboolean
names_crew (const FmExpr *broken)
{
  return broken->op == FM_OP_AND && broken->left->op == FM_OP_HEADS;
}

char *
fm_say_rule (const FmPuzzle *puzzle, guint rule)
{
  g_auto (FmProse) prose = fm_prose_begin (puzzle);
  const FmRule *entry = &puzzle->rules[rule];
  const gboolean of_crew = is_only_aboard (puzzle, entry->where);
  const char *demand = entry->kind == FM_RULE_NEVER ? fm_say_ban (&prose, entry->broken, of_crew)
                                                    : say_keep (&prose, entry);

  if (entry->looks_back)
    demand = fm_prose_printf (&prose, "from the second crossing on, %s", demand);
  else if (entry->kind == FM_RULE_NEVER && of_crew)
    demand = fm_prose_printf (&prose, names_crew (entry->broken) ? "%s" : "on every crossing, %s",
                              demand);
  else if (!fm_say_is_everywhere (puzzle, entry->where))
    demand = fm_prose_printf (&prose, "%s, %s", fm_say_where (&prose, entry->where), demand);
  return fm_english_sentence (demand);
}

static const char *
say_broken_keep (FmProse *prose, const FmRule *rule, const char *at)
{
  const char *breach;

  if (rule->kind == FM_RULE_FROM_OUTNUMBERING)
    breach = fm_prose_printf (prose, "%s outnumber %s %s", say_outnumbering (prose, rule),
                              say_terms (prose, rule, &rule->other, say_all, "and"), at);
  else
    breach =
        fm_prose_printf (prose, "%s is %s %s", say_terms (prose, rule, &rule->keep, say_some, "or"),
                         say_company (prose, rule, "someone else"), at);

  if (rule->unless.n_terms == 0)
    return breach;
  return fm_prose_printf (prose, "%s, %swithout %s", breach,
                          rule->kind == FM_RULE_WITH ? "and " : "",
                          say_terms (prose, rule, &rule->unless, say_some, "or"));
}

/* Narrows @selector to the terms that somebody at @site answers to. Returns them, to be freed. */
static FmTerm *
narrow (FmSelector *selector, const FmSite *site)
{
  FmSelector present = { g_new (FmTerm, selector->n_terms), 0 };

  for (guint i = 0; i < selector->n_terms; i++)
    if (fm_site_evaluate (site, &(FmExpr){ FM_OP_HEADS, .set = selector->terms[i].actors }) > 0)
      present.terms[present.n_terms++] = selector->terms[i];
  if (present.n_terms > 0)
    *selector = present;
  return present.terms;
}

const char *
fm_say_breach (FmProse *prose, const FmRule *rule, const FmSite *site)
{
  const char *at = fm_prose_at (prose, site->place);

  if (rule->kind == FM_RULE_NEVER && site->place == FM_ABOARD)
    return fm_say_truth (prose, rule->broken, TRUE);
  if (rule->kind == FM_RULE_NEVER)
    return fm_prose_printf (prose, "%s, %s", at, fm_say_truth (prose, rule->broken, FALSE));

  FmRule narrowed = *rule;
  FmTerm *kept = narrow (&narrowed.keep, site);
  FmTerm *others = rule->kind != FM_RULE_WITH ? narrow (&narrowed.other, site) : NULL;
  const char *breach = say_broken_keep (prose, &narrowed, at);

  g_free (kept);
  g_free (others);
  return breach;
}
