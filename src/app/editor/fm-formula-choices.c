#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-formula-choices.h"
#include "fm-shorten.h"
#include "fm-token.h"

#define MAX_SHOWN 60

/* A formula and its words, in both of which %s is any name of those kinds. */
typedef struct
{
  FmKinds kinds; /* 0 for one without a name */
  const char *formula;
  const char *words;
} Preset;

static const Preset conditions[] = {
  { FM_KIND_TURN, "%s", N_ ("it is %s") },
  { FM_KIND_PLACE, "to(%s)", N_ ("going to %s") },
  { FM_KIND_PLACE, "from(%s)", N_ ("leaving %s") },
  { FM_KIND_BOAT | FM_KINDS_OF_ACTORS, "%s", N_ ("%s is there") },
  { FM_KINDS_OF_ACTORS, "not %s", N_ ("no %s is there") },
  { FM_KIND_COUNTER, "%s", N_ ("there is any “%s”") },
  { FM_KIND_COUNTER, "not %s", N_ ("there is no “%s”") },
  { 0 },
};

static const Preset amounts[] = {
  { 0, "0", "0" },
  { 0, "1", "1" },
  { 0, "2", "2" },
  { 0, "3", "3" },
  { 0, "everyone", N_ ("how many are there") },
  { 0, "duration / 1", N_ ("the time it takes") },
  { 0, "sum(weight) / 1", N_ ("their weight") },
  { FM_KINDS_OF_ACTORS, "%s", N_ ("1 for each %s") },
  { FM_KINDS_OF_ACTORS, "not %s", N_ ("0 with %s, else 1") },
  { 0 },
};

static const Preset scores[] = {
  { FM_KIND_PLACE, "at(%s, everyone)", N_ ("how many reach %s") },
  { FM_KIND_COUNTER, "%s", N_ ("the most “%s”") },
  { 0 },
};

static char *
fill (const char *pattern, const char *name)
{
  GString *text = g_string_new (pattern);

  g_string_replace (text, "%s", name, 1);
  return g_string_free (text, FALSE);
}

/* Formulas and their words, by turns. */
static GStrv
expand (const FmChoiceContext *context, const Preset *presets)
{
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();

  for (const Preset *preset = presets; preset->formula != NULL; preset++)
    {
      g_auto (GStrv) names = fm_name_index_list (context->names, preset->kinds);

      if (preset->kinds == 0)
        g_strv_builder_add_many (pairs, preset->formula, _ (preset->words), NULL);
      for (guint i = 0; names[i] != NULL; i++)
        {
          g_autofree char *word = fm_name_to_word (names[i]);
          g_autofree char *formula = word != NULL ? fill (preset->formula, word) : NULL;
          g_autofree char *words = fill (_ (preset->words), names[i]);

          if (formula != NULL)
            g_strv_builder_add_many (pairs, formula, words, NULL);
        }
    }
  return g_strv_builder_end (pairs);
}

static const Preset *
get_presets (const FmChoiceContext *context)
{
  if (g_str_equal (context->schema->name, "when"))
    return conditions;
  return g_str_equal (context->schema->name, "most") ? scores : amounts;
}

static void
list_presets (const FmChoiceContext *context, GStrvBuilder *choices)
{
  g_auto (GStrv) pairs = expand (context, get_presets (context));

  g_strv_builder_add (choices, FM_CHOICE_FORMULA);
  for (guint i = 0; pairs[i] != NULL; i += 2)
    g_strv_builder_add (choices, pairs[i]);
}

static char *
describe_formula (const FmChoiceContext *context, const char *choice)
{
  g_auto (GStrv) pairs = expand (context, get_presets (context));

  if (g_str_equal (choice, FM_CHOICE_FORMULA))
    return g_strdup (_ ("a formula…"));
  for (guint i = 0; pairs[i] != NULL; i += 2)
    if (fm_name_equal (pairs[i], choice))
      return fm_shorten (pairs[i + 1], MAX_SHOWN);
  return g_strdelimit (fm_shorten (choice, MAX_SHOWN), "\n", ' ');
}

static GStrv
read_formula (const FmChoiceContext *context)
{
  return fm_choices_new_one (fm_field_get_text (context->outline, context->path));
}

/* A rule can speak of a crossing's ends only if it holds nowhere else. */
static void
write_condition (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  g_autofree char *owner = g_path_get_dirname (context->path);
  g_autofree char *where = g_strconcat (owner, "/where", NULL);

  fm_edit_set_text (edit, context->path, chosen[0]);
  if (chosen[0] != NULL && g_str_has_prefix (owner, "rules/")
      && (g_str_has_prefix (chosen[0], "to(") || g_str_has_prefix (chosen[0], "from(")))
    fm_edit_set_words (edit, where, (const char *[]){ "aboard", NULL });
}

/* To count who gets there makes sense only if they need not. */
static void
write_score (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  const gboolean frees_goals = chosen[0] != NULL && g_str_has_prefix (chosen[0], "at(")
                               && fm_field_find (context->outline, context->path) == NULL;

  fm_edit_set_text (edit, context->path, chosen[0]);
  for (guint i = 0; frees_goals && i < context->names->declarations->len; i++)
    {
      const FmDeclaration *actor = context->names->declarations->pdata[i];
      g_autofree char *goal = fm_declaration_build_path (actor, "goal");

      if (actor->kind == FM_KIND_ACTOR && fm_field_find (context->outline, goal) == NULL)
        fm_edit_set_text (edit, goal, "any");
    }
}

