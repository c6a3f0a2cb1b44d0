render_sources += files(
  'fm-graph-frame.c',
  'fm-graph-ink.c',
  'fm-graph-labels.c',
  'fm-graph-legend.c',
  'fm-graph-painter.c',
  'fm-haze.c',
  'fm-miniature.c',
  'fm-symbol-key.c',
  'fm-trail.c',
  'fm-viewport.c',
)
