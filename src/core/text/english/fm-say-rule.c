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

static const char *
say_ashore (const FmWording *self, gboolean with_boat, gboolean without_boat)
{
  const gboolean is_one = self->puzzle->n_boats == 1 && (with_boat || self->puzzle->n_places == 2);

  if (with_boat && without_boat)
    return fm_wording_at_every_place (self);
  return fm_wording_at_kind (
      self, is_one ? "the" : "any",
      SAY (self, with_boat ? "where %s is" : "without %s", fm_wording_some_boat (self)));
}

const char *
fm_say_where (const FmWording *self, FmWhere where)
{
  const guint all = get_all_places (self->puzzle);
  const gboolean with_boat = (where.with_boat & all) == all;
  const gboolean without_boat = (where.without_boat & all) == all;
  GPtrArray *sites = fm_phrases_new_list (self->phrases);

  for (guint place = 0; place < self->puzzle->n_places && !(with_boat && without_boat); place++)
    if (((where.with_boat & where.without_boat) >> place & 1) != 0)
      fm_phrases_add (sites, fm_wording_at (self, place));
  if (with_boat || without_boat)
    fm_phrases_add (sites, say_ashore (self, with_boat, without_boat));
  if (where.aboard)
    fm_phrases_add (sites, fm_wording_at (self, FM_ABOARD));
  return fm_phrases_join (self->phrases, sites, "and");
}

FmNoun
fm_say_get_term (const FmWording *self, const FmTerm *term)
{
  return term->marks != 0 ? fm_wording_marked (self, term->marks)
                          : fm_wording_noun (self, term->name, term->actors);
}

static FmActorSet
get_actors (const FmPuzzle *puzzle, const FmTerm *term)
{
  return fm_actor_set_union (term->actors, fm_puzzle_get_bearers (puzzle, term->marks));
}

