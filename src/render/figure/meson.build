render_sources += files(
  'fm-density-raster.c',
  'fm-graph-frame.c',
  'fm-graph-ink.c',
  'fm-graph-labels.c',
  'fm-graph-legend.c',
  'fm-graph-painter.c',
  'fm-graph-path.c',
  'fm-picture-label.c',
  'fm-symbol-key.c',
  'fm-viewport.c',
)
