core_sources += files(
  'reve-fields.c',
  'reve-saved-game.c',
  'reve-write.c',
)
