core_sources += files(
  'reve-solver.c',
)
