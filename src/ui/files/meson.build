ui_sources += files(
  'reve-files.c',
  'reve-list-note.c',
  'reve-opener.c',
  'reve-save-as.c',
  'reve-save-banner.c',
  'reve-settings.c',
)

ui_sources += gnome.compile_resources('files-resources', 'files.gresource.xml',
  c_name: 'reve_files_resources',
)
