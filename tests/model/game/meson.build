gesture_sources = files('test-gestures.c')

model_tests += {
  'carry': files('test-carry.c') + gesture_sources,
  'game': files('test-game.c'),
}
