icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('reve.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('reve-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic' / 'apps',
)

# Built into the program too, so that they show without an install.
icon_resources = gnome.compile_resources('icon-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: names,
  ),
  c_name: 'reve_icons',
)
