app_sources += files(
  'fm-captions.c',
  'fm-play-bar.c',
  'fm-play-input.c',
  'fm-play.c',
  'fm-scene-pane.c',
  'fm-scene-view.c',
  'fm-step-list.c',
)
