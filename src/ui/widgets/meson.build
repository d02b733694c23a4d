ui_sources += files(
  'reve-adaptive-bin.c',
  'reve-fit-bin.c',
  'reve-number-field.c',
  'reve-wrap-box.c',
)
