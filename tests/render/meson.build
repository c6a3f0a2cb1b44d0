render_tests = [
  'graph-layout',
  'scene-geometry',
  'scene-picture',
  'sprites',
]

foreach name : render_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, render_dep])
  test(name, program, suite: 'render', kwargs: test_options)
endforeach
