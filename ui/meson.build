ui_resources = gnome.compile_resources('fm-ui', 'ui.gresource.xml', c_name: 'fm_ui')
