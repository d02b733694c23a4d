test_bed = [files('test-bed.c'), test_widgets]

ui_tests += {
  'window': [files('test-window.c'), test_bed],
}
