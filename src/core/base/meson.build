core_sources += files(
  'fm-array.c',
  'fm-budget.c',
  'fm-error.c',
  'fm-number.c',
  'fm-shorten.c',
)
