export_sources += files(
  'fm-handout-table.c',
  'fm-handout.c',
  'fm-storyboard.c',
  'fm-worksheet.c',
)
