export_sources = files(
  'fm-automaton.c',
  'fm-csv.c',
  'fm-dot.c',
  'fm-export-options.c',
  'fm-export.c',
  'fm-ffmpeg.c',
  'fm-film-set.c',
  'fm-film.c',
  'fm-formats.c',
  'fm-graph-export.c',
  'fm-graphml.c',
  'fm-jflap.c',
  'fm-listing.c',
  'fm-paragraph.c',
  'fm-picture.c',
  'fm-scene-export.c',
  'fm-slides.c',
  'fm-sql.c',
  'fm-storyboard.c',
  'fm-sweep-export.c',
  'fm-tikz.c',
  'fm-worksheet.c',
)

export_deps = [render_dep]
export_dep = declare_dependency(
  link_with: static_library('fm-export', export_sources, dependencies: export_deps),
  include_directories: '.',
  dependencies: export_deps,
)
