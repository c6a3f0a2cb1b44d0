app_sources += files(
  'fm-export-dialog.c',
  'fm-export-form.c',
  'fm-export-picture.c',
  'fm-export-task.c',
  'fm-print.c',
)
