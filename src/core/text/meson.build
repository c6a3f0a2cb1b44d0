text_sources = files(
)

text_deps = [search_dep]
text_dep = declare_dependency(
  link_whole: static_library('fm-text', text_sources, dependencies: text_deps),
  include_directories: '.',
  dependencies: text_deps,
)
