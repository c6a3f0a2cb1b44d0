render_sources += files(
  'fm-glyph.c',
  'fm-sprite.c',
  'fm-sprites.c',
)
