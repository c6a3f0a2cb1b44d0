core_sources += files(
  'fm-all-states.c',
  'fm-index.c',
  'fm-queue.c',
  'fm-shortest-paths.c',
  'fm-sieve.c',
  'fm-space.c',
)
