support_sources = files(
  'fm-test.c',
)

support_dep = declare_dependency(
  link_with: static_library('fm-support', support_sources, dependencies: study_dep),
  include_directories: '.',
  dependencies: study_dep,
)
