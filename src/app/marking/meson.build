app_sources += files(
  'fm-verify-dialog.c',
)
