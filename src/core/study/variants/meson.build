core_sources += files(
  'fm-axis.c',
  'fm-sweep.c',
  'fm-variants.c',
)
