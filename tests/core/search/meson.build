core_tests += {
  'kernels': files('test-kernels.c'),
  'search-tables': files('test-search-tables.c'),
  'search': files('test-search.c'),
  'solver': files('test-solver.c'),
  'solver-limits': files('test-solver-limits.c'),
}
