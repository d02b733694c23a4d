model_tests += {
  'hints': files('test-hints.c'),
  'notices': files('test-notices.c'),
  'outcome': files('test-outcome.c'),
}
