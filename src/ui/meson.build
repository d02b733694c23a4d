ui_sources = files(
  'reve-application.c',
  'reve-options.c',
  'reve-present.c',
  'reve-styles.c',
)
ui_sources += icon_resources

subdir('board')
subdir('files')
subdir('help')
subdir('learn')
subdir('phases')
subdir('play')
subdir('share')
subdir('timeline')
subdir('widgets')
subdir('window')

# Linked whole, because nothing names the resources or the types that only templates use.
ui_dep = declare_dependency(
  link_whole: static_library('reve-ui', ui_sources,
    dependencies: [model_dep, gtk_dep, adwaita_dep],
  ),
  dependencies: [model_dep, gtk_dep, adwaita_dep],
)

reve_exe = executable('reve', 'main.c', dependencies: ui_dep, install: true)