static gboolean
overlaps (const FmPuzzle *puzzle, const FmSelector *selector, const FmTerm *term)
{
  for (guint i = 0; i < selector->n_terms; i++)
    if (!fm_actor_set_is_empty (fm_actor_set_intersect (get_actors (puzzle, &selector->terms[i]),
                                                        get_actors (puzzle, term))))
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

/* Whether any company at all will do, or will do harm. */
static gboolean
is_anyone (const FmWording *self, const FmSelector *selector)
{
  return selector->n_terms == 1 && !selector->terms[0].own
         && fm_say_get_term (self, &selector->terms[0]).is_everyone;
}

/* After "or", a verb agrees with the nearest. */
static const char *
say_is (const FmWording *self, const FmSelector *subject)
{
  return VERB (self, "be", fm_say_get_term (self, &subject->terms[subject->n_terms - 1]).agreement);
}

static const char *
say_owner (const FmWording *self, const FmRule *rule)
{
  const FmNoun noun = fm_say_get_term (self, &rule->keep.terms[0]);

  if (rule->keep.n_terms == 1 && noun.possessive != NULL)
    return noun.possessive;
  if (rule->keep.n_terms > 1 || noun.is_everyone || noun.agreement == FM_AGREES_AS_MANY)
    return "their";
  if (fm_english_possessive (noun.one) != NULL)
    return fm_english_possessive (noun.one);
  return noun.count == 1 ? SAY (self, "%s’s", noun.only) : SAY (self, "that %s’s", noun.one);
}

/* Whether all who are kept are in the party of @term, so that "own" adds nothing to a name. */
static gboolean
is_one_party (const FmPuzzle *puzzle, const FmRule *rule, const FmTerm *term)
{
  FmActorSet actors = term->actors;
  guint first = 0;

  for (guint i = 0; i < rule->keep.n_terms; i++)
    actors = fm_actor_set_union (actors, rule->keep.terms[i].actors);
  fm_actor_set_pop (&actors, &first);
  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    if (puzzle->actors[actor].party != puzzle->actors[first].party)
      return FALSE;
  return TRUE;
}

static const char *
say_own (const FmWording *self, const FmRule *rule, const FmTerm *term)
{
  const FmNoun noun = fm_say_get_term (self, term);
  const char *owner = say_owner (self, rule);
  FmActorSet actors = get_actors (self->puzzle, term);
  guint64 sizes[FM_MAX_ACTORS] = { 0 };

  if (noun.is_everyone)
    return SAY (self, "a member of %s own party", owner);
  if (noun.is_name && is_one_party (self->puzzle, rule, term))
    return noun.only;
  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    {
      const FmActor *entry = &self->puzzle->actors[actor];

      if (entry->party != FM_NO_PARTY && (sizes[entry->party] += entry->count) > 1)
        return SAY (self, "one of %s own %s", owner, noun.many);
    }
  return SAY (self, "%s own %s", owner, noun.one);
}

/* Somebody other than the one who is kept: "the goat", "a wolf", "another husband". */
static const char *
say_companion (const FmWording *self, const FmRule *rule, const FmTerm *term)
{
  const FmNoun noun = fm_say_get_term (self, term);

  if (term->own)
    return say_own (self, rule, term);
  if (noun.is_everyone)
    return "someone else";
  if (noun.count != 1
      && (overlaps (self->puzzle, &rule->keep, term) || is_excused_by_own (rule, term)))
    return SAY (self, "another %s", noun.one);
  return fm_wording_some (self, noun);
}

static const char *
say_some (const FmWording *self, const FmRule *rule, const FmTerm *term)
{
  return term->own ? say_own (self, rule, term)
                   : fm_wording_some (self, fm_say_get_term (self, term));
}

static const char *
say_all (const FmWording *self, const FmRule *rule, const FmTerm *term)
{
  const FmNoun noun = fm_say_get_term (self, term);

  return noun.is_everyone ? "all those present" : fm_wording_the (self, noun);
}

static const char *
say_each (const FmWording *self, const FmRule *rule, const FmTerm *term)
{
  return fm_wording_each (self, fm_say_get_term (self, term));
}

static const char *
say_terms (const FmWording *self, const FmRule *rule, const FmSelector *selector,
           const char *(*say) (const FmWording *, const FmRule *, const FmTerm *),
           const char *conjunction)
{
  GPtrArray *terms = fm_phrases_new_list (self->phrases);

  for (guint i = 0; i < selector->n_terms; i++)
    fm_phrases_add (terms, say (self, rule, &selector->terms[i]));
  return fm_phrases_join (self->phrases, terms, conjunction);
}

/* "the fox must never", "no goat may" */
static const char *
say_nobody_may (const FmWording *self, const FmRule *rule)
{
  const FmNoun noun = fm_say_get_term (self, &rule->keep.terms[0]);

  if (rule->keep.n_terms > 1)
    return SAY (self, "neither %s may", say_terms (self, rule, &rule->keep, say_some, "nor"));
  if (noun.is_everyone)
    return "nobody may";
  if (noun.count == 1)
    return SAY (self, "%s must never", fm_wording_the (self, noun));
  return SAY (self, "no %s may", noun.one);
}

/* "with the goat", "alone" */
static const char *
say_company (const FmWording *self, const FmRule *rule, const char *someone_else)
{
  const char *others = say_terms (OBJECT (self), rule, &rule->other, say_companion, "or");
  const gboolean of_anyone = is_anyone (self, &rule->other);

  if (rule->kind == FM_RULE_WITH)
    return of_anyone ? "alone" : SAY (self, "without %s", others);
  return SAY (self, "with %s", of_anyone ? someone_else : others);
}

static const char *
say_outnumbering (const FmWording *self, const FmRule *rule)
{
  return SAY (self, "%s%s", say_terms (self, rule, &rule->keep, say_all, "and"),
              rule->keep.n_terms > 1 ? " together" : "");
}

static const char *
say_requirement (const FmWording *self, const FmRule *rule)
{
  if (rule->kind == FM_RULE_FROM_OUTNUMBERING)
    return SAY (self, "%s must never be outnumbered by %s",
                say_terms (self, rule, &rule->other, say_all, "and"),
                say_outnumbering (OBJECT (self), rule));

  if (rule->kind == FM_RULE_AWAY_FROM || is_anyone (self, &rule->other))
    return SAY (self, "%s be %s", say_nobody_may (self, rule),
                say_company (self, rule, "anyone else"));
  return SAY (self, "%s must always be with %s",
              say_terms (self, rule, &rule->keep, say_each, "and"),
              say_terms (OBJECT (self), rule, &rule->other, say_companion, "or"));
}

static const char *
say_keep (const FmWording *self, const FmRule *rule)
{
  const char *demand = say_requirement (self, rule);

  if (rule->unless.n_terms == 0)
    return demand;
  return SAY (self, "%s unless %s %s there", demand,
              say_terms (self, rule, &rule->unless, say_some, "or"), say_is (self, &rule->unless));
}

/* Whether the ban will begin "if a fox is aboard", which says where it holds. */
static gboolean
names_crew (const FmExpr *broken)
{
  return broken->op == FM_OP_AND
         && (broken->left->op == FM_OP_HEADS || broken->left->op == FM_OP_PILOT
             || fm_expr_uses (broken->left, FM_OP_DURATION));
}

/* What it demands on the @occasion that this finds. A ban must keep something to forbid. */
static const char *
say_body (const FmWording *self, const FmRule *rule, FmOccasion *occasion, gboolean *says_where)
{
  const FmExpr *when = fm_say_take_occasion (self, rule->when, occasion);

  if (rule->kind != FM_RULE_NEVER)
    return when != NULL ? SAY (self, "if %s, %s", fm_say_truth (self, when), say_keep (self, rule))
                        : say_keep (self, rule);

  FmOccasion wider;
  const FmExpr *broken =
      fm_say_take_occasion (self, fm_say_conjoin (self, rule->when, rule->forbidden), &wider);
  if (broken != NULL)
    *occasion = wider;
  else
    broken = fm_say_conjoin (self, when, rule->forbidden);
  *says_where = self->of_crew
                && (names_crew (broken) || (occasion->turn != NULL && broken->op == FM_OP_HEADS));
  return fm_say_ban (self, broken);
}

char *
fm_say_rule (const FmPuzzle *puzzle, guint rule)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  const FmRule *entry = &puzzle->rules[rule];
  const char *crossing = fm_wording_crossing (&wording);
  gboolean says_where = FALSE;
  FmOccasion occasion;

  if (entry->is_disabled)
    return g_strdup ("This rule is switched off.");
  wording.of_crew = is_only_aboard (puzzle, entry->where);

  const char *demand = say_body (&wording, entry, &occasion, &says_where);
  if (occasion.crossing != NULL)
    demand = SAY (&wording, "on any %s %s%s, %s", crossing, occasion.crossing,
                  entry->looks_back ? " that follows another" : "", demand);
  else if (entry->kind == FM_RULE_NEVER && wording.of_crew)
    demand = says_where || entry->looks_back ? demand
                                             : SAY (&wording, "on every %s, %s", crossing, demand);
  else if (!fm_say_is_everywhere (puzzle, entry->where) && !entry->looks_back)
    demand = SAY (&wording, "%s, %s", fm_say_where (&wording, entry->where), demand);
  if (occasion.turn != NULL)
    demand = SAY (&wording, "%s, %s", occasion.turn, demand);
  if (entry->looks_back && occasion.crossing == NULL)
    demand = SAY (&wording, "from the second %s on, %s", crossing, demand);
  return fm_english_sentence (demand);
}

