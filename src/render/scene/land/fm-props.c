#include "fm-props.h"

#include <librsvg/rsvg.h>

#include "fm-artwork.h"

#define RESOURCES "/app/ferryman/Ferryman/sprites/props/"
#define COLOR_DIGITS 6

struct FmProps
{
  const FmPalette *palette;
  GHashTable *pictures; /* RsvgHandle by name */
};

FmProps *
fm_props_new (const FmPalette *palette)
{
  FmProps *self = g_new (FmProps, 1);

  self->palette = palette;
  self->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  return self;
}

void
fm_props_free (FmProps *self)
{
  g_hash_table_unref (self->pictures);
  g_free (self);
}

/* Every # in a prop begins a colour. */
static void
relight (char *svg, const FmPalette *palette)
{
  for (char *color = strchr (svg, '#'); color != NULL; color = strchr (color, '#'))
    {
      const FmColor by_day = (FmColor) g_ascii_strtoull (++color, NULL, 16);
      char digits[COLOR_DIGITS + 1];

      g_snprintf (digits, sizeof digits, "%06x", fm_palette_light (palette, by_day));
      memcpy (color, digits, COLOR_DIGITS);
    }
}

static RsvgHandle *
load (const char *name, const FmPalette *palette)
{
  g_autofree char *path = g_strconcat (RESOURCES, name, ".svg", NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (fm_artwork_get_resource (), path, 0, NULL);
  g_autofree char *svg = g_strdup (g_bytes_get_data (bytes, NULL));
  g_autofree char *lamps = g_strdup_printf (".lit { fill: #%06x }", FM_LAMPLIGHT);

  relight (svg, palette);

  RsvgHandle *picture = rsvg_handle_new_from_data ((const guint8 *) svg, strlen (svg), NULL);
  if (palette->is_night)
    rsvg_handle_set_stylesheet (picture, (const guint8 *) lamps, strlen (lamps), NULL);
  return picture;
}

void
fm_props_paint (FmProps *self, cairo_t *cr, const char *name, FmPoint foot, double size)
{
  static const RsvgRectangle view_box = { -120, -110, 240, 120 };

  if (size < 1)
    return;
  if (!g_hash_table_contains (self->pictures, name))
    g_hash_table_insert (self->pictures, (gpointer) name, load (name, self->palette));
  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y);
  cairo_scale (cr, size / 100, size / 100);
  rsvg_handle_render_document (g_hash_table_lookup (self->pictures, name), cr, &view_box, NULL);
  cairo_restore (cr);
}
