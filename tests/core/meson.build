core_tests = [
  'base/test-file-writer.c',
  'collection/test-ladder.c',
  'collection/test-collection.c',
  'read/test-reader.c',
  'read/test-reader-problems.c',
  'edit/test-edit.c',
  'edit/test-edit-figures.c',
  'edit/test-edit-names.c',
  'search/test-answers.c',
  'search/test-guided.c',
  'search/test-limits.c',
  'search/test-random.c',
  'search/test-strategies.c',
  'search/test-theorems.c',
  'text/notation/test-notation.c',
  'text/english/test-sentences.c',
  'text/english/test-statements.c',
  'text/grammar/test-grammar.c',
  'study/automaton/test-automaton.c',
  'study/answers/test-rewording.c',
  'study/answers/test-verify.c',
  'study/answers/test-written-answers.c',
  'study/explain/test-explain.c',
  'study/suggest/test-suggest.c',
  'study/variants/test-sweep.c',
  'study/generate/test-generate.c',
  'study/play/test-game.c',
  'study/lessons/test-plain-search.c',
  'study/lessons/test-search-trace.c',
]

foreach source : core_tests
  name = fs.stem(source).substring(5)
  program = executable('test-' + name, source, dependencies: support_dep)
  test(name, program, suite: 'core', kwargs: test_options)
endforeach
