# Through env, so that a validator is looked for when its test runs, and is never left out unseen.
env = find_program('env')
data_folder = meson.project_source_root() / 'data'

validators = {
  'desktop-entry': ['desktop-file-validate', desktop_entry],
  'metainfo': ['appstreamcli', 'validate', '--no-net', metainfo],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', data_folder],
  'translation-template': ['msgfmt', '--check-format', '--output-file=/dev/null', data_folder / 'po/ferryman.pot'],
}

foreach name, command : validators
  test(name, env, args: command, suite: 'data')
endforeach

test('mime-type', find_program('check-mime-type'), args: data_folder / app_id + '.mime.xml', suite: 'data')
