#include "fm-page.h"

#define CM FM_POINTS_PER_CM
#define INCH 72.0
#define LEAST_SIDE (0.1 * CM)
#define MOST_SIDE (10000 * CM)

#define LENGTH "\\s*([0-9]+(?:[.,][0-9]+)?)\\s*"
#define UNIT "(cm|mm|in)"

/* A sheet is what lies inside its margins, and a column fits LaTeX's on either sheet. */
static const struct
{
  const char *name;
  FmPage page;
} names[] = {
  { "none", { 0, 0 } },
  { "a4", { 17 * CM, 25.7 * CM } },
  { "letter", { 6.5 * INCH, 9 * INCH } },
  { "column", { 7.7 * CM, 19 * CM } },
  { "slide", { 10 * INCH, 5.625 * INCH } },
};

static double
read_length (const GMatchInfo *match, int group)
{
  g_autofree char *number = g_match_info_fetch (match, group);
  g_autofree char *own_unit = g_match_info_fetch (match, group + 1);
  g_autofree char *last_unit = g_match_info_fetch (match, 4);
  const char *unit = *own_unit != '\0' ? own_unit : last_unit;
  const double length = g_ascii_strtod (g_strdelimit (number, ",", '.'), NULL);

  if (*unit == 'i')
    return length * INCH;
  return length * (*unit == 'c' ? CM : CM / 10);
}

gboolean
fm_page_parse (const char *text, FmPage *page)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_autoptr (GRegex) size =
      g_regex_new ("^" LENGTH UNIT "?\\s*(?:x|×)" LENGTH UNIT "\\s*$", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (lower, names[i].name))
      {
        *page = names[i].page;
        return TRUE;
      }
  if (!g_regex_match (size, lower, 0, &match))
    return FALSE;

  const FmPage read = { read_length (match, 1), read_length (match, 3) };
  if (MIN (read.width, read.height) < LEAST_SIDE || MAX (read.width, read.height) > MOST_SIDE)
    return FALSE;
  *page = read;
  return TRUE;
}

char *
fm_page_write (FmPage self)
{
  char width[G_ASCII_DTOSTR_BUF_SIZE];
  char height[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (fm_page_equal (self, names[i].page))
      return g_strdup (names[i].name);
  return g_strdup_printf ("%sx%scm", g_ascii_formatd (width, sizeof width, "%.8g", self.width / CM),
                          g_ascii_formatd (height, sizeof height, "%.8g", self.height / CM));
}
