cli_tests = [
  'cli-analyze',
  'cli-class',
  'cli-manuals',
  'cli-docs',
  'cli-export',
  'cli-files',
  'cli-search',
  'cli-solve',
  'cli-study',
  'cli-usage',
  'cli-verify',
]

cli_test_dep = declare_dependency(
  link_with: static_library(
    'fm-cli-test',
    'fm-cli-test.c',
    c_args: '-DFM_CLI_PROGRAM="@0@"'.format(ferryman_cli.full_path()),
    dependencies: support_dep,
  ),
  dependencies: support_dep,
)

foreach name : cli_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: cli_test_dep)
  test(name, program, suite: 'cli', depends: ferryman_cli, kwargs: test_options)
endforeach
