core_tests += {
  'machine': files('test-machine.c'),
}
