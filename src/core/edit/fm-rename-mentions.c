/* One pattern finds the forms of the old name, each in a group that is named for it, and before
 * them the longer names that hold it, so that "mountain goat" is passed over when "goat" goes. */

#include "fm-edit-names-private.h"

#include "fm-english.h"
#include "fm-field.h"
#include "fm-splice.h"

typedef struct
{
  FmEdit *edit;
  GRegex *regex;
  FmNameForms old;
  FmNameForms new;
  gboolean is_many;
} Renaming;

/* Scripts that are written without spaces have no edges to their words. */
static const char *
get_edge (const char *character, const char *assertion)
{
  return g_unichar_iswide (g_utf8_get_char (character)) ? "" : assertion;
}

static void
append_form (GString *pattern, const char *group, const char *name)
{
  g_string_append_printf (pattern, "|(?<%s>%s", group, get_edge (name, "(?<![\\w\\pM])"));
  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    if (*p == ' ' || *p == '-' || *p == '_')
      g_string_append (pattern, "[-_\\s]+");
    else if (*p == '\'' || g_str_has_prefix (p, "’"))
      g_string_append (pattern, "['’]");
    else
      g_string_append_printf (pattern, "\\x{%x}", g_utf8_get_char (p));
  g_string_append_printf (pattern, "%s)",
                          get_edge (g_utf8_prev_char (name + strlen (name)), "(?![\\w\\pM])"));
}

/* NULL if the names are too long for a pattern. */
static GRegex *
compile (const FmNameIndex *names, FmNameForms old)
{
  g_autoptr (GString) pattern = g_string_new ("(?:\\b(?<article>an?)(?<gap>\\s+))?(?<noun>(?!)");
  g_autofree char *folded = fm_name_fold (old.name);
  g_autofree char *singular = fm_english_singular (old.name);

  for (guint i = 0; i < names->declarations->len; i++)
    {
      const FmDeclaration *other = names->declarations->pdata[i];

      if (strstr (other->folded, folded) != NULL && !g_str_equal (other->folded, folded))
        {
          g_autofree char *plural = fm_english_plural (other->name);

          append_form (pattern, "other", other->name);
          append_form (pattern, "other", plural);
        }
    }
  append_form (pattern, "plural", old.plural);
  append_form (pattern, "name", old.name);
  append_form (pattern, "singular", singular);
  g_string_append_c (pattern, ')');
  return g_regex_new (pattern->str, G_REGEX_CASELESS | G_REGEX_DUPNAMES, 0, NULL);
}

static gboolean
has_group (const GMatchInfo *match, const char *group)
{
  g_autofree char *text = g_match_info_fetch_named (match, group);

  return text != NULL && *text != '\0';
}

static gboolean
is_capitalized (const char *text)
{
  return g_unichar_isupper (g_utf8_get_char (text));
}

static gboolean
is_all_capitals (const char *text)
{
  g_autofree char *upper = g_utf8_strup (text, -1);

  return is_capitalized (text) && g_utf8_strlen (text, -1) > 1 && g_str_equal (upper, text);
}

static gboolean
is_between_sentences (const GString *text)
{
  for (const char *p = text->str + text->len; (p = g_utf8_find_prev_char (text->str, p)) != NULL;)
    if (strchr (".!?,;", *p) != NULL || g_unichar_isalnum (g_utf8_get_char (p)))
      return strchr (".!?", *p) != NULL;
  return TRUE;
}

/* Appends @word with the capitals of @found, less those that its @usual spelling has anyway. */
static void
append_like (GString *text, const char *word, const char *found, const char *usual)
{
  g_autofree char *upper = g_utf8_strup (word, -1);

  if (is_all_capitals (found) && !is_all_capitals (usual))
    g_string_append (text, upper);
  else if (is_capitalized (found) && (is_between_sentences (text) || !is_capitalized (usual)))
    g_string_append (g_string_append_unichar (text, g_unichar_totitle (g_utf8_get_char (word))),
                     g_utf8_next_char (word));
  else
    g_string_append (text, word);
}

static char *
choose_form (const Renaming *self, const GMatchInfo *match)
{
  const gboolean may_be_one = fm_name_equal (self->old.name, self->old.plural)
                              && (!self->is_many || has_group (match, "article"));

  if (has_group (match, "singular"))
    return fm_english_singular (self->new.name);
  return g_strdup (has_group (match, "plural") && !may_be_one ? self->new.plural : self->new.name);
}

static gboolean
replace_cb (const GMatchInfo *match, GString *text, gpointer data)
{
  const Renaming *self = data;
  g_autofree char *whole = g_match_info_fetch (match, 0);
  g_autofree char *article = g_match_info_fetch_named (match, "article");
  g_autofree char *gap = g_match_info_fetch_named (match, "gap");
  g_autofree char *found = g_match_info_fetch_named (match, "noun");
  g_autofree char *form = choose_form (self, match);

  if (has_group (match, "other"))
    {
      g_string_append (text, whole);
      return FALSE;
    }
  if (*article != '\0')
    append_like (text, fm_english_article (form), article, "a");
  append_like (g_string_append (text, gap), form, found, self->old.name);
  return FALSE;
}

/* A text of several lines is changed where it stands, and so keeps them, if YAML allows any such
 * name there. */
static void
rename_in_field (const FmVisit *visit, gpointer data)
{
  const Renaming *self = data;
  const FmNode *node = visit->node;

  if (visit->key->type != FM_VALUE_PROSE || visit->text == NULL)
    return;

  g_autofree char *word = fm_name_to_word (self->new.plural);
  const guint line_end = fm_edit_line_end (self->edit, node->span.start);
  const gboolean is_block = node->style == FM_STYLE_BLOCK;
  const gboolean in_place =
      line_end < node->span.end && (is_block || (node->style == FM_STYLE_PLAIN && word != NULL));
  const FmSpan span = { is_block ? line_end : node->span.start, node->span.end };
  g_autofree char *old = in_place ? fm_edit_slice (self->edit, span) : g_strdup (visit->text);
  g_autofree char *new = g_regex_replace_eval (self->regex, old, -1, 0, 0, replace_cb, data, NULL);

  if (new != NULL && in_place)
    fm_edit_plan (self->edit, span, new);
  else if (new != NULL)
    fm_splice_replace_text (self->edit, node, new);
}

void
fm_rename_mentions (FmEdit *edit, const FmNameIndex *names, FmNameForms old, FmNameForms new,
                    gboolean is_many)
{
  /* As words, these are seldom the name. */
  static const char *const common[] = { "a", "an", "i", "the", NULL };
  g_autoptr (GRegex) regex = fm_name_find (old.name, common) < 0 ? compile (names, old) : NULL;

  if (regex == NULL)
    return;
  fm_field_walk (edit->outline, rename_in_field, &(Renaming){ edit, regex, old, new, is_many });
  fm_edit_commit (edit);
}
