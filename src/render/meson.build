render_sources = files(
  'fm-badges.c',
  'fm-crew.c',
  'fm-frame.c',
  'fm-harbour.c',
  'fm-land.c',
  'fm-lettering.c',
  'fm-roster.c',
  'fm-scene.c',
  'fm-scenery.c',
  'fm-sky.c',
  'fm-sprite.c',
  'fm-sprites.c',
  'fm-stage-cast.c',
  'fm-stage.c',
  'fm-troupe.c',
)

render_deps = [study_dep, pangocairo_dep, rsvg_dep]
render_dep = declare_dependency(
  link_with: static_library('fm-render', render_sources, sprite_resources, dependencies: render_deps),
  include_directories: '.',
  dependencies: render_deps,
)
