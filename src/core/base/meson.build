core_sources += files(
  'fm-budget.c',
  'fm-column.c',
  'fm-error.c',
  'fm-number.c',
  'fm-shorten.c',
)
