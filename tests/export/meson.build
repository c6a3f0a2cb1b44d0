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

# The browser sees the same page with or without sanitizers, so under them a few puzzles do.
test(
  'web-page',
  find_program('python3'),
  args: ['-B', files('web/test-web-page.py'), ferryman_cli, get_option('b_sanitize') == 'none' ? [] : '--few'],
  suite: 'export',
  kwargs: test_options,
)
