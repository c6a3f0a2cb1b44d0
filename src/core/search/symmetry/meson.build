core_sources += files(
  'fm-folded-space.c',
  'fm-merge.c',
  'fm-rewrite-actors.c',
  'fm-rewrite-parties.c',
  'fm-rewrite-rules.c',
  'fm-symmetry.c',
)