/* Whether the tokens from @first on are one name, number, call or bracket. */
static gboolean
is_one_term (const GArray *tokens, guint first)
{
  int depth = 0;

  for (guint i = first; i + 2 < tokens->len; i++)
    {
      const FmToken *token = &g_array_index (tokens, FmToken, i);

      depth += (token->kind == FM_TOKEN_OPEN) - (token->kind == FM_TOKEN_CLOSE);
      if (depth == 0
          && (i > first || token[1].kind != FM_TOKEN_OPEN || token->kind > FM_TOKEN_PREVIOUS))
        return FALSE;
    }
  return first + 1 < tokens->len;
}

/* Gives the change's verb, and its @amount without the minus that "down" stands for. */
static const char *
read_change (const FmChoiceContext *context, char **amount)
{
  g_autofree char *to = g_strconcat (context->path, "/to", NULL);
  g_autofree char *by = g_strconcat (context->path, "/by", NULL);
  g_autofree char *text = fm_field_get_text (context->outline, by);
  g_autoptr (GArray) tokens = text != NULL ? fm_token_split (text) : NULL;
  const FmToken *token = text != NULL ? (const FmToken *) tokens->data : NULL;

  if (text == NULL)
    {
      *amount = fm_field_get_text (context->outline, to);
      return "to";
    }
  if (token[0].kind != FM_TOKEN_MINUS || !is_one_term (tokens, 1))
    {
      *amount = g_steal_pointer (&text);
      return "up";
    }
  *amount = token[1].kind == FM_TOKEN_OPEN ? g_strndup (
                text + token[1].slice.end, token[tokens->len - 2].slice.start - token[1].slice.end)
                                           : g_strdup (text + token[1].slice.start);
  return "down";
}

static void
write_change (const FmChoiceContext *context, FmEdit *edit, const char *verb, const char *amount)
{
  const gboolean sets = g_str_equal (verb, "to");
  g_autofree char *path = g_strconcat (context->path, sets ? "/to" : "/by", NULL);
  g_autofree char *other = g_strconcat (context->path, sets ? "/by" : "/to", NULL);
  g_autoptr (GArray) tokens = fm_token_split (amount);
  g_autofree char *negated = fill (is_one_term (tokens, 0) ? "-%s" : "-(%s)", amount);

  fm_edit_set_text (edit, path, g_str_equal (verb, "down") ? negated : amount);
  fm_edit_remove (edit, other);
}

static void
list_verbs (const FmChoiceContext *context, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, "up", "down", "to", NULL);
}

static GStrv
read_verb (const FmChoiceContext *context)
{
  g_autofree char *amount = NULL;

  return fm_choices_new_one (g_strdup (read_change (context, &amount)));
}

static void
write_verb (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  g_autofree char *amount = NULL;

  read_change (context, &amount);
  write_change (context, edit, chosen[0], amount != NULL ? amount : "1");
}

static char *
describe_verb (const FmChoiceContext *context, const char *choice)
{
  if (g_str_equal (choice, "to"))
    return g_strdup (_ ("becomes"));
  return g_strdup (g_str_equal (choice, "up") ? _ ("goes up by") : _ ("goes down by"));
}

/* A counter's most is what fills it. */
static void
list_amounts (const FmChoiceContext *context, GStrvBuilder *choices)
{
  g_autofree char *subject = g_strconcat (context->path, "/change", NULL);
  g_autofree char *name = fm_field_get_text (context->outline, subject);
  const FmDeclaration *counter =
      name != NULL ? fm_name_index_find (context->names, FM_KIND_COUNTER, name) : NULL;
  g_autofree char *path = counter != NULL ? fm_declaration_build_path (counter, "max") : NULL;
  g_autofree char *max = path != NULL ? fm_field_get_text (context->outline, path) : NULL;
  g_auto (GStrv) pairs = expand (context, amounts);

  list_presets (context, choices);
  if (max != NULL && !g_strv_contains ((const char *const *) pairs, max))
    g_strv_builder_add (choices, max);
}

static GStrv
read_amount (const FmChoiceContext *context)
{
  char *amount = NULL;

  read_change (context, &amount);
  return fm_choices_new_one (amount);
}

static void
write_amount (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  g_autofree char *old = NULL;

  write_change (context, edit, read_change (context, &old), chosen[0]);
}

const FmChoices fm_condition_choices = { "condition", list_presets, read_formula, write_condition,
                                         .describe = describe_formula };
const FmChoices fm_score_choices = { "score", list_presets, read_formula, write_score,
                                     .describe = describe_formula };
const FmChoices fm_verb_choices = { "verb", list_verbs, read_verb, write_verb,
                                    .describe = describe_verb };
const FmChoices fm_amount_choices = { "amount", list_amounts, read_amount, write_amount,
                                      .describe = describe_formula };
