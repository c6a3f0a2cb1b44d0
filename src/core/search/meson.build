search_sources = files(
)

search_deps = [puzzle_dep, gmp_dep]
search_dep = declare_dependency(
  link_whole: static_library('fm-search', search_sources, dependencies: search_deps),
  include_directories: '.',
  dependencies: search_deps,
)
