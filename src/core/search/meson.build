search_sources = files(
  'fm-analysis.c',
  'fm-crews.c',
  'fm-draft.c',
  'fm-flood.c',
  'fm-general-space.c',
  'fm-graph-builder.c',
  'fm-graph.c',
  'fm-index.c',
  'fm-judge-moves.c',
  'fm-judge.c',
  'fm-move.c',
  'fm-path.c',
  'fm-possible.c',
  'fm-query.c',
  'fm-queue.c',
  'fm-solve.c',
  'fm-space.c',
  'fm-state-table.c',
  'fm-state.c',
)

search_deps = [puzzle_dep, gmp_dep]
search_dep = declare_dependency(
  link_with: static_library('fm-search', search_sources, dependencies: search_deps),
  include_directories: '.',
  dependencies: search_deps,
)
