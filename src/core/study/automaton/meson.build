core_sources += files(
  'fm-alphabet.c',
  'fm-automaton.c',
  'fm-language.c',
  'fm-minimize.c',
  'fm-regex.c',
  'fm-word-run.c',
)
