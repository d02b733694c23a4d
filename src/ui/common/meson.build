ui_sources += files(
  'reve-adaptive-bin.c',
  'reve-announce.c',
  'reve-dialogs.c',
  'reve-draw.c',
  'reve-drop-down.c',
  'reve-fit-bin.c',
  'reve-number-field.c',
  'reve-palette.c',
  'reve-star-row.c',
  'reve-theme.c',
  'reve-wrap-box.c',
)

ui_sources += gnome.compile_resources('common-resources', 'common.gresource.xml',
  c_name: 'reve_common_resources',
)
