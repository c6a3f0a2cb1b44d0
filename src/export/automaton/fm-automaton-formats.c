#include "fm-automaton-formats.h"

#include "fm-automaton-figure.h"
#include "fm-automaton-text.h"
#include "fm-figure-formats.h"
#include "fm-handout.h"
#include "fm-symbol-key.h"

static FmAutomaton *
build (const FmExport *export, GError **error)
{
  return fm_automaton_new (export->query, export->options.is_minimal, &export->limits, error);
}

static gboolean
is_format (const FmExport *export, const char *extension)
{
  return g_str_equal (export->format->extension, extension);
}

gboolean
fm_make_automaton_diagram (const FmExport *export, GError **error)
{
  g_autoptr (FmAutomaton) automaton = build (export, error);
  const FmFigureLook look = fm_export_get_look (export, NULL);
  const FmFitting fitting = { export->options.style, export->options.page, .legend = &look };
  g_autoptr (FmFigureLayout) layout =
      automaton != NULL ? fm_automaton_fit (automaton, export->options.has_trap, &fitting,
                                            export->limits.cancellable, error)
                        : NULL;

  if (layout == NULL)
    return FALSE;
  if (is_format (export, "dot"))
    return fm_figure_write_dot (layout->figure, layout, NULL, export, error);
  if (is_format (export, "tex") && export->preview == FM_PREVIEW_NONE)
    return fm_figure_write_tikz (layout, NULL, export, error);
  return fm_figure_write_picture (layout, NULL, export, error);
}

static void
add_key (FmHandout *handout, const FmAutomatonText *text)
{
  g_autofree char *letters = fm_automaton_text_list_letters (text);
  g_autofree char *symbols = fm_symbol_key_write (text->automaton->graph->query->puzzle);
  g_autofree char *key = g_strjoin ("\n", letters, symbols, NULL);

  fm_handout_add_paragraph (handout, key, FM_TEXT_NOTE);
}

gboolean
fm_make_automaton_table (const FmExport *export, GError **error)
{
  g_autoptr (FmAutomaton) automaton = build (export, error);
  const FmAutomatonText text = { automaton, export->options.has_trap, !is_format (export, "csv") };
  g_autoptr (FmTable) table = automaton != NULL ? fm_automaton_text_tabulate (&text) : NULL;

  if (table == NULL)
    return FALSE;
  if (export->format->medium == FM_MEDIUM_DATA)
    return fm_table_export (table, export, error);
  if (fm_table_count_rows (table) * fm_table_count_columns (table) > FM_MAX_DRAWN_CELLS)
    {
      g_set_error (
          error, FM_ERROR, FM_ERROR_LIMIT,
          "the table has more than %d cells, which is too many to draw. Choose CSV or LaTeX",
          FM_MAX_DRAWN_CELLS);
      return FALSE;
    }

  g_autoptr (FmHandout) handout = fm_handout_new (export);
  fm_handout_add_table (handout, table, 0);
  add_key (handout, &text);
  return fm_handout_encode (handout, error);
}

static gboolean
write_tex_tuple (const FmAutomatonText *text, FILE *stream, GError **error)
{
  const FmAlphabet *alphabet = text->automaton->alphabet;
  g_autoptr (FmTexFonts) fonts = fm_tex_fonts_new ();

  for (guint i = 0; i < alphabet->n_letters; i++)
    fm_tex_fonts_add_text (fonts, alphabet->letters[i].text);
  if (!fm_tex_write_head (stream, text->automaton->graph->query->puzzle->title,
                          "[border=4pt]{standalone}", fonts, error))
    return FALSE;
  fputs ("\\usepackage{amsmath}\n% To \\input this file in an article, put this in its preamble:\n"
         "%   \\usepackage{standalone,amsmath}\n\\begin{document}%\n$\\begin{aligned}\n",
         stream);
  fm_automaton_text_write_tex (text, stream);
  fputs ("\\end{aligned}$%\n\\end{document}\n", stream);
  return TRUE;
}

gboolean
fm_make_automaton_tuple (const FmExport *export, GError **error)
{
  g_autoptr (FmAutomaton) automaton = build (export, error);
  const FmAutomatonText text = { automaton, export->options.has_trap, TRUE };

  if (automaton == NULL)
    return FALSE;
  if (is_format (export, "tex"))
    return write_tex_tuple (&text, export->stream, error);

  g_auto (GStrv) lines = fm_automaton_text_define (&text);
  g_autoptr (FmHandout) handout = fm_handout_new (export);
  for (char **line = lines; *line != NULL; line++)
    fm_handout_add_paragraph (handout, *line, FM_TEXT_BODY);
  add_key (handout, &text);
  return fm_handout_encode (handout, error);
}
