app_sources += files(
  'fm-autosave.c',
  'fm-disk.c',
  'fm-document.c',
  'fm-draft-file.c',
  'fm-picture-paths.c',
  'fm-reading.c',
  'fm-storage.c',
)
