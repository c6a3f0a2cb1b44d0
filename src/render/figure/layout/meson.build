render_sources += files(
  'fm-columns-order.c',
  'fm-columns-place.c',
  'fm-columns-route.c',
  'fm-columns.c',
  'fm-free-layout.c',
  'fm-figure-layout.c',
  'fm-layout-pins.c',
)
