app_sources += files(
  'fm-picture-drop.c',
  'fm-verdict.c',
  'fm-workspace-search.c',
  'fm-workspace.c',
)
