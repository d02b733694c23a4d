config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SCHEMADIR', get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

subdir('core')
subdir('cli')
subdir('model')
subdir('ui')
