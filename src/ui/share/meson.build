ui_sources += files(
  'reve-board-image.c',
  'reve-booklet.c',
  'reve-cairo-bytes.c',
  'reve-editor.c',
  'reve-export-dialog.c',
  'reve-export.c',
  'reve-puzzle-resize.c',
)

ui_sources += gnome.compile_resources('share-resources', 'share.gresource.xml', c_name: 'reve_share')
