core_sources += files(
  'fm-general-space.c',
  'fm-state-table.c',
)
