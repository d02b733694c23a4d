ui_tests += {
  'sounds': files('test-sounds.c'),
}
