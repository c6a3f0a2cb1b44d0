/* Patterns see the text in compatibility form, where full-width signs and no-break spaces are plain
 * ones. A number that is only part of a name matches none: R2D2, Agent 007, goat 2, 4x4, 2nd. */

#include "fm-slips.h"

#include "fm-english.h"
#include "fm-source.h"

#define NUMBER "(?<count>0|[1-9]\\d*)"
#define AMOUNT "(?<count>\\d+|[nk])"
#define WORD "(?<count>(?i:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve))"

typedef enum
{
  COUNT_FIRST,
  COUNT_LAST,
  QUOTES,
  KEYS,
  DASH,
  SEPARATOR,
  BRACKET,
  N_SLIPS,
} Slip;

static const char *const patterns[] = {
  /* 3 lions, 3 x lion, 3*lion, (3) lions, 3lions; three lions; n lions */
  [COUNT_FIRST] =
      "^[(x×]?" NUMBER "\\)?(?: ?[×*] ?| ?[xX] |x(?=\\p{Ll}{2})| |(?=\\p{Ll}{2,}s$))(?<name>\\pL.*)"
      "|^" WORD " (?!of )(?<name>\\p{Ll}.*|.*s$)"
      "|^(?<count>[nk]) (?:[x×*] (?<name>.+)|(?<name>.*s)$)",
  /* lion x3, lion*3, lion count 3; lion X3, but not Robot X3; lion (3); lion 3x; lion:3 */
  [COUNT_LAST] = "^(?<name>.+?)(?: ?[×*] ?| x ?| X | count )" AMOUNT "$"
                 "|^(?<name>\\p{Ll}.*) X" NUMBER "$"
                 "|^(?<name>.+?) ?[(\\[] ?[x×]? ?" AMOUNT " ?[x×]? ?[)\\]]$"
                 "|^(?<name>.+) " NUMBER " ?[x×]$"
                 "|^(?<name>[^:=\\d]+?)(?<!\\bcount) ?[:=] ?" NUMBER "$",
  [QUOTES] = "^[\"'“‘„«](?<name>.*)[\"'”’“»]$",
  [KEYS] = "=|(?<!\\d):|:(?!\\d)",
  /* but not floor -1 */
  [DASH] = "(?:^[-–—•·◦]| [-•])(?!\\d) ?(?<name>.*?)(?: -|$)",
  [SEPARATOR] = " ?[,;、] ?",
  [BRACKET] = "[][{}]",
};

static GRegex *
get_regex (Slip slip)
{
  static GRegex *regexes[N_SLIPS];

  if (g_once_init_enter (&regexes[slip]))
    g_once_init_leave (&regexes[slip], g_regex_new (patterns[slip], G_REGEX_DUPNAMES, 0, NULL));
  return regexes[slip];
}

static char *
write_in_digits (const char *count)
{
  for (int i = 0; fm_english_number_word (i) != NULL; i++)
    if (g_ascii_strcasecmp (count, fm_english_number_word (i)) == 0)
      return g_strdup_printf ("%d", i);
  return g_strdup (count);
}

static char *
advise_on_count (const GMatchInfo *match, const char *name, FmKinds kind)
{
  g_autofree char *written = g_match_info_fetch_named (match, "count");
  g_autofree char *count = write_in_digits (written);
  g_autofree char *singular = fm_english_singular (name);

  if (kind == FM_KIND_ACTOR)
    return g_strdup_printf ("looks like a count. Write “{name: %s, count: %s}”", singular, count);
  return g_strdup_printf ("looks like a count, which cannot stand here. Write “%s”", singular);
}

static const char *
blame_colon (const char *text)
{
  if (strstr (text, "：") != NULL)
    return "has a full-width colon, where YAML needs a plain one and a space";
  if (strstr (text, ":" FM_NO_BREAK_SPACE) != NULL)
    return "has a no-break space after a colon, where YAML needs an ordinary one";
  return strchr (text, ':') != NULL ? "lacks a space after a colon" : "has “=” for a colon";
}

