core_sources += files(
  'fm-explain.c',
  'fm-fixes.c',
  'fm-idle.c',
  'fm-weight.c',
)
