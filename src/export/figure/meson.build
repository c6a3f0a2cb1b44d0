export_sources += files(
  'fm-dot.c',
  'fm-figure-picture.c',
  'fm-graph-figure-export.c',
  'fm-svg.c',
  'fm-tex-engine.c',
  'fm-tikz-pen.c',
  'fm-tikz-styles.c',
  'fm-tikz.c',
)
