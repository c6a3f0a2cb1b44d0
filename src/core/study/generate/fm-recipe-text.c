/* A recipe as the file that a person would have written. */

#include "fm-recipe.h"

#include "fm-phrases.h"

static const char *
name_all (FmPhrases *phrases, const FmRole *part)
{
  const char *name = part->character->name;

  return part->count > 1 ? fm_phrases_plural (phrases, name) : name;
}

/* "the goat", "a goat" where there are several */
static const char *
name_one (FmPhrases *phrases, const FmRole *part)
{
  const char *name = part->character->name;

  return part->count > 1 ? fm_phrases_indefinite (phrases, name)
                         : fm_phrases_printf (phrases, "the %s", name);
}

static const char *
say_clause (FmPhrases *phrases, const FmRecipe *self, const FmClause *clause)
{
  const FmRole *doer = &self->parts[clause->doer];
  const FmRole *victim = &self->parts[clause->victim];

  if (clause->kind == FM_CLAUSE_ALONE)
    return fm_phrases_printf (phrases, "%s is left alone and runs away",
                              name_one (phrases, victim));

  const char *verb = fm_character_find_deed (doer->character, victim->character)->verb;
  if (clause->kind == FM_CLAUSE_OUTNUMBER)
    return fm_phrases_printf (phrases, "the %s %s the %s", name_all (phrases, doer), verb,
                              name_all (phrases, victim));
  return fm_phrases_printf (phrases, "%s %s %s%s", name_one (phrases, doer),
                            fm_phrases_take (phrases, fm_english_conjugate (verb, FALSE)),
                            name_one (phrases, victim),
                            clause->kind == FM_CLAUSE_ABOARD ? " and upsets the boat" : "");
}

static void
write_clause (const FmRecipe *self, const FmClause *clause, GString *text)
{
  const char *doer = self->parts[clause->doer].character->name;
  const char *victim = self->parts[clause->victim].character->name;

  switch (clause->kind)
    {
    case FM_CLAUSE_GUARDED:
      g_string_append_printf (text, "  - keep: %s\n    away-from: %s\n    unless: %s\n", doer,
                              victim, self->parts[clause->guard].character->name);
      break;
    case FM_CLAUSE_OUTNUMBER:
      g_string_append_printf (text, "  - keep: %s\n    from-outnumbering: %s\n", doer, victim);
      break;
    case FM_CLAUSE_ABOARD:
      g_string_append_printf (text, "  - keep: %s\n    away-from: %s\n    where: aboard\n", doer,
                              victim);
      break;
    case FM_CLAUSE_ALONE:
      g_string_append_printf (text, "  - keep: %s\n    with: everyone\n", victim);
      break;
    }
}

/* A plural that is more than an "s" is spelt out: a seed gives the same bytes in every release. */
static void
write_part (const FmRole *part, GString *text)
{
  const FmCharacter *character = part->character;
  g_autofree char *plural = fm_english_plural (character->name);
  g_autofree char *regular = g_strconcat (character->name, "s", NULL);

  g_string_append_printf (text, "  - {name: %s", character->name);
  if (!g_str_equal (regular, plural))
    g_string_append_printf (text, ", plural: %s", plural);
  if (part->count > 1)
    g_string_append_printf (text, ", count: %u", part->count);
  g_string_append (text, part->rows ? ", rows: true}\n" : "}\n");
}

/* Those who play, in the order of the characters: people first. Returns how many. */
static guint
line_up (const FmRecipe *self, const FmRole **line)
{
  guint length = 0;

  for (guint i = 0; i < fm_character_count (); i++)
    for (const FmRole *part = self->parts; part < self->parts + FM_RECIPE_MAX_PARTS; part++)
      if (part->count > 0 && part->character == fm_character_get (i))
        line[length++] = part;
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
  const FmRole *line[FM_RECIPE_MAX_PARTS];
  const guint length = line_up (self, line);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  GString *text = g_string_new (NULL);

  if (length > 0)
    write_title (phrases, line, length, text);
  g_string_append_printf (text, "boat: {seats: %u}\nactors:\n", self->seats);
  for (guint i = 0; i < length; i++)
    write_part (line[i], text);
  if (self->n_clauses > 0)
    g_string_append (text, "rules:\n");
  for (guint i = 0; i < self->n_clauses; i++)
    {
      g_autofree char *says = fm_english_sentence (say_clause (phrases, self, &self->clauses[i]));

      write_clause (self, &self->clauses[i], text);
      g_string_append_printf (text, "    says: %s\n", says);
    }
  return g_string_free (text, FALSE);
}
