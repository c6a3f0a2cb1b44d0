cli_sources = files(
  'fm-cli-input.c',
  'fm-cli-output.c',
  'fm-cli.c',
  'fm-command-analyze.c',
  'fm-command-examples.c',
  'fm-command-export.c',
  'fm-command-solve.c',
  'fm-command-statement.c',
  'fm-command-verify.c',
  'fm-summary.c',
  'main.c',
)
