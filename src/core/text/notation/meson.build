core_sources += files(
  'fm-clauses.c',
  'fm-crossing-grammar.c',
  'fm-crossing-resolve.c',
  'fm-crossing.c',
  'fm-notation-read.c',
  'fm-notation.c',
  'fm-sample.c',
  'fm-scan.c',
  'fm-state-from-mentions.c',
  'fm-words.c',
)
