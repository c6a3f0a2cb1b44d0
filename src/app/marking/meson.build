app_sources += files(
  'fm-answer-pane.c',
  'fm-class-dialog.c',
  'fm-class-jobs.c',
  'fm-class-list.c',
  'fm-columns-page.c',
  'fm-grade-look.c',
  'fm-mistakes-view.c',
  'fm-reading-margin.c',
  'fm-reading-picture.c',
  'fm-teach-button.c',
  'fm-verify-dialog.c',
)
