export_sources += files(
  'fm-count-names.c',
  'fm-csv.c',
  'fm-graphml.c',
  'fm-jflap.c',
  'fm-json.c',
  'fm-listing.c',
  'fm-sql.c',
)
