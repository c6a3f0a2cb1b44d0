#include "fm-palette.h"

/* Moonlight takes away red most, and leaves some blue even in black. */
static FmColor
dim (FmColor color)
{
  const FmColor red = (color >> 16 & 0xff) * 57 / 100;
  const FmColor green = (color >> 8 & 0xff) * 60 / 100 + 4;
  const FmColor blue = (color & 0xff) * 57 / 100 + 46;

  return red << 16 | green << 8 | blue;
}

FmColor
fm_palette_light (const FmPalette *self, FmColor by_day)
{
  return self->is_night ? dim (by_day) : by_day;
}

FmPalette
fm_palette_darken (const FmPalette *day, const FmNightColors *night)
{
  FmPalette self = {
    .is_night = TRUE,
    .cloud = 0x555d9b,
    .shallows = dim (day->shallows),
    .mark = fm_color_mix (day->mark, 0xa9c2f5, 0.6),
    .rim = dim (day->rim),
    .side = dim (day->side),
    .litter = dim (day->litter),
    .shadow = 0x0a1428,
  };

  for (guint i = 0; i < 2; i++)
    {
      self.sky[i] = night->sky[i];
      self.gap[i] = night->gap[i];
      self.ground[i] = night->ground[i];
      self.mountain[i] = fm_color_mix (dim (day->mountain[i]), 0x2a3270, 0.55);
      self.hill[i] = fm_color_mix (dim (day->hill[i]), 0x1c2a55, 0.5);
    }
  for (guint i = 0; i < 3; i++)
    self.wood[i] = fm_color_mix (day->wood[i], dim (day->wood[i]), 0.55);
  return self;
}

FmPalette
fm_palette_get_monochrome (void)
{
  return (FmPalette){ .is_monochrome = TRUE, .gap = { 0xffffff, 0xffffff }, .shadow = 0xffffff };
}
