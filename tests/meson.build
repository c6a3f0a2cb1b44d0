test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LC_ALL': 'C.UTF-8',
  # A fatal warning is a trap, which then comes with its stack.
  'ASAN_OPTIONS': 'handle_sigtrap=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 900}
fs = import('fs')

subdir('support')
subdir('core')
subdir('render')
subdir('export')
subdir('cli')
subdir('app')
subdir('data')
subdir('fuzz')
subdir('bench')
