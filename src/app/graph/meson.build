app_sources += files(
  'fm-graph-canvas-input.c',
  'fm-graph-canvas-move.c',
  'fm-graph-canvas-view.c',
  'fm-graph-canvas.c',
  'fm-graph-pane-actions.c',
  'fm-graph-pane-adjust.c',
  'fm-graph-pane-choices.c',
  'fm-graph-pane-figures.c',
  'fm-graph-pane.c',
  'fm-graph-request.c',
)
