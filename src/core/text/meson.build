text_sources = files(
  'fm-clauses.c',
  'fm-crossing-grammar.c',
  'fm-crossing-resolve.c',
  'fm-crossing.c',
  'fm-deal.c',
  'fm-english.c',
  'fm-mention.c',
  'fm-notation-read.c',
  'fm-notation.c',
  'fm-prose.c',
  'fm-sample.c',
  'fm-say-clause.c',
  'fm-say-fault.c',
  'fm-say-rule.c',
  'fm-say-value.c',
  'fm-scan.c',
  'fm-sentences.c',
  'fm-shorten.c',
  'fm-statement-cast.c',
  'fm-statement-travel.c',
  'fm-statement.c',
  'fm-words.c',
)

text_deps = [search_dep]
text_dep = declare_dependency(
  link_with: static_library('fm-text', text_sources, dependencies: text_deps),
  include_directories: '.',
  dependencies: text_deps,
)
