export_sources += files(
  'fm-booklet.c',
  'fm-counters.c',
  'fm-handout-table.c',
  'fm-handout.c',
  'fm-puzzle-page.c',
  'fm-storyboard.c',
  'fm-worksheet.c',
)
