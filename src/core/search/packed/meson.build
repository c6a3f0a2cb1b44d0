core_sources += files(
  'fm-packed-space.c',
  'fm-packing-crews.c',
  'fm-packing.c',
  'fm-sieve.c',
)
