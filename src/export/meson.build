export_sources = files(
  'fm-export.c',
  'fm-formats.c',
  'fm-picture.c',
)

export_deps = [render_dep]
export_dep = declare_dependency(
  link_with: static_library('fm-export', export_sources, dependencies: export_deps),
  include_directories: '.',
  dependencies: export_deps,
)
