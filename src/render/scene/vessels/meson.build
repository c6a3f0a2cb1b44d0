render_sources += files(
  'fm-vessel-art.c',
  'fm-vessel-pen.c',
)
