project(
  'ferryman',
  'c',
  version: '2.0.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.ferryman.Ferryman'
schema_dir = get_option('datadir') / 'glib-2.0/schemas'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-fno-semantic-interposition',
    '-Wno-unused-parameter',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Ferryman"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  language: 'c',
)

config = configuration_data()
config.set_quoted('FM_APP_ID', app_id)
config.set_quoted('FM_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('FM_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('FM_SCHEMADIR', get_option('prefix') / schema_dir)
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

# As system headers, so that warnings and clang-tidy speak only of this project.
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
yaml_dep = dependency('yaml-0.1', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
gmp_dep = dependency('gmp', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sourceview_dep = dependency('gtksourceview-5', include_type: 'system')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
math_dep = cc.find_library('m', required: false)

subdir('data')
subdir('ui')
subdir('src')

# Both programs run from the top of the build folder; the window through a script that says where
# its settings schema is.
ferryman_cli = executable('ferryman-cli', cli_sources, dependencies: export_dep, install: true)
configure_file(input: 'data/run-uninstalled', output: 'ferryman', copy: true)

if get_option('tests')
  subdir('tests')
endif
