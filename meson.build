project('reve', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# To fill in before publishing: see docs/packaging.md.
app_id = 'org.example.Reve'
homepage = ''
screenshots_url = ''

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
# Only some distributions give giflib a pkg-config file.
gif_dep = cc.find_library('gif', has_headers: 'gif_lib.h')
# Only its headers: the library is loaded with the first sound.
pulse_dep = [
  dependency('libpulse-simple', include_type: 'system').partial_dependency(compile_args: true),
  dependency('dl'),
]
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Reve"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

subdir('data')
subdir('src')
subdir('build-aux/levels')
subdir('po')
# All that build-aux/run needs.
programs = [reve_exe, reve_cli, compiled_schema, catalogues]
alias_target('programs', programs)

if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
