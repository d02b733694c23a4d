ui_sources = [icon_resources]

subdir('app')
subdir('board')
subdir('class')
subdir('code')
subdir('common')
subdir('compat')
subdir('editor')
subdir('export')
subdir('files')
subdir('help')
subdir('learn')
subdir('new-game')
subdir('phases')
subdir('play')
subdir('preferences')
subdir('puzzles')
subdir('records')
subdir('sound')
subdir('timeline')
subdir('window')

# Linked whole, because nothing names the resources or the types that only templates use.
ui_dep = declare_dependency(
  link_whole: static_library('reve-ui', ui_sources,
    dependencies: [model_dep, gtk_dep, adwaita_dep, gif_dep, pulse_dep],
  ),
  dependencies: [model_dep, gtk_dep, adwaita_dep, gif_dep],
)

reve_exe = executable('reve', 'app/main.c', dependencies: ui_dep, install: true)
