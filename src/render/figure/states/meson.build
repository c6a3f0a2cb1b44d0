render_sources += files(
  'fm-automaton-figure.c',
  'fm-figure-fit.c',
  'fm-graph-adjust.c',
  'fm-graph-figure.c',
  'fm-graph-fit.c',
  'fm-picture-label.c',
  'fm-state-grid.c',
  'fm-state-labels.c',
  'fm-state-tip.c',
  'fm-symbol-key.c',
)
