export_tests = [
  'data/test-graph-export.c',
  'figure/test-figure.c',
  'figure/test-looks.c',
  'figure/test-tikz.c',
  'pages/test-scene-exports.c',
]

foreach source : export_tests
  name = fs.stem(source).substring(5)
  program = executable('test-' + name, source, dependencies: [support_dep, export_dep])
  test(name, program, suite: 'export', kwargs: test_options)
endforeach
