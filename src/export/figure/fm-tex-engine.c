#include "fm-tex-engine.h"

#include "fm-error.h"
#include "fm-font.h"
#include "fm-text-export.h"

/* In words of pdflatex's memory, which has about 3 million left once TikZ is loaded. */
#define MAX_WORDS 2000000
#define WORDS_A_PATH 800
#define WORDS_A_PIECE 70
#define WORDS_A_BYTE 6

typedef struct
{
  guint64 n_words;
  GString *others; /* each character that pdflatex lacks, and a space */
  GHashTable *seen;
} Survey;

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

/* Takes @label. */
static void
survey_label (Survey *self, char *label)
{
  g_autofree char *text = fm_flatten_text (label);

  g_free (label);
  self->n_words += WORDS_A_PATH + WORDS_A_BYTE * strlen (text);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      if (!is_latin (c) && !g_str_has_prefix (at, FM_TEX_INFINITY)
          && g_hash_table_add (self->seen, GUINT_TO_POINTER (c)))
        g_string_append_c (g_string_append_unichar (self->others, c), ' ');
    }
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

static char *
write_lua_preamble (const char *others, GError **error)
{
  g_autoptr (GString) fonts = g_string_new (NULL);

  if (!find_fonts (fonts, others, error))
    return NULL;
  return g_strdup_printf ("\\usepackage{iftex}\n\\RequireLuaTeX\n\\usepackage{fontspec}\n"
                          "\\directlua{luaotfload.add_fallback(\"others\", {%s})}\n"
                          "\\setsansfont{Latin Modern Sans}[RawFeature={fallback=others}]\n",
                          fonts->str);
}

char *
fm_tex_plan_preamble (const FmFigureLayout *layout, const GArray *legend, gboolean *needs_lua,
                      GError **error)
{
  const FmFigure *figure = layout->figure;
  g_autoptr (GString) others = g_string_new (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Survey survey = { 0, others, seen };

  for (guint i = 0; i < figure->n_nodes; i++)
    survey_label (&survey, figure->source->label_node (figure, i));
  for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
    {
      survey_label (&survey, figure->source->label_edge (figure, line->edge));
      survey.n_words += (guint64) WORDS_A_PIECE * line->n_pieces;
    }
  for (guint i = 0; i < layout->guides->len; i++)
    if (g_array_index (layout->guides, FmGuide, i).text != NULL)
      survey_label (&survey, g_strdup (g_array_index (layout->guides, FmGuide, i).text));
  for (guint i = 0; i < legend->len; i++)
    survey_label (&survey, g_strdup (g_array_index (legend, FmLegendEntry, i).text));
  *needs_lua = others->len > 0 || survey.n_words > MAX_WORDS;
  if (others->len > 0)
    return write_lua_preamble (others->str, error);
  if (*needs_lua)
    return g_strdup ("\\usepackage{iftex}\n\\RequireLuaTeX\n\\usepackage{lmodern}\n");
  return g_strdup ("\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}\n");
}
