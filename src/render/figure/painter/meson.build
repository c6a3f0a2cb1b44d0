render_sources += files(
  'fm-density-raster.c',
  'fm-figure-backdrop.c',
  'fm-figure-frame.c',
  'fm-figure-ink.c',
  'fm-figure-legend.c',
  'fm-figure-painter.c',
  'fm-plate.c',
  'fm-viewport.c',
)
