app_sources += files(
  'fm-collection-page.c',
  'fm-example-card.c',
  'fm-example-list.c',
  'fm-example-shelf.c',
  'fm-gallery.c',
  'fm-ladder-page.c',
  'fm-puzzle-row.c',
  'fm-thumbnails.c',
)
