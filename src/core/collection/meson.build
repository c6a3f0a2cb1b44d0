core_sources += files(
  'fm-collection-edit.c',
  'fm-collection.c',
)
