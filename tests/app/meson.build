app_tests = [
  'jobs/test-jobs.c',
  'widgets/test-file-chooser.c',
  'document/test-documents.c',
  'document/test-no-loss.c',
  'document/test-recovery.c',
  'editor/test-form.c',
  'editor/test-form-examples.c',
  'editor/test-form-puzzles.c',
  'editor/test-form-room.c',
  'editor/test-span-edits.c',
  'graph/test-graph-pane.c',
  'scene/test-play.c',
  'scene/test-watch.c',
  'export/test-export-dialog.c',
  'study/test-study.c',
  'study/test-search-dialog.c',
  'pins/test-pins.c',
  'automaton/test-automaton-dialog.c',
  'marking/test-class-dialog.c',
  'marking/test-verify-dialog.c',
  'window/test-abuse.c',
  'window/test-keyboard.c',
  'window/test-window.c',
]

headless = find_program('headless')
subdir('support')

foreach source : app_tests
  name = fs.stem(source).substring(5)
  program = executable('test-' + name, source, schemas, dependencies: app_support_dep)
  test(name, headless, args: program, depends: ferryman, suite: 'app', kwargs: test_options)
endforeach

test(
  'accessible',
  headless,
  args: [files('window/test-accessible.py'), ferryman],
  suite: 'app',
  kwargs: test_options + {'protocol': 'exitcode'},
)

executable('screenshots', 'screenshots.c', schemas, dependencies: app_support_dep)
