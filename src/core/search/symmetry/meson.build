core_sources += files(
  'fm-fusion.c',
  'fm-likeness.c',
  'fm-symmetry.c',
)
