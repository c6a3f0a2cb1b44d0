core_sources += files(
  'fm-axis.c',
  'fm-original.c',
  'fm-sweep.c',
)
