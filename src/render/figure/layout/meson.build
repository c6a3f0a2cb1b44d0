render_sources += files(
  'fm-columns-order.c',
  'fm-columns-place.c',
  'fm-columns-route.c',
  'fm-columns.c',
  'fm-direct-routes.c',
  'fm-free-layout.c',
  'fm-figure-layout.c',
  'fm-grid-layout.c',
  'fm-layout-pins.c',
  'fm-line-labels.c',
  'fm-obstacles.c',
)
