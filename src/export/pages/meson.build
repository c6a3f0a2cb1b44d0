export_sources += files(
  'fm-slides.c',
  'fm-storyboard.c',
  'fm-worksheet.c',
)
