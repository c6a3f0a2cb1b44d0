render_sources += files(
  'fm-glyph.c',
  'fm-sprite-cache.c',
  'fm-sprite.c',
)
