app_sources += files(
  'fm-autosave.c',
  'fm-disk.c',
  'fm-document.c',
  'fm-picture-paths.c',
  'fm-reading.c',
  'fm-recovery-file.c',
  'fm-storage.c',
)
