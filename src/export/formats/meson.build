export_sources += files(
  'fm-formats.c',
)
