ui_tests += {
  'editor': [files('test-editor.c'), test_widgets],
  'export': [files('test-export.c'), test_widgets],
}
