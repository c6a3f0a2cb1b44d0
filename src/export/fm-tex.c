#include "fm-tex.h"

#include "fm-error.h"
#include "fm-font.h"
#include "fm-text-export.h"

struct FmTexFonts
{
  GString *others; /* each character that pdflatex lacks, and a space */
  GHashTable *seen;
  gboolean needs_lua;
};

static const struct
{
  gunichar c;
  const char *tex;
} signs[] = {
  { '|', "\\textbar{}" },
  { '<', "\\textless{}" },
  { '>', "\\textgreater{}" },
  { '\\', "\\textbackslash{}" },
  { '~', "\\textasciitilde{}" },
  { '^', "\\textasciicircum{}" },
  { '{', "\\{" },
  { '}', "\\}" },
  { '#', "\\#" },
  { '$', "\\$" },
  { '%', "\\%" },
  { '&', "\\&" },
  { '_', "\\_" },
  { '"', "\\texttt{\\char34}" },
  { '-', "{-}" },
  { '`', "{`}" },
  { L'∞', "$\\infty$" },
  { L'→', "$\\to$" },
  { L'←', "$\\gets$" },
  { L'≤', "$\\le$" },
  { L'≥', "$\\ge$" },
  { L'−', "$-$" },
  { L'∅', "$\\emptyset$" },
  { L'δ', "$\\delta$" },
  { L'Σ', "$\\Sigma$" },
  { L'ε', "$\\varepsilon$" },
  { L'₀', "$_0$" },
  { L'₁', "$_1$" },
  { L'₂', "$_2$" },
  { L'₃', "$_3$" },
  { L'₄', "$_4$" },
  { L'₅', "$_5$" },
  { L'₆', "$_6$" },
  { L'₇', "$_7$" },
  { L'₈', "$_8$" },
  { L'₉', "$_9$" },
};

/* What stands for the character @at in @text; NULL if it stands for itself. */
static const char *
find_sign (const char *text, const char *at)
{
  const gunichar c = g_utf8_get_char (at);
  const gunichar before = at > text ? g_utf8_get_char (g_utf8_prev_char (at)) : 0;
  const gunichar after = g_utf8_get_char (g_utf8_next_char (at));

  /* TeX's own middle dot is too wide. */
  if (c == L'·' && before == ' ' && after == ' ')
    return "$\\cdot$";
  if (g_ascii_isalnum (*at)
      || (g_unichar_isalpha (c) && (g_unichar_isalpha (before) || g_unichar_isalpha (after))))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (signs[i].c == c)
      return signs[i].tex;
  return NULL;
}

void
fm_tex_write_text (FILE *stream, const char *text)
{
  g_autofree char *line = fm_flatten_text (text);

  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    {
      const char *sign = find_sign (line, at);

      if (sign != NULL)
        fputs (sign, stream);
      else
        fwrite_unlocked (at, 1, g_utf8_next_char (at) - at, stream);
    }
}

FmTexFonts *
fm_tex_fonts_new (void)
{
  FmTexFonts *self = g_new (FmTexFonts, 1);

  *self = (FmTexFonts){ g_string_new (NULL), g_hash_table_new (NULL, NULL), FALSE };
  return self;
}

void
fm_tex_fonts_free (FmTexFonts *self)
{
  g_string_free (self->others, TRUE);
  g_hash_table_unref (self->seen);
  g_free (self);
}

/* Whether LaTeX defines @c for the encodings T1 and TS1. */
static gboolean
is_latin (gunichar c)
{
  static const gunichar ranges[][2] = {
    { 0, 0xb7 },        { 0xb9, 0x125 },    { 0x128, 0x137 },   { 0x139, 0x13e },
    { 0x141, 0x148 },   { 0x14a, 0x165 },   { 0x168, 0x17e },   { 0x218, 0x21b },
    { 0x2013, 0x2014 }, { 0x2018, 0x201a }, { 0x201c, 0x201e }, { 0x2026, 0x2026 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ranges); i++)
    if (c >= ranges[i][0] && c <= ranges[i][1])
      return TRUE;
  return FALSE;
}

