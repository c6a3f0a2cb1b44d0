support_sources = files(
  'fm-doodle.c',
  'fm-plain-graph.c',
  'fm-plain-invention.c',
  'fm-plain-replay.c',
  'fm-plain-rules.c',
  'fm-plain-site.c',
  'fm-plain.c',
  'fm-random.c',
  'fm-test-folder.c',
  'fm-test-queries.c',
  'fm-test-strategies.c',
  'fm-test.c',
)

support_dep = declare_dependency(
  link_with: static_library('fm-support', support_sources, dependencies: core_dep),
  include_directories: '.',
  dependencies: core_dep,
)
