puzzle_resources = gnome.compile_resources('fm-puzzles', 'puzzles.gresource.xml', c_name: 'fm_puzzles')

ladder_list = custom_target(
  output: 'ladder.gresource.xml',
  depfile: 'ladder.d',
  command: [find_program('list-ladder'), meson.current_source_dir(), '@OUTPUT@', '@DEPFILE@'],
)
ladder_resources = gnome.compile_resources('fm-ladder', ladder_list, c_name: 'fm_ladder')

# The names of the emoji come out of GTK's library, so that the command line has them without it.
emoji_names = custom_target(
  input: gtk_dep.get_variable('libdir') / 'libgtk-4.so',
  output: 'emoji.data',
  command: [find_program('gresource'), 'extract', '@INPUT@', '/org/gtk/libgtk/emoji/en.data'],
  capture: true,
)
sprite_resources = gnome.compile_resources(
  'fm-artwork',
  'sprites.gresource.xml',
  c_name: 'fm_artwork',
  dependencies: emoji_names,
)

web_resources = gnome.compile_resources('fm-web', 'web.gresource.xml', c_name: 'fm_web')
app_resources = gnome.compile_resources('fm-app-data', 'app.gresource.xml', c_name: 'fm_app_data')

datadir = get_option('datadir')
schema = files(app_id + '.gschema.xml')
schemas = gnome.compile_schemas(depend_files: schema)
install_data(schema, install_dir: schema_dir)
install_subdir('icons/hicolor', install_dir: datadir / 'icons')

desktop_entry = i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  ),
  output: app_id + '.desktop',
  po_dir: 'po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')

install_man('ferryman.1', 'ferryman-cli.1')
install_data('ferryman-cli.bash', rename: 'ferryman-cli', install_dir: datadir / 'bash-completion/completions')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

subdir('po')
