model_sources += files(
  'reve-clock.c',
  'reve-records.c',
  'reve-store.c',
)
