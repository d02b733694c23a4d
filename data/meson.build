# A desktop entry quotes a program's path if it has to, and escapes the result as a string.
program = get_option('prefix') / get_option('bindir') / 'reve'
needs_quotes = false
foreach character : [' ', '"', '\'', '\\', '>', '<', '~', '|', '&', ';', '$', '*', '?', '#', '(', ')', '`']
  needs_quotes = needs_quotes or program.contains(character)
endforeach
program = program.replace('%', '%%').replace('\\', '\\\\\\\\')
foreach character : ['"', '`', '$']
  program = program.replace(character, '\\\\' + character)
endforeach

names = {
  'app_id': app_id,
  'app_path': app_id.replace('.', '/'),
  'bindir': get_option('prefix') / get_option('bindir'),
  'exec': needs_quotes ? '"' + program + '"' : program,
  'homepage': homepage,
  'screenshots_url': screenshots_url,
  'if_published': homepage == '' ? '<!--' : '',
  'end_if_published': homepage == '' ? '-->' : '',
  'version': meson.project_version(),
}
po_dir = meson.project_source_root() / 'po'

schema = configure_file(
  input: 'reve.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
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

i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'reve.desktop.in.in', output: '@BASENAME@', configuration: names),
  output: app_id + '.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

i18n.merge_file(
  input: configure_file(
    input: 'reve.metainfo.xml.in.in',
    output: '@BASENAME@',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

i18n.merge_file(
  input: 'reve.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

install_data('reve-cli.bash',
  rename: 'reve-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

# Compiled into the core, so that both programs have the levels wherever they run from.
level_resources = gnome.compile_resources('level-resources', 'levels.gresource.xml',
  c_name: 'reve_levels',
)

subdir('icons')
subdir('man')
