core_tests += {
  'list-styles': files('test-list-styles.c', 'test-lists.c', 'test-printer.c'),
}
