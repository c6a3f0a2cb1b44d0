render_sources += files(
  'fm-figure.c',
  'fm-walk.c',
  'fm-grid.c',
  'fm-node-label.c',
  'fm-pen.c',
)
