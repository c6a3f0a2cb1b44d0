render_sources += files(
  'fm-picture-label.c',
  'fm-state-tip.c',
  'fm-symbol-key.c',
)
