ui_sources += files(
  'reve-dialogs.c',
  'reve-save-as.c',
)
