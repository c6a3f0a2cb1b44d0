core_sources += files(
  'fm-culprits.c',
  'fm-feuds.c',
  'fm-game.c',
)
