core_sources += files(
  'fm-heuristic.c',
  'fm-lesson.c',
  'fm-narration-terms.c',
  'fm-narration-verdicts.c',
  'fm-narration.c',
  'fm-ready-heuristics.c',
  'fm-search-graph.c',
  'fm-trace-record.c',
  'fm-trace.c',
)
