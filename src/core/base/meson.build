core_sources += files(
  'fm-array.c',
  'fm-budget.c',
  'fm-decimal.c',
  'fm-encoding.c',
  'fm-error.c',
  'fm-escape.c',
  'fm-file-reader.c',
  'fm-file-writer.c',
  'fm-number.c',
  'fm-shorten.c',
)
