core_sources += files(
  'fm-crew-filter.c',
  'fm-packed-space.c',
  'fm-packing-crews.c',
  'fm-packing.c',
)
