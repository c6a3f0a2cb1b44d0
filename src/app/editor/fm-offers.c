#include "config.h"

#include <glib/gi18n.h>

#include "fm-offers.h"
#include "fm-terms.h"
#include "fm-token.h"

static const struct
{
  FmKinds kind;
  const char *meaning;
} kinds[] = {
  { FM_KIND_ACTOR, N_ ("actor") },         { FM_KIND_TAG, N_ ("tag") },
  { FM_KIND_PROPERTY, N_ ("value") },      { FM_KIND_COUNTER, N_ ("counter") },
  { FM_KIND_PARAMETER, N_ ("parameter") }, { FM_KIND_PARTY, N_ ("group") },
  { FM_KIND_BOAT, N_ ("boat") },           { FM_KIND_TURN, N_ ("turn") },
  { FM_KIND_PLACE, N_ ("place") },
};

static void
offer (FmOffers *self, const char *word, const char *meaning)
{
  g_autofree char *typed = fm_name_fold (self->typed);
  g_autofree char *folded = fm_name_fold (word);

  self->is_whole |= g_str_equal (folded, typed);
  for (guint i = 0; i < self->n_offers; i++)
    if (g_str_equal (self->words[i], word))
      return;
  if (self->n_offers == FM_MAX_OFFERS || !g_str_has_prefix (folded, typed))
    return;
  self->words[self->n_offers] = g_strdup (word);
  self->meanings[self->n_offers++] = meaning;
}

static void
offer_names (FmOffers *self, const FmNameIndex *names, FmKinds wanted, gboolean in_formula)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_auto (GStrv) list = fm_name_index_list (names, kinds[i].kind & wanted);

      for (guint j = 0; list[j] != NULL; j++)
        {
          g_autofree char *word = in_formula ? fm_name_to_word (list[j]) : g_strdup (list[j]);

          if (word != NULL)
            offer (self, word, _ (kinds[i].meaning));
        }
    }
}

/* A letter in the cursor's place shows what kind of name can stand there. */
FmOffers
fm_offers_find_in_formula (const FmNameIndex *names, const char *before)
{
  g_autofree char *probe = g_strconcat (before, "q", NULL);
  g_autoptr (GArray) tokens = fm_token_split (probe);
  const FmToken *last = &g_array_index (tokens, FmToken, tokens->len - 2);
  FmOffers self = { .typed = g_strdup (before + last->slice.start),
                    .is_expected = last->is_property || last->is_place };

  if (self.is_expected)
    offer_names (&self, names, last->is_place ? FM_KIND_PLACE : FM_KIND_PROPERTY | FM_KIND_COUNTER,
                 TRUE);
  else
    {
      offer_names (&self, names, FM_KINDS_SHARED, TRUE);
      for (const FmFormulaTerm *term = fm_formula_terms; term->word != NULL; term++)
        offer (&self, term->word, _ (term->meaning));
    }
  return self;
}

/* Of the last key before @line that stands at the margin, or on it if the cursor is past its colon.
 */
static const FmSection *
find_section (const char *before, const char *line)
{
  for (const char *start = line + 1; start-- > before;)
    if ((start == before || start[-1] == '\n') && g_ascii_isalpha (*start))
      {
        const gsize length = strcspn (start, ":\n");
        g_autofree char *name = g_strndup (start, length);
        const FmKey *key = start[length] == ':' ? fm_section_find (&fm_puzzle_section, name) : NULL;

        if (key != NULL && key->section != NULL && (start != line || strchr (line, '{') != NULL))
          return key->section;
        break;
      }
  return &fm_puzzle_section;
}

/* Where the entry that the cursor is in begins: after a dash, a brace, or a comma in braces. */
static const char *
find_entry (const char *line)
{
  const char *entry = line + strspn (line, " -");
  int depth = -1;

  for (const char *c = entry; *c != '\0'; c++)
    {
      if (*c == '{')
        depth = 0;
      else if (depth >= 0)
        depth += (*c == '[' || *c == '(') - (*c == ']' || *c == ')');
      if (*c == '{' || (*c == ',' && depth == 0))
        entry = c + 1 + strspn (c + 1, " ");
    }
  return entry;
}

static FmOffers
find_keys (const FmSection *section, const char *typed)
{
  FmOffers self = { .typed = g_strdup (typed) };

  for (; section != NULL; section = section->variant)
    for (guint i = 0; i < section->n_keys; i++)
      {
        g_autofree char *word = g_strconcat (section->keys[i].name, ": ", NULL);

        offer (&self, word, _ ("key"));
      }
  return self;
}

static FmOffers
find_values (const FmNameIndex *names, const FmKey *key, const char *value)
{
  static const char *const truths[] = { "true", "false", NULL };
  const char *const *words = key->type == FM_VALUE_BOOLEAN ? truths : key->words;
  const char *start = value + strlen (value);
  FmOffers self = { 0 };

  if (key->type == FM_VALUE_EXPRESSION)
    return fm_offers_find_in_formula (names, value);
  while (start > value && strchr ("[,", start[-1]) == NULL)
    start--;
  self.typed = g_strdup (start + strspn (start, " "));
  offer_names (&self, names, key->type == FM_VALUE_CONSTANT ? FM_KIND_PARAMETER : key->refers,
               key->type == FM_VALUE_CONSTANT);
  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    offer (&self, words[i], "");
  if (key->refers == FM_KINDS_SELECTING)
    offer (&self, "pilot", _ ("whoever rows"));
  return self;
}

FmOffers
fm_offers_find_in_text (const FmNameIndex *names, const char *before)
{
  const char *line = strrchr (before, '\n') != NULL ? strrchr (before, '\n') + 1 : before;
  const FmSection *section = *line != '\0' ? find_section (before, line) : &fm_puzzle_section;
  const char *entry = find_entry (line);
  const char *colon = strchr (entry, ':');
  g_autofree char *name = colon != NULL ? g_strndup (entry, colon - entry) : NULL;
  const FmKey *key = name != NULL ? fm_section_find (section, name) : NULL;

  if (strchr (line, '#') == NULL && colon == NULL
      && (section != &fm_puzzle_section || entry == line))
    return find_keys (section, entry);
  if (strchr (line, '#') == NULL && key != NULL)
    return find_values (names, key, colon + 1);
  return (FmOffers){ .typed = g_strdup ("") };
}

void
fm_offers_clear (FmOffers *self)
{
  g_free (self->typed);
  for (guint i = 0; i < self->n_offers; i++)
    g_free (self->words[i]);
}
