render_sources += files(
  'fm-search-items.c',
  'fm-search-marks.c',
  'fm-search-tree.c',
  'fm-slide-diagram.c',
  'fm-slide-lists.c',
  'fm-slide-scores.c',
  'fm-slide-verdict.c',
  'fm-slide.c',
)
