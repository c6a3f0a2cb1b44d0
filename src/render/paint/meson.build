render_sources += files(
  'fm-font.c',
  'fm-geometry.c',
  'fm-lettering.c',
  'fm-paint.c',
  'fm-typesetter.c',
)
