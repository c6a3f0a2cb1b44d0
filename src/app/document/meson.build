app_sources += files(
  'fm-autosave.c',
  'fm-document.c',
  'fm-picture-paths.c',
  'fm-recovery-file.c',
  'fm-step-names.c',
  'fm-storage.c',
)
