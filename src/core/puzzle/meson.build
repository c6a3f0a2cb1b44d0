puzzle_sources = files(
  'fm-cast.c',
  'fm-compile.c',
  'fm-examples.c',
  'fm-expr.c',
  'fm-name.c',
  'fm-outline.c',
  'fm-parser-advice.c',
  'fm-parser-terms.c',
  'fm-parser.c',
  'fm-problem.c',
  'fm-puzzle.c',
  'fm-range.c',
  'fm-reader-actors.c',
  'fm-reader-fields.c',
  'fm-reader-names.c',
  'fm-reader-rules.c',
  'fm-reader-values.c',
  'fm-reader.c',
  'fm-site.c',
  'fm-source.c',
  'fm-symbols.c',
  'fm-token.c',
  'fm-yaml.c',
)

puzzle_deps = [base_dep, yaml_dep]
puzzle_dep = declare_dependency(
  link_with: static_library('fm-puzzle', puzzle_sources, puzzle_resources, dependencies: puzzle_deps),
  include_directories: '.',
  dependencies: puzzle_deps,
)
