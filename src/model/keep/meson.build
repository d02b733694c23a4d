model_sources += files(
  'reve-shelf.c',
  'reve-writes.c',
)
