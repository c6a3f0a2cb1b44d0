app_sources += files(
  'fm-compare-dialog.c',
  'fm-compare-side.c',
  'fm-pin-card.c',
  'fm-pin-strip.c',
  'fm-pin.c',
  'fm-pins.c',
)
