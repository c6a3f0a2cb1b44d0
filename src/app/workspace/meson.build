app_sources += files(
  'fm-levels.c',
  'fm-picture-drop.c',
  'fm-verdict.c',
  'fm-workspace-search.c',
  'fm-workspace.c',
)
