app_sources += files(
  'fm-verdict.c',
  'fm-workspace-search.c',
  'fm-workspace.c',
)
