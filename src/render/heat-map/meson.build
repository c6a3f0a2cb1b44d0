render_sources += files(
  'fm-heat-map-painter.c',
  'fm-heat-map.c',
)
