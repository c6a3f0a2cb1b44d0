export_tests = [
  'graph-export',
  'scene-exports',
]

foreach name : export_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, export_dep])
  test(name, program, suite: 'export', kwargs: test_options)
endforeach
