export_sources += files(
  'fm-search-formats.c',
  'fm-search-tables.c',
  'fm-slides.c',
)
