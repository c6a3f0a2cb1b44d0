app_sources += files(
  'fm-example-card.c',
  'fm-example-shelf.c',
  'fm-gallery.c',
)
