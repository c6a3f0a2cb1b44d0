#include "fm-name.h"

#include "fm-token.h"

/* Normalising takes quadratic time at worst, and nobody types a name this long twice. */
#define MAX_NORMALIZED 1024
#define MAX_COMPARED 48
#define MAX_COMPARED_BYTES 128

static const char *const reserved[] = {
  "any", "everyone", "boat",   "turn",   "and",       "or",           "not",
  "in",  "mod",      "ashore", "aboard", "with-boat", "without-boat", NULL,
};

static gboolean
is_separator (gunichar c)
{
  return c == '_' || g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION;
}

static gunichar
straighten (gunichar c)
{
  if (c >= 0x80 && g_utf8_strchr ("‘’ʼ", -1, c) != NULL)
    return '\'';
  return c >= 0x80 && g_utf8_strchr ("“”„", -1, c) != NULL ? '"' : c;
}

static FmSlice
trim (const char *text, FmSlice slice)
{
  const char *start = text + slice.start;
  const char *end = text + slice.end;

  while (start < end && g_unichar_isspace (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  while (start < end && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return (FmSlice){ start - text, end - text };
}

FmSlice
fm_name_trim (const char *text)
{
  return trim (text, (FmSlice){ 0, strlen (text) });
}

char *
fm_name_normalize (const char *text, GNormalizeMode mode)
{
  return g_str_is_ascii (text) || strlen (text) > MAX_NORMALIZED
             ? g_strdup (text)
             : g_utf8_normalize (text, -1, mode);
}

char *
fm_name_fold (const char *name)
{
  const FmSlice core = fm_name_trim (name);
  const gssize length = (gssize) (core.end - core.start);
  g_autofree char *small = g_str_is_ascii (name) ? g_ascii_strdown (name + core.start, length)
                                                 : g_utf8_casefold (name + core.start, length);
  g_autofree char *normal = fm_name_normalize (small, G_NORMALIZE_NFKD);
  GString *folded = g_string_new (NULL);

  for (const char *p = normal; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_type (g_utf8_get_char (p)) == G_UNICODE_FORMAT)
      continue;
    else if (!is_separator (g_utf8_get_char (p)))
      g_string_append_unichar (folded, straighten (g_utf8_get_char (p)));
    else if (folded->len == 0 || folded->str[folded->len - 1] != '-')
      g_string_append_c (folded, '-');
  return g_string_free (folded, FALSE);
}

/* Every key is looked up by this, so it folds only where the first difference leaves a doubt. */
gboolean
fm_name_equal (const char *a, const char *b)
{
  gsize i = 0;

  for (; a[i] == b[i]; i++)
    if (a[i] == '\0')
      return TRUE;
  if (g_ascii_islower (a[i]) && g_ascii_islower (b[i]))
    return FALSE;
  return fm_name_find (a, (const char *const[]){ b, NULL }) == 0;
}

int
fm_name_find (const char *name, const char *const *names)
{
  g_autofree char *folded = fm_name_fold (name);

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *other = fm_name_fold (names[i]);

      if (g_str_equal (folded, other))
        return i;
    }
  return -1;
}

static gboolean
has_character (const char *text, gboolean (*test) (gunichar c))
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (test (g_utf8_get_char (p)))
      return TRUE;
  return FALSE;
}

char *
fm_name_check (const char *name)
{
  g_autofree char *folded = fm_name_fold (name);
  const char *sign = strpbrk (name, "#,|<>*");

  if (!has_character (name, g_unichar_isalpha))
    return g_strdup ("A name must hold a letter.");
  if (has_character (name, g_unichar_iscntrl))
    return g_strdup ("A name must be one line, without tabs.");
  if (sign != NULL)
    return g_strdup_printf ("A name cannot hold “%c”, which the notation uses.", *sign);
  if (fm_name_skip_own (folded) != NULL)
    return g_strdup ("A name cannot begin with the word “own”.");
  if (g_strv_contains (reserved, folded))
    return g_strdup_printf ("“%s” has a meaning of its own, so it cannot be a name.", name);
  return NULL;
}

char *
fm_name_to_word (const char *name)
{
  g_autoptr (GString) word = g_string_new (NULL);

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (word, is_separator (g_utf8_get_char (p)) ? '_' : g_utf8_get_char (p));

  const FmToken token = fm_token_read (word->str, 0);
  return token.kind == FM_TOKEN_NAME && token.slice.end == word->len ? g_strdup (word->str) : NULL;
}

const char *
fm_name_skip_own (const char *term)
{
  if (g_ascii_strncasecmp (term, "own", 3) != 0)
    return NULL;

  const char *rest = term + 3;
  while (is_separator (g_utf8_get_char (rest)))
    rest = g_utf8_next_char (rest);
  return rest > term + 3 || *rest == '\0' ? rest : NULL;
}

GArray *
fm_name_slice (const char *list)
{
  GArray *slices = g_array_new (FALSE, FALSE, sizeof (FmSlice));
  gsize start = 0;

  for (gsize i = 0; i == 0 || list[i - 1] != '\0'; i++)
    if (list[i] == ',' || list[i] == '\0')
      {
        const FmSlice item = trim (list, (FmSlice){ start, i });

        if (item.start < item.end)
          g_array_append_val (slices, item);
        start = i + 1;
      }
  return slices;
}

GStrv
fm_name_split (const char *list)
{
  g_autoptr (GArray) slices = fm_name_slice (list);
  GStrv items = g_new0 (char *, slices->len + 1);

  for (guint i = 0; i < slices->len; i++)
    {
      const FmSlice item = g_array_index (slices, FmSlice, i);

      items[i] = g_strndup (list + item.start, item.end - item.start);
    }
  return items;
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn @a into @b. */
static guint
count_slips (const gunichar *a, guint n_a, const gunichar *b, guint n_b)
{
  guint slips[MAX_COMPARED + 1][MAX_COMPARED + 1];

  for (guint i = 0; i <= n_a; i++)
    for (guint j = 0; j <= n_b; j++)
      {
        guint least = i + j;

        if (i > 0 && j > 0)
          least = MIN (MIN (slips[i - 1][j], slips[i][j - 1]) + 1,
                       slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          least = MIN (least, slips[i - 2][j - 2] + 1);
        slips[i][j] = least;
      }
  return slips[n_a][n_b];
}

/* Lower is nearer, and G_MAXUINT is nothing alike. After the slips of a finger come the names that
 * begin or end alike, such as "max-weight" for "weight". */
static guint
measure_distance (const char *word, const char *name)
{
  glong n_a = 0;
  glong n_b = 0;
  g_autofree gunichar *a = g_utf8_to_ucs4_fast (word, -1, &n_a);
  g_autofree gunichar *b = g_utf8_to_ucs4_fast (name, -1, &n_b);
  const char *longer = n_a > n_b ? word : name;
  const char *shorter = n_a > n_b ? name : word;

  if (MAX (n_a, n_b) > MAX_COMPARED)
    return G_MAXUINT;

  const guint slips = count_slips (a, n_a, b, n_b);
  if (slips <= (MAX (n_a, n_b) + 1) / 3)
    return slips;
  if (MIN (n_a, n_b) >= 3
      && (g_str_has_prefix (longer, shorter) || g_str_has_suffix (longer, shorter)))
    return MAX_COMPARED + slips;
  return G_MAXUINT;
}

static gboolean
is_comparable (const char *name)
{
  return strnlen (name, MAX_COMPARED_BYTES) < MAX_COMPARED_BYTES;
}

const char *
fm_name_nearest (const char *word, const char *const *names)
{
  g_autofree char *folded = fm_name_fold (word);
  const char *nearest = NULL;
  guint least = G_MAXUINT;

  for (; *names != NULL && is_comparable (word); names++)
    {
      if (!is_comparable (*names))
        continue;

      g_autofree char *name = fm_name_fold (*names);
      const guint distance = measure_distance (folded, name);

      if (distance < least)
        {
          least = distance;
          nearest = *names;
        }
    }
  return nearest;
}
