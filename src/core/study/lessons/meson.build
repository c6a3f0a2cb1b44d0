core_sources += files(
  'fm-lesson.c',
  'fm-narration.c',
  'fm-trace.c',
)
