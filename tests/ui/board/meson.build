ui_tests += {
  'board': files('test-board.c'),
  'board-motion': files('test-motion.c'),
  'board-painter': files('test-painter.c'),
}
