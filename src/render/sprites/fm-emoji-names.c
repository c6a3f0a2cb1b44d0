/* An emoji has Unicode's name and some keywords. The keywords are loose ("parrot" has "pirate", and
 * "skull" has "monster"), and a wrong picture is worse than a token, so only a few of them count.
 */

#include "fm-emoji-names.h"

#include "fm-artwork.h"

#define LIST "/app/ferryman/Ferryman/emoji.data"

enum
{
  GROUP_PEOPLE = 1,
  GROUP_NATURE = 3,
  GROUP_FOOD = 4,
  GROUP_SYMBOLS = 8,
};

/* How well a word names an emoji, from the best down. */
typedef enum
{
  FIT_NAME,
  FIT_PERSON,     /* "doctor" for "health worker" */
  FIT_LAST_WORD,  /* "apple" for "red apple" */
  FIT_FIRST_WORD, /* "cheese" for "cheese wedge" */
  FIT_INSIDE,     /* "bee" for "honeybee" */
  FIT_NONE,
} Fit;

static Fit
judge_keyword (const char *keyword, const char *name, guint group)
{
  const char *space = strchr (name, ' ');

  if (group == GROUP_SYMBOLS || space != strrchr (name, ' ') || strchr (name, ':') != NULL)
    return FIT_NONE;
  if (group == GROUP_PEOPLE)
    return strstr (name, "ing") == NULL && strstr (name, "hand") == NULL ? FIT_PERSON : FIT_NONE;
  if (space != NULL && g_str_equal (space + 1, keyword))
    return FIT_LAST_WORD;
  if (g_str_has_prefix (name, keyword) && name + strlen (keyword) == space)
    return FIT_FIRST_WORD;
  if ((group == GROUP_NATURE || group == GROUP_FOOD) && g_str_has_suffix (name, keyword))
    return FIT_INSIDE;
  return FIT_NONE;
}

/* A 0 marks the place of a skin tone. */
static char *
spell (GVariant *entry)
{
  g_autoptr (GVariant) list = g_variant_get_child_value (entry, 0);
  GString *text = g_string_new (NULL);
  gsize n_codes;
  const guint32 *codes = g_variant_get_fixed_array (list, &n_codes, sizeof *codes);

  for (gsize i = 0; i < n_codes; i++)
    if (codes[i] != 0 && (codes[i] < 0x1f3fb || codes[i] > 0x1f3ff))
      g_string_append_unichar (text, codes[i]);
  return g_string_free (text, FALSE);
}

static void
add_entry (GHashTable *index, GVariant *entry, Fit fit)
{
  const gsize n_fields = g_variant_n_children (entry);
  g_autofree const char **keywords = NULL;
  const char *name;
  guint32 group;

  g_variant_get_child (entry, 1, "&s", &name);
  g_variant_get_child (entry, n_fields - 1, "u", &group);
  if (fit == FIT_NAME)
    {
      g_hash_table_insert (index, g_utf8_strdown (name, -1), spell (entry));
      return;
    }
  g_variant_get_child (entry, n_fields - 2, "^a&s", &keywords);
  for (guint i = 0; keywords[i] != NULL; i++)
    if (judge_keyword (keywords[i], name, group) == fit
        && !g_hash_table_contains (index, keywords[i]))
      g_hash_table_insert (index, g_strdup (keywords[i]), spell (entry));
}

/* Later versions of GTK have the name and the keywords twice, to translate one of each. */
static GVariant *
open_list (void)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (fm_artwork_get_resource (), LIST, 0, NULL);
  g_autoptr (GVariant) list = g_variant_new_from_bytes (G_VARIANT_TYPE ("a(ausasu)"), bytes, FALSE);

  if (g_variant_is_normal_form (list))
    return g_steal_pointer (&list);
  return g_variant_new_from_bytes (G_VARIANT_TYPE ("a(aussasasu)"), bytes, FALSE);
}

static gpointer
build_index (gpointer data)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GVariant) list = open_list ();

  for (Fit fit = FIT_NAME; fit < FIT_NONE; fit++)
    for (gsize i = 0; i < g_variant_n_children (list); i++)
      {
        g_autoptr (GVariant) entry = g_variant_get_child_value (list, i);

        add_entry (index, entry, fit);
      }
  return index;
}

const char *
fm_emoji_names_find (const char *noun)
{
  static GOnce once = G_ONCE_INIT;

  return g_hash_table_lookup (g_once (&once, build_index, NULL), noun);
}
