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
  'limits',
  'notation',
  'random',
  'reader',
  'reader-problems',
  'sweep',
  'search-trace',
  'strategies',
  'theorems',
  'verify',
]

foreach name : core_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'core', kwargs: test_options)
endforeach
