schema = configure_file(
  input: 'reve.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'app_id': app_id, 'app_path': app_id.replace('.', '/')},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For running and testing from the build tree.
schema_dir = meson.current_build_dir()
compiled_schema = custom_target('compiled-schema',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', schema_dir],
  build_by_default: true,
)
