ui_tests += {
  'class-window': [files('test-class-window.c'), test_widgets],
}
