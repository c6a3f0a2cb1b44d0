app_sources = [files('fm-application.c'), ui_resources, app_resources]
app_folders = [
  'compat',
  'jobs',
  'widgets',
  'document',
  'workspace',
  'editor',
  'graph',
  'scene',
  'export',
  'study',
  'pins',
  'automaton',
  'marking',
  'gallery',
  'window',
]
foreach folder : app_folders
  subdir(folder)
endforeach

toolkit_dep = declare_dependency(
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [gtk_dep, adwaita_dep, sourceview_dep],
)

app_headers = declare_dependency(
  include_directories: app_folders + '.',
  dependencies: [export_dep, toolkit_dep],
)
app_dep = declare_dependency(
  link_whole: static_library('fm-app', app_sources, c_pch: '../pch/app.h', dependencies: app_headers),
  dependencies: app_headers,
)
ferryman = executable('ferryman', 'main.c', schemas, dependencies: app_dep, install: true)
