render_sources += files(
  'fm-figure.c',
  'fm-walk.c',
  'fm-node-label.c',
)
