app_support_sources = files(
  'fm-app-find.c',
  'fm-app-test.c',
  'fm-class-test.c',
    'fm-form-test.c',
  'fm-monkey.c',
  'fm-no-chooser.c',
  'fm-scene-test.c',
  'fm-twin.c',
)

app_support_dep = declare_dependency(
  link_with: static_library('fm-app-support', app_support_sources, dependencies: [support_dep, app_headers]),
  include_directories: '.',
  dependencies: [support_dep, app_dep],
)
