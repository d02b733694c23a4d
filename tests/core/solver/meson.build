core_tests += {
  'solver': files('test-solver.c'),
  'solver-limits': files('test-solver-limits.c'),
}

subdir('limits')
subdir('routes')
subdir('search')
subdir('table')
