render_sources += files(
  'fm-figure.c',
  'fm-graph-path.c',
  'fm-node-label.c',
)
