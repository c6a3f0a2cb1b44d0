/* Writes what a painter draws as an SVG, PNG or PDF file, or as a preview. */

#pragma once

#include "fm-export.h"
#include "fm-theme.h"

G_BEGIN_DECLS

typedef void (*FmPaintFunc) (cairo_t *cr, guint page, gpointer user_data);

typedef struct
{
  /* At scale 1, a unit is a pixel in PNG and SVG, and a point in PDF. */
  double width;
  double height;
  guint n_pages; /* 0 means 1. Only PDF takes more than the first. */
  FmPaintFunc paint;
  gpointer user_data;
  const char *way_out; /* what else makes it smaller, such as "fewer states"; or NULL */
  const char *title;   /* NULL for the puzzle's */
  double points;       /* to a unit, for a picture that has a true size; else 0 */
  guint n_caches;      /* rasters of its own size that the painter keeps */
} FmPicture;

/* Reads FM_OPTIONS_PICTURE: paints each page at the export's scale, on white unless it is to be
 * transparent. Reports progress, and can be cancelled, between pages. One too large is
 * FM_ERROR_LIMIT. */
gboolean fm_picture_encode (const FmPicture *self, const FmExport *export, GError **error);

G_END_DECLS
