app_sources += files(
  'fm-settings.c',
  'fm-verdict.c',
  'fm-workspace-search.c',
  'fm-workspace.c',
)
