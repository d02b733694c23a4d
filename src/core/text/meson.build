core_sources += files(
  'reve-json.c',
  'reve-text.c',
)
