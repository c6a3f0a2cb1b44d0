foreach name : ['graph', 'scene', 'window']
  program = executable('bench-' + name, 'bench-' + name + '.c', schemas, dependencies: app_support_dep)
  benchmark(name, headless, args: program, timeout: 900, verbose: true)
endforeach

benchmark('cancel', executable('bench-cancel', 'bench-cancel.c', dependencies: support_dep), timeout: 900, verbose: true)
