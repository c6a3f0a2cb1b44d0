core_sources += files(
  'fm-name.c',
  'fm-outline.c',
  'fm-problem.c',
  'fm-quotes.c',
  'fm-source.c',
  'fm-token.c',
  'fm-yaml.c',
)
