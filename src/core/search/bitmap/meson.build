core_sources += files(
  'fm-bitmap-crews.c',
  'fm-bitmap-rules.c',
  'fm-bitmap.c',
)
