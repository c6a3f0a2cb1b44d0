app_sources += files(
  'fm-focus-guard.c',
  'fm-glide.c',
)