static const char *
say_broken_keep (const FmWording *self, const FmRule *rule, const char *at)
{
  const char *breach;

  if (rule->kind == FM_RULE_FROM_OUTNUMBERING)
    breach = SAY (self, "%s outnumber %s %s", say_outnumbering (self, rule),
                  say_terms (OBJECT (self), rule, &rule->other, say_all, "and"), at);
  else
    breach = SAY (self, "%s %s %s %s", say_terms (self, rule, &rule->keep, say_some, "or"),
                  say_is (self, &rule->keep), say_company (self, rule, "someone else"), at);

  if (rule->unless.n_terms == 0)
    return breach;
  return SAY (self, "%s, %swithout %s", breach, rule->kind == FM_RULE_WITH ? "and " : "",
              say_terms (OBJECT (self), rule, &rule->unless, say_some, "or"));
}

/* Narrows @selector to the terms that somebody at @site answers to. Returns them, to be freed. */
static FmTerm *
narrow (FmSelector *selector, const FmSite *site)
{
  FmSelector present = { g_new (FmTerm, selector->n_terms), 0 };

  for (guint i = 0; i < selector->n_terms; i++)
    if (fm_site_evaluate (site, &(FmExpr){ FM_OP_HEADS, .set = selector->terms[i].actors,
                                           .marks = selector->terms[i].marks })
        > 0)
      present.terms[present.n_terms++] = selector->terms[i];
  if (present.n_terms > 0)
    *selector = present;
  return present.terms;
}

const char *
fm_say_breach (const FmWording *self, const FmRule *rule, const FmSite *site)
{
  const char *at = fm_wording_at (self, site->place);
  const FmWording crew = fm_say_of_crew (self);

  if (rule->broken->op == FM_OP_NUMBER)
    return "a rule forbids everything";
  if (rule->kind == FM_RULE_NEVER && site->place == FM_ABOARD)
    return fm_say_truth (&crew, rule->broken);
  if (rule->kind == FM_RULE_NEVER)
    return SAY (self, "%s, %s", at, fm_say_truth (self, rule->broken));

  FmRule narrowed = *rule;
  FmTerm *kept = narrow (&narrowed.keep, site);
  FmTerm *others = rule->kind != FM_RULE_WITH ? narrow (&narrowed.other, site) : NULL;
  const char *breach = say_broken_keep (self, &narrowed, at);

  g_free (kept);
  g_free (others);
  if (rule->when == NULL)
    return breach;
  return SAY (self, "%s, while %s", breach,
              fm_say_truth (site->place == FM_ABOARD ? &crew : self, rule->when));
}
