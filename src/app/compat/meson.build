app_sources += files(
  'fm-focus-guard.c',
  'fm-scroll-animation.c',
)
