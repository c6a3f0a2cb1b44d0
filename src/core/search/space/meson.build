core_sources += files(
  'fm-flood.c',
  'fm-index.c',
  'fm-possible.c',
  'fm-queue.c',
  'fm-space.c',
)
