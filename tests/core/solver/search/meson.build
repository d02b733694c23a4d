core_tests += {
  'kernels': files('test-kernels.c'),
  'search': files('test-search.c'),
  'search-tables': files('test-search-tables.c'),
}
