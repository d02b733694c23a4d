icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('reve.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
# Under X11 the window's icon is loaded at start-up, and this spares it the SVG library's time and
# 8 MB. It is `rsvg-convert -w 48 -h 48 reve.svg`.
install_data('reve-48.png', rename: app_id + '.png', install_dir: icon_dir / '48x48' / 'apps')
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
