core_sources += files(
  'fm-collection.c',
)
