#include "fm-node-label.h"

#define PADDING 4.5
#define BOAT_WIDTH 7.0 /* of the margin that holds the star, in a stacked label */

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

GStrv
fm_node_label_split_rows (const char *text, guint *boat)
{
  g_autofree char *copy = fm_node_label_break_rows (text);
  const gboolean has_one_star = strchr (text, '*') == strrchr (text, '*');
  GStrv rows = g_strsplit (copy, "\n", -1);

  for (guint i = 0; rows[i] != NULL; i++)
    {
      char *star = has_one_star ? strchr (rows[i], '*') : NULL;

      if (star != NULL)
        {
          *boat = i;
          *star = ' ';
        }
      g_strstrip (rows[i]);
    }
  return rows;
}

void
fm_node_shape_fit (FmNodeShape *self, FmTypesetter *typesetter, const char *text)
{
  guint boat;
  g_auto (GStrv) stack = self->is_stacked ? fm_node_label_split_rows (text, &boat) : NULL;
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
  GPtrArray *runs = g_ptr_array_new_null_terminated (4, g_free, TRUE);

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

/* Counts of 0 are paler, so that the eye finds who is there; but a photocopier would lose them. */
static void
draw_row (FmPen *pen, const char *text, FmBox box)
{
  if (pen->theme == FM_THEME_PRINT)
    {
      fm_pen_write (pen, FM_FACE_STATE, text, box);
      return;
    }

  g_autoptr (GPtrArray) runs = fm_node_label_split_zeros (text);
  pen->klass->write (pen,
                     &(FmPhrase){ FM_FACE_STATE, (const char *const *) runs->pdata, box, FALSE });
}

/* The notation's bar, turned on its side with the rest. */
static void
draw_bar (FmPen *pen, FmBox row)
{
  cairo_move_to (pen->cr, row.left - BOAT_WIDTH, row.top);
  cairo_line_to (pen->cr, row.right, row.top);
  fm_pen_stroke (pen, pen->color, pen->alpha * (pen->theme == FM_THEME_PRINT ? 1 : 0.7),
                 FM_LABEL_BAR_WIDTH);
}

static void
draw_stack (FmPen *pen, const char *text, FmBox box)
{
  guint boat = G_MAXUINT;
  g_auto (GStrv) rows = fm_node_label_split_rows (text, &boat);
  const double top = fm_box_get_center (box).y - g_strv_length (rows) * FM_LABEL_ROW_HEIGHT / 2;

  for (guint i = 0; rows[i] != NULL; i++)
    {
      const FmBox row = { box.left + BOAT_WIDTH, top + i * FM_LABEL_ROW_HEIGHT, box.right,
                          top + (i + 1) * FM_LABEL_ROW_HEIGHT };

      if (i > 0)
        draw_bar (pen, row);
      if (i == boat)
        fm_pen_write (pen, FM_FACE_STATE, "*",
                      (FmBox){ box.left - 2, row.top + 3, row.left, row.bottom });
      draw_row (pen, rows[i], row);
    }
}

void
fm_node_label_draw (FmPen *pen, const FmNodeShape *shape, const char *text, FmBox box)
{
  if (shape->is_stacked)
    draw_stack (pen, text, fm_box_grow (box, -PADDING));
  else
    draw_row (pen, text, fm_box_grow (box, -PADDING));
}
