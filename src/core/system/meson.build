core_sources += files(
  'reve-linux.c',
)
