render_sources += files(
  'fm-search-marks.c',
  'fm-slide-lists.c',
  'fm-slide-scores.c',
  'fm-slide.c',
)
