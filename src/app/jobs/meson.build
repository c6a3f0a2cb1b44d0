app_sources += files(
  'fm-jobs.c',
)
