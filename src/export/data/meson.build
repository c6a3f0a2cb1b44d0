export_sources += files(
  'fm-automaton.c',
  'fm-count-names.c',
  'fm-csv.c',
  'fm-graphml.c',
  'fm-jflap.c',
  'fm-listing.c',
  'fm-sql.c',
)
