core_sources += files(
  'fm-english.c',
)
