export_sources = files(
  'fm-automaton.c',
  'fm-csv.c',
  'fm-dot.c',
  'fm-export.c',
  'fm-formats.c',
  'fm-graph-export.c',
  'fm-graphml.c',
  'fm-jflap.c',
  'fm-listing.c',
  'fm-picture.c',
  'fm-slides.c',
  'fm-sql.c',
  'fm-tikz.c',
)

export_deps = [render_dep]
export_dep = declare_dependency(
  link_with: static_library('fm-export', export_sources, dependencies: export_deps),
  include_directories: '.',
  dependencies: export_deps,
)
