#include "fm-yaml-write.h"

#include "fm-quotes.h"
#include "fm-slips.h"

#define INDENT 2
#define FOLD_WIDTH 72

/* Whether YAML refuses the character, or takes it for a line break. */
static gboolean
needs_escape (gunichar c)
{
  return g_unichar_iscntrl (c) || c == 0x2028 || c == 0x2029 || c == 0xfeff || c == 0xfffe
         || c == 0xffff;
}

static gboolean
has_escapes (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (needs_escape (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

static gboolean
is_keyword (const char *text)
{
  static const char *const keywords[] = { "null", "~", "true", "false", "yes", "no", "on", "off" };

  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (g_ascii_strcasecmp (text, keywords[i]) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
can_be_plain (const char *text, FmYamlStyle style)
{
  const char *first = text + (*text == '-');
  g_autofree char *plain = fm_name_normalize (text, G_NORMALIZE_NFKC);

  if (*first == '\0' || strchr ("-?:,[]{}#&*!|>'\"%@`. ", *first) != NULL)
    return FALSE;
  if (style == FM_YAML_FLOW && strpbrk (text, ",[]{}?") != NULL)
    return FALSE;
  return strchr (plain, ':') == NULL && strstr (text, " #") == NULL && !g_str_has_suffix (text, " ")
         && !is_keyword (text);
}

static char *
quote_double (const char *text)
{
  GString *quoted = g_string_new ("\"");

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      if (c == '"' || c == '\\')
        g_string_append_printf (quoted, "\\%c", *text);
      else if (c == '\n')
        g_string_append (quoted, "\\n");
      else if (needs_escape (c))
        g_string_append_printf (quoted, "\\u%04x", c);
      else
        g_string_append_unichar (quoted, c);
    }
  return g_string_free (g_string_append_c (quoted, '"'), FALSE);
}

static char *
quote_single (const char *text)
{
  g_autoptr (GString) doubled = g_string_new (text);

  g_string_replace (doubled, "'", "''", 0);
  return g_strconcat ("'", doubled->str, "'", NULL);
}

char *
fm_yaml_write_text (const char *text, FmYamlStyle style)
{
  if (style == FM_YAML_JSON || has_escapes (text) || fm_quotes_has_opening (text))
    return quote_double (text);
  if (style == FM_YAML_SINGLE_QUOTED)
    return quote_single (text);
  return can_be_plain (text, style) ? g_strdup (text) : quote_double (text);
}

/* Whether the reader would refuse @text without quotes, as the value of @key or as an item. */
static gboolean
looks_like_slip (const char *text, const char *key)
{
  g_auto (GStrv) words = fm_name_split (text);

  for (guint i = 0; words[i] != NULL && (key == NULL || fm_schema_lists_names (key)); i++)
    {
      g_autofree char *slip = fm_slips_check_item (words[i], FM_KIND_ACTOR, FALSE);

      if (slip != NULL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_dictionary (GVariant *value)
{
  return g_variant_is_of_type (value, G_VARIANT_TYPE_DICTIONARY);
}

/* A list's item or a mapping's value, out of its box. */
static GVariant *
get_child (GVariant *value, gsize index)
{
  g_autoptr (GVariant) child = g_variant_get_child_value (value, index);

  if (g_variant_is_of_type (child, G_VARIANT_TYPE_DICT_ENTRY))
    return get_child (child, 1);
  if (g_variant_is_of_type (child, G_VARIANT_TYPE_VARIANT))
    return g_variant_get_variant (child);
  return g_steal_pointer (&child);
}

/* NULL in a list. */
static char *
dup_key (GVariant *value, gsize index)
{
  char *key = NULL;

  if (is_dictionary (value))
    g_variant_get_child (value, index, "{s*}", &key, NULL);
  return key;
}

char *
fm_yaml_write_flow_entry (const char *key, GVariant *value, FmYamlStyle style)
{
  g_autofree char *written_key = key != NULL ? fm_yaml_write_text (key, style) : NULL;
  g_autofree char *written = fm_yaml_write_value (key, value, style);

  return key != NULL ? g_strconcat (written_key, ": ", written, NULL) : g_steal_pointer (&written);
}

static char *
write_collection (GVariant *value, FmYamlStyle style)
{
  GString *text = g_string_new (is_dictionary (value) ? "{" : "[");

  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) child = get_child (value, i);
      g_autofree char *key = dup_key (value, i);
      g_autofree char *entry = fm_yaml_write_flow_entry (key, child, style);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", entry);
    }
  return g_string_free (g_string_append_c (text, is_dictionary (value) ? '}' : ']'), FALSE);
}

char *
fm_yaml_write_value (const char *key, GVariant *value, FmYamlStyle style)
{
  if (g_variant_is_container (value))
    return write_collection (value, style == FM_YAML_JSON ? style : FM_YAML_FLOW);
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return g_variant_print (value, FALSE);

  const char *text = g_variant_get_string (value, NULL);
  return style != FM_YAML_SINGLE_QUOTED && looks_like_slip (text, key)
             ? quote_double (text)
             : fm_yaml_write_text (text, style);
}

static gboolean
any_child (GVariant *value, gboolean (*test) (GVariant *child))
{
  for (gsize i = 0; g_variant_is_container (value) && i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) child = get_child (value, i);

      if (test (child))
        return TRUE;
    }
  return FALSE;
}

static gboolean
takes_lines (GVariant *value)
{
  return !is_dictionary (value) && any_child (value, is_dictionary);
}

char *
fm_yaml_write_block_value (const char *key, GVariant *value, guint column)
{
  GString *text;

  if (!takes_lines (value))
    {
      g_autofree char *written = fm_yaml_write_value (key, value, FM_YAML_BLOCK);

      return g_strconcat (" ", written, NULL);
    }
  text = g_string_new (NULL);
  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) child = get_child (value, i);
      g_autofree char *item = fm_yaml_write_block_item (child, column + 2 * INDENT, FALSE);

      g_string_append_printf (text, "\n%*s- %s", (int) column + INDENT, "", item);
    }
  return g_string_free (text, FALSE);
}

char *
fm_yaml_write_block_entry (const char *key, GVariant *value, guint column)
{
  g_autofree char *written_key = fm_yaml_write_text (key, FM_YAML_BLOCK);
  g_autofree char *written = fm_yaml_write_block_value (key, value, column);

  return g_strconcat (written_key, ":", written, NULL);
}

char *
fm_yaml_write_block_item (GVariant *value, guint column, gboolean spread)
{
  GString *text;

  if (!is_dictionary (value) || g_variant_n_children (value) == 0
      || !(spread || any_child (value, takes_lines)))
    return fm_yaml_write_value (NULL, value, FM_YAML_BLOCK);
  text = g_string_new (NULL);
  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) child = get_child (value, i);
      g_autofree char *key = dup_key (value, i);
      g_autofree char *entry = fm_yaml_write_block_entry (key, child, column);

      if (i > 0)
        g_string_append_printf (text, "\n%*s", (int) column, "");
      g_string_append (text, entry);
    }
  return g_string_free (text, FALSE);
}

