core_tests = [
  'answers',
  'notation',
  'sentences',
  'verify',
  'limits',
  'explain',
  'generate',
  'edit',
  'game',
  'random',
  'reader',
  'reader-problems',
  'sweep',
  'search-trace',
  'strategies',
  'theorems',
]

foreach name : core_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'core', kwargs: test_options)
endforeach
