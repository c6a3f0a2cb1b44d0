render_sources += files(
  'fm-scene-layout-banks.c',
  'fm-scene-layout-cast.c',
  'fm-scene-layout-coasts.c',
  'fm-scene-layout-floors.c',
  'fm-scene-layout.c',
  'fm-spots.c',
)
