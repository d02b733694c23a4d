core_tests += {
  'explain': files('test-explain.c'),
  'phase': files('test-phase.c'),
  'scramble': files('test-scramble.c'),
  'short-route': files('test-short-route.c'),
}
