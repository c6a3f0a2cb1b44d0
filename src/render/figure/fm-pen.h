/* What a figure is drawn with. The painter says what to draw, once; a pen puts that on a cairo
 * surface, or writes it as SVG or TikZ with the text kept as text. */

#pragma once

#include "fm-sprite-cache.h"
#include "fm-typesetter.h"

G_BEGIN_DECLS

/* The opacity of a pale run of text. */
#define FM_PALE_ALPHA 0.6
#define FM_STIPPLE_SPACING 7.0

typedef enum
{
  FM_DASH_NONE,
  FM_DASH_DASHED,
  FM_DASH_DOTTED, /* this and the next have round caps */
  FM_DASH_STIPPLED,
} FmDash;

typedef struct
{
  gboolean is_filled;
  FmColor fill;
  FmColor color;
  double width; /* 0 for no outline */
  FmDash dash;
  double alpha;
} FmBrush;

/* A line of plain text in the middle of @box, smaller if it is too wide for that. */
typedef struct
{
  FmFace face;
  const char *const *runs; /* alternately plain and pale; ends in NULL */
  FmBox box;
  gboolean is_flush_left; /* it fills @box; in another font, it is to keep to the left */
} FmPhrase;

typedef struct FmPen FmPen;

typedef struct
{
  void (*draw) (FmPen *self, const FmBrush *brush); /* the path of cr, which it clears */
  void (*write) (FmPen *self, const FmPhrase *phrase);
  void (*stamp) (FmPen *self, FmSprite *sprite, FmBox box);
} FmPenClass;

/* It borrows everything. */
struct FmPen
{
  const FmPenClass *klass;
  cairo_t *cr; /* every pen's paths are traced here */
  FmTheme theme;
  FmTypesetter *typesetter;
  FmSpriteCache *sprites;
  FmColor color; /* of text */
  double alpha;
};

extern const FmPenClass fm_cairo_pen_class;

/* For a pen that writes: a context to trace on, and the path that it holds, which is then cleared.
 */
cairo_t *fm_pen_create_tracer (void);
cairo_path_t *fm_pen_take_path (const FmPen *self);

/* The length of a dash, and of a gap. */
FmPoint fm_brush_get_dashes (const FmBrush *self);

void fm_pen_fill (FmPen *self, FmColor color, double alpha);
void fm_pen_stroke (FmPen *self, FmColor color, double alpha, double width);
void fm_pen_write (FmPen *self, FmFace face, const char *text, FmBox box);
/* In print, as a line drawing. */
void fm_pen_stamp (FmPen *self, FmSprite *sprite, FmBox box);

/* Its width, before it is made to fit. */
double fm_pen_measure (const FmPen *self, const FmPhrase *phrase);

static inline void
fm_pen_dip (FmPen *self, FmColor color, double alpha)
{
  self->color = color;
  self->alpha = alpha;
}

G_END_DECLS
