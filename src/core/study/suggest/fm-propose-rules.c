/* Fewer rules, narrower ones and new ones; and newcomers, since they are there to have rules. */

#include "fm-proposals.h"

#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-none.h"
#include "fm-plot.h"
#include "fm-sentences.h"

/* New rules are about the first so many actors. */
#define MAX_ROLES 10
#define MAX_GUARDS 2
#define MAX_NEWCOMERS 3

typedef struct
{
  GArray *proposals;
  const FmPuzzle *puzzle;
  FmRole roles[MAX_ROLES + 1]; /* the last in use may be a newcomer */
  guint n_roles;
  guint newcomer; /* the proposal that brings it in, or FM_NONE */
} Cast;

/* Takes @condition. Only one thing is done to a rule. */
static void
propose_narrower (GArray *proposals, guint rule, const char *key, GVariant *value, char *condition)
{
  g_autofree char *path = g_strdup_printf ("rules/%u/%s", rule, key);
  FmProposal *proposal =
      fm_proposals_add (proposals, fm_change_new (FM_CHANGE_NARROW_RULE, path, value, condition));

  *strrchr (proposal->topic, '/') = '\0';
}

static void
propose_site (GArray *proposals, guint rule, const char *where, const char *words)
{
  propose_narrower (proposals, rule, "where", g_variant_new_string (where),
                    g_strdup_printf ("With rule %u holding only %s", rule + 1, words));
}

static void
propose_fewer_sites (GArray *proposals, const FmPuzzle *puzzle, guint rule)
{
  const FmWhere where = puzzle->rules[rule].where;
  const guint all = (1U << puzzle->n_places) - 1;
  const guint always = where.with_boat & where.without_boat & all;

  for (guint place = 0; place < puzzle->n_places; place++)
    if ((always >> place & 1) != 0 && (where.aboard || always != 1U << place))
      {
        g_autofree char *at = fm_say_at (puzzle, place);

        propose_site (proposals, rule, puzzle->places[place], at);
      }
  if (where.aboard && always == all)
    propose_site (proposals, rule, "ashore", "between crossings");
  if (where.aboard && always != 0)
    propose_site (proposals, rule, "aboard", "during a crossing");
}

static void
propose_fewer_names (GArray *proposals, const FmOutline *outline, guint rule, const char *key)
{
  g_autofree char *path = g_strdup_printf ("rules/%u/%s", rule, key);
  g_auto (GStrv) words = fm_field_get_words (outline, path);
  const guint n_words = g_strv_length (words);

  for (guint left_out = 0; left_out < n_words && n_words > 1; left_out++)
    {
      g_autoptr (GPtrArray) rest = g_ptr_array_new ();

      for (guint i = 0; i < n_words; i++)
        if (i != left_out)
          g_ptr_array_add (rest, words[i]);
      propose_narrower (
          proposals, rule, key,
          rest->len > 1 ? g_variant_new_strv ((const char *const *) rest->pdata, rest->len)
                        : g_variant_new_string (rest->pdata[0]),
          g_strdup_printf ("With “%s” taken out of rule %u", words[left_out], rule + 1));
    }
}

static gboolean
selects (const FmSelector *selector, guint actor)
{
  for (guint i = 0; i < selector->n_terms; i++)
    if (fm_actor_set_has (selector->terms[i].actors, actor))
      return TRUE;
  return FALSE;
}

/* Whether the puzzle has a story of its own about the two. */
static gboolean
are_kept_apart (const FmPuzzle *puzzle, guint a, guint b)
{
  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      const FmRule *rule = &puzzle->rules[i];

      if ((selects (&rule->keep, a) && selects (&rule->other, b))
          || (selects (&rule->keep, b) && selects (&rule->other, a)))
        return TRUE;
    }
  return FALSE;
}

static void
propose_plot (const Cast *cast, const FmPlot *plot)
{
  g_autofree char *story = fm_plot_tell (plot, cast->roles);
  g_autofree char *at = plot->place != FM_ANY_PLACE ? fm_say_at (cast->puzzle, plot->place) : NULL;
  FmProposal *proposal = fm_proposals_add (
      cast->proposals,
      fm_change_new (FM_CHANGE_ADD_RULE, "rules",
                     fm_plot_write (plot, cast->roles, (const char *const *) cast->puzzle->places),
                     at != NULL ? g_strdup_printf ("With a new rule: %s, %s", at, story)
                                : g_strdup_printf ("With a new rule: %s", story)));

  g_free (proposal->topic);
  proposal->topic =
      g_strconcat (fm_plot_has_aggressor (plot) ? cast->roles[plot->aggressor].name : "", ",",
                   cast->roles[plot->victim].name, NULL);
  proposal->needs = cast->newcomer;
}

/* Everywhere, and then at each place. Returns whether it makes sense. */
static gboolean
propose_at_each_place (const Cast *cast, FmPlot plot)
{
  plot.place = FM_ANY_PLACE;
  if (!fm_plot_makes_sense (&plot, cast->roles)
      || (cast->newcomer != FM_NONE && !fm_plot_involves (&plot, cast->n_roles - 1)))
    return FALSE;

  propose_plot (cast, &plot);
  for (plot.place = 0; plot.place < cast->puzzle->n_places && !fm_plot_is_aboard (&plot);
       plot.place++)
    propose_plot (cast, &plot);
  return TRUE;
}

