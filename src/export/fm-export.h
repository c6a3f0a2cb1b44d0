/* The one way to make and save an export. A format is a function that writes an FmExport to its
 * stream; formats/fm-formats.c has the table of them. */

#pragma once

#include <stdio.h>

#include "fm-collection.h"
#include "fm-export-options.h"
#include "fm-sweep.h"

G_BEGIN_DECLS

typedef struct FmFormat FmFormat;

/* For a preview, data is cut short, and a picture, a film or a TikZ figure is a PNG of its first
 * page. fm_picture_encode() sees to that. */
typedef enum
{
  FM_PREVIEW_NONE,
  FM_PREVIEW_WHOLE,  /* with pixels enough to fill a dialog */
  FM_PREVIEW_ACTUAL, /* as large as the file, as far as that can be scrolled smoothly */
} FmPreview;

/* What the preview of a figure on a page says of it, in points. */
typedef struct
{
  double width;
  double height;
  double least_text;
} FmProof;

/* One export to make. It borrows everything that it points to. */
typedef struct
{
  const FmFormat *format;
  FmQuery *query; /* NULL with a collection */
  FmExportOptions options;
  FmLimits limits;

  FmPreview preview;
  double screen_dpi; /* for the actual size of a page */
  GPtrArray *sheets; /* for a printer: gets a cairo recording of each page, in place of a file */
  FmProof *proof;    /* to be filled in, or NULL */
  char **warning;    /* to be set, if the user should know of something; or NULL */
  const char *puzzle_file;  /* where the puzzle was read, or NULL */
  FmCollection *collection; /* for a format with FM_OPTIONS_COLLECTION, or NULL */
  FmSweep *sweep;           /* for FM_VIEW_SWEEP */

  /* The rest is set for the format's function. */
  FmPath *path;   /* the solution that the options choose; NULL for none, or if there is none */
  FILE *stream;   /* a failed write is reported when it is closed */
  gsize max_size; /* of what the stream takes; 0 for no limit */
} FmExport;

/* Runs on any thread. */
typedef gboolean (*FmMakeFunc) (const FmExport *export, GError **error);

typedef enum
{
  FM_MEDIUM_PICTURE,
  FM_MEDIUM_PAGES, /* paper or slides, of a standard size */
  FM_MEDIUM_DATA,  /* text in UTF-8 */
  FM_MEDIUM_FILM,
  FM_MEDIUM_GAME,
} FmMedium;

struct FmFormat
{
  FmView view;
  FmMedium medium;
  const char *extension;  /* without its dot */
  const char *name;       /* "SVG" */
  FmOptionGroups options; /* those that it reads */
  FmMakeFunc make;
};

/* TikZ is text as well, but it is a figure. */
static inline gboolean
fm_format_is_data (const FmFormat *self)
{
  return self->medium == FM_MEDIUM_DATA && !(self->options & FM_OPTIONS_LEGEND);
}

/* The views as they are typed, by FmView and ending in NULL. */
extern const char *const fm_view_names[];

/* Fail with FM_ERROR or G_IO_ERROR. */
GBytes *fm_export_make (const FmExport *self, GError **error);
/* Writes as fm-file-writer.h says, and never over the puzzle or one of its pictures. */
gboolean fm_export_save (const FmExport *self, const char *file_name, GError **error);
/* Whether that may be written, for asking before long work. */
gboolean fm_export_check_file (const FmExport *self, const char *file_name, GError **error);

/* The puzzle's, or the collection's. */
const char *fm_export_get_title (const FmExport *self);
/* For a format's function: the export of one item of its collection, with the solution that the
 * options choose. The caller unrefs its path. An error names the item. */
gboolean fm_export_get_item (const FmExport *self, guint index, FmExport *item, GError **error);

/* The memory that is left for a format, and a way to count what it keeps, on its own copy of the
 * export. That fails with FM_ERROR_LIMIT, which offers @way_out, such as "fewer states". */
gsize fm_export_get_room (const FmExport *self);
gboolean fm_export_hold (FmExport *self, gsize bytes, const char *way_out, GError **error);
/* For a format that is nothing without a solution: FM_ERROR_INPUT says why there is none. */
gboolean fm_export_require_path (const FmExport *self, GError **error);

G_END_DECLS
