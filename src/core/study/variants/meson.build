core_sources += files(
  'fm-axis.c',
  'fm-change.c',
  'fm-contrast.c',
  'fm-difference.c',
  'fm-optimum.c',
  'fm-sweep.c',
  'fm-trials.c',
  'fm-variants.c',
)
