ui_sources += files(
  'reve-sounds.c',
  'reve-tones.c',
)
