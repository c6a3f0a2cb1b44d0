core_sources += files(
  'fm-culprits.c',
  'fm-game.c',
)
