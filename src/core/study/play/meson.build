core_sources += files(
  'fm-blame.c',
  'fm-game.c',
)
