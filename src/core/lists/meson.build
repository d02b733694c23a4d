core_sources += files(
  'reve-list-writer.c',
)
