export_sources += files(
  'fm-exercise-graph.c',
  'fm-exercise-mistake.c',
  'fm-exercise-search.c',
  'fm-exercise-table.c',
  'fm-exercises.c',
)
