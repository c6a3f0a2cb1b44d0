/* Pictures made of text, in the style of the sprites: lettered tokens and emoji. */

#pragma once

#include "fm-theme.h"

G_BEGIN_DECLS

#define FM_EMOJI_PIXELS 256

/* A counter on two feet, in a square of side 128. */
void fm_glyph_draw_token (cairo_t *cr, const char *letters, FmColor color);

/* An outlined square image; NULL unless @text is one character that some font can draw. */
cairo_surface_t *fm_glyph_render_emoji (const char *text);
/* A square ARGB32 @image of that size in black alone: what is dark in it, and its edges. */
cairo_surface_t *fm_glyph_render_line_art (cairo_surface_t *image);
/* Emoji fonts draw these in profile, looking left. */
gboolean fm_glyph_is_animal (const char *text);

G_END_DECLS
