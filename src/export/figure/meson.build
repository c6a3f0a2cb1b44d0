export_sources += files(
  'fm-dot.c',
  'fm-tikz.c',
)
