ui_sources += files(
  'reve-clock-label.c',
  'reve-dialogs.c',
  'reve-files.c',
  'reve-list-note.c',
  'reve-opener.c',
  'reve-records-window.c',
  'reve-save-as.c',
)

ui_sources += gnome.compile_resources('files-resources', 'files.gresource.xml',
  c_name: 'reve_files',
)
