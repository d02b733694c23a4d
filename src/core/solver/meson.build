core_sources += files(
  'reve-solver.c',
)

subdir('limits')
subdir('routes')
subdir('search')
subdir('table')
