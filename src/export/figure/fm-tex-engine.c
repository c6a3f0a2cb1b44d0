#include "fm-tex-engine.h"

/* In words of pdflatex's memory, which has about 3 million left once TikZ is loaded. */
#define MAX_WORDS 2000000
#define WORDS_A_PATH 800
#define WORDS_A_PIECE 70
#define WORDS_A_BYTE 6

typedef struct
{
  guint64 n_words;
  FmTexFonts *fonts;
} Survey;

/* Takes @label. */
static void
survey_label (Survey *self, char *label)
{
  self->n_words += WORDS_A_PATH + WORDS_A_BYTE * strlen (label);
  fm_tex_fonts_add_text (self->fonts, label);
  g_free (label);
}

FmTexFonts *
fm_tex_survey_figure (const FmFigureLayout *layout, const GArray *legend)
{
  const FmFigure *figure = layout->figure;
  Survey survey = { 0, fm_tex_fonts_new () };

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
  if (survey.n_words > MAX_WORDS)
    fm_tex_fonts_require_lua (survey.fonts);
  return survey.fonts;
}
