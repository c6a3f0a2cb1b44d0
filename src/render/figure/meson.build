render_sources += files(
  'fm-figure-part.c',
  'fm-figure.c',
  'fm-walk.c',
  'fm-grid.c',
  'fm-node-label.c',
  'fm-pen.c',
)
