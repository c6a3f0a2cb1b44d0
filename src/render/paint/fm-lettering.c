#include "fm-lettering.h"

#include "fm-font.h"

#define SIZE 32.0
#define MOST_SHRINKING 0.66
#define MAX_LETTERS 100 /* more than any sign or badge has room for */
#define MAX_LAYOUTS 2000

struct FmLettering
{
  PangoContext *context;
  GHashTable *layouts; /* by text */
};

FmLettering *
fm_lettering_new (void)
{
  FmLettering *self = g_new (FmLettering, 1);

  self->context = fm_font_create_context (PANGO_WEIGHT_BOLD, SIZE);
  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return self;
}

void
fm_lettering_free (FmLettering *self)
{
  g_hash_table_unref (self->layouts);
  g_object_unref (self->context);
  g_free (self);
}

static PangoLayout *
get_layout (FmLettering *self, const char *text)
{
  PangoLayout *layout = g_hash_table_lookup (self->layouts, text);

  if (layout != NULL)
    return layout;
  if (g_hash_table_size (self->layouts) >= MAX_LAYOUTS)
    g_hash_table_remove_all (self->layouts);
  layout = pango_layout_new (self->context);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (
      layout, text,
      (int) (g_utf8_offset_to_pointer (text, MIN (g_utf8_strlen (text, -1), MAX_LETTERS)) - text));
  g_hash_table_insert (self->layouts, g_strdup (text), layout);
  return layout;
}

double
fm_lettering_measure (FmLettering *self, const char *text)
{
  int width;

  pango_layout_get_size (get_layout (self, text), &width, NULL);
  return pango_units_to_double (width) / SIZE;
}

void
fm_lettering_show (FmLettering *self, cairo_t *cr, const char *text, FmPoint center, double size,
                   double room)
{
  const double fitting = room / MAX (fm_lettering_measure (self, text), 0.01);
  const double scale = CLAMP (fitting, MOST_SHRINKING * size, size) / SIZE;
  g_autoptr (PangoLayout) layout = g_object_ref (get_layout (self, text));
  PangoRectangle extents;

  if (room <= 0 || size <= 0)
    return;
  if (fitting < MOST_SHRINKING * size)
    {
      g_object_unref (layout);
      layout = pango_layout_copy (get_layout (self, text));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_width (layout, pango_units_from_double (room / scale));
    }
  pango_layout_get_extents (layout, NULL, &extents);

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -pango_units_to_double (extents.x + extents.width / 2),
                 0.34 * SIZE - pango_units_to_double (pango_layout_get_baseline (layout)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
