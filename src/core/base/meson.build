base_sources = files(
  'fm-budget.c',
  'fm-column.c',
  'fm-error.c',
  'fm-number.c',
)

base_deps = [config_dep, gio_dep, math_dep]
base_dep = declare_dependency(
  link_with: static_library('fm-base', base_sources, dependencies: base_deps),
  include_directories: '.',
  dependencies: base_deps,
)
