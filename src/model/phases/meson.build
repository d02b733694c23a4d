model_sources += files(
  'reve-phases.c',
)
