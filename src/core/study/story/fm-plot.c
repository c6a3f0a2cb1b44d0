#include "fm-plot.h"

static const struct
{
  FmRuleKind rule;
  const char *key;
  gboolean has_aggressor;
  gboolean is_aboard;
} kinds[] = {
  [FM_PLOT_GUARDED] = { FM_RULE_AWAY_FROM, "away-from", TRUE, FALSE },
  [FM_PLOT_OUTNUMBER] = { FM_RULE_FROM_OUTNUMBERING, "from-outnumbering", TRUE, FALSE },
  [FM_PLOT_ABOARD] = { FM_RULE_AWAY_FROM, "away-from", TRUE, TRUE },
  [FM_PLOT_ALONE] = { FM_RULE_WITH, "with", FALSE, FALSE },
  [FM_PLOT_SHY] = { FM_RULE_WITH, "with", FALSE, TRUE },
  [FM_PLOT_PROUD] = { FM_RULE_AWAY_FROM, "away-from", FALSE, TRUE },
};

gboolean
fm_plot_has_aggressor (const FmPlot *self)
{
  return kinds[self->kind].has_aggressor;
}

gboolean
fm_plot_is_aboard (const FmPlot *self)
{
  return kinds[self->kind].is_aboard;
}

FmRuleKind
fm_plot_get_rule_kind (const FmPlot *self)
{
  return kinds[self->kind].rule;
}

gboolean
fm_plot_involves (const FmPlot *self, guint role)
{
  return self->victim == role || (fm_plot_has_aggressor (self) && self->aggressor == role)
         || (self->kind == FM_PLOT_GUARDED && self->guard == role);
}

gboolean
fm_plot_makes_sense (const FmPlot *self, const FmRole *roles)
{
  const FmRole *aggressor = &roles[self->aggressor];
  const FmRole *victim = &roles[self->victim];
  const FmRole *guard = &roles[self->guard];

  if (victim->count == 0 || (fm_plot_is_aboard (self) && self->place != FM_ANY_PLACE))
    return FALSE;
  if (self->kind == FM_PLOT_ALONE)
    return fm_role_is_timid (victim);
  if (!fm_plot_has_aggressor (self))
    return victim->rows;
  if (aggressor->count == 0 || fm_role_find_harm (aggressor, victim) == NULL)
    return FALSE;
  if (self->kind == FM_PLOT_GUARDED)
    return guard->count > 0 && guard != aggressor && guard != victim && fm_role_can_guard (guard);
  return self->kind == FM_PLOT_ABOARD
         || (aggressor->count > 1 && aggressor->count <= victim->count);
}

/* "the goat"; "a goat" where there are several. */
static const char *
name_one (FmPhrases *phrases, const FmNoun *noun)
{
  return noun->count == 1 ? noun->only
                          : fm_phrases_printf (phrases, "%s %s", noun->article, noun->one);
}

static const char *
name_object (FmPhrases *phrases, const FmNoun *noun)
{
  return noun->agreement == FM_AGREES_AS_I ? "me" : name_one (phrases, noun);
}

/* "the goat eats" */
static const char *
say_does (FmPhrases *phrases, const FmNoun *noun, const char *verb)
{
  g_autofree char *conjugated = fm_english_conjugate (verb, noun->agreement);

  return fm_phrases_printf (phrases, "%s %s", name_one (phrases, noun), conjugated);
}

static FmNoun
make_noun (FmPhrases *phrases, const FmRole *role)
{
  return fm_noun_new (phrases, role->name, role->plural, role->count, 0);
}

/* What happens where the rule is broken. */
static const char *
say_mishap (FmPhrases *phrases, const FmPlot *self, const FmRole *roles)
{
  const FmNoun victim = make_noun (phrases, &roles[self->victim]);

  if (self->kind == FM_PLOT_ALONE && (roles[self->victim].kinds & FM_CHARACTER_PERSON) != 0)
    return fm_phrases_printf (phrases, "%s scared if left alone",
                              say_does (phrases, &victim, "get"));
  if (self->kind == FM_PLOT_ALONE)
    return fm_phrases_printf (phrases, "%s away if left alone", say_does (phrases, &victim, "run"));
  if (self->kind == FM_PLOT_SHY)
    return fm_phrases_printf (phrases, "%s to cross alone", say_does (phrases, &victim, "refuse"));
  if (self->kind == FM_PLOT_PROUD)
    return fm_phrases_printf (phrases, "%s on crossing alone",
                              say_does (phrases, &victim, "insist"));

  const FmNoun aggressor = make_noun (phrases, &roles[self->aggressor]);
  const char *verb = fm_role_find_harm (&roles[self->aggressor], &roles[self->victim]);
  if (self->kind == FM_PLOT_OUTNUMBER)
    return fm_phrases_printf (phrases, "the %s %s the %s", aggressor.many, verb, victim.many);
  return fm_phrases_printf (phrases, "%s %s", say_does (phrases, &aggressor, verb),
                            name_object (phrases, &victim));
}

char *
fm_plot_tell (const FmPlot *self, const FmRole *roles)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  const char *mishap = say_mishap (phrases, self, roles);

  if (self->kind == FM_PLOT_OUTNUMBER)
    return g_strconcat (mishap, " if they outnumber them", NULL);
  if (self->kind == FM_PLOT_ABOARD)
    return g_strconcat (mishap, " if they cross together", NULL);
  if (self->kind != FM_PLOT_GUARDED)
    return g_strdup (mishap);

  const FmNoun guard = make_noun (phrases, &roles[self->guard]);
  return g_strdup_printf ("%s unless %s there", mishap, say_does (phrases, &guard, "be"));
}

static void
add_text (GVariantBuilder *rule, const char *key, const char *text)
{
  g_variant_builder_add (rule, "{sv}", key, g_variant_new_string (text));
}

GVariant *
fm_plot_write (const FmPlot *self, const FmRole *roles, const char *const *places)
{
  const gboolean is_pair = fm_plot_has_aggressor (self);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autofree char *says = fm_english_sentence (say_mishap (phrases, self, roles));
  GVariantBuilder rule;

  g_variant_builder_init (&rule, G_VARIANT_TYPE_VARDICT);
  add_text (&rule, "keep", roles[is_pair ? self->aggressor : self->victim].name);
  add_text (&rule, kinds[self->kind].key, is_pair ? roles[self->victim].name : "everyone");
  if (self->kind == FM_PLOT_GUARDED)
    add_text (&rule, "unless", roles[self->guard].name);
  if (fm_plot_is_aboard (self))
    add_text (&rule, "where", "aboard");
  else if (self->place != FM_ANY_PLACE)
    add_text (&rule, "where", places[self->place]);
  add_text (&rule, "says", says);
  return g_variant_builder_end (&rule);
}
