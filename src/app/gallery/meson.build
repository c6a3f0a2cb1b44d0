app_sources += files(
  'fm-example-card.c',
  'fm-example-words.c',
  'fm-gallery.c',
)
