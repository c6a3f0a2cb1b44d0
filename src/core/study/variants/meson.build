core_sources += files(
  'fm-axis.c',
  'fm-optimum.c',
  'fm-sweep.c',
  'fm-variants.c',
)
