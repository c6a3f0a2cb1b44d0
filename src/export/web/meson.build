export_sources += web_resources
export_sources += files(
  'fm-atlas.c',
  'fm-level-help.c',
  'fm-level-looks.c',
  'fm-level-moves.c',
  'fm-level-views.c',
  'fm-level.c',
  'fm-pool.c',
  'fm-svg-path.c',
  'fm-web-page.c',
)
