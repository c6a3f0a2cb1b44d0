app_sources += files(
  'fm-briefing.c',
  'fm-captions.c',
  'fm-card-list.c',
  'fm-level-map.c',
  'fm-play-bar.c',
  'fm-play-input.c',
  'fm-play.c',
  'fm-scene-pane.c',
  'fm-scene-view.c',
  'fm-star-row.c',
  'fm-step-list.c',
  'fm-victory.c',
)
