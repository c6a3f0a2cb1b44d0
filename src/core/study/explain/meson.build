core_sources += files(
  'fm-difficulty.c',
  'fm-explain.c',
  'fm-fixes.c',
  'fm-misplaced.c',
  'fm-redundant-rules.c',
  'fm-rule-effects.c',
  'fm-weight-limit.c',
)
