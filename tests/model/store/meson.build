test_kills = [files('test-kills.c'), test_games]

model_tests += {
  'crashes': [files('test-crashes.c'), test_kills],
  'shelf': [files('test-shelf.c', 'test-instance.c'), test_games],
  'store': [files('test-store.c', 'test-instance.c'), test_games],
}
