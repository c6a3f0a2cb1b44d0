app_sources += files(
  'fm-example-card.c',
  'fm-gallery.c',
)
