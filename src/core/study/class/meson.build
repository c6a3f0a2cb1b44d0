core_sources += files(
  'fm-class-columns.c',
  'fm-class-marks.c',
  'fm-mistakes.c',
  'fm-responses.c',
  'fm-sheet.c',
  'fm-teaching.c',
)
