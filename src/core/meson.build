core_sources = [puzzle_resources, ladder_resources]
core_folders = [
  'base',
  'text/grammar',
  'outline',
  'model',
  'read',
  'edit',
  'moves',
  'search/space',
  'search/general',
  'search/packed',
  'search/bitmap',
  'search/symmetry',
  'search/bounds',
  'search/guided',
  'search',
  'search/graph',
  'text',
  'text/english',
  'text/notation',
  'study/automaton',
  'study/answers',
  'study/class',
  'study/variants',
  'study/explain',
  'study/story',
  'study/suggest',
  'study/generate',
  'study/play',
  'study/lessons',
  'collection',
  'study/exercises',
]
foreach folder : core_folders
  subdir(folder)
endforeach

core_headers = declare_dependency(
  include_directories: core_folders,
  dependencies: [config_dep, gio_dep, math_dep, yaml_dep, gmp_dep, json_dep, csv_dep],
)
core_dep = declare_dependency(
  link_with: static_library('fm-core', core_sources, c_pch: '../pch/core.h', dependencies: core_headers),
  dependencies: core_headers,
)
