render_sources += files(
  'fm-graph-labels.c',
  'fm-graph-path.c',
)
