render_sources += files(
  'fm-font.c',
  'fm-geometry.c',
  'fm-page.c',
  'fm-paint.c',
  'fm-typesetter.c',
)
