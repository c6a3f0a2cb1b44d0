# Every build has the objects, so that they are compiled and linted with the rest. Only
# `./dev fuzz` links them, with clang's libFuzzer.
is_fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach name : ['answer', 'expression', 'heuristic', 'notation', 'picture', 'puzzle', 'sheet']
  build_target(
    'fuzz-' + name,
    ['fm-fuzz.c', 'fuzz-' + name + '.c'],
    target_type: is_fuzzing ? 'executable' : 'static_library',
    dependencies: name == 'picture' ? render_dep : core_dep,
    link_args: is_fuzzing ? '-fsanitize=fuzzer' : [],
  )
endforeach
