app_sources += files(
  'fm-compat.c',
  'fm-focus-guard.c',
  'fm-scroll-animation.c',
  'fm-stock-windows.c',
  'fm-toast-guard.c',
  'fm-widget-faults.c',
)
