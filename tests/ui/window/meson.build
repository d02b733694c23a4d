test_bed = [files('test-bed.c'), test_widgets]

ui_tests += {
  'play-page': [files('test-play-page.c'), test_bed, gesture_sources],
  'random-use': [files('test-random-use.c'), test_bed],
  'window': [files('test-window.c'), test_bed],
}
