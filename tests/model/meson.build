model_tests += {
  'coach': files('test-coach.c'),
  'game': files('test-game.c'),
}

subdir('store')
