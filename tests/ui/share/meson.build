ui_tests += {
  'editor': files('test-editor.c', 'test-find.c'),
  'export': files('test-export.c', 'test-find.c'),
}
