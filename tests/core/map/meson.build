core_tests += {
  'map': files('test-map.c'),
  'split-plan': files('test-split-plan.c'),
  'table': files('test-table.c'),
}
