foreach name : ['graph', 'window']
  program = executable('bench-' + name, 'bench-' + name + '.c', schemas, dependencies: app_support_dep)
  benchmark(name, headless, args: program, timeout: 900, verbose: true)
endforeach
benchmark(
  'window',
  headless,
  args: executable('bench-window', 'bench-window.c', schemas, dependencies: app_support_dep),
  timeout: 900,
  verbose: true,
)

benchmark(
  'scene',
  headless,
  args: executable('bench-scene', 'bench-scene.c', schemas, dependencies: app_support_dep),
  timeout: 900,
  verbose: true,
)
