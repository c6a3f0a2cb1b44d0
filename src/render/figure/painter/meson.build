render_sources += files(
  'fm-density-raster.c',
  'fm-graph-frame.c',
  'fm-graph-ink.c',
  'fm-graph-legend.c',
  'fm-graph-painter.c',
  'fm-viewport.c',
)
