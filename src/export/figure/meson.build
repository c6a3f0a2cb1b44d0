export_sources += files(
  'fm-dot.c',
  'fm-figure-picture.c',
  'fm-graph-figure-export.c',
  'fm-tex-engine.c',
  'fm-tikz.c',
)
