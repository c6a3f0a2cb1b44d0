core_sources += files(
  'fm-crews.c',
  'fm-draft.c',
  'fm-judge-moves.c',
  'fm-judge.c',
  'fm-move.c',
  'fm-path.c',
  'fm-query.c',
  'fm-state.c',
)
