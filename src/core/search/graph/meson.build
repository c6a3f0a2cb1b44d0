core_sources += files(
  'fm-analysis.c',
  'fm-graph-builder.c',
  'fm-graph.c',
)
