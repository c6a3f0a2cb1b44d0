app_tests = [
  'abuse',
  'export-dialog',
  'graph-pane',
  'documents',
  'form',
  'form-puzzles',
  'file-chooser',
  'jobs',
  'keyboard',
  'play',
  'recovery',
  'search-dialog',
  'span-edits',
  'study',
  'verify-dialog',
  'watch',
  'window',
]

headless = find_program('headless')
app_support_deps = [support_dep, app_dep]
app_support_dep = declare_dependency(
  link_with: static_library('fm-app-support', 'fm-app-test.c', 'fm-app-find.c', 'fm-form-test.c', 'fm-monkey.c', 'fm-no-chooser.c', 'fm-scene-test.c', 'fm-stall.c', 'fm-twin.c', dependencies: [support_dep, export_dep, toolkit_dep]),
  include_directories: '.',
  dependencies: app_support_deps,
)

foreach name : app_tests
  program = executable('test-' + name, 'test-' + name + '.c', schemas, dependencies: app_support_dep)
  test(name, headless, args: program, depends: ferryman, suite: 'app', kwargs: test_options)
endforeach

test(
  'accessible',
  headless,
  args: [files('test-accessible.py'), ferryman],
  suite: 'app',
  kwargs: test_options + {'protocol': 'exitcode'},
)

executable('screenshots', 'screenshots.c', schemas, dependencies: app_support_dep)
