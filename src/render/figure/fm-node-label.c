#include "fm-node-label.h"

#define PADDING 4.5
#define BOAT_WIDTH 7.0 /* of the margin that holds the star, in a stacked label */
#define ZERO_ALPHA 0.55

char *
fm_node_label_break_rows (const char *text)
{
  GString *rows = g_string_new (text);

  for (char *c = rows->str; *c != '\0' && *c != ';'; c++)
    if (*c == '|')
      *c = '\n';
  g_string_replace (rows, ")(", ")\n(", 0);
  g_string_replace (rows, "; ", "\n", 0);
  return g_string_free (rows, FALSE);
}

/* The star is taken out of its row, @boat. */
static GStrv
split_rows (const char *text, guint *boat)
{
  g_autofree char *copy = fm_node_label_break_rows (text);

  GStrv rows = g_strsplit (copy, "\n", -1);

  for (guint i = 0; rows[i] != NULL; i++)
    {
      if (strchr (rows[i], '*') != NULL)
        *boat = i;
      g_strstrip (g_strdelimit (rows[i], "*", ' '));
    }
  return rows;
}

void
fm_node_shape_fit (FmNodeShape *self, FmTypesetter *typesetter, const char *text)
{
  guint boat;
  g_auto (GStrv) stack = self->is_stacked ? split_rows (text, &boat) : NULL;
  const char *const line[] = { text, NULL };
  const char *const *rows = stack != NULL ? (const char *const *) stack : line;
  const double margins = 2 * PADDING + (self->is_stacked ? BOAT_WIDTH : 4);

  for (guint i = 0; rows[i] != NULL; i++)
    {
      const double width = fm_typesetter_measure (typesetter, FM_FACE_STATE, rows[i]);

      self->width = fmax (self->width, ceil (width) + margins);
      self->label_height = fmax (self->label_height, (i + 1) * FM_LABEL_ROW_HEIGHT);
    }
  self->height = self->label_height + (self->is_stacked ? 4 : 8);
}

/* The length of the term at @term if its count is 0, such as "0W"; else 0. */
static gsize
measure_zero (const char *text, const char *term)
{
  const char *end = term + 1;

  if (*term != '0' || (term > text && g_ascii_isdigit (term[-1])))
    return 0;
  while (g_unichar_isalpha (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  return end > term + 1 ? (gsize) (end - term) : 0;
}

GPtrArray *
fm_node_label_split_zeros (const char *text)
{
  GPtrArray *runs = g_ptr_array_new_with_free_func (g_free);

  for (const char *end = text; *end != '\0';)
    {
      const char *begin = end;

      if (runs->len % 2 == 0)
        while (*end != '\0' && measure_zero (text, end) == 0)
          end++;
      else
        for (gsize length; (length = measure_zero (text, end)) > 0;)
          end += length;
      g_ptr_array_add (runs, g_strndup (begin, end - begin));
    }
  return runs;
}

/* Counts of 0 are paler, so that the eye finds who is there. */
static void
paint_row (cairo_t *cr, FmTypesetter *typesetter, const char *text, FmBox box)
{
  g_autoptr (GPtrArray) runs = fm_node_label_split_zeros (text);
  double color[4];
  double width = 0;

  for (guint i = 0; i < runs->len; i++)
    width += fm_typesetter_measure (typesetter, FM_FACE_STATE, runs->pdata[i]);

  const double squeeze = fmin ((box.right - box.left) / fmax (width, 1), 1);
  cairo_pattern_get_rgba (cairo_get_source (cr), &color[0], &color[1], &color[2], &color[3]);
  cairo_save (cr);
  box.right = fm_box_get_center (box).x - width * squeeze / 2;
  for (guint i = 0; i < runs->len; i++)
    {
      box.left = box.right;
      box.right += squeeze * fm_typesetter_measure (typesetter, FM_FACE_STATE, runs->pdata[i]);
      cairo_set_source_rgba (cr, color[0], color[1], color[2], color[3] * (i % 2 ? ZERO_ALPHA : 1));
      fm_typesetter_paint (typesetter, cr, FM_FACE_STATE, runs->pdata[i], box);
    }
  cairo_restore (cr);
}

/* The notation's bar, turned on its side with the rest. */
static void
paint_bar (cairo_t *cr, FmBox row)
{
  cairo_save (cr);
  cairo_set_line_width (cr, 0.35);
  cairo_move_to (cr, row.left - BOAT_WIDTH, row.top);
  cairo_line_to (cr, row.right, row.top);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_stack (cairo_t *cr, FmTypesetter *typesetter, const char *text, FmBox box)
{
  guint boat = G_MAXUINT;
  g_auto (GStrv) rows = split_rows (text, &boat);
  const double top = fm_box_get_center (box).y - g_strv_length (rows) * FM_LABEL_ROW_HEIGHT / 2;

  for (guint i = 0; rows[i] != NULL; i++)
    {
      const FmBox row = { box.left + BOAT_WIDTH, top + i * FM_LABEL_ROW_HEIGHT, box.right,
                          top + (i + 1) * FM_LABEL_ROW_HEIGHT };

      if (i > 0)
        paint_bar (cr, row);
      if (i == boat)
        fm_typesetter_paint (typesetter, cr, FM_FACE_STATE, "*",
                             (FmBox){ box.left - 2, row.top + 3, row.left, row.bottom });
      paint_row (cr, typesetter, rows[i], row);
    }
}

void
fm_node_label_paint (cairo_t *cr, FmTypesetter *typesetter, const FmNodeShape *shape,
                     const char *text, FmBox box)
{
  if (shape->is_stacked)
    paint_stack (cr, typesetter, text, fm_box_grow (box, -PADDING));
  else
    paint_row (cr, typesetter, text, fm_box_grow (box, -PADDING));
}
