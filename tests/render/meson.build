render_tests = [
  'sprites/test-sprites.c',
  'scene/test-acting.c',
  'scene/test-scene-geometry.c',
  'scene/test-scene-picture.c',
  'figure/test-graph-adjust.c',
  'figure/test-graph-figure.c',
  'figure/test-grid-layout.c',
  'figure/test-layouts.c',
]

foreach source : render_tests
  name = fs.stem(source).substring(5)
  program = executable('test-' + name, source, dependencies: [support_dep, render_dep])
  test(name, program, suite: 'render', kwargs: test_options)
endforeach
