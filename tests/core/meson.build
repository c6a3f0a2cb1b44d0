core_tests = [
  'answers',
  'notation',
  'verify',
  'limits',
  'random',
  'strategies',
  'reader',
  'reader-problems',
  'theorems',
  'edit',
]

foreach name : core_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'core', kwargs: test_options)
endforeach
