ui_sources += files(
  'reve-assignment-dialog.c',
  'reve-class-table.c',
  'reve-class-window.c',
  'reve-list-text.c',
  'reve-submission-view.c',
)

ui_sources += gnome.compile_resources('class-resources', 'class.gresource.xml',
  c_name: 'reve_class_resources',
)
