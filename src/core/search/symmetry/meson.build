core_sources += files(
  'fm-merge-actors.c',
  'fm-merge-rules.c',
  'fm-symmetry.c',
)
