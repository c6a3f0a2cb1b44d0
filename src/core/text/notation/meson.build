core_sources += files(
  'fm-clause-splitter.c',
  'fm-sentence-parser.c',
  'fm-crossing-resolve.c',
  'fm-crossing.c',
  'fm-notation-read.c',
  'fm-notation.c',
  'fm-sample.c',
  'fm-scan.c',
  'fm-state-from-mentions.c',
  'fm-sentence-lexer.c',
)
