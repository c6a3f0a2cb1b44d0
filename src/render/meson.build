render_sources = files(
  'fm-sprite.c',
  'fm-sprites.c',
)

render_deps = [study_dep, pangocairo_dep, rsvg_dep]
render_dep = declare_dependency(
  link_whole: static_library('fm-render', render_sources, sprite_resources, dependencies: render_deps),
  include_directories: '.',
  dependencies: render_deps,
)
