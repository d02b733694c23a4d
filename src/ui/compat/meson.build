ui_sources += files(
  'reve-alert.c',
  'reve-announcements.c',
  'reve-compat.c',
  'reve-dialog.c',
  'reve-file-chooser.c',
  'reve-speech.c',
  'reve-split-view.c',
  'reve-toolbar-view.c',
)

ui_sources += gnome.compile_resources('compat-resources', 'compat.gresource.xml',
  c_name: 'reve_compat_resources',
)
