render_sources = [sprite_resources]
render_folders = [
  'paint',
  'sprites',
  'scene',
  'scene/land',
  'scene/layout',
  'scene/vessels',
  'figure',
  'figure/layout',
  'figure/painter',
  'figure/states',
  'slides',
  'heat-map',
]
foreach folder : render_folders
  subdir(folder)
endforeach

render_headers = declare_dependency(
  include_directories: render_folders,
  dependencies: [core_dep, pangocairo_dep, pixbuf_dep, rsvg_dep],
)
render_dep = declare_dependency(
  link_with: static_library('fm-render', render_sources, c_pch: '../pch/render.h', dependencies: render_headers),
  dependencies: render_headers,
)
