/* The room that a printed figure may take. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FM_POINTS_PER_CM (72 / 2.54)

/* In points. All zeros is no page. */
typedef struct
{
  double width;
  double height;
} FmPage;

/* Reads a name, such as "a4" or "none", or a size in cm, mm or in, such as "13x20cm". */
gboolean fm_page_parse (const char *text, FmPage *page);
/* As fm_page_parse() reads it. */
char *fm_page_write (FmPage self);

static inline gboolean
fm_page_is_set (FmPage self)
{
  return self.width > 0;
}

static inline gboolean
fm_page_equal (FmPage a, FmPage b)
{
  return ABS (a.width - b.width) < 0.01 && ABS (a.height - b.height) < 0.01;
}

G_END_DECLS
