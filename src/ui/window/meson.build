ui_sources += files(
  'reve-pages.c',
  'reve-presenter.c',
  'reve-window-actions.c',
  'reve-window-timeline.c',
  'reve-window.c',
)

ui_sources += gnome.compile_resources('window-resources', 'window.gresource.xml',
  c_name: 'reve_window_resources',
)
