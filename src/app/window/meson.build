app_sources += files(
  'fm-help.c',
  'fm-recent.c',
  'fm-recovery.c',
  'fm-verdict-bar.c',
  'fm-window-actions.c',
  'fm-window-dialogs.c',
  'fm-window-game.c',
  'fm-window-open.c',
  'fm-window-panes.c',
  'fm-window-present.c',
  'fm-window-save.c',
  'fm-window.c',
)
