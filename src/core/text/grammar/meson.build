core_sources += files(
  'fm-english.c',
  'fm-noun.c',
  'fm-phrases.c',
)
