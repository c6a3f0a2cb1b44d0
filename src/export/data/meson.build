export_sources += files(
  'fm-csv.c',
  'fm-graphml.c',
  'fm-jflap.c',
  'fm-json.c',
  'fm-listing.c',
  'fm-sql.c',
  'fm-state-columns.c',
)
