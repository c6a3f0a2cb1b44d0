render_sources += files(
  'fm-emoji-names.c',
  'fm-glyph.c',
  'fm-implied-picture.c',
  'fm-raster.c',
  'fm-sprite-cache.c',
  'fm-sprite.c',
)
