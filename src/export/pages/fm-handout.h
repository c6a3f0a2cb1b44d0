/* Text, tables and drawings that flow down pages of A4. They are set first and painted later, so a
 * text or a table of any length runs on to the next page. Positions across are from the margin. */

#pragma once

#include "fm-paragraph.h"
#include "fm-table.h"

G_BEGIN_DECLS

#define FM_HANDOUT_MARGIN 50.0
#define FM_HANDOUT_WIDTH (FM_A4_WIDTH - 2 * FM_HANDOUT_MARGIN)
#define FM_LINE_SPACING 1.36

typedef enum
{
  FM_TEXT_TITLE,
  FM_TEXT_HEADING,
  FM_TEXT_BODY,
  FM_TEXT_NOTE,
  FM_TEXT_CELL,
  FM_TEXT_HEADER_CELL,
} FmTextRole;

/* From 0, 0, on the export's thread. */
typedef void (*FmDrawFunc) (cairo_t *cr, gpointer data);

typedef struct
{
  double y; /* where the next thing goes on its page; it may be changed */

  /* Private */
  const FmExport *export;
  GArray *pieces;
  guint page;
  double right; /* of all that is set */
} FmHandout;

/* A format that is a picture gets one page, which is cut to what it holds. */
FmHandout *fm_handout_new (const FmExport *export);
void fm_handout_free (FmHandout *self);
gboolean fm_handout_encode (const FmHandout *self, GError **error);

/* The height that is left on the page. */
double fm_handout_get_room (const FmHandout *self);
/* Turns the page, unless it has room for @height. */
void fm_handout_make_room (FmHandout *self, double height);
/* Unless it is empty. */
void fm_handout_turn_page (FmHandout *self);

PangoLayout *fm_handout_set_text (const char *text, FmTextRole role, double width);
void fm_handout_add_text (FmHandout *self, const char *text, FmTextRole role, double x,
                          double width);
/* Across the page, with a gap after it. */
void fm_handout_add_paragraph (FmHandout *self, const char *text, FmTextRole role);
/* Takes @data. */
void fm_handout_add_drawing (FmHandout *self, double height, FmDrawFunc draw, gpointer data,
                             GDestroyNotify free_data);
/* Its rows are at least @row_height high, and its columns fill the page if that is not 0. One that
 * is too wide goes on below, with its first column again. */
void fm_handout_add_table (FmHandout *self, const FmTable *table, double row_height);
/* Blanks for a name and a date, then the puzzle's title, story and statement. */
void fm_handout_add_question (FmHandout *self, const FmQuery *query);

/* These leave the height as it was, for whatever stands beside them. */
void fm_handout_add_label (FmHandout *self, const char *text, double x);
/* A label, and from @indent a line to write on. */
void fm_handout_add_blank (FmHandout *self, const char *label, double x, double indent,
                           double length);
/* From @x at the present height, across and down by @extent. */
void fm_handout_add_rule (FmHandout *self, double x, FmPoint extent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmHandout, fm_handout_free)

G_END_DECLS
