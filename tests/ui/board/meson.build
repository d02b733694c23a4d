ui_tests += {
  'board': [files('test-board.c'), test_widgets],
  'board-motion': files('test-motion.c'),
  'board-painter': files('test-painter.c'),
}