void
fm_tex_fonts_add_text (FmTexFonts *self, const char *text)
{
  g_autofree char *line = fm_flatten_text (text);

  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      if (!is_latin (c) && find_sign (line, at) == NULL
          && g_hash_table_add (self->seen, GUINT_TO_POINTER (c)))
        {
          g_string_append_c (g_string_append_unichar (self->others, c), ' ');
          self->needs_lua = TRUE;
        }
    }
}

void
fm_tex_fonts_require_lua (FmTexFonts *self)
{
  self->needs_lua = TRUE;
}

static void
add_font (GString *fonts, PangoFont *font)
{
  g_autoptr (PangoFontDescription) description = pango_font_describe (font);
  g_autofree char *family = g_strdup (pango_font_description_get_family (description));
  /* LuaLaTeX goes by the letters and digits of a name. */
  g_autofree char *entry = g_strdup_printf (
      "\"%s:mode=harf\",", g_strcanon (family, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, ' '));

  if (strstr (fonts->str, entry) == NULL)
    g_string_append (fonts, entry);
}

/* Why LuaLaTeX could not set @run, or NULL. */
static const char *
find_obstacle (const PangoLayoutRun *run)
{
  if (run->item->analysis.level % 2 != 0)
    return "which runs from right to left. Choose SVG or PDF";
  for (int i = 0; i < run->glyphs->num_glyphs; i++)
    if (run->glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
      return "which no installed font has. Install one";
  return NULL;
}

/* Adds the fonts that the other pictures take the characters of @text from. */
static gboolean
find_fonts (GString *fonts, const char *text, GError **error)
{
  PangoContext *context = fm_font_create_context (PANGO_WEIGHT_NORMAL, 12);
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_auto (GStrv) characters = g_strsplit (text, " ", -1);

  g_object_unref (context);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  for (char **character = characters; *character != NULL && **character != '\0'; character++)
    {
      pango_layout_set_text (layout, *character, -1);

      const PangoLayoutRun *run = pango_layout_get_line_readonly (layout, 0)->runs->data;
      const char *obstacle = find_obstacle (run);
      if (obstacle != NULL)
        {
          g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                       "LaTeX could not set “%s”, %s, or use other symbols and names", *character,
                       obstacle);
          return FALSE;
        }
      add_font (fonts, run->item->analysis.font);
    }
  return TRUE;
}

gboolean
fm_tex_write_head (FILE *stream, const char *title, const char *document_class,
                   const FmTexFonts *fonts, GError **error)
{
  g_autofree char *comment = fm_flatten_text (title);
  g_autoptr (GString) fallbacks = g_string_new (NULL);

  if (fonts->others->len > 0 && !find_fonts (fallbacks, fonts->others->str, error))
    return FALSE;
  if (fonts->needs_lua)
    fputs ("% !TeX program = lualatex\n", stream);
  /* A comment that begins with “!” could choose the program that an editor runs. */
  fprintf (
      stream, "%% %s\n\\documentclass%s\n%s", comment + strspn (comment, "! %&"), document_class,
      fonts->needs_lua ? "\\usepackage{iftex}\n\\RequireLuaTeX\n" : "\\usepackage[T1]{fontenc}\n");
  if (fallbacks->len == 0)
    fputs ("\\usepackage{lmodern}\n", stream);
  else
    fprintf (stream,
             "\\usepackage{fontspec}\n\\directlua{luaotfload.add_fallback(\"others\", {%s})}\n"
             "\\setmainfont{Latin Modern Roman}[RawFeature={fallback=others}]\n"
             "\\setsansfont{Latin Modern Sans}[RawFeature={fallback=others}]\n",
             fallbacks->str);
  return TRUE;
}
