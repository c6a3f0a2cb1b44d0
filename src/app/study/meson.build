app_sources += files(
  'fm-axis-row.c',
  'fm-explain-dialog.c',
  'fm-heat-map-view.c',
  'fm-search-dialog.c',
  'fm-search-job.c',
  'fm-search-list.c',
  'fm-search-scores.c',
  'fm-state-label.c',
  'fm-surprise-dialog.c',
  'fm-sweep-dialog.c',
)
