core_sources += files(
  'fm-bound.c',
  'fm-capacity.c',
  'fm-cuts.c',
  'fm-measure.c',
  'fm-pace.c',
  'fm-relaxed.c',
)
