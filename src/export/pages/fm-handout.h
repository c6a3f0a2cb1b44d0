/* Text, tables and drawings that flow down pages. They are set first and painted later, so a
 * text or a table of any length runs on to the next page. Positions across are from the margin. */

#pragma once

#include "fm-paragraph.h"
#include "fm-scene.h"
#include "fm-table.h"

G_BEGIN_DECLS

#define FM_HANDOUT_WIDTH 495.0 /* on any paper: one that is not A4 or Letter is zoomed */
#define FM_LINE_SPACING 1.36

typedef enum
{
  FM_TEXT_TITLE,
  FM_TEXT_HEADING,
  FM_TEXT_BODY,
  FM_TEXT_NOTE,
  FM_TEXT_CELL,
  FM_TEXT_HEADER_CELL,
  FM_TEXT_SMALL,
  FM_TEXT_COVER,
} FmTextRole;

/* From 0, 0, on the export's thread. */
typedef void (*FmDrawFunc) (cairo_t *cr, gpointer data);

typedef struct
{
  double y;   /* where the next thing goes on its page; it may be changed */
  guint page; /* from 0 */
  const FmExport *export;
  FmSpriteCache *sprites;
  const char *footer; /* borrowed: it goes beside the number of each page but the first; or NULL */

  /* Private */
  GArray *pieces;
  FmPage paper;
  double zoom;
  FmScene *scene; /* the last that was painted */
  double right;   /* of all that is set */
} FmHandout;

/* Reads FM_OPTIONS_PAGE and FM_OPTIONS_INK. A format that is a picture gets one page, which is cut
 * to what it holds. */
FmHandout *fm_handout_new (const FmExport *export);
void fm_handout_free (FmHandout *self);
gboolean fm_handout_encode (const FmHandout *self, GError **error);

/* The height that is left on the page. */
double fm_handout_get_room (const FmHandout *self);
/* Turns the page, unless it has room for @height. */
void fm_handout_make_room (FmHandout *self, double height);
/* How many of @n_rows, each of @height, go on this page so that all their pages are about as full.
 * Turns the page if it has room for none. */
guint fm_handout_share_rows (FmHandout *self, guint n_rows, double height);
/* Unless it is empty. */
void fm_handout_turn_page (FmHandout *self);

PangoLayout *fm_handout_set_text (const char *text, FmTextRole role, double width);
double fm_handout_measure_text (const char *text, FmTextRole role, double width);
void fm_handout_add_text (FmHandout *self, const char *text, FmTextRole role, double x,
                          double width);
/* Across the page, with a gap after it. */
void fm_handout_add_paragraph (FmHandout *self, const char *text, FmTextRole role);
/* Takes @data. */
void fm_handout_add_drawing (FmHandout *self, double height, FmDrawFunc draw, gpointer data,
                             GDestroyNotify free_data);
/* Fills the rest of a page that would be largely blank with the scene of @state. */
void fm_handout_add_tailpiece (FmHandout *self, FmState *state);
void fm_handout_add_name_and_date (FmHandout *self);
/* Its rows are at least @row_height high, and its columns fill the page if that is not 0. One that
 * is too wide goes on below, with its first column again. */
void fm_handout_add_table (FmHandout *self, const FmTable *table, double row_height);
/* Blanks for a name and a date, then @title and the puzzle's story and statement. */
void fm_handout_add_question (FmHandout *self, const FmQuery *query, const char *title);

/* These leave the height as it was, for whatever stands beside them. */
void fm_handout_add_scene (FmHandout *self, const FmSceneMoment *moment, double x, FmPoint size);
void fm_handout_add_label (FmHandout *self, const char *text, double x);
/* A label, and from @indent a line to write on. */
void fm_handout_add_blank (FmHandout *self, const char *label, double x, double indent,
                           double length);
/* From @x at the present height, across and down by @extent. */
void fm_handout_add_rule (FmHandout *self, double x, FmPoint extent);

/* For a drawing: what is painted between these is zoomed, and framed as a scene of @size is. */
void fm_handout_begin_picture (cairo_t *cr, FmPoint size, double zoom);
void fm_handout_end_picture (cairo_t *cr, FmPoint size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmHandout, fm_handout_free)

G_END_DECLS
