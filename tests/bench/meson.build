benchmark(
  'window',
  headless,
  args: executable('bench-window', 'bench-window.c', schemas, dependencies: app_support_dep),
  timeout: 900,
  verbose: true,
)
