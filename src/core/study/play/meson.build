core_sources += files(
  'fm-cards.c',
  'fm-culprits.c',
  'fm-feuds.c',
  'fm-game.c',
  'fm-hints.c',
  'fm-stars.c',
)
