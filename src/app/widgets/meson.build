app_sources += files(
  'fm-appearance.c',
  'fm-file-chooser.c',
  'fm-menus.c',
  'fm-playback.c',
  'fm-progress-row.c',
  'fm-rows.c',
  'fm-state-picture.c',
  'fm-toast.c',
  'fm-toolkit.c',
  'fm-transport.c',
)
