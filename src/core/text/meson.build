core_sources += files(
  'fm-mention.c',
)
