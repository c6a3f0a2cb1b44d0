core_sources += files(
  'fm-solve.c',
)