/* Breaks a long line at single spaces, which is where a folded scalar joins it again. */
static void
fold (char *line)
{
  const char *start = line;

  for (char *c = line; *c != '\0'; c++)
    if (c - start >= FOLD_WIDTH && *c == ' ' && c[-1] != ' ' && c[1] != ' ' && c[1] != '\0')
      {
        *c = '\n';
        start = c;
      }
}

static void
append_lines (GString *text, const char *lines, guint column)
{
  g_auto (GStrv) each = g_strsplit (lines, "\n", -1);

  for (guint i = 0; each[i] != NULL; i++)
    g_string_append_printf (text, "\n%*s%s", (int) column, "", each[i]);
}

char *
fm_yaml_write_block_text (const char *text, guint column, gboolean folded)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) written = g_string_new (NULL);

  if (*text == '\0' || *text == '\n' || g_str_has_suffix (text, "\n"))
    return NULL;
  for (guint i = 0; lines[i] != NULL; i++)
    {
      if (*lines[i] == ' ' || has_escapes (lines[i]))
        return NULL;
      if (*lines[i] == '\0')
        g_string_append_c (written, '\n');
      else if (folded)
        {
          g_string_append (written, i > 0 ? "\n" : "");
          fold (lines[i]);
        }
      append_lines (written, lines[i], column);
    }
  return g_string_free (g_steal_pointer (&written), FALSE);
}
