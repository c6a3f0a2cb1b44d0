core_sources += files(
  'fm-bitmap.c',
  'fm-word-crews.c',
  'fm-word-judge.c',
)
