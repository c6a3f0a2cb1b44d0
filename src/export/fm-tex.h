/* Plain text in a LaTeX file, and the fonts that it needs. */

#pragma once

#include <glib.h>
#include <stdio.h>

G_BEGIN_DECLS

/* @text, escaped. Signs such as ∞, →, ≤, q₀ and a lone δ are set as mathematics. */
void fm_tex_write_text (FILE *stream, const char *text);

/* What the texts of one file ask of TeX. */
typedef struct FmTexFonts FmTexFonts;

FmTexFonts *fm_tex_fonts_new (void);
void fm_tex_fonts_free (FmTexFonts *self);
void fm_tex_fonts_add_text (FmTexFonts *self, const char *text);
/* For a file that would use up pdflatex's memory. */
void fm_tex_fonts_require_lua (FmTexFonts *self);

/* Begins a file: the program that it asks for, @title as a comment, the @document_class, such as
 * "[tikz]{standalone}", and the fonts. FM_ERROR_INPUT for text that LuaLaTeX would not set either.
 */
gboolean fm_tex_write_head (FILE *stream, const char *title, const char *document_class,
                            const FmTexFonts *fonts, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmTexFonts, fm_tex_fonts_free)

G_END_DECLS
