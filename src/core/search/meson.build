core_sources += files(
  'fm-solve.c',
  'fm-strategies.c',
)
