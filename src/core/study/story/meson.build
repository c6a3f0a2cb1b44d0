core_sources += files(
  'fm-characters.c',
  'fm-plot.c',
)
