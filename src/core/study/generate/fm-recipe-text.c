/* A recipe as the file that a person would have written. */

#include "fm-recipe.h"

#include "fm-phrases.h"

static const char *
name_all (FmPhrases *phrases, const FmRole *role)
{
  const char *name = role->character->name;

  return role->count > 1 ? fm_phrases_plural (phrases, name) : name;
}

/* "the goat", "a goat" where there are several */
static const char *
name_one (FmPhrases *phrases, const FmRole *role)
{
  const char *name = role->character->name;

  return role->count > 1 ? fm_phrases_indefinite (phrases, name)
                         : fm_phrases_printf (phrases, "the %s", name);
}

static const char *
say_rule (FmPhrases *phrases, const FmRecipe *self, const FmRecipeRule *rule)
{
  const FmRole *aggressor = &self->roles[rule->aggressor];
  const FmRole *victim = &self->roles[rule->victim];

  if (rule->kind == FM_RECIPE_ALONE)
    return fm_phrases_printf (phrases, "%s is left alone and runs away",
                              name_one (phrases, victim));

  const char *verb = fm_character_find_harm (aggressor->character, victim->character)->verb;
  if (rule->kind == FM_RECIPE_OUTNUMBER)
    return fm_phrases_printf (phrases, "the %s %s the %s", name_all (phrases, aggressor), verb,
                              name_all (phrases, victim));
  return fm_phrases_printf (phrases, "%s %s %s%s", name_one (phrases, aggressor),
                            fm_phrases_take (phrases, fm_english_conjugate (verb, FALSE)),
                            name_one (phrases, victim),
                            rule->kind == FM_RECIPE_ABOARD ? " and upsets the boat" : "");
}

static void
write_rule (const FmRecipe *self, const FmRecipeRule *rule, GString *text)
{
  const char *aggressor = self->roles[rule->aggressor].character->name;
  const char *victim = self->roles[rule->victim].character->name;

  switch (rule->kind)
    {
    case FM_RECIPE_GUARDED:
      g_string_append_printf (text, "  - keep: %s\n    away-from: %s\n    unless: %s\n", aggressor,
                              victim, self->roles[rule->guard].character->name);
      break;
    case FM_RECIPE_OUTNUMBER:
      g_string_append_printf (text, "  - keep: %s\n    from-outnumbering: %s\n", aggressor, victim);
      break;
    case FM_RECIPE_ABOARD:
      g_string_append_printf (text, "  - keep: %s\n    away-from: %s\n    where: aboard\n",
                              aggressor, victim);
      break;
    case FM_RECIPE_ALONE:
      g_string_append_printf (text, "  - keep: %s\n    with: everyone\n", victim);
      break;
    }
}

/* A plural that is more than an "s" is spelt out: a seed gives the same bytes in every release. */
static void
write_role (const FmRole *role, GString *text)
{
  const FmCharacter *character = role->character;
  g_autofree char *plural = fm_english_plural (character->name);
  g_autofree char *regular = g_strconcat (character->name, "s", NULL);

  g_string_append_printf (text, "  - {name: %s", character->name);
  if (!g_str_equal (regular, plural))
    g_string_append_printf (text, ", plural: %s", plural);
  if (role->count > 1)
    g_string_append_printf (text, ", count: %u", role->count);
  g_string_append (text, role->rows ? ", rows: true}\n" : "}\n");
}

/* Those who play, in the order of the characters: people first. Returns how many. */
static guint
list_roles (const FmRecipe *self, const FmRole **line)
{
  guint length = 0;

  for (guint i = 0; i < FM_N_CHARACTERS; i++)
    for (const FmRole *role = self->roles; role < self->roles + FM_RECIPE_MAX_ROLES; role++)
      if (role->count > 0 && role->character == &fm_characters[i])
        line[length++] = role;
  return length;
}

static void
write_title (FmPhrases *phrases, const FmRole *const *line, guint length, GString *text)
{
  g_string_append_printf (text, "format: 1\ntitle: The %s", name_all (phrases, line[0]));
  if (length > 2)
    g_string_append_printf (text, ", the %s", name_all (phrases, line[length / 2]));
  if (length > 1)
    g_string_append_printf (text, " and the %s", name_all (phrases, line[length - 1]));
  g_string_append_c (text, '\n');
}

char *
fm_recipe_write (const FmRecipe *self)
{
  const FmRole *line[FM_RECIPE_MAX_ROLES];
  const guint length = list_roles (self, line);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  GString *text = g_string_new (NULL);

  if (length > 0)
    write_title (phrases, line, length, text);
  g_string_append_printf (text, "boat: {seats: %u}\nactors:\n", self->seats);
  for (guint i = 0; i < length; i++)
    write_role (line[i], text);
  if (self->n_rules > 0)
    g_string_append (text, "rules:\n");
  for (guint i = 0; i < self->n_rules; i++)
    {
      g_autofree char *says = fm_english_sentence (say_rule (phrases, self, &self->rules[i]));

      write_rule (self, &self->rules[i], text);
      g_string_append_printf (text, "    says: %s\n", says);
    }
  return g_string_free (text, FALSE);
}
