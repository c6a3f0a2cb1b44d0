core_sources += files(
  'fm-crews.c',
  'fm-judge-landing.c',
  'fm-judge-moves.c',
  'fm-judge-sites.c',
  'fm-judge.c',
  'fm-move.c',
  'fm-moves.c',
  'fm-path.c',
  'fm-query.c',
  'fm-state-builder.c',
  'fm-state.c',
)
