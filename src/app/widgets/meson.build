app_sources += files(
  'fm-file-chooser.c',
  'fm-playback.c',
  'fm-progress-row.c',
  'fm-rows.c',
  'fm-state-picture.c',
  'fm-toast.c',
  'fm-toolkit.c',
  'fm-transport.c',
)
