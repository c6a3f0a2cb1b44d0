core_sources += files(
  'fm-crossing-choices.c',
  'fm-crossing-resolve.c',
  'fm-crossing.c',
  'fm-notation-read.c',
  'fm-notation.c',
  'fm-sample.c',
  'fm-scan.c',
  'fm-state-from-mentions.c',
)
