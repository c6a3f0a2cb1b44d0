core_sources += files(
  'fm-english.c',
  'fm-phrases.c',
)
