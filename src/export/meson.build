export_sources = files(
  'fm-export-options.c',
  'fm-export.c',
  'fm-figure-options.c',
  'fm-graph-export.c',
  'fm-heat-map-export.c',
  'fm-paragraph.c',
  'fm-picture.c',
  'fm-scene-export.c',
  'fm-table.c',
  'fm-tex.c',
  'fm-text-export.c',
)
export_folders = [
  'data',
  'figure',
  'pages',
  'search',
  'automaton',
  'exercises',
  'film',
  'web',
  'formats',
]
foreach folder : export_folders
  subdir(folder)
endforeach

export_headers = declare_dependency(
  include_directories: export_folders + '.',
  dependencies: [render_dep],
)
export_dep = declare_dependency(
  link_with: static_library('fm-export', export_sources, c_pch: '../pch/render.h', dependencies: export_headers),
  dependencies: export_headers,
)
