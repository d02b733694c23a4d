model_tests += {
  'markbook': files('test-markbook.c'),
}
