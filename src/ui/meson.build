ui_sources = files(
  'reve-styles.c',
)

subdir('board')
subdir('files')
subdir('help')
subdir('learn')
subdir('phases')
subdir('share')

# Linked whole, because nothing names the resources or the types that only templates use.
ui_dep = declare_dependency(
  link_whole: static_library('reve-ui', ui_sources,
    dependencies: [model_dep, gtk_dep, adwaita_dep],
  ),
  dependencies: [model_dep, gtk_dep, adwaita_dep],
)