static void
propose_for_pair (const Cast *cast, guint aggressor, guint victim)
{
  const gboolean is_mutual =
      fm_role_find_harm (&cast->roles[victim], &cast->roles[aggressor]) != NULL;
  const gboolean has_newcomer =
      cast->newcomer != FM_NONE && MAX (aggressor, victim) == cast->n_roles - 1;
  FmPlot plot = { .kind = FM_PLOT_GUARDED, .aggressor = aggressor, .victim = victim };

  if ((is_mutual && aggressor > victim)
      || (!has_newcomer && are_kept_apart (cast->puzzle, aggressor, victim)))
    return;
  for (guint n_guards = 0; plot.guard < cast->n_roles && n_guards < MAX_GUARDS; plot.guard++)
    n_guards += propose_at_each_place (cast, plot);
  plot.guard = 0;
  for (plot.kind = FM_PLOT_OUTNUMBER; plot.kind <= FM_PLOT_ABOARD; plot.kind++)
    propose_at_each_place (cast, plot);
}

static void
propose_plots (const Cast *cast)
{
  for (guint victim = 0; victim < cast->n_roles; victim++)
    {
      for (guint aggressor = 0; aggressor < cast->n_roles; aggressor++)
        propose_for_pair (cast, aggressor, victim);
      for (FmPlotKind kind = FM_PLOT_ALONE; kind < FM_N_PLOT_KINDS; kind++)
        propose_at_each_place (cast, (FmPlot){ .kind = kind, .victim = victim });
    }
}

/* Whether it has to do with two of the cast, or is one more for a party of walkers. */
static gboolean
fits_in (const Cast *cast, const FmRole *role)
{
  guint n_related = 0;
  guint n_walkers = 0;

  for (const FmRole *other = cast->roles; other < cast->roles + cast->n_roles; other++)
    {
      n_walkers += other->rows && (other->kinds & FM_CHARACTER_PERSON) != 0;
      n_related +=
          fm_role_find_harm (role, other) != NULL || fm_role_find_harm (other, role) != NULL;
    }
  if (role->rows)
    return n_walkers == cast->n_roles && cast->puzzle->n_rules == 0;
  return n_related >= MIN (2, cast->n_roles);
}

/* A newcomer takes after the middle one of the cast. */
static void
add_value (GVariantBuilder *actor, const FmPuzzle *puzzle, const char *key, guint property)
{
  const FmDecimal value = { puzzle->actors[puzzle->n_actors / 2].values[property],
                            puzzle->properties[property].decimals };

  if (value.scaled > 0)
    g_variant_builder_add (actor, "{sv}", key, fm_change_write_number (value));
}

static void
propose_newcomer (Cast cast, FmRole role)
{
  GVariantBuilder actor;

  g_variant_builder_init (&actor, G_VARIANT_TYPE_VARDICT);
  g_variant_builder_add (&actor, "{sv}", "name", g_variant_new_string (role.name));
  if (role.rows)
    g_variant_builder_add (&actor, "{sv}", "rows", g_variant_new_boolean (TRUE));
  add_value (&actor, cast.puzzle, "weight", FM_PROPERTY_WEIGHT);
  add_value (&actor, cast.puzzle, "time", FM_PROPERTY_TIME);

  FmChange *change = fm_change_new (
      FM_CHANGE_ADD_ACTOR, "actors", g_variant_builder_end (&actor),
      g_strdup_printf ("With %s %s as well", fm_english_article (role.name), role.name));
  change->name = g_strdup (role.name);

  FmProposal *proposal = fm_proposals_add (cast.proposals, change);
  g_free (proposal->topic);
  proposal->topic = g_strdup (role.name);
  cast.newcomer = cast.proposals->len - 1;
  cast.roles[cast.n_roles++] = role;
  propose_plots (&cast);
}

static void
propose_newcomers (const Cast *cast, const FmOutline *outline)
{
  /* The homeliest first. */
  static const char *const likely[] = { "farmer", "dog",    "goose", "goat",
                                        "cat",    "monkey", "wolf",  "corn" };
  g_autoptr (FmNameIndex) names = fm_name_index_new (outline);

  for (guint i = 0, n_found = 0; i < G_N_ELEMENTS (likely) && n_found < MAX_NEWCOMERS; i++)
    {
      g_autofree char *clash = fm_name_index_check (names, FM_KIND_ACTOR, likely[i]);
      FmRole role = fm_role_from_character (fm_character_recognise (likely[i]));

      role.rows = (role.kinds & FM_CHARACTER_ADULT) != 0;
      if (clash == NULL && fits_in (cast, &role))
        {
          propose_newcomer (*cast, role);
          n_found++;
        }
    }
}

void
fm_propose_rules (GArray *proposals, const FmVariants *variants)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  Cast cast = { .proposals = proposals, .puzzle = puzzle, .newcomer = FM_NONE };

  for (guint rule = 0; rule < puzzle->n_rules; rule++)
    {
      fm_proposals_add (proposals, fm_change_new_for_rule (variants, rule));
      if (puzzle->rules[rule].is_disabled)
        continue;
      propose_fewer_sites (proposals, puzzle, rule);
      propose_fewer_names (proposals, variants->outline, rule, "keep");
      propose_fewer_names (proposals, variants->outline, rule, "away-from");
    }
  for (; cast.n_roles < MIN (puzzle->n_actors, MAX_ROLES); cast.n_roles++)
    cast.roles[cast.n_roles] = fm_role_from_actor (puzzle, cast.n_roles);
  propose_plots (&cast);
  propose_newcomers (&cast, variants->outline);
}