/* "name:goat count:2" and "goat count=2" are both {name: goat, count: 2}. */
static char *
advise_on_keys (const char *text, const char *plain, FmKinds kind)
{
  g_autoptr (GRegex) key = g_regex_new (" ?(?<![\\w-])([\\w-]+) ?[:=] ?", 0, 0, NULL);
  g_autofree char *spaced = g_regex_replace (key, plain, -1, 0, ", \\1: ", 0, NULL);
  const gboolean begins_with_key = spaced != NULL && *spaced == ',';

  if (kind != FM_KIND_ACTOR || spaced == NULL)
    return g_strdup_printf ("%s. Write each key apart from this list, as “key: value”",
                            blame_colon (text));
  return g_strdup_printf ("%s. Write “{%s%s}”", blame_colon (text), begins_with_key ? "" : "name: ",
                          begins_with_key ? spaced + strlen (", ") : spaced);
}

static char *
advise_on_dash (const char *text, const char *name)
{
  return g_strdup_printf (
      "%s. Write “- %s” on a line of its own, in line with the other dashes",
      strstr (text, "-" FM_NO_BREAK_SPACE) != NULL
          ? "has a no-break space after a dash, where YAML needs an ordinary one"
          : "has a dash that starts no item",
      name);
}

static char *
advise (Slip slip, const GMatchInfo *match, const char *text, FmKinds kind)
{
  const char *plain = g_match_info_get_string (match);
  g_autofree char *name = g_match_info_fetch_named (match, "name");
  g_autofree char *list = NULL;

  switch (slip)
    {
    case COUNT_FIRST:
      /* 10 Downing Street */
      return kind != FM_KIND_ACTOR && g_unichar_isupper (g_utf8_get_char (name))
                 ? NULL
                 : advise_on_count (match, name, kind);
    case COUNT_LAST:
      return advise_on_count (match, name, kind);
    case QUOTES:
      return g_strdup_printf ("has quotes, which need brackets around their list. Write “%s”",
                              name);
    case KEYS:
      return advise_on_keys (text, plain, kind);
    case DASH:
      return advise_on_dash (text, name);
    case SEPARATOR:
      list = g_regex_replace_literal (get_regex (slip), plain, -1, 0, ", ", 0, NULL);
      return g_strdup_printf ("looks like a list, which needs plain commas. Write “%s”", list);
    default:
      return g_strdup ("has a stray bracket. Write it without that");
    }
}

static char *
check (Slip slip, const char *text, FmKinds kind)
{
  g_autofree char *plain = fm_name_normalize (text, G_NORMALIZE_NFKC);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (get_regex (slip), plain, 0, &match) ? advise (slip, match, text, kind)
                                                            : NULL;
}

char *
fm_slips_check_item (const char *text, FmKinds kind, gboolean is_wrapped)
{
  char *advice = NULL;

  for (Slip slip = 0; slip < N_SLIPS && advice == NULL; slip++)
    advice = check (slip, text, kind);
  if (advice == NULL && is_wrapped)
    return g_strdup ("runs over several lines. Write a dash or a comma before each name");
  return advice;
}

char *
fm_slips_check_value (const char *text, const FmSection *section, const FmKey *key,
                      gboolean is_wrapped)
{
  g_autofree char *plain = fm_name_normalize (text, G_NORMALIZE_NFKC);
  g_auto (GStrv) words = g_strsplit (plain, " ", -1);

  for (guint i = 1; words[0] != NULL && words[i] != NULL; i++)
    {
      char *colon = strchr (words[i], ':');
      g_autofree char *name = colon != NULL ? g_strndup (words[i], colon - words[i]) : NULL;

      if (name != NULL && fm_section_find (section, name) != NULL)
        return g_strdup_printf ("%s. Write “%s: %s” as a key of its own", blame_colon (text), name,
                                colon[1] != '\0' ? colon + 1 : "…");
    }
  return is_wrapped && key->type != FM_VALUE_PROSE ? check (DASH, text, 0) : NULL;
}
