core_sources += files(
  'fm-chart.c',
  'fm-descent.c',
  'fm-guide.c',
  'fm-scout.c',
)
