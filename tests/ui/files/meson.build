ui_tests += {
  'files': [files('test-files.c'), test_games, test_widgets],
}
