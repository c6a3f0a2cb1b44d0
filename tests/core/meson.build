core_tests = [
  'reader',
  'reader-problems',
]

foreach name : core_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'core', kwargs: test_options)
endforeach
